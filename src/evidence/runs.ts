/** What making an archive and replaying one have in common. */
import type { Corpus } from '../corpus/corpus.ts'
import type { Watch } from '../model/evidence.ts'
import type { Campaign, Outcome } from '../model/results/outcome.ts'
import type { Entry } from '../model/corpus/scenario.ts'
import type { ResultFile } from './results.ts'
import type { Respondent } from '../runner/examine/respondent.ts'
import { LANES } from '../runner/threads/pool.ts'
import type { Runner } from '../runner/runner.ts'
import { stopIfAborted } from '../reports/output.ts'

export async function runWhole(
  runner: Runner,
  corpus: Corpus,
  entries: Entry[],
  { signal, onProgress, respondent }: Watch & { respondent?: Respondent },
  onOutcome?: (outcome: Outcome) => void,
): Promise<Campaign> {
  let done = 0
  onProgress?.('run', done, entries.length)
  const campaign = await runner.campaign(corpus, entries, {
    signal,
    respondent,
    fingerprints: true,
    onOutcome: (outcome) => {
      onOutcome?.(outcome)
      onProgress?.('run', ++done, entries.length)
    },
  })
  stopIfAborted(signal)
  return campaign
}

/** Shares the files among the threads. Every share has ended when this fails, so that none writes in a folder being removed. */
export async function inShares<T>(files: ResultFile[], work: (share: ResultFile[]) => Promise<T>): Promise<T[]> {
  const size = Math.ceil(files.length / LANES)
  const shares = Array.from({ length: LANES }, (_, lane) => files.slice(lane * size, (lane + 1) * size))
  const running = shares.filter((share) => share.length > 0).map(work)
  await Promise.allSettled(running)
  return Promise.all(running)
}
