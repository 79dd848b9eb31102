import type { GoldenDiff } from '../results/diff.ts'
import type { Outcome } from '../results/outcome.ts'
import type { Approvable } from './results.ts'

/** The figure that sums a result up: the total DBO, or a waterfall's closing one. */
export function amountOf(outcome?: Pick<Outcome, 'figures'>): number | null {
  const totals = outcome?.figures && 'totals' in outcome.figures ? outcome.figures.totals : null
  return totals && ('dbo' in totals ? totals.dbo : totals.closing)
}

/** Null where there is nothing to approve. */
export function approvableOf(outcome: Outcome, { digest, state, figures }: Omit<GoldenDiff, 'movers'>): Approvable | null {
  if (digest === null || state === 'same') return null
  const after = amountOf(outcome)
  const moved = figures.find(({ path }) => path[0] === 'totals' && (path[1] === 'dbo' || path[1] === 'closing'))
  const before = state !== 'moved' ? null : typeof moved?.before === 'number' ? moved.before : after
  return { id: outcome.id, digest, before, after }
}
