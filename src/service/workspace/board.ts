/** The latest result of each scenario, and whether it still holds. */
import { posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { pathKey } from '../../corpus/read/paths.ts'
import { CORPUS_FILE } from '../../corpus/corpus.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { isBroken, type Entry } from '../../model/corpus/scenario.ts'
import { errorOutcome } from '../../runner/outcomes.ts'
import { withoutEmployees } from '../history/record.ts'
import type { OpenCorpus } from './open-corpus.ts'

const CHECKED_TOGETHER = 32

export interface Latest {
  outcome: Outcome
  isStale: boolean
}

/** A manifest may spell a path in another case, or with other accents' forms, than the disk does. Settings may end in `.yml`. */
const comparable = (file: string): string => pathKey(posix.normalize(file)).replace(/\.yml$/, '.yaml')

export class Board {
  /** Rises with each change on the disk. A run notes it as it starts, so that a change made meanwhile is not missed. */
  revision = 0
  private readonly changedAt = new Map<string, number>()
  private readonly results = new Map<string, Latest>()
  /** Stale results that their fingerprint may yet clear. */
  private readonly doubted = new Set<string>()
  private checking: Promise<void> | null = null

  /** `onCleared` hears of each stale result that turns out to hold. */
  constructor(
    private readonly workspace: OpenCorpus,
    private readonly onCleared: (id: string) => void,
  ) {
    for (const outcome of workspace.history.latest()) {
      this.results.set(outcome.id, { outcome, isStale: true })
      this.doubted.add(outcome.id)
    }
    this.check()
  }

  get isChecking(): boolean {
    return this.checking !== null
  }

  /** A manifest that cannot be read is an error without being run. No result holds while the corpus cannot be read. */
  latest(entry: Entry): Latest | undefined {
    if (isBroken(entry)) return { outcome: errorOutcome(entry, entry.failures), isStale: false }
    const latest = this.results.get(entry.id)
    return latest && this.workspace.failures.length > 0 ? { ...latest, isStale: true } : latest
  }

  freshOutcomes(): Outcome[] {
    return this.workspace.entries.flatMap((entry) => {
      const latest = this.latest(entry)
      return latest && !latest.isStale ? [latest.outcome] : []
    })
  }

  /** Whether a file that the outcome rests on has changed since that revision. */
  hasChanged({ files, type }: Outcome, since: number): boolean {
    if (since === this.revision) return false
    const changed = (file: string): boolean => (this.changedAt.get(comparable(file)) ?? 0) > since
    // Any oracle may take the id that a kill names.
    return files.some(changed) || changed(CORPUS_FILE) || (type === 'kill' && changed('oracles'))
  }

  /** Takes an outcome whose run started at revision `since`, and returns the form in which it is kept. */
  record(full: Outcome, since: number): Outcome {
    const outcome = withoutEmployees(full)
    const entry = this.workspace.find(outcome.id)
    if (!entry || isBroken(entry)) return outcome
    const isStale = this.hasChanged(outcome, since)
    this.results.set(outcome.id, { outcome, isStale })
    this.doubted.delete(outcome.id)
    if (isStale) this.doubt([outcome.id])
    this.workspace.announce()
    return outcome
  }

  filesChanged(files: string[]): void {
    const since = this.revision++
    for (const file of files) this.changedAt.set(comparable(file), this.revision)
    if (files.some((file) => comparable(file).startsWith('oracles/'))) this.changedAt.set('oracles', this.revision)
    const touched = [...this.results.values()].filter(({ outcome }) => this.hasChanged(outcome, since))
    for (const latest of touched) latest.isStale = true
    this.doubt(touched.map(({ outcome }) => outcome.id))
  }

  /**
   * The latest outcomes that a run would give again. The same fingerprint is not enough: a scenario that now reads a copy of
   * its basis has it too, and would go on being watched through the original.
   */
  async unchanged(entries: Entry[], signal: AbortSignal): Promise<Outcome[]> {
    const { corpus, runner } = this.workspace
    const known = entries.flatMap((entry) => {
      const outcome = this.results.get(entry.id)?.outcome
      return outcome?.fingerprint && !isBroken(entry) ? [{ scenario: entry, outcome }] : []
    })
    const same: Outcome[] = []
    while (known.length > 0 && !signal.aborted) {
      const group = known.splice(0, CHECKED_TOGETHER)
      const scenarios = group.map(({ scenario }) => scenario)
      const seconds = Math.max(...scenarios.map(({ timeout }) => timeout))
      const footprints = await runner.call('footprints', corpus, [scenarios], { seconds, signal }).catch(() => [])
      group.forEach(({ outcome }, rank) => {
        if (isDeepStrictEqual(footprints[rank], { fingerprint: outcome.fingerprint, files: outcome.files.toSorted() }))
          same.push(outcome)
      })
    }
    return same
  }

  private doubt(ids: string[]): void {
    for (const id of ids) this.doubted.add(id)
    this.check()
  }

  /** A result is stale as soon as one of its files is touched, and holds again if its fingerprint turns out the same. */
  private check(): void {
    if (this.checking || this.doubted.size === 0) return
    this.checking = this.compareFingerprints().finally(() => {
      this.checking = null
      this.workspace.announce()
      this.check()
    })
  }

  private async compareFingerprints(): Promise<void> {
    const { workspace, revision } = this
    const entries = [...this.doubted].flatMap((id) => workspace.find(id) ?? [])
    this.doubted.clear()
    for (const outcome of await this.unchanged(entries, workspace.signal)) {
      const latest = this.results.get(outcome.id)!
      if (latest.outcome !== outcome || this.hasChanged(outcome, revision)) continue
      latest.isStale = false
      this.onCleared(outcome.id)
    }
  }
}
