/** The one runner, shared by the app and the command line. All reading of datasets and all calculation happens on its threads. */
import type { Corpus } from '../corpus/corpus.ts'
import { timedOut } from '../messages/campaign.ts'
import type { Signature, Signed } from '../model/results/diff.ts'
import { unwrap, type Attempt } from '../model/failure.ts'
import { allPass, countStatuses, type Campaign, type Inspection, type Outcome } from '../model/results/outcome.ts'
import { isBroken, type Entry, type Listing, type Scenario } from '../model/corpus/scenario.ts'
import type { Mistake } from '../model/results/strength.ts'
import type { Trace } from '../model/results/trace.ts'
import type { Approved } from './approve.ts'
import type { Wanted } from './evaluate.ts'
import { examine, type OnThread, type Respondent } from './examine/respondent.ts'
import { inLanes, PLENTY } from './threads/lanes.ts'
import { errorOutcome } from './outcomes.ts'
import { Pool, type Bounds } from './threads/pool.ts'
import type { ArgumentsOf, TaskName, ValueOf } from './threads/job.ts'
import type { Noticing } from './mistakes/notice.ts'

export interface CampaignOptions extends Wanted {
  /** Made up unless given. */
  id?: string
  partial?: boolean
  /** Another party, whose answers are judged in place of the engine's. */
  respondent?: Respondent
  signal?: AbortSignal
  /** `count` is that of the entries listed so far. */
  onStart?: (entry: Entry, count: number) => void
  onOutcome?: (outcome: Outcome) => void
}

export type MistakenScenario = Scenario & { mistake: Mistake }

export class Runner {
  private readonly pool = new Pool()
  private sessions = 0
  private generation = 0

  /** Gets ready for a campaign of about that many scenarios, while the caller reads their manifests. */
  anticipate(count: number): void {
    if (count >= PLENTY) this.pool.widen()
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

  /**
   * Runs scenarios afresh: nothing is kept from an earlier run. A cancelled campaign holds only those that finished.
   * With a listing, `onStart` and `onOutcome` also hear of the entries that it goes on to replace.
   */
  async campaign(corpus: Corpus, source: Entry[] | Listing, options: CampaignOptions = {}): Promise<Campaign> {
    const { id = crypto.randomUUID(), partial = false, respondent, signal, onStart, onOutcome, ...wanted } = options
    const startedAt = new Date().toISOString()
    const session = ++this.sessions
    this.generation++
    const onThread: OnThread = (task, args, seconds) => this.attempt(task, corpus, args, { seconds, signal }, session)
    /** The outcomes of the first few. */
    const runSome = async (some: Entry[]): Promise<Outcome[]> => {
      const [first] = some
      if (respondent) return [await examine(first, respondent, onThread, signal)]
      if (isBroken(first)) return [errorOutcome(first, first.failures)]
      const end = some.findIndex((entry) => isBroken(entry) || entry.timeout !== first.timeout)
      const alike = (end < 0 ? some : some.slice(0, end)) as Scenario[]
      const start = performance.now()
      const ran = await onThread('evaluate', [alike, wanted], first.timeout)
      // An answer can come in past its time-out, if this thread was too busy to stop the other.
      const inTime = (outcome: Outcome, rank: number): Outcome =>
        outcome.seconds > first.timeout ? errorOutcome(alike[rank], [timedOut(first.timeout)], outcome.seconds) : outcome
      if (ran.ok) return ran.value.map(inTime)
      if (alike.length === 1) return [errorOutcome(first, ran.failures, (performance.now() - start) / 1000)]
      // Only a scenario that ran alone can be blamed for a time-out or a crash.
      const outcomes = []
      for (const scenario of alike) outcomes.push(...(await runSome([scenario])))
      return outcomes
    }
    const { entries, results: outcomes } = await inLanes(source, async (group, count) => {
      const done: Outcome[] = []
      while (done.length < group.length && !signal?.aborted) {
        onStart?.(group[done.length], count)
        const some = await runSome(group.slice(done.length))
        if (signal?.aborted) break
        for (const outcome of some) {
          if (outcome !== some[0]) onStart?.(group[done.length], count)
          onOutcome?.(outcome)
          done.push(outcome)
        }
      }
      return done
    })
    const counts = countStatuses(outcomes)
    return {
      id,
      startedAt,
      finishedAt: new Date().toISOString(),
      verdict: outcomes.length < entries.length ? 'cancelled' : allPass(counts) ? 'passed' : 'failed',
      partial: partial || 'not attempted' in counts,
      ...(respondent && { examinee: respondent.examinee }),
      counts,
      outcomes,
    }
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

  /** With the `digest` of a diff, approves exactly what it showed, or nothing. */
  approve(corpus: Corpus, scenario: Scenario, signature: Signature, digest?: string): Promise<Approved> {
    if (digest === undefined) this.generation++
    return this.call('approve', corpus, [scenario, signature, digest])
  }

  /** Null where the seal was intact already. */
  seal(corpus: Corpus, oracle: string, signature: Signature): Promise<Signed | null> {
    return this.call('seal', corpus, [oracle, signature])
  }

  /** Runs each scenario with its mistake planted, and tells of each as it ends. */
  async tryMistakes(
    corpus: Corpus,
    trials: MistakenScenario[],
    onNoticing: (trial: MistakenScenario, noticing: Noticing) => void,
    signal?: AbortSignal,
  ): Promise<void> {
    const session = ++this.sessions
    let failed: Attempt<Noticing> | undefined
    await inLanes(trials, async (group) => {
      for (const trial of group) {
        if (failed) break
        const tried = await this.attempt(
          'tryMistake',
          corpus,
          [trial, trial.mistake],
          { seconds: trial.timeout, signal },
          session,
        )
        if (tried.ok) onNoticing(trial, tried.value)
        else failed ??= tried
      }
      return []
    })
    if (failed) unwrap(failed)
  }

  close(): Promise<void> {
    return this.pool.close()
  }
}
