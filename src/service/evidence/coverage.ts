import { hashOf } from '../../corpus/hash.ts'
import { headingOf } from '../../model/corpus/scenario.ts'
import type { Coverage } from '../../model/results/coverage.ts'
import type { MeasuredStrength } from '../../model/ipc/evidence.ts'
import type { Strength } from '../../model/results/strength.ts'
import { VERSION } from '../../model/version.ts'
import { coverageIn, witnessOf } from '../../reports/dossier.ts'
import { measureStrength } from '../../runner/mistakes/strength.ts'
import type { ServiceContext } from '../context.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** From the latest results: a stale one counts for nothing. */
export function coverageView({ corpus, entries, workspace }: ServiceContext): Coverage {
  const witnesses = entries.map((entry) => {
    const latest = workspace.board.latest(entry)
    return latest && !latest.isStale ? witnessOf(latest.outcome) : { ...headingOf(entry), status: null, proof: null }
  })
  return coverageIn(corpus, witnesses)
}

/** Changes with any file of the corpus, and with the engine. */
const digestOf = ({ snapshot }: Workspace): string => hashOf([VERSION, ...snapshot])

/** What an opened archive recorded. */
export const archivedStrength = new WeakMap<Workspace, Strength>()

export function latestStrength(workspace: Workspace): MeasuredStrength | null {
  const kept = workspace.history.strength()
  if (kept) return { ...kept.strength, isStale: kept.digest !== digestOf(workspace), isArchived: false }
  const archived = archivedStrength.get(workspace)
  return archived ? { ...archived, isStale: false, isArchived: true } : null
}

export async function measure({ workspace, runner, signal, progress }: ServiceContext): Promise<void> {
  workspace.rescan()
  const digest = digestOf(workspace)
  const strength = await measureStrength(runner, workspace.corpus, workspace.entries, {
    signal: AbortSignal.any([signal, workspace.signal]),
    onProgress: (done, total) => progress({ done, total }),
  })
  if (signal.aborted || workspace.signal.aborted) return
  workspace.history.keepStrength({ strength, digest })
  workspace.announce()
}
