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

const isTable = (key: string): boolean => key === 'curve' || key.startsWith('by_')

/** The rows of one table of rates are one cause. */
function nameOf(cause: DiffCause): string {
  if (cause.kind !== 'assumption') return cause.kind
  const { path } = cause
  return (isTable(path.at(-2) ?? '') ? path.slice(0, -2) : path).join('\n')
}

/** Pricing costs a valuation for each change, and says nothing new of a lone cause. */
export const isWorthPricing = (causes: DiffCause[]): boolean =>
  new Set(causes.map(nameOf)).size > 1 && causes.some(({ kind }) => kind === 'assumption')
