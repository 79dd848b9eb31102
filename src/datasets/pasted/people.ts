import { otherColumn } from '../../messages/datasets/pasted.ts'
import { codeNames } from '../../messages/datasets/values.ts'
import { formatDay } from '../../messages/format.ts'
import { fieldNames } from '../../messages/terms.ts'
import type { Census, Field, Movements } from '../../model/datasets/dataset.ts'
import type { PastedCells } from '../../model/datasets/pasted.ts'
import type { ReadRow } from '../../model/datasets/preview.ts'
import type { Language } from '../../model/text.ts'
import type { Context } from '../context.ts'
import { locate } from '../headers/locate.ts'
import { layoutOf } from '../layout.ts'
import { Columns } from '../people/columns.ts'
import { rowsShown } from '../people/shown.ts'
import { matcherFor, readLocated } from '../read.ts'
import type { Sheet } from '../sheets/sheet.ts'
import { rangeOf, refuseWider } from './range.ts'

type People = Census | Movements

function written({ cells, unreadable }: ReadRow, field: Field, language: Language): string {
  const cell = String(cells[field] ?? '')
  if (cell === '' || unreadable.includes(field)) return cell
  if (field === 'kind' || field === 'portable') return codeNames[cell as keyof typeof codeNames][language]
  // A year of two digits is only read after the day and the month.
  return field.endsWith('date') ? formatDay(cell, /^\d{4}/.test(cell) ? language : 'fr') : cell
}

function cellsOf(people: People, fields: Field[], language: Language): string[][] {
  return rowsShown(people, [...people.rows.keys()]).map((row) => fields.map((field) => written(row, field, language)))
}

/** Under headers, columns may come in any order. Without them, they are those of the form. */
export async function pastedPeople(
  context: Context,
  sheet: Sheet,
  kind: People['kind'],
  room: Field[],
  language: Language,
): Promise<Omit<PastedCells, 'notes'>> {
  const matcher = matcherFor({ kind, extra: context.extra }, context.settings)
  const located = await locate(context, [sheet], matcher)
  const { headers, match, lastHeaderRow } = located.table
  const isHeaded = match.doubts.size > 0 || headers.some((header) => matcher.knows(header))
  if (isHeaded) {
    // A few columns with no ids complete the rows that are there.
    const isWhole = match.found.has('id') || match.named.has('id') || headers.length > room.length
    if (isWhole) {
      const people = (await readLocated(context, [sheet], located, matcher)) as People
      const fields = Object.keys(people.sources[0].headers) as Field[]
      return { fields, cells: cellsOf(people, fields, language) }
    }
    const stray = headers.findIndex((header, position) => header !== '' && !matcher.knows(header, room[position]))
    if (stray >= 0) throw context.problem(otherColumn(headers[stray], room[stray]))
  }
  const rows = (await rangeOf(sheet)).slice(isHeaded ? lastHeaderRow : 0)
  refuseWider(context, rows, room.length)
  const fields = room.slice(0, rows[0]?.length ?? 0)
  const columns = new Columns(context, kind, layoutOf(kind, fields), new Map(fields.map((field, position) => [field, position])))
  columns.add({ rows, numbers: rows.map((_, index) => index + 1) })
  const named = Object.fromEntries(fields.map((field) => [field, fieldNames[field][language]]))
  return { cells: cellsOf(columns.finish({ file: '', headers: named, start: 0, inline: true }) as People, fields, language) }
}
