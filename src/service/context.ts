import type { Corpus } from '../corpus/corpus.ts'
import type { Progress } from '../model/ipc/bridge.ts'
import type { Campaign, Outcome } from '../model/results/outcome.ts'
import type { Entry } from '../model/corpus/scenario.ts'
import type { Language } from '../model/text.ts'
import type { Runner } from '../runner/runner.ts'
import type { Grants } from './grants.ts'
import type { Opening } from './protocol.ts'
import type { Workspace } from './workspace/workspace.ts'

/** What a handler in the utility process is given. Reading a member that needs a corpus throws where none is open. */
export interface ServiceContext {
  readonly corpus: Corpus
  /** The scenarios, kept up to date with the disk. */
  readonly entries: Entry[]
  /** The latest results that are not stale, without checks, anomalies or anything else about an employee. */
  readonly outcomes: Outcome[]
  readonly workspace: Workspace
  /** Heavy work goes to its threads, so that this process goes on answering. */
  readonly runner: Runner
  /** The app's own folder on the local disk. */
  profile: string
  language: Language
  /** Aborted when the window cancels the call. */
  signal: AbortSignal
  /** May be called as often as is handy: the window hears of it a few times a second. */
  progress(progress: Progress): void
  /** The path behind a token, if the user picked it for that use. */
  pathOf: Grants['pathOf']
  /** Makes a folder this window's corpus. With `archive` it is read-only, and the window goes to the Evidence screen. */
  open(opening: Opening): Promise<void>
  /** Adds a campaign to the history as exported, so that it can never be deleted. */
  recordExport(campaign: Campaign): void
}
