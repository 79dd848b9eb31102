import type { GoldenDiff } from '../results/diff.ts'
import { amountOf, isHeadline } from '../results/figures.ts'
import { tellingMoves } from '../results/moves.ts'
import type { Outcome } from '../results/outcome.ts'
import { warningsOf } from '../results/warnings.ts'
import type { Approvable } from './results.ts'

/** Null where there is nothing to approve. */
export function approvableOf(
  outcome: Outcome,
  { digest, state, figures, unfrozen }: Omit<GoldenDiff, 'movers'>,
): Approvable | null {
  if (digest === null || (state === 'same' && !unfrozen)) return null
  const after = amountOf(outcome)
  const moved = figures.find(({ path }) => path[0] === 'totals' && isHeadline(path[1]))
  const before = state !== 'moved' ? null : typeof moved?.before === 'number' ? moved.before : after
  const others = tellingMoves(outcome.pipeline!, figures)
  return { id: outcome.id, digest, currency: outcome.currency, before, after, others, warnings: warningsOf(outcome) }
}
