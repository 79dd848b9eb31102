/** The whole results of the few scenarios last looked at. A campaign keeps only outcomes, so opening a scenario runs it. */
import type { Inspection, Outcome } from '../../model/results/outcome.ts'
import { isBroken, type Entry } from '../../model/corpus/scenario.ts'
import type { Board } from './board.ts'
import type { OpenCorpus } from './open-corpus.ts'

const MOST_KEPT = 8
const MOST_ROWS_KEPT = 2_000_000

interface Kept {
  entry: Entry
  since: number
  promise: Promise<Inspection>
  inspection?: Inspection
}

export const headcountOf = ({ result }: Inspection): number => result?.output?.employees.ids.length ?? 0

export class Inspections {
  private readonly kept = new Map<string, Kept>()

  constructor(
    private readonly workspace: OpenCorpus,
    private readonly board: Board,
  ) {}

  /** What was last worked out, even if it is stale: figures never change under the user's eyes. */
  async get(id: string): Promise<Inspection & { isStale: boolean }> {
    this.workspace.entry(id)
    const kept = this.kept.get(id) ?? this.start(id)
    this.kept.delete(id)
    this.kept.set(id, kept)
    return { ...(await kept.promise), isStale: this.isStale(kept) || this.workspace.failures.length > 0 }
  }

  forgetIfStale(id: string): void {
    const kept = this.kept.get(id)
    if (kept && this.isStale(kept)) this.kept.delete(id)
  }

  /** Keeps an inspection only if it is the one that gave this outcome. */
  forgetUnless({ id, fingerprint }: Outcome): void {
    this.forgetIfStale(id)
    if (fingerprint === null || this.kept.get(id)?.inspection?.outcome.fingerprint !== fingerprint) this.kept.delete(id)
  }

  private isStale({ entry, inspection, since }: Kept): boolean {
    // Another manifest may have taken its id, or given it back.
    if (isBroken(entry) !== isBroken(this.workspace.find(entry.id) ?? entry)) return true
    return inspection !== undefined && this.board.hasChanged(inspection.outcome, since)
  }

  private start(id: string): Kept {
    const { corpus, history, runner, signal } = this.workspace
    const { board } = this
    const since = board.revision
    const entry = this.workspace.entry(id)
    const promise = runner.inspect(corpus, entry, signal).then((inspection) => {
      kept.inspection = inspection
      if (this.kept.get(id) === kept && !signal.aborted) history.keepLatest([board.record(inspection.outcome, since)])
      this.trim()
      return inspection
    })
    const kept: Kept = { entry, since, promise }
    return kept
  }

  private trim(): void {
    let rows = 0
    ;[...this.kept].toReversed().forEach(([id, { inspection }], rank) => {
      rows += inspection ? headcountOf(inspection) : 0
      if (rank > 0 && (rank >= MOST_KEPT || rows > MOST_ROWS_KEPT)) this.kept.delete(id)
    })
  }
}
