import type { Anomaly } from '../../model/results/anomaly.ts'
import { partsOf, waterfallLines, waterfallMoves, type WaterfallLine, type WaterfallTotals } from '../../model/results/result.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import { NOWHERE, raise } from '../anomalies.ts'

/** Each line of the waterfall, as one figure for each person or each entity. */
export type Lines = Record<WaterfallLine, Float64Array>

const blankLines = (size: number): Lines =>
  Object.fromEntries(waterfallLines.map((line) => [line, new Float64Array(size)])) as Lines

function addUp(lines: Lines, total: WaterfallLine, parts: readonly WaterfallLine[], sign = 1): void {
  const sums = lines[total]
  for (const part of parts) {
    const values = lines[part]
    for (let index = 0; index < sums.length; index++) sums[index] += sign * values[index]
  }
}

/** Takes the independent closing figures, and works out the subtotals and what the lines leave unexplained. */
export function settle(lines: Lines, closing: Float64Array, isLongTerm: boolean): void {
  lines.closing.set(closing)
  addUp(lines, 'unexplained', ['opening', ...waterfallMoves], -1)
  addUp(lines, 'unexplained', ['closing'])
  for (const line of waterfallLines) addUp(lines, line, partsOf(line))
  // Other long-term benefits have no other comprehensive income (IAS 19 §156).
  if (!isLongTerm) return
  addUp(lines, 'profit_or_loss', ['remeasurements'])
  lines.remeasurements.fill(0)
}

/** Every amount is booked to a person and to an entity. */
export interface Ledger {
  people: Lines
  entities: Lines
  /** In the order of the entities' lines. */
  names: string[]
}

export const blankLedger = (people: number, names: string[]): Ledger => ({
  people: blankLines(people),
  entities: blankLines(names.length),
  names,
})

export function linesOf(lines: Lines, rank: number): WaterfallTotals {
  return Object.fromEntries(waterfallLines.map((line) => [line, lines[line][rank]])) as WaterfallTotals
}

export function totalOf(entities: WaterfallTotals[]): WaterfallTotals {
  const added = (line: string): number => entities.reduce((total, lines) => total + lines[line as WaterfallLine], 0)
  return Object.fromEntries(Object.keys(entities[0]).map((line) => [line, added(line)])) as WaterfallTotals
}

/** Closing proves that nobody is lost or doubled. A gap within 1e-9 of the entity's largest line is the rounding of sums. */
export function checkClosing(entities: Record<string, WaterfallTotals>): Anomaly[] {
  return Object.entries(entities).flatMap(([entity, lines]) => {
    const { closing, unexplained: gap } = lines
    const largest = Math.max(...(['opening', ...waterfallMoves, 'closing'] as const).map((line) => Math.abs(lines[line])))
    return Math.abs(gap) <= EPSILON * largest
      ? []
      : raise('does_not_close', NOWHERE, { entity, explained: closing - gap, closing, gap })
  })
}
