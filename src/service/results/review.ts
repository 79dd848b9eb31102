/** Goldens that await a decision. */
import { shellFailures } from '../../messages/app/failures.ts'
import { notApprovable } from '../../messages/checks.ts'
import { attempt } from '../../messages/failures.ts'
import type { Signature } from '../../model/results/diff.ts'
import { Problem, type Failure } from '../../model/failure.ts'
import type { Approvable, DiffView, ReviewGroup } from '../../model/ipc/results.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { approvableOf } from '../../model/ipc/approvable.ts'
import { isBroken, type Scenario } from '../../model/corpus/scenario.ts'
import type { ServiceContext } from '../context.ts'
import { headcountOf } from '../workspace/inspections.ts'
import type { Workspace } from '../workspace/workspace.ts'

const ANOMALIES_SHOWN = 50

export const awaitsReview = (outcome?: Outcome): boolean => (outcome?.golden?.diff?.state ?? 'same') !== 'same'

/** By cause. An output that moved with no cause in its inputs comes first, as it is the most alarming. */
export function reviewGroups({ board, entries }: Workspace): ReviewGroup[] {
  const groups = new Map<string, ReviewGroup>()
  for (const entry of entries) {
    const latest = board.latest(entry)
    if (!latest || !awaitsReview(latest.outcome)) continue
    const { causeKey, state, causes } = latest.outcome.golden!.diff!
    if (!groups.has(causeKey)) groups.set(causeKey, { causeKey, state, causes, scenarios: [] })
    groups.get(causeKey)!.scenarios.push({ id: entry.id, title: entry.title, isStale: latest.isStale })
  }
  const rank = ({ state, causes }: ReviewGroup): number =>
    causes.some(({ kind }) => kind === 'engine') ? 0 : 1 + ['edited', 'moved', 'missing'].indexOf(state)
  return [...groups.values()].toSorted((a, b) => rank(a) - rank(b))
}

export async function diffView(workspace: Workspace, id: string): Promise<DiffView> {
  const inspection = await workspace.inspections.get(id)
  const view = { outcome: inspection.outcome, isStale: inspection.isStale, headcount: headcountOf(inspection) }
  if (!inspection.diff) return { ...view, diff: null }
  const { movers: _, anomalyChanges, ...diff } = inspection.diff
  const [added, missing] = [anomalyChanges.added, anomalyChanges.missing].map((marks) => marks.slice(0, ANOMALIES_SHOWN))
  return { ...view, diff: { ...diff, anomalyChanges: { added, missing } } }
}

function scenarioNamed(workspace: Workspace, id: string): Scenario {
  const entry = workspace.entry(id)
  if (isBroken(entry)) throw new Problem(notApprovable(id), ...entry.failures)
  return entry
}

export async function groupMembers(causeKey: string, context: ServiceContext): Promise<Approvable[]> {
  const { workspace, corpus, runner, signal, progress } = context
  const listed = reviewGroups(workspace).find((group) => group.causeKey === causeKey)?.scenarios ?? []
  const members: Approvable[] = []
  for (const [done, { id }] of listed.entries()) {
    progress({ done, total: listed.length })
    const scenario = scenarioNamed(workspace, id)
    const { outcome, diff } = await runner.call('diff', corpus, [scenario, { movers: 0 }], { signal, seconds: scenario.timeout })
    const member = diff?.causeKey === causeKey && approvableOf(outcome, diff)
    if (member) members.push(member)
  }
  return members
}

/** Each approval stands alone: one that is refused, as its output is no longer what was shown, does not undo the others. */
export async function approveAll(
  shown: Pick<Approvable, 'id' | 'digest'>[],
  signature: Signature,
  { workspace, runner, signal, progress }: ServiceContext,
): Promise<void> {
  workspace.rescan()
  const failures: Failure[] = []
  const approved: string[] = []
  for (const [done, { id, digest }] of shown.entries()) {
    if (signal.aborted) break
    progress({ done, total: shown.length })
    const answer = await attempt(async () => {
      await runner.approve(workspace.corpus, scenarioNamed(workspace, id), signature, digest)
      approved.push(id)
    })
    if (!answer.ok) failures.push(...answer.failures)
  }
  workspace.rescan()
  // A manifest may have changed while the others were being approved.
  await workspace.campaigns.refresh(approved.flatMap((id) => workspace.find(id) ?? []))
  if (failures.length > 0 && approved.length > 0) failures.unshift(shellFailures.partlyApproved(approved.length))
  if (failures.length > 0) throw new Problem(failures[0], ...failures.slice(1))
}
