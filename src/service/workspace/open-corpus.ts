import type { Corpus } from '../../corpus/corpus.ts'
import type { Entry } from '../../model/corpus/scenario.ts'
import type { Failure } from '../../model/failure.ts'
import type { Runner } from '../../runner/runner.ts'
import type { History } from '../history/history.ts'
import type { Snapshot } from './disk.ts'

/** What the parts of a workspace know of the corpus that it holds open. */
export interface OpenCorpus {
  readonly corpus: Corpus
  readonly entries: Entry[]
  readonly failures: Failure[]
  readonly history: History
  readonly runner: Runner
  readonly signal: AbortSignal
  /** Replaced whenever a file changes. */
  readonly snapshot: Snapshot
  readonly announce: () => void
  find(id: string): Entry | undefined
  entry(id: string): Entry
  rescan(): void
}
