/** The one runner, shared by the app and the command line. All reading of datasets and all calculation happens on its threads. */
import type { Corpus } from '../corpus/corpus.ts'
import type { Approval, Signature, Signed } from '../model/diff.ts'
import { unwrap, type Attempt } from '../model/failure.ts'
import { countStatuses, type Campaign, type Inspection, type Outcome } from '../model/outcome.ts'
import { isBroken, type Entry, type Scenario } from '../model/scenario.ts'
import type { Mistake } from '../model/strength.ts'
import type { Trace } from '../model/trace.ts'
import type { Wanted } from './evaluate.ts'
import { errorOutcome } from './outcomes.ts'
import { LANES, Pool, type Bounds } from './pool.ts'
import type { ArgumentsOf, TaskName, ValueOf } from './tasks.ts'
import type { Trial } from './trial.ts'

/** A thread takes about this long to start and warm up, so another joins only once the work has outlasted it. */
const THREAD_COST_MS = 250
/** With this many scenarios there is no doubt that every thread will be repaid. */
const PLENTY = 200
/** How many of those a thread is handed at a time. */
const GROUP = 16

export interface CampaignOptions extends Wanted {
  /** Made up unless given. */
  id?: string
  partial?: boolean
  signal?: AbortSignal
  onStart?: (entry: Entry) => void
  onOutcome?: (outcome: Outcome) => void
}

/** Maps over items with as many threads as the work repays. The order of the results is that of the items. */
async function spread<T, R>(items: T[], plenty: boolean, work: (item: T) => Promise<R>): Promise<R[]> {
  const results = new Array<R>(items.length)
  let next = 0
  const lane = async (): Promise<void> => {
    for (let index = next++; index < items.length; index = next++) results[index] = await work(items[index])
  }
  const lanes = [lane()]
  const widen = (): void => {
    while (lanes.length < LANES && next < items.length) lanes.push(lane())
  }
  if (plenty) widen()
  const timer = setTimeout(widen, THREAD_COST_MS)
  await lanes[0]
  clearTimeout(timer)
  await Promise.all(lanes)
  return results
}

function inGroups<T>(items: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size))
}

export class Runner {
  private readonly pool = new Pool()
  private sessions = 0
  private generation = 0

  /** Gets ready for a campaign of about that many scenarios, while the caller reads their manifests. */
  anticipate(count: number): void {
    if (count < PLENTY) return
    // Node 20 would spend a tenth of such a campaign optimising code that runs once a scenario. Later versions have a cheaper tier.
    if (process.versions.v8.startsWith('11.')) process.getBuiltinModule('node:v8').setFlagsFromString('--interrupt-budget=600000')
    this.pool.widen()
  }

  /** Runs one task on a thread. Calls that share a `session` read each YAML file once. */
  private attempt<N extends TaskName>(
    task: N,
    corpus: Corpus,
    args: ArgumentsOf<N>,
    bounds: Bounds,
    session = ++this.sessions,
  ): Promise<Attempt<ValueOf<N>>> {
    return this.pool.run({ task, corpus, args, session, generation: this.generation }, bounds) as Promise<Attempt<ValueOf<N>>>
  }

  /** Runs one task on a thread, and throws its failures as a `Problem`. */
  async call<N extends TaskName>(task: N, corpus: Corpus, args: ArgumentsOf<N>, bounds: Bounds = {}): Promise<ValueOf<N>> {
    return unwrap(await this.attempt(task, corpus, args, bounds))
  }

  /** Runs scenarios afresh: nothing is kept from an earlier run. A cancelled campaign holds only those that finished. */
  async campaign(corpus: Corpus, entries: Entry[], options: CampaignOptions = {}): Promise<Campaign> {
    const { id = crypto.randomUUID(), partial = false, signal, onStart, onOutcome, fingerprints, allAnomalies } = options
    const startedAt = new Date().toISOString()
    const session = ++this.sessions
    this.generation++
    /** The outcomes of the first few. */
    const runSome = async (some: Entry[]): Promise<Outcome[]> => {
      const [first] = some
      if (isBroken(first)) return [errorOutcome(first, first.failures)]
      const end = some.findIndex((entry) => isBroken(entry) || entry.timeout !== first.timeout)
      const alike = (end < 0 ? some : some.slice(0, end)) as Scenario[]
      const start = performance.now()
      const ran = await this.attempt(
        'evaluate',
        corpus,
        [alike, { fingerprints, allAnomalies }],
        { seconds: first.timeout, signal },
        session,
      )
      if (ran.ok) return ran.value
      if (alike.length === 1) return [errorOutcome(first, ran.failures, (performance.now() - start) / 1000)]
      // Only a scenario that ran alone can be blamed for a time-out or a crash.
      const outcomes = []
      for (const scenario of alike) outcomes.push(...(await runSome([scenario])))
      return outcomes
    }
    const plenty = entries.length >= PLENTY
    const finished = await spread(inGroups(entries, plenty ? GROUP : 1), plenty, async (group) => {
      const done: Outcome[] = []
      while (done.length < group.length && !signal?.aborted) {
        onStart?.(group[done.length])
        const some = await runSome(group.slice(done.length))
        if (signal?.aborted) break
        for (const outcome of some) {
          if (outcome !== some[0]) onStart?.(group[done.length])
          onOutcome?.(outcome)
          done.push(outcome)
        }
      }
      return done
    })
    const outcomes = finished.flat()
    const counts = countStatuses(outcomes)
    const verdict =
      outcomes.length < entries.length
        ? 'cancelled'
        : entries.length > 0 && counts.passed === entries.length
          ? 'passed'
          : 'failed'
    return { id, startedAt, finishedAt: new Date().toISOString(), verdict, partial, counts, outcomes }
  }

  /** Runs one scenario and brings back its whole result. */
  async inspect(corpus: Corpus, entry: Entry, signal?: AbortSignal): Promise<Inspection> {
    const ran = isBroken(entry)
      ? { ok: false as const, failures: entry.failures }
      : await this.attempt('inspect', corpus, [entry], { seconds: entry.timeout, signal })
    return ran.ok ? ran.value : { outcome: errorOutcome(entry, ran.failures), result: null, diff: null, compared: null }
  }

  /** The employee's trace at each date at which they are valued: none in `trajectoires`, up to two in a waterfall. */
  trace(corpus: Corpus, scenario: Scenario, employee: string): Promise<Trace[]> {
    return this.call('trace', corpus, [scenario, employee], { seconds: scenario.timeout })
  }

  /** With the `digest` of a diff, approves exactly what it showed, or nothing. Null where that output was approved already. */
  approve(corpus: Corpus, scenario: Scenario, signature: Signature, digest?: string): Promise<Approval | null> {
    if (digest === undefined) this.generation++
    return this.call('approve', corpus, [scenario, signature, digest])
  }

  /** Null where the seal was intact already. */
  seal(corpus: Corpus, oracle: string, signature: Signature): Promise<Signed | null> {
    return this.call('seal', corpus, [oracle, signature])
  }

  async tryMistake(corpus: Corpus, scenarios: Scenario[], mistake: Mistake, signal?: AbortSignal): Promise<Trial[]> {
    const session = ++this.sessions
    const trials = await spread(scenarios, scenarios.length >= PLENTY, (scenario) =>
      this.attempt('tryMistake', corpus, [scenario, mistake], { seconds: scenario.timeout, signal }, session),
    )
    return trials.map(unwrap)
  }

  close(): Promise<void> {
    return this.pool.close()
  }
}
