/** Takes the one consistent copy of a corpus that an archive's campaign runs on. */
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { Corpus } from '../../corpus/corpus.ts'
import { listScenarios } from '../../corpus/read/scenarios.ts'
import { withLock } from '../../corpus/writing.ts'
import { attempt } from '../../messages/failures.ts'
import { unfaithfulCopy } from '../../messages/reports/failures.ts'
import { changedByHiding } from '../../messages/reports/privacy.ts'
import type { Watch } from '../../model/evidence.ts'
import { Problem, unwrap, type Attempt } from '../../model/failure.ts'
import type { Campaign, Outcome } from '../../model/results/outcome.ts'
import type { Destination, Snapshot } from './copy.ts'
import type { Runner } from '../../runner/runner.ts'
import { removeFolder } from '../../reports/private-folder.ts'
import { Discrepancies } from '../replay/discrepancies.ts'
import { runWhole } from '../runs.ts'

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
export function withTrueCauses(campaign: Campaign, { scenarios, stopped }: Snapshot, wording: 'failures' | 'shown'): Campaign {
  const outcomes = [...campaign.outcomes]
  if (outcomes.length !== scenarios || stopped.some(({ rank }) => outcomes[rank].status === 'passed'))
    throw new Problem(unfaithfulCopy)
  for (const stop of stopped) {
    if (outcomes[stop.rank].status === 'error') outcomes[stop.rank] = { ...outcomes[stop.rank], failures: stop[wording] }
  }
  return { ...campaign, outcomes }
}

const claimsOf = ({ status, anomalyCounts, figures }: Outcome): object => ({ status, anomalyCounts, figures })

/** The campaign as the corpus's owner sees it. Where the copy differs from the corpus, both are run, and must agree. */
export async function ownCampaign(
  runner: Runner,
  source: Corpus,
  ran: Campaign,
  snapshot: Snapshot,
  watch: Watch,
): Promise<Campaign> {
  const campaign = withTrueCauses(ran, snapshot, 'failures')
  if (!snapshot.isAltered) return campaign
  const { outcomes: own } = await runWhole(runner, source, listScenarios(source), watch)
  if (own.length !== ran.outcomes.length) throw new Problem(unfaithfulCopy)
  const found = new Discrepancies()
  const outcomes = campaign.outcomes.map((outcome, rank) => {
    // A path that leaves the corpus and comes back is an error in any copy.
    if (outcome.failures[0]?.code === 'path_outside') return outcome
    found.compare(own[rank].id, [], claimsOf(own[rank]), claimsOf(outcome))
    return own[rank]
  })
  if (found.count > 0) throw new Problem(changedByHiding(found.first[0].subject))
  return { ...ran, outcomes }
}
