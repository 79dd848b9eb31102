import { explainAgain } from '../../messages/explain/failures.ts'
import { valuationsTried } from '../../messages/explain/gap.ts'
import { isBroken, type Scenario } from '../../model/corpus/scenario.ts'
import { Problem } from '../../model/failure.ts'
import type { Handlers } from '../../model/ipc/call.ts'
import type { gapCalls } from '../../model/ipc/gaps.ts'
import type { Inspection } from '../../model/results/outcome.ts'
import type { ExplainedGap } from '../../model/results/gap.ts'
import { isWorthPricing, type PricedMove } from '../../model/results/move.ts'
import type { ServiceContext } from '../context.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** By scenario, with the revision of the corpus at which each search began. */
const explained = new WeakMap<Workspace, Map<string, { gap: ExplainedGap; since: number }>>()
const priced = new WeakMap<NonNullable<Inspection['diff']>, PricedMove | null>()

function scenarioOf(workspace: Workspace, id: string): Scenario {
  const entry = workspace.entry(id)
  if (isBroken(entry)) throw new Problem(entry.failures[0], ...entry.failures.slice(1))
  return entry
}

function latest(workspace: Workspace, id: string): ExplainedGap | null {
  const kept = explained.get(workspace)?.get(id)
  return kept && !workspace.board.hasChanged(kept.gap.outcome, kept.since) ? kept.gap : null
}

/** A memo or a case outlives the screen, so the disk is looked at first. */
function current(workspace: Workspace, id: string): ExplainedGap {
  workspace.rescan()
  const gap = latest(workspace, id)
  if (!gap) throw new Problem(explainAgain)
  return gap
}

export const gapHandlers: Handlers<typeof gapCalls, ServiceContext> = {
  'gap.explain': async ({ id }, { workspace, corpus, runner, signal, progress }) => {
    workspace.rescan()
    const since = workspace.board.revision
    const gap = await runner.call('explain', corpus, [scenarioOf(workspace, id)], {
      signal: AbortSignal.any([signal, workspace.signal]),
      onProgress: (done) => progress({ done, total: 0, label: valuationsTried(done) }),
    })
    explained.set(workspace, (explained.get(workspace) ?? new Map()).set(id, { gap, since }))
    workspace.announce()
  },
  'gap.view': ({ id }, { workspace }) => latest(workspace, id),
  'gap.adopt': ({ id }, { workspace, corpus, runner, language }) => {
    const gap = current(workspace, id)
    return runner.call('adopt', corpus, [scenarioOf(workspace, id), gap, language])
  },
  'gap.memo': async ({ id, file, materiality }, { workspace, corpus, language, pathOf }) => {
    const { saveMemo } = await import('../../reports/memo/save.ts')
    await saveMemo(corpus, current(workspace, id), pathOf(file, 'write'), language, materiality)
  },

  'review.effects': async ({ id }, { workspace, corpus, runner, signal }) => {
    const { outcome, diff, isStale } = await workspace.inspections.get(id)
    if (!diff || !isWorthPricing(diff.causes)) return null
    // Files that have changed would give the effects of another move than the one on the screen.
    if (!priced.has(diff) && !isStale)
      priced.set(
        diff,
        await runner.call('priceMove', corpus, [scenarioOf(workspace, id), diff.causes, outcome.figures!], { signal }),
      )
    return priced.get(diff) ?? null
  },
}
