import type { Census, Field, Movements } from '../../model/datasets/dataset.ts'
import type { ReadRow } from '../../model/datasets/preview.ts'
import { cellReaders } from '../canonical/write.ts'
import { columnsOf } from '../layout.ts'

/** Some rows as they were read. A salary is shown as the file gives it, by the month or by the year. */
export function rowsShown(people: Census | Movements, indexes: number[]): (ReadRow & { row: number })[] {
  const isAnnual = people.sources[0].headers.annual_salary !== undefined
  const shownAs = (field: string): Field => (isAnnual && field === 'monthly_salary' ? 'annual_salary' : (field as Field))
  const names = ['id', ...columnsOf(people).map(({ field }) => field)].map(shownAs)
  const readers = cellReaders(people)
  const rows = new Map(
    indexes.map((index): [number, ReadRow & { row: number }] => {
      const values = names.map((field, rank) => [field, readers[rank](index)]).filter(([, value]) => value !== null)
      const cells: ReadRow['cells'] = Object.fromEntries(values)
      if (typeof cells.annual_salary === 'number') cells.annual_salary = Number((cells.annual_salary * 12).toPrecision(15))
      return [index, { row: people.rows[index], cells, unreadable: [] }]
    }),
  )
  for (const { index, field, text } of people.unreadable) {
    const row = rows.get(index)
    row?.unreadable.push(shownAs(field))
    if (row) row.cells[shownAs(field)] = text
  }
  return [...rows.values()]
}
