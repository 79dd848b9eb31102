import type { CampaignChange } from '../../model/ipc/results.ts'
import { unitAt, type FigureName } from '../../model/results/fields.ts'
import { amountOf, isHeadline, valuesOf } from '../../model/results/figures.ts'
import { fieldOf, leadingMove } from '../../model/results/moves.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { namesOf } from '../../model/terms/key.ts'

/** Two runtimes may differ in the last bits of a figure. */
const SAME_WITHIN = 1e-9

/** The total that moved most, among those that both outcomes have. */
function leadingField(before?: Outcome, after?: Outcome): FigureName | undefined {
  const [earlier, later] = [before, after].map((outcome) => outcome && valuesOf(outcome)?.totals)
  if (!earlier || !later || before!.pipeline !== after!.pipeline) return undefined
  // A line that should be 0 carries the noise of the obligations that it lies between.
  const noise = SAME_WITHIN * Math.max(earlier.opening ?? 0, amountOf(before)!)
  const moved = namesOf(later)
    .filter((field) => Math.abs(later[field]! - earlier[field]!) > noise)
    .map((field) => ({ path: ['totals', field], before: earlier[field]!, after: later[field]! }))
  const lead = leadingMove(after!.pipeline!, moved) ?? moved.find(({ path }) => unitAt(path) === 'amount')
  return lead && !isHeadline(fieldOf(lead)) ? fieldOf(lead) : undefined
}

function changeOf({ id, type }: Outcome, before?: Outcome, after?: Outcome): CampaignChange {
  const field = leadingField(before, after)
  const sideOf = (outcome?: Outcome): CampaignChange['before'] =>
    outcome
      ? {
          status: outcome.status,
          amount: field ? valuesOf(outcome)!.totals[field]! : amountOf(outcome),
          currency: outcome.currency,
        }
      : null
  return { id, type, field, before: sideOf(before), after: sideOf(after) }
}

function differs({ before, after }: CampaignChange): boolean {
  if (!before || !after || before.status !== after.status || before.currency !== after.currency) return true
  if (before.amount === null || after.amount === null) return before.amount !== after.amount
  return Math.abs(after.amount - before.amount) > SAME_WITHIN * Math.abs(before.amount)
}

/** The scenarios whose status or one of whose total amounts differs, then those that only one of the campaigns ran. */
export function changesBetween(earlier: Outcome[], later: Outcome[]): CampaignChange[] {
  const [before, after] = [earlier, later].map((outcomes) => new Map(outcomes.map((outcome) => [outcome.id, outcome])))
  const isOneSided = (change: CampaignChange): number => Number(!change.before || !change.after)
  return [...new Map([...before, ...after]).values()]
    .map((outcome) => changeOf(outcome, before.get(outcome.id), after.get(outcome.id)))
    .filter(differs)
    .toSorted((a, b) => isOneSided(a) - isOneSided(b))
}
