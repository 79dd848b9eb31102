import { unitNote } from '../../messages/datasets/tables.ts'
import { formatPercent } from '../../messages/format.ts'
import type { CurveFile } from '../../model/datasets/dataset.ts'
import type { PastedCells, ScaleColumn } from '../../model/datasets/pasted.ts'
import type { Language } from '../../model/text.ts'
import { sortedScale } from '../../model/values/values.ts'
import { readNumber } from '../cells/numbers.ts'
import type { Context } from '../context.ts'
import { locate } from '../headers/locate.ts'
import { matcherFor, readLocated } from '../read.ts'
import type { Sheet } from '../sheets/sheet.ts'
import { saysMonths, unitOf } from '../tables/curve.ts'
import { asFractions, readDuration, readYearsAndMonths, unitInHeader, type Figure } from '../tables/points.ts'
import { rangeOf, refuseWider } from './range.ts'

/** Two rows that run across the sheet are a table on its side. */
function upright(rows: string[][]): string[][] {
  return rows.length === 2 && rows[0].length > 2 ? rows[0].map((key, position) => [key, rows[1][position]]) : rows
}

const isHeader = (cells: string[]): boolean =>
  cells.every((cell) => cell === '' || (/^[^\d]*\p{L}/u.test(cell) && !readNumber(cell)))

/** A cell that is no figure stays as it is, and the form points it out. */
function rates(context: Context, cells: string[], header: string, column: ScaleColumn, language: Language): string[] {
  const figures = cells.flatMap((text, index): Figure[] => {
    const written = readNumber(text)
    return written && !Number.isNaN(written.value) ? [{ ...written, text, key: index, row: index + (header ? 2 : 1) }] : []
  })
  const unit = unitOf(context, figures, header, column === 'share' ? 1 : undefined)
  if (figures.some(({ per, value }) => per === 1 && value !== 0)) context.note(unitNote(unit))
  const read = new Map(asFractions(figures, unit).map((rate, rank) => [figures[rank].key, formatPercent(rate, language)]))
  return cells.map((text, index) => read.get(index) ?? text)
}

/** `5 ans`, `6M` and `72 000 €` lose their unit. `1,250` is left for the form to ask about. */
function key(text: string, isInMonths: boolean): string {
  const { value, unit } = readDuration(text)
  if (!Number.isNaN(value) && (unit || isInMonths)) return unit === 'years' ? String(value) : inYears(value)
  const written = readNumber(text)
  return written && !written.either && written.per === 1 && !Number.isNaN(written.value) ? String(written.value) : text
}

const inYears = (months: number): string => (months % 3 === 0 || !Number.isInteger(months) ? String(months / 12) : `${months}/12`)

/** `3 mois` and `62 ans et 6 mois` lose their units. Under a header such as `% du salaire`, `30` is 30% of a month. */
function figure(text: string, header: string): string {
  const months = readYearsAndMonths(text)
  if (months >= 0) return inYears(months)
  const { value, unit } = readDuration(text)
  if (unit && !Number.isNaN(value)) return String(value)
  return unitInHeader(header) === 'percent' && /\d$/.test(text) ? `${text}%` : text
}

export async function pastedScale(
  context: Context,
  sheet: Sheet,
  room: ScaleColumn[],
  language: Language,
): Promise<Omit<PastedCells, 'notes'>> {
  if (room[0] === 'term') {
    const matcher = matcherFor({ kind: 'curve' }, context.settings)
    const located = await locate(context, [sheet], matcher)
    if (located.table.match.fits) {
      const { curve } = (await readLocated(context, [sheet], located, matcher)) as CurveFile
      return { cells: sortedScale(curve).map(([term, rate]) => [String(term), formatPercent(rate, language)]) }
    }
  }
  const rows = upright(await rangeOf(sheet))
  refuseWider(context, rows, room.length)
  const [headers, body] = rows.length > 1 && isHeader(rows[0]) ? [rows[0], rows.slice(1)] : [[], rows]
  const filled = rows[0]?.length > 1 ? body.filter((cells) => cells.some(Boolean)) : body
  const columns = room.slice(0, rows[0]?.length ?? 0).map((column, position) => {
    const [header = '', cells] = [headers[position], filled.map((row) => row[position])]
    if (column === 'term' || column === 'key') return cells.map((text) => key(text, saysMonths(header)))
    return column === 'number' ? cells.map((text) => figure(text, header)) : rates(context, cells, header, column, language)
  })
  return { cells: filled.map((_, row) => columns.map((cells) => cells[row])) }
}
