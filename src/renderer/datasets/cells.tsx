import type { ReactNode } from 'react'
import { keyLabel } from '../../messages/app/form-keys.ts'
import { formWords } from '../../messages/app/forms.ts'
import { readingWords } from '../../messages/app/reading.ts'
import { fieldNames, movementKindNames } from '../../messages/terms.ts'
import type { Field } from '../../model/datasets/dataset.ts'
import type { ReadRow } from '../../model/datasets/preview.ts'
import type { Text } from '../../model/text.ts'
import type { Words } from '../core/words.ts'
import type { Column } from '../kit/Table.tsx'

/** A field, or the second column of a table for both sexes. */
export type Shown = keyof ReadRow['cells']
export const columnName = (field: Shown): Text => (field === 'qy' ? readingWords.women : fieldNames[field])

const codeWords: Record<string, Text> = { ...movementKindNames, true: formWords.yes, false: formWords.no }
const isAmount = (field: Shown): boolean => /salary|paid/.test(field)

/** A cell as the user would type it. */
export function cellText({ cells, unreadable }: ReadRow, field: Shown, words: Words): string {
  const value = cells[field]
  if (typeof value === 'number') return words.language === 'fr' ? String(value).replace('.', ',') : String(value)
  if (value === undefined || unreadable.includes(field as Field)) return value ?? ''
  if (field === 'kind' || field === 'portable') return words.t(codeWords[value])
  return field.endsWith('date') ? words.day(value) : value
}

function shown(row: ReadRow, field: Shown, words: Words, decimals: number): ReactNode {
  const value = row.cells[field]
  if (row.unreadable.includes(field as Field)) return <mark className="unreadable">{value}</mark>
  if (typeof value !== 'number') return cellText(row, field, words)
  if (field.endsWith('rate')) return words.percent(value, 6)
  return isAmount(field)
    ? words.number(value, decimals, decimals)
    : field === 'qx' || field === 'qy'
      ? words.number(value, 6, 6)
      : words.number(value, 4)
}

/** The columns of rows as they are read, after the row's number where it has one. */
export function readColumns(fields: Shown[], words: Words, { isNumbered = true, hasCents = true }): Column<ReadRow>[] {
  const columns = fields.map((field) => ({
    id: field,
    header: words.t(columnName(field)),
    isNumeric: isAmount(field) || !isNumbered,
    width: field === 'sex' ? 56 : isAmount(field) || field === 'kind' ? 124 : field === 'entity' ? 170 : 96,
    cell: (row: ReadRow) => shown(row, field, words, hasCents ? 2 : 0),
  }))
  const number = {
    id: 'row',
    header: keyLabel('row', words.language),
    isNumeric: true,
    width: 72,
    cell: ({ row }: ReadRow) => <span className="muted">{row}</span>,
  }
  return isNumbered ? [number, ...columns] : columns
}
