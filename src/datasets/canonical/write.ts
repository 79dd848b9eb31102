import type { CurveFile, Dataset, MortalityFile } from '../../model/datasets/dataset.ts'
import { sortedScale } from '../../model/values/values.ts'
import { codeLists } from '../cells/codes.ts'
import { printLines } from '../json-lines.ts'
import { columnsOf, type People } from '../layout.ts'
import { dayText } from '../people/days.ts'

export const CANONICAL_FORMAT = 1
/** What ends the description and begins the rows, and what ends those. */
export const ROWS_OPEN = '\n  "rows": [\n'
export const ROWS_CLOSE = '  ]\n}\n'

type CellReader = (index: number) => string | number | null

/** For the id and each column, what gives a row's value; `null` where it has none. */
export function cellReaders(dataset: People): CellReader[] {
  const readers = columnsOf(dataset).map(({ type, field, values }): CellReader => {
    if (type === 'label') return (index) => values.labels[values.codes[index]] || null
    if (type === 'code') return (index) => codeLists[field][values[index] - 1] ?? null
    if (type === 'amount') return (index) => (Number.isNaN(values[index]) ? null : values[index])
    return (index) => (values[index] > 0 ? dayText(values[index]) : null)
  })
  return [(index) => dataset.ids[index] || null, ...readers]
}

interface Content {
  description: object
  size: number
  rows: Iterable<unknown[]>
}

function* rowsOfPeople(people: People, columns: string[]): Generator<unknown[]> {
  const { unreadable } = people
  const readers = cellReaders(people)
  for (let index = 0, next = 0; index < people.size; index++) {
    const cells: unknown[] = [people.rows[index]]
    for (const read of readers) cells.push(read(index))
    for (; unreadable[next]?.index === index; next++) {
      const { field, text } = unreadable[next]
      cells[columns.indexOf(field === 'annual_salary' ? 'monthly_salary' : field, 1)] = { field, unreadable: text }
    }
    yield cells
  }
}

/** A table or a curve by rows. `qy` is the death rate of women, and `null` an age that one sex lacks. */
export function pointsOf(table: MortalityFile | CurveFile): { columns: string[]; rows: (number | null)[][] } {
  if (table.kind === 'curve') return { columns: ['term', 'rate'], rows: sortedScale(table.curve) }
  const sexes = table.female ? [table, table.female] : [table]
  const ages = new Set(sexes.flatMap(({ firstAge, qx }) => qx.map((_, offset) => firstAge + offset)))
  return {
    columns: ['age', 'qx', 'qy'].slice(0, 1 + sexes.length),
    rows: [...ages].toSorted((a, b) => a - b).map((age) => [age, ...sexes.map(({ firstAge, qx }) => qx[age - firstAge] ?? null)]),
  }
}

function contentOf(dataset: Dataset): Content {
  if (dataset.kind === 'mortality' || dataset.kind === 'curve') {
    const { columns, rows } = pointsOf(dataset)
    return { description: { columns }, size: rows.length, rows }
  }
  const { sources, adjustments, size } = dataset
  const columns = ['row', 'id', ...columnsOf(dataset).map(({ field }) => field)]
  return { description: { sources, adjustments, columns }, size, rows: rowsOfPeople(dataset, columns) }
}

/** A dataset as JSON that an auditor can read, one row a line. It holds nothing of the columns that are not read. */
export function toCanonical(dataset: Dataset): Uint8Array {
  const { description, size, rows } = contentOf(dataset)
  const head = { format: CANONICAL_FORMAT, kind: dataset.kind, size, notes: dataset.notes, ...description }
  const start = Buffer.from(`${JSON.stringify(head, null, 2).slice(0, -2)},${ROWS_OPEN}`)
  return Buffer.concat([start, ...printLines(rows, ',\n'), Buffer.from(ROWS_CLOSE)])
}
