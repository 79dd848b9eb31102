import type { CampaignChange } from '../../model/ipc/results.ts'
import { amountOf } from '../../model/results/figures.ts'
import type { Outcome } from '../../model/results/outcome.ts'

/** Two runtimes may differ in the last bits of a figure. */
const SAME_WITHIN = 1e-9

const sideOf = (outcome?: Outcome): CampaignChange['before'] =>
  outcome ? { status: outcome.status, amount: amountOf(outcome), currency: outcome.currency } : null

function differs({ before, after }: CampaignChange): boolean {
  if (!before || !after || before.status !== after.status || before.currency !== after.currency) return true
  if (before.amount === null || after.amount === null) return before.amount !== after.amount
  return Math.abs(after.amount - before.amount) > SAME_WITHIN * Math.abs(before.amount)
}

/** The scenarios whose status or amount differs, then those that only one of the campaigns ran. */
export function changesBetween(earlier: Outcome[], later: Outcome[]): CampaignChange[] {
  const [before, after] = [earlier, later].map((outcomes) => new Map(outcomes.map((outcome) => [outcome.id, outcome])))
  const isOneSided = (change: CampaignChange): number => Number(!change.before || !change.after)
  return [...new Map([...before, ...after]).values()]
    .map(({ id, type }) => ({ id, type, before: sideOf(before.get(id)), after: sideOf(after.get(id)) }))
    .filter(differs)
    .toSorted((a, b) => isOneSided(a) - isOneSided(b))
}
