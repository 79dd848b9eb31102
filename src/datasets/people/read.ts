import type { Source } from '../../model/datasets/dataset.ts'
import { onlyTitles, rowsAboveHeader } from '../../messages/datasets/columns.ts'
import { hiddenRowsNote, mergedNote } from '../../messages/datasets/notes.ts'
import { cellText, columnLetter, type Cell } from '../cells/cell.ts'
import type { Context } from '../context.ts'
import { bodyOf } from '../headers/body.ts'
import { lateDateCheck } from '../headers/late-dates.ts'
import type { Table } from '../headers/locate.ts'
import type { Matcher } from '../headers/match.ts'
import { combines, type Mapping } from '../headers/settle.ts'
import { layoutOf, type People } from '../layout.ts'
import { Rest } from '../unread/rest.ts'
import { readName, type Column } from './column.ts'
import { Columns } from './columns.ts'
import { LabelColumn } from './names.ts'
import { hasNoDigit, Strays } from './strays.ts'
import { noteWrongTotals } from './totals.ts'

export async function readPeople(context: Context, table: Table, mapping: Mapping, matcher: Matcher): Promise<People> {
  const kind = matcher.shape.kind as People['kind']
  const layout = layoutOf(kind, kind === 'comparison' ? [...mapping.keys()].filter((field) => field !== 'id') : context.extra)
  const lastRead = Math.max(...[...mapping.values()].flat())
  // Joined columns are read from cells added to each row, past all that the header and the settings name.
  const spare = Math.max(table.headers.length, lastRead + 1)
  const below = table.head.rows.filter((_, index) => table.head.numbers[index] > table.lastHeaderRow)
  // A day, a month and a year in three columns are one date.
  const isPart = (position: number): boolean => below.some((cells) => /^(?!0+$)\d{1,4}$/.test(cellText(cells[position])))
  const isCombined = ([field, parts]: [string, number[]]): boolean =>
    combines(field) && !(field.endsWith('date') && parts.some(isPart))
  const several = [...mapping].filter(([, parts]) => parts.length > 1)
  const joins = several.filter((entry) => !isCombined(entry)).map(([, parts]) => parts)
  const further = several
    .filter(isCombined)
    .flatMap(([field, parts]) => parts.slice(1).map((part): [string, number] => [field, part]))
  const positions = new Map(
    [...mapping].map(([field, parts]) => [field, joins.includes(parts) ? spare + joins.indexOf(parts) : parts[0]]),
  )
  const withJoins = (cells: Cell[]): Cell[] => [
    ...Array.from({ length: spare }, (_, position) => cells[position] ?? ''),
    ...joins.map((parts) => join(parts.map((position) => cells[position] ?? ''))),
  ]
  const newColumns = (): Columns => new Columns(context, kind, layout, positions, further)

  const titles = table.head.numbers.filter((row) => row < table.headerRow)
  if (titles.length > 0 && context.settings.header_row === undefined) {
    const above = newColumns()
    above.add({ rows: table.head.rows.slice(0, titles.length).map(withJoins), numbers: titles })
    const firstId = cellText(withJoins(below[0] ?? [])[above.id.position])
    refuseRowsAbove(context, above, table.headerRow, firstId)
  }

  const columns = newColumns()
  const strays = new Strays(columns, table.headers, matcher)
  const rest = new Rest(context, table, mapping, matcher, columns)
  const isFigure = [...columns.days, ...columns.amounts].some((column) => column.position === lastRead)
  const refuseLateDates = lateDateCheck(context, table, mapping, matcher)
  for await (const batch of bodyOf(context, table, lastRead, isFigure)) {
    refuseLateDates(batch)
    const rows = joins.length > 0 ? batch.rows.map(withJoins) : batch.rows
    const start = columns.size
    columns.add({ ...batch, rows })
    strays.inspect(rows, start)
    rest.read(batch.rows, start)
  }
  spreadMerges(context, table, columns, [...columns.read, ...rest.labels])
  const hidden = table.sheet.hiddenRows.filter((row) => row > table.lastHeaderRow)
  if (hidden.length > 0) context.note(hiddenRowsNote(hidden))

  const nameOf = (position: number): string => table.headers[position] || columnLetter(position)
  const headers = Object.fromEntries(
    [...mapping].map(([field, parts]) => [field, parts.map(nameOf).join(joins.includes(parts) ? ' / ' : ' + ')]),
  )
  const source: Source = { file: context.path, headers, start: 0, inline: false }
  return columns.finish(source, {
    strays: () => {
      const nobody = strays.decide()
      if (kind === 'comparison') noteWrongTotals(context, columns, nobody, headers)
      return nobody
    },
    convert: (stands) => rest.convert(strays.texts, stands),
    check: () => rest.check(),
  })
}

/** A part that is empty or unreadable makes the whole so. */
function join(parts: Cell[]): Cell {
  const names = parts.map(readName)
  if (names.includes(null)) return cellText(parts[names.indexOf(null)])
  return names.includes('') ? '' : names.join('/')
}

/** A sort that took the header along leaves employees above it, where they would pass for titles. */
function refuseRowsAbove(context: Context, above: Columns, headerRow: number, firstId: string): void {
  const telling = [...above.days, ...above.codes]
  for (let index = 0; index < above.size; index++) {
    const id = above.id.value(index)
    // `Période;01/01/2025;31/12/2025`, where ids are numbered.
    if (hasNoDigit(id) && !hasNoDigit(firstId) && !above.codes.some((column) => column.has(index))) continue
    if (/^\S+$/.test(id) && telling.filter((column) => column.has(index)).length >= 2) {
      const choice = { label: onlyTitles(headerRow), patch: { header_row: headerRow } }
      throw context.question(rowsAboveHeader(above.rows[index], headerRow), 'header_row', [choice], above.rows[index])
    }
  }
}

function spreadMerges(context: Context, { sheet, headers, lastHeaderRow }: Table, columns: Columns, read: Column[]): void {
  for (const column of read) {
    if (!(column instanceof LabelColumn)) continue
    const merges = sheet.merges.filter(({ position, firstRow }) => position === column.position && firstRow > lastHeaderRow)
    for (const { firstRow, lastRow } of merges) {
      const from = columns.indexOfRow(firstRow)
      if (columns.rows[from] === firstRow) column.spread(from, columns.indexOfRow(lastRow + 1))
    }
    if (merges.length > 0) context.note(mergedNote(headers[column.position] ?? ''))
  }
}
