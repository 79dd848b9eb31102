import { useState, type ReactNode } from 'react'
import { formWords } from '../../messages/app/forms.ts'
import { inputWords } from '../../messages/app/inputs.ts'
import { fieldNames, movementKindNames } from '../../messages/terms.ts'
import { censusFields, movementFields, sexes, type CensusField, type MovementField } from '../../model/datasets/dataset.ts'
import type { PastedCells } from '../../model/datasets/pasted.ts'
import { childOf, textOf, without } from '../../model/corpus/raw.ts'
import { useWords } from '../core/words.ts'
import { Menu } from '../kit/Menu.tsx'
import { Grid, type GridColumn } from './Grid.tsx'
import { AddButton, useLabel } from './layout.tsx'
import { overlay, type Position } from './paste.ts'
import type { Slot } from './slot.ts'

type Field = CensusField | MovementField

interface RowsTableProps {
  slot: Slot
  kind: 'census' | 'movements'
  /** The columns of an empty table. */
  usual: Field[]
}

/** Employees or movements written in the file itself. The cells are judged when they are run, so that a red can hold a bad one. */
export function RowsTable({ slot, kind, usual }: RowsTableProps): ReactNode {
  const { t } = useWords()
  const fields: readonly Field[] = kind === 'census' ? censusFields : movementFields
  const used = fields.filter((field) => slot.list.some((row) => childOf(row, field) !== undefined))
  const [wanted, setWanted] = useState(used.length > 0 ? used : usual)
  const shown = fields.filter((field) => wanted.includes(field) || used.includes(field))
  const table = slot.list.map((row) => shown.map((field) => textOf(childOf(row, field))))
  const choices: Partial<Record<Field, string[]>> = {
    sex: [...sexes],
    kind: Object.values(movementKindNames).map(t),
    portable: [formWords.yes, formWords.no].map(t),
  }
  const column = (field: Field): GridColumn => ({
    header: t(fieldNames[field]),
    isNumeric: /salary|paid/.test(field),
    placeholder: field.endsWith('date') ? t(inputWords.dateForm) : undefined,
    choices: choices[field],
  })

  function paste(position: Position, pasted: PastedCells): void {
    const order = (pasted.fields as Field[] | undefined) ?? shown
    setWanted(order)
    slot.set(
      (pasted.fields ? pasted.cells : overlay(table, order.length, pasted.cells, position)).map((cells, row) => ({
        ...without(slot.list[row], ...fields),
        ...Object.fromEntries(order.flatMap((field, place) => (cells[place] ? [[field, cells[place]]] : []))),
      })),
    )
  }

  const hidden = fields.filter((field) => !shown.includes(field))
  return (
    <Grid
      slot={slot}
      label={useLabel(slot)}
      columns={shown.map(column)}
      rows={table.map((cells, row) => ({ slot: slot.at(row), cells }))}
      onCell={({ row, column: place }, text) =>
        slot
          .at(row)
          .at(shown[place])
          .set(text || undefined)
      }
      targetAt={(place) => ({ kind, columns: shown.slice(place) })}
      onPaste={paste}
      onAdd={() => slot.append({})}
      onRemove={(row) => slot.at(row).set(undefined)}
      actions={
        hidden.length > 0 && (
          <Menu entries={hidden.map((field) => ({ label: t(fieldNames[field]), onAction: () => setWanted([...shown, field]) }))}>
            <AddButton slot={slot}>{t(formWords.addColumn)}</AddButton>
          </Menu>
        )
      }
    />
  )
}
