/** What each cause did to the totals of an output that moved from its golden. */
import type { DiffCause } from './diff.ts'

type Amounts = Record<string, number>

export interface PricedCause {
  /** Each changed assumption, as in the manifest: `['basis', 'discount']`. Several where they cannot be priced apart. */
  assumptions: string[][]
  /** What else the first step holds. `engine`: no cause accounts for it. */
  others: Exclude<DiffCause['kind'], 'assumption'>[]
  effects: Amounts
}

/** `before`, plus the effects, is `after`. Each holds the amounts that a cause moved, the headline first. */
export interface PricedMove {
  before: Amounts
  after: Amounts
  steps: PricedCause[]
}

/** Pricing costs a valuation for each change, and says nothing new of a lone cause. */
export const isWorthPricing = (causes: DiffCause[]): boolean =>
  causes.length > 1 && causes.some(({ kind }) => kind === 'assumption')
