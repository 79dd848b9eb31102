import { useState, type ReactNode } from 'react'
import { formWords } from '../../messages/app/forms.ts'
import { inputWords, movementKindWords } from '../../messages/app/inputs.ts'
import { fieldNames } from '../../messages/terms.ts'
import { sexes, type Field } from '../../model/datasets/dataset.ts'
import { childOf, textOf, without } from '../../model/corpus/raw.ts'
import type { Text } from '../../model/text.ts'
import { useWords } from '../core/words.ts'
import { Menu } from '../kit/Menu.tsx'
import { Grid, type GridColumn } from './Grid.tsx'
import { AddButton, useLabel } from './layout.tsx'
import { headedFields, overlay, type Cells, type Position } from './paste.ts'
import type { Slot } from './slot.ts'

interface RowsTableProps {
  slot: Slot
  fields: readonly Field[]
  /** The columns of an empty table. */
  usual: Field[]
}

/** Employees or movements written in the file itself. The cells are judged when they are run, so that a red can hold a bad one. */
export function RowsTable({ slot, fields, usual }: RowsTableProps): ReactNode {
  const { t } = useWords()
  const used = fields.filter((field) => slot.list.some((row) => childOf(row, field) !== undefined))
  const [wanted, setWanted] = useState(used.length > 0 ? used : usual)
  const shown = fields.filter((field) => wanted.includes(field) || used.includes(field))
  const table = slot.list.map((row) => shown.map((field) => textOf(childOf(row, field))))
  const choices: Partial<Record<Field, string[]>> = {
    sex: [...sexes],
    kind: Object.values(movementKindWords).map(t),
    portable: [formWords.yes, formWords.no].map(t),
  }
  const column = (field: Field): GridColumn => ({
    header: t(fieldNames[field]),
    isNumeric: /salary|paid/.test(field),
    placeholder: field.endsWith('date') ? t(inputWords.dateForm) : undefined,
    choices: choices[field],
  })

  function paste(position: Position, copied: Cells): Text | undefined {
    const headed = headedFields(copied[0], fields)
    if (headed && 'refusal' in headed) return headed.refusal
    const order = headed?.fields ?? shown
    const pasted = headed
      ? overlay([], order.length, copied.slice(1), { row: 0, column: 0 })
      : overlay(table, order.length, copied, position)
    if ('refusal' in pasted) return pasted.refusal
    setWanted(order)
    slot.set(
      pasted.cells.map((cells, row) => ({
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
