/** What making an archive and replaying one have in common. */
import type { Corpus } from '../corpus/corpus.ts'
import type { Watch } from '../model/evidence.ts'
import type { Campaign, Outcome } from '../model/results/outcome.ts'
import type { Entry } from '../model/corpus/scenario.ts'
import type { ResultFile } from './results.ts'
import { LANES } from '../runner/threads/pool.ts'
import type { CampaignOptions, Runner } from '../runner/runner.ts'
import { stopIfAborted } from '../reports/output.ts'

export async function runWhole(
  runner: Runner,
  corpus: Corpus,
  entries: Entry[],
  { signal, onProgress, respondent, keepResults }: Watch & Pick<CampaignOptions, 'respondent' | 'keepResults'>,
  onOutcome?: (outcome: Outcome) => void,
): Promise<Campaign> {
  let done = 0
  onProgress?.('run', done, entries.length)
  const campaign = await runner.campaign(corpus, entries, {
    signal,
    respondent,
    keepResults,
    fingerprints: true,
    onOutcome: (outcome) => {
      onOutcome?.(outcome)
      onProgress?.('run', ++done, entries.length)
    },
  })
  stopIfAborted(signal)
  return campaign
}

/** All have ended when this fails, so that none writes in a folder being removed. */
async function allEnded<T>(running: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(running)
  return Promise.all(running)
}

/** Shares the files among the threads. */
export function inShares<T>(files: ResultFile[], work: (share: ResultFile[]) => Promise<T>): Promise<T[]> {
  const size = Math.ceil(files.length / LANES)
  const shares = Array.from({ length: LANES }, (_, lane) => files.slice(lane * size, (lane + 1) * size))
  return allEnded(shares.filter((share) => share.length > 0).map(work))
}

/** Each thread writes the results that it kept of the campaign. The others are worked out again. */
export async function writeAllResults(
  runner: Runner,
  corpus: Corpus,
  folder: string,
  files: ResultFile[],
  signal?: AbortSignal,
): Promise<void> {
  const names = new Map(files.map(({ scenario, file }) => [scenario.id, file]))
  const threads = Array.from({ length: Math.min(LANES, files.length) })
  const kept = await allEnded(threads.map(() => runner.call('writeKeptResults', corpus, [folder, names], { signal })))
  const written = new Set(kept.flat())
  const others = files.filter(({ file }) => !written.has(file))
  await inShares(others, (share) => runner.call('writeResults', corpus, [folder, share], { signal }))
}
