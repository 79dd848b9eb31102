import type { CurveFile } from '../../model/datasets/dataset.ts'

import * as say from '../../messages/datasets/tables.ts'
import { cellText, type Cell } from '../cells/cell.ts'
import type { Context } from '../context.ts'
import type { Table } from '../headers/locate.ts'
import type { Mapping } from '../headers/settle.ts'
import {
  asDecimal,
  asFractions,
  figuresOf,
  readDuration,
  readPoints,
  unitInHeader,
  type Figure,
  type RateUnit,
} from './points.ts'

/** The range of a discount rate, as in a basis. */
const LOWEST = -0.1
const HIGHEST = 0.5

/** In years, from `10`, `10 ans`, `10Y` or `6M`. */
function readTerm(cell: Cell, headerInAYear: number): number {
  const { value, unit } = readDuration(cell)
  const term = value / (unit ? (unit === 'months' ? 12 : 1) : headerInAYear)
  return term <= 150 ? term : NaN
}

export const saysMonths = (header: string): boolean => /\b(?:mois|months?)\b/i.test(header.replaceAll('_', ' '))

export async function readCurve(context: Context, table: Table, mapping: Mapping): Promise<CurveFile> {
  const [termHeader, rateHeader] = ['term', 'rate'].map((field) => table.headers[mapping.get(field)![0]] ?? '')
  const inMonths = saysMonths(termHeader)
  const inAYear = inMonths ? 12 : /semaines|weeks/i.test(termHeader) ? 52 : /jours|days/i.test(termHeader) ? 365 : 1
  const points = await readPoints(context, table, mapping, 'term', (cell) => readTerm(cell, inAYear))
  const given = figuresOf(context, points, mapping.get('rate')![0], 'rate')
  if (!context.settings.rates && !unitInHeader(rateHeader) && looksLikeFactors(given))
    throw context.question(say.factorsOrRates, 'rates', (['discount_factor', 'percent'] as const).map(say.unitChoice))
  const titles = table.head.rows.filter((_, rank) => table.head.numbers[rank] < table.headerRow).flat()
  const isTitledPercent = titles.some((cell) => /(?<!\d\s?)%|pour ?cent|per ?cent/i.test(cellText(cell)))
  const unit = unitOf(context, given, isTitledPercent ? `${rateHeader} %` : rateHeader)
  // The factor of term 0 is 1 at any rate.
  const figures = given.filter(({ key }) => unit !== 'discount_factor' || key > 0)
  if (figures.length === 0) throw context.problem(say.emptyTable)
  if (inMonths) context.note(say.monthsNote)
  if (unit !== 'fraction') context.note(say.unitNote(unit))

  const rates = asFractions(figures, unit)
  const outside = figures.find((_, index) => !(rates[index] >= LOWEST && rates[index] <= HIGHEST))
  if (outside) throw context.problem(say.discountOutside(outside.key, outside.text), outside.row)
  return { kind: 'curve', curve: Object.fromEntries(figures.map(({ key }, index) => [key, rates[index]])), notes: context.notes }
}

/** Figures that fall from about 1 as discount factors would, at rates that stay within ten points of each other. */
function looksLikeFactors(figures: Figure[]): boolean {
  const later = figures.filter(({ key }) => key > 0)
  const rates = asFractions(later, 'discount_factor')
  const [first, last] = [figures[0], figures.at(-1)!].map(asDecimal)
  return (
    figures.every(({ per }) => per === 1) &&
    first > 0.5 &&
    last < first &&
    Math.min(...rates) > -0.02 &&
    Math.max(...rates) - Math.min(...rates) < 0.1
  )
}

/** `5.2` can only be percent and `0.052` only a fraction, but euro curves have stood at `0.35` percent. */
export function unitOf(context: Context, all: Figure[], header: string, ceiling = HIGHEST): RateUnit {
  const figures = all.filter(({ per }) => per === 1)
  if (figures.length === 0) return 'fraction'
  if (context.settings.rates) return context.settings.rates
  const values = figures.map(asDecimal)
  const stated = unitInHeader(header)
  const ask = ({ text, row }: Figure): Error =>
    context.question(say.percentOrFraction(text, row), 'rates', (['percent', 'fraction'] as const).map(say.unitChoice), row)
  if (values.some((value) => value < LOWEST || value > ceiling)) {
    // A fraction among percentages: a curve does not move by two points from next to nothing.
    const odd = values.findIndex(
      (value, index) => value > 0 && value < 0.2 && [values[index - 1], values[index + 1]].some((next) => next > 2),
    )
    if (odd >= 0) throw ask(figures[odd])
    return stated ?? 'percent'
  }
  const highest = Math.max(...values)
  if (highest === 0 || (highest <= 0.2 && !stated)) return 'fraction'
  if (highest > 0.2 && stated) return stated
  throw ask(figures[values.indexOf(highest)])
}
