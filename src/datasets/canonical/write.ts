import type { Dataset } from '../../model/dataset.ts'
import { sortedScale } from '../../model/schemas/values.ts'
import { codeLists } from '../cells/codes.ts'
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
    const texts = new Map<number, string>()
    return (index) => {
      const day = values[index]
      if (day > 0 && !texts.has(day)) texts.set(day, dayText(day))
      return texts.get(day) ?? null
    }
  })
  return [(index) => dataset.ids[index] || null, ...readers]
}

interface Content {
  description: object
  size: number
  /** Called for each index in turn. */
  row: (index: number) => unknown[]
}

function contentOf(dataset: Dataset): Content {
  if (dataset.kind === 'mortality' || dataset.kind === 'curve') {
    const isCurve = dataset.kind === 'curve'
    const rows = isCurve ? sortedScale(dataset.curve) : dataset.qx.map((qx, offset) => [dataset.firstAge + offset, qx])
    return {
      description: { columns: isCurve ? ['term', 'rate'] : ['age', 'qx'] },
      size: rows.length,
      row: (index) => rows[index],
    }
  }
  const { sources, adjustments, unreadable, size } = dataset
  const columns = ['row', 'id', ...columnsOf(dataset).map(({ field }) => field)]
  const readers = cellReaders(dataset)
  let next = 0
  const row = (index: number): unknown[] => {
    const cells: unknown[] = [dataset.rows[index]]
    for (const read of readers) cells.push(read(index))
    for (; unreadable[next]?.index === index; next++) {
      const { field, text } = unreadable[next]
      cells[columns.indexOf(field === 'annual_salary' ? 'monthly_salary' : field, 1)] = { field, unreadable: text }
    }
    return cells
  }
  return { description: { sources, adjustments, columns }, size, row }
}

/** A dataset as JSON that an auditor can read, one row a line. It holds nothing of the columns that are not read. */
export function toCanonical(dataset: Dataset): Uint8Array {
  const { description, size, row } = contentOf(dataset)
  const head = { format: CANONICAL_FORMAT, kind: dataset.kind, size, notes: dataset.notes, ...description }
  const pieces = [Buffer.from(`${JSON.stringify(head, null, 2).slice(0, -2)},${ROWS_OPEN}`)]
  let lines = ''
  for (let index = 0; index < size; index++) {
    lines += JSON.stringify(row(index)) + (index < size - 1 ? ',\n' : '\n')
    if (lines.length < 65_536) continue
    pieces.push(Buffer.from(lines))
    lines = ''
  }
  return Buffer.concat([...pieces, Buffer.from(lines + ROWS_CLOSE)])
}
