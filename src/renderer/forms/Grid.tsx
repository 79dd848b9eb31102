import { Fragment, useId, useState, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { cellName, formWords } from '../../messages/app/forms.ts'
import { asTyped } from '../../messages/values.ts'
import { useWords } from '../core/words.ts'
import { placeId } from './flaws.ts'
import { AddButton, Problems, RemoveButton } from './layout.tsx'
import { useShown } from './lists.tsx'
import { isRange, type Position } from './paste.ts'
import { usePasting, type Pasting } from './Pasting.tsx'
import { onceReleased } from './pointer.ts'
import type { Slot } from './slot.ts'

export interface GridColumn {
  header: string
  isNumeric?: boolean
  /** Its figures are shown in the user's language, until they are typed over. */
  isLocal?: boolean
  placeholder?: string
  /** The only values that mean something, offered as the user types. */
  choices?: string[]
}

interface GridRow {
  slot: Slot
  cells: string[]
  /** The cell to mark where the row is at fault. */
  flawed?: number
  /** The row read back in words. */
  note?: string
}

interface GridProps extends Pasting {
  slot: Slot
  label: string
  columns: GridColumn[]
  rows: GridRow[]
  onCell(position: Position, text: string): void
  onAdd(): void
  onRemove(row: number): void
  /** Beside the button that adds a row. */
  actions?: ReactNode
}

/** A small spreadsheet: arrows and Enter move down a column, and a range can be pasted into any cell. */
export function Grid({ slot, label, columns, rows, onCell, onAdd, onRemove, actions, ...pasting }: GridProps): ReactNode {
  const { t, language } = useWords()
  const id = useId()
  const [read, report] = usePasting(pasting)
  const [typedRow, setTypedRow] = useState(-1)
  const [typedCell, setTypedCell] = useState<Position>()
  const [shown, more] = useShown(
    rows.length,
    rows.findIndex((row) => row.slot.flaws.length > 0),
  )
  const hasNotes = rows.some(({ note }) => note !== undefined)

  function paste(event: ClipboardEvent, position: Position): void {
    const text = event.clipboardData.getData('text/plain')
    if (!isRange(text)) return
    event.preventDefault()
    read(text, position)
  }

  function move(event: KeyboardEvent, { row, column }: Position): void {
    const step = event.key === 'ArrowUp' ? -1 : event.key === 'ArrowDown' || event.key === 'Enter' ? 1 : 0
    if (step === 0 || columns[column].choices) return
    event.preventDefault()
    if (event.key === 'Enter' && row === rows.length - 1) onAdd()
    requestAnimationFrame(() => document.getElementById(`${id}-${row + step}-${column}`)?.focus())
  }

  function line({ slot: place, cells, flawed, note }: GridRow, row: number): ReactNode {
    const [flaw] = place.isTried || (row !== typedRow && cells.every(Boolean)) ? place.flaws : []
    return (
      <Fragment key={row}>
        <tr
          data-place={placeId(place.path)}
          onFocus={() => onceReleased(() => setTypedRow(row))}
          onBlur={() => onceReleased(() => setTypedRow(-1))}
        >
          {columns.map(({ header, isNumeric, isLocal, placeholder, choices }, column) => (
            <td key={column}>
              <input
                id={`${id}-${row}-${column}`}
                className={isNumeric ? 'numeric' : undefined}
                aria-label={t(cellName(header, row + 1))}
                aria-invalid={Boolean(flaw) && column === flawed}
                aria-describedby={flaw && `${id}-${row}`}
                list={choices && `${id}-choices-${column}`}
                placeholder={row === 0 ? placeholder : undefined}
                disabled={slot.isLocked}
                value={
                  isLocal && (typedCell?.row !== row || typedCell.column !== column)
                    ? asTyped(cells[column], language)
                    : cells[column]
                }
                onChange={(event) => {
                  setTypedCell({ row, column })
                  onCell({ row, column }, event.target.value)
                }}
                onBlur={() => setTypedCell(undefined)}
                onPaste={(event) => paste(event, { row, column })}
                onKeyDown={(event) => move(event, { row, column })}
              />
            </td>
          ))}
          {hasNotes && <td className="form-grid-note">{note}</td>}
          <td className="form-grid-end">
            <RemoveButton slot={slot} what={`${keyLabel('row', language)} ${row + 1}`} onPress={() => onRemove(row)} />
          </td>
        </tr>
        {flaw && (
          <tr>
            <td id={`${id}-${row}`} className="form-grid-flaw field-error" colSpan={columns.length + (hasNotes ? 2 : 1)}>
              {t(flaw.text)}
            </td>
          </tr>
        )}
      </Fragment>
    )
  }

  return (
    <div className="stack tight" data-place={placeId(slot.path)}>
      <div className="form-grid" data-notes={hasNotes || undefined}>
        <table aria-label={label}>
          <thead>
            <tr>
              {columns.map(({ header, isNumeric }) => (
                <th key={header} scope="col" className={isNumeric ? 'numeric' : undefined}>
                  {header}
                </th>
              ))}
              {hasNotes && <td />}
              <td className="form-grid-end" />
            </tr>
          </thead>
          <tbody>{rows.slice(0, shown).map(line)}</tbody>
        </table>
        {columns.map(
          ({ choices }, column) =>
            choices && (
              <datalist key={column} id={`${id}-choices-${column}`}>
                {choices.map((choice) => (
                  <option key={choice}>{choice}</option>
                ))}
              </datalist>
            ),
        )}
      </div>
      {more}
      <Problems slot={slot} />
      {report}
      {!slot.isLocked && (
        <div className="row wrap">
          <AddButton slot={slot} onPress={onAdd}>
            {t(formWords.addRow)}
          </AddButton>
          {actions}
          <span className="muted small">{t(formWords.pasteHint)}</span>
        </div>
      )}
    </div>
  )
}
