import { datasetLimits } from '../../model/datasets/limits.ts'
import type { DatasetSettings } from '../../model/datasets/settings.ts'
import { fold } from '../../model/text.ts'
import { leftOutNote } from '../../messages/datasets/notes.ts'
import * as say from '../../messages/datasets/tables.ts'
import { pastLimit } from '../../messages/datasets/files.ts'
import { cellText, isBroken, type Cell } from '../cells/cell.ts'
import { readNumber, type WrittenNumber } from '../cells/numbers.ts'
import type { Context } from '../context.ts'
import { bodyOf } from '../headers/body.ts'
import type { Table } from '../headers/locate.ts'
import { noteUnread, type Mapping } from '../headers/settle.ts'

/** A row of a mortality table or a curve. */
export interface Point {
  row: number
  /** The age or the term. */
  key: number
  cells: Cell[]
}

/** A point whose cell in some column is a number. */
export interface Figure extends WrittenNumber {
  row: number
  key: number
  text: string
}

/** No age, term or rate runs into thousands, so there `5,125` has decimals. */
export const asDecimal = ({ value, either }: WrittenNumber): number => (either ? value / 1000 : value)

/** An age or a term, with the unit that may follow it, weeks and days being turned into years; `NaN` for anything else. */
export function readDuration(cell: Cell): { value: number; unit: 'years' | 'months' | null } {
  const [, figure, years, months, weeks, days] =
    /^(.*?) ?(?:(\+|(?:ans )?et plus|and over|a|ans?|annees?|y|yrs?|years?)|(m|mo|mois|months?)|(s|sem\.?|semaines?|w|wks?|weeks?)|(j|jours?|d|days?))?$/.exec(
      fold(cellText(cell).slice(0, 50)),
    )!
  const written = readNumber(figure)
  return {
    value: written && written.per === 1 && written.value >= 0 ? asDecimal(written) / (weeks ? 52 : days ? 365 : 1) : NaN,
    unit: years || weeks || days ? 'years' : months ? 'months' : null,
  }
}

/** The months in `62 ans et 6 mois`; `NaN` for anything else. */
export function readYearsAndMonths(cell: Cell): number {
  const [, years, months] = /^(\d+) ?(?:ans?|years?),? (?:et |and )?(\d+) ?(?:mois|months?)$/.exec(fold(cellText(cell))) ?? []
  return 12 * Number(years) + Number(months)
}

/** Moves the point in the text, so that `6.4` percent is exactly `0.064`. */
export function shifted(value: number, places: number): number {
  const [digits, exponent] = value.toExponential().split('e')
  return Number(`${digits}e${Number(exponent) - places}`)
}

/** The rows of a table in order of key. `readKey` gives `NaN` for a cell that is no key. */
export async function readPoints(
  context: Context,
  table: Table,
  mapping: Mapping,
  keyField: 'age' | 'term',
  readKey: (cell: Cell) => number,
): Promise<Point[]> {
  const joined = [...mapping].find(([field, parts]) => parts.length > (field === 'lx' || field === 'qx' ? 2 : 1))
  if (joined) throw context.problem(say.joinedColumns(joined[0]))
  const positions = [...mapping.values()].flat()
  const [keyAt] = mapping.get(keyField)!
  const points: Point[] = []
  const leftOut = { total: [] as number[], header: [] as number[], remark: [] as number[] }
  const excluded = new Set(context.isShared ? [] : context.settings.exclude?.map(({ row }) => row))
  for await (const { rows, numbers } of bodyOf(context, table, Math.max(...positions), true)) {
    for (const [index, cells] of rows.entries()) {
      const [row, key, text] = [numbers[index], readKey(cells[keyAt] ?? ''), cellText(cells[keyAt])]
      const hasFigure = positions.some((at) => at !== keyAt && Number.isFinite(readNumber(cells[at] ?? '')?.value))
      if (excluded.delete(row)) context.note(say.excludedPoint(row, keyField, key))
      else if (!Number.isNaN(key)) points.push({ row, key, cells })
      else if (positions.every((at) => cellText(cells[at]) === table.headers[at])) leftOut.header.push(row)
      else if (/^(?:total|totaux|somme|sum|moyenne|average)\b/i.test(text)) leftOut.total.push(row)
      else if (hasFigure || isBroken(text)) throw context.problem(say.unreadableFigure(keyField, text, row), row)
      else leftOut.remark.push(row)
    }
    if (points.length > datasetLimits.tableRows) throw context.problem(pastLimit('tableRows'))
  }
  for (const row of excluded) context.refuseIdle('exclude', row ? `row: ${row}` : 'employee')
  const unread = [...table.headers.keys()].filter((at) => table.headers[at] !== '' && !positions.includes(at))
  noteUnread(context, table.headers, unread)
  for (const stray of ['total', 'header', 'remark'] as const)
    if (leftOut[stray].length > 0) context.note(leftOutNote(stray, leftOut[stray]))

  points.sort((a, b) => a.key - b.key)
  const twice = points.findIndex((point, index) => point.key === points[index - 1]?.key)
  if (twice > 0)
    throw context.problem(say.keyTwice(keyField, points[twice].key, points[twice - 1].row, points[twice].row), points[twice].row)
  return points
}

/** A column's figures, without a mortality table's blanks before the first and after the last. */
export function figuresOf(context: Context, points: Point[], position: number, field: 'lx' | 'qx' | 'rate'): Figure[] {
  const figures = points.map(({ row, key, cells }): Figure => {
    const [written, text] = [readNumber(cells[position] ?? ''), cellText(cells[position])]
    if (!written) throw context.problem(say.unreadableFigure(field, text, row), row)
    return { ...written, row, key, text }
  })
  const isGiven = ({ value }: Figure): boolean => !Number.isNaN(value)
  if (!figures.some(isGiven)) throw context.problem(say.emptyTable)
  // A curve is flat outside its terms, so a rate that is missing there would go unseen; a missing age does not.
  const given = field === 'rate' ? figures : figures.slice(figures.findIndex(isGiven), figures.findLastIndex(isGiven) + 1)
  const blank = given.find((figure) => !isGiven(figure))
  if (blank) throw context.problem(say.tableGap(field === 'rate' ? 'term' : 'age', blank.key), blank.row)
  return given
}

export type RateUnit = NonNullable<DatasetSettings['rates']>

export function unitInHeader(header: string): RateUnit | undefined {
  if (/(?<!\d)(?:100[\s,.]?000(?![\s,.]?\d)|100\s?k\b|10\^5)|cent[ -]mille|hundred thousand/i.test(header)) return 'per_100000'
  if (/(?<!\d)10[\s,.]?000(?![\s,.]?\d)|‱|dix[ -]mille|ten thousand|\b(?:bps?|pb)\b|basis points|points de base/i.test(header))
    return 'per_10000'
  if (/‰|(?<!\d)1[\s,.]?000(?![\s,.]?\d)|mille|thousand/i.test(header)) return 'per_mille'
  return /%|per ?cent|pour ?cent|pct|(?:per|pour) 100\b(?![\s,.]?\d)/i.test(header) ? 'percent' : undefined
}

/** Rates as fractions. `unit` is that of the cells that carry no sign of their own. */
export function asFractions(figures: Figure[], unit: RateUnit): number[] {
  if (unit === 'discount_factor') return figures.map((figure) => asDecimal(figure) ** (-1 / figure.key) - 1)
  const places = { fraction: 0, percent: 2, per_mille: 3, per_10000: 4, per_100000: 5 }[unit]
  return figures.map((figure) => (figure.per === 1 ? shifted(asDecimal(figure), places) : figure.value))
}
