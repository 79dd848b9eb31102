/** Takes the one consistent copy of a corpus that an archive's campaign runs on. */
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { Corpus } from '../../corpus/corpus.ts'
import { withLock } from '../../corpus/writing.ts'
import { attempt } from '../../messages/failures.ts'
import { unfaithfulCopy, withheld } from '../../messages/reports/failures.ts'
import type { Stopped } from '../../model/evidence.ts'
import { Problem, unwrap, type Attempt, type Failure } from '../../model/failure.ts'
import type { Campaign } from '../../model/results/outcome.ts'
import type { Destination, Snapshot } from './copy.ts'
import type { Runner } from '../../runner/runner.ts'
import { removeFolder } from '../../reports/private-folder.ts'

const TRIES = 3

/** Etalon's own writers wait meanwhile. Where the lock cannot be written, changes are still seen, and start the copy again. */
async function underLock<T>(corpus: Corpus, work: () => Promise<T>): Promise<Attempt<T>> {
  const locked = await attempt(() => withLock(corpus, () => attempt(work)))
  if (locked.ok) return locked.value
  return locked.failures[0].code === 'corpus_locked' ? locked : attempt(work)
}

export async function snapshotOf(
  runner: Runner,
  corpus: Corpus,
  destination: Destination,
  signal?: AbortSignal,
): Promise<Snapshot> {
  for (let tries = 1; ; tries++) {
    const taken = await underLock(corpus, () => runner.call('snapshot', corpus, [destination], { signal }))
    if (taken.ok || taken.failures[0].code !== 'changed_during_export' || tries === TRIES) return unwrap(taken)
    for (const part of ['corpus', 'originals']) await removeFolder(join(destination.folder, part))
    await setTimeout(200 * tries)
  }
}

/** In the copy, an unreadable file is merely absent: each scenario that it stopped gets back the true cause. */
export function withTrueCauses(
  campaign: Campaign,
  { scenarios, stopped }: Snapshot,
  causeOf: (stop: Stopped) => Failure[],
): Campaign {
  const outcomes = [...campaign.outcomes]
  if (outcomes.length !== scenarios || stopped.some(({ rank }) => outcomes[rank].status === 'passed'))
    throw new Problem(unfaithfulCopy)
  for (const stop of stopped) {
    if (outcomes[stop.rank].status === 'error') outcomes[stop.rank] = { ...outcomes[stop.rank], failures: causeOf(stop) }
  }
  return { ...campaign, outcomes }
}

/** The reader's own words may quote any cell of a file that is left out. */
export const discreetCause = ({ failures, unreadable }: Stopped): Failure[] =>
  unreadable === undefined ? failures : [withheld(unreadable, failures[0].code)]
