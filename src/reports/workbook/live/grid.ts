/** A sheet of formulas, each saved with the engine's value. It has only the columns that the terms need. */
import { columnLetter } from '../../../datasets/cells/cell.ts'
import type { Text } from '../../../model/text.ts'
import type { Format } from '../book.ts'
import type { Form } from './form.ts'

export type Column = [title: Text, format: Format, needed?: boolean]

export interface Row<K extends string> {
  /** The first is blank where the row has no place in the projection, and so are the others then. */
  formulas: Partial<Record<K, string>>
  values?: Partial<Record<K, number | string>>
  /** For a row that always has its place. */
  certain?: boolean
}

export class Grid<K extends string> {
  private readonly form: Form
  private readonly sheet: string
  private readonly prefix: string
  private readonly columns: [K, Column][]

  /** Formulas call a column `{prefix_key}`. */
  constructor(form: Form, title: Text, prefix: string, columns: Record<K, Column>) {
    this.form = form
    this.sheet = form.sheetName(title)
    this.prefix = prefix
    this.columns = (Object.entries(columns) as [K, Column][]).filter(([, [, , needed = true]]) => needed)
  }

  /** The cells of the row of that rank. A column that is left out has none. */
  cells(index: number, from: 'here' | 'elsewhere' = 'here'): Record<K, string> {
    const sheet = from === 'here' ? '' : `'${this.sheet}'!`
    return Object.fromEntries(this.columns.map(([key], rank) => [key, `${sheet}${columnLetter(rank)}${index + 2}`])) as Record<
      K,
      string
    >
  }

  write(rows: Row<K>[]): Promise<void> {
    const { form, sheet, prefix, columns } = this
    columns.forEach(([key], rank) => form.name(`${prefix}_${key}`, sheet, rank, 2, Math.max(2, rows.length + 1)))
    const headings = columns.map(([, [title, format]]) => ({
      title: form.say(title),
      format,
      width: format === 'text' ? 22 : 15,
    }))
    return form.book.table(sheet, headings, rows.length, (index) => {
      const { formulas, values, certain } = rows[index]
      return columns.map(([key], rank) => {
        const text = formulas[key]
        if (text === undefined) return null
        return form.formula(certain || rank === 0 ? text : `IF(A${index + 2}="","",${text})`, values?.[key] ?? '')
      })
    })
  }
}
