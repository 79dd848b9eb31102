/** A waterfall in whole units. Every table of the note is made of these figures, so that tables agree with each other. */
import type { WaterfallTotals } from '../../model/results/result.ts'
import { NOISE } from '../../model/results/statement.ts'

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

export const whole = (value: number): number => Math.round(value) || 0

/** Whole numbers that add up to `total`. Those that rounding served worst take up the difference, and an empty line stays empty. */
export function apportion(total: number, values: number[]): number[] {
  const shares = values.map(whole)
  const step = Math.sign(total - sum(shares))
  for (let left = Math.abs(total - sum(shares)); left > 0; left--) {
    const claims = values.map((value, rank) => (Math.abs(value) < NOISE ? -Infinity : step * (value - shares[rank])))
    shares[claims.indexOf(Math.max(...claims))] += step
  }
  return shares
}

/** The balances are rounded on their own, as they are booked. Each group of moves is rounded as a whole, then within itself. */
function roundedMoves<Line extends string>(
  opening: number,
  closing: number,
  groups: Partial<Record<Line, number>>[],
): Record<Line, number> {
  const values = groups.map((group) => Object.values(group) as number[])
  const totals = apportion(whole(closing) - whole(opening), values.map(sum))
  const lines = groups.flatMap((group, rank) => {
    const shares = apportion(totals[rank], values[rank])
    return Object.keys(group).map((line, place) => [line, shares[place]])
  })
  return Object.fromEntries(lines)
}

export const costLines = ['service_cost', 'new_entrants', 'past_service_cost', 'curtailments', 'interest_cost'] as const
export const actuarialLines = ['experience', 'demographic', 'financial'] as const
export const scopeLines = ['transfers', 'acquisitions', 'disposals'] as const
export const assetLines = ['interest_income', 'return_on_assets', 'contributions', 'paid_from_assets'] as const

export type Move =
  'method_change' | 'benefits_paid' | (typeof costLines | typeof actuarialLines | typeof scopeLines | typeof assetLines)[number]

export type Accounts = Record<Move | 'opening' | 'closing' | 'assets_opening' | 'assets_closing', number>

/** Without assets, theirs are all 0. */
export function accountsOf(totals: WaterfallTotals): Accounts {
  const { opening, closing, assets_opening: held = 0, assets_closing: left = 0 } = totals
  const moves = {
    ...totals,
    experience: totals.experience_stayers + totals.experience_leavers,
    transfers: totals.transfers_in + totals.transfers_out,
  }
  const together = (lines: readonly Move[]): Partial<Record<Move, number>> =>
    Object.fromEntries(lines.map((line) => [line, moves[line] ?? 0]))
  const apart = (lines: readonly Move[]): Partial<Record<Move, number>>[] => lines.map((line) => together([line]))
  return {
    opening: whole(opening),
    closing: whole(closing),
    assets_opening: whole(held),
    assets_closing: whole(left),
    ...roundedMoves(opening, closing, [
      together(costLines),
      together(actuarialLines),
      ...apart(['method_change', 'benefits_paid', ...scopeLines]),
    ]),
    ...roundedMoves(held, left, apart(assetLines)),
  }
}
