import type { Coverage } from '../../model/results/coverage.ts'
import type { MeasuredStrength } from '../../model/ipc/evidence.ts'
import type { Strength } from '../../model/results/strength.ts'
import { coverageIn, witnessOf } from '../../reports/dossier.ts'
import { measureStrength } from '../../runner/mistakes/strength.ts'
import type { ServiceContext } from '../context.ts'
import type { Workspace } from '../workspace/workspace.ts'

/** From the latest results: a stale one counts for nothing. */
export function coverageView({ corpus, entries, workspace }: ServiceContext): Coverage {
  const witnesses = entries.map((entry) => {
    const latest = workspace.board.latest(entry)
    return latest && !latest.isStale ? witnessOf(latest.outcome) : { ...entry, status: null, proof: null }
  })
  return coverageIn(corpus, witnesses)
}

const measured = new WeakMap<Workspace, { strength: Strength; revision: number }>()

export function latestStrength(workspace: Workspace): MeasuredStrength | null {
  const latest = measured.get(workspace)
  return latest ? { ...latest.strength, isStale: latest.revision !== workspace.board.revision } : null
}

export async function measure({ workspace, runner, signal, progress }: ServiceContext): Promise<void> {
  workspace.rescan()
  const { revision } = workspace.board
  const strength = await measureStrength(runner, workspace.corpus, workspace.entries, {
    signal: AbortSignal.any([signal, workspace.signal]),
    onProgress: (done, total) => progress({ done, total }),
  })
  if (signal.aborted) return
  measured.set(workspace, { strength, revision })
  workspace.announce()
}
