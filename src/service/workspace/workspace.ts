import { join } from 'node:path'
import { holdsSignatures } from '../../corpus/approvals/signatures.ts'
import { CORPUS_FILE, openCorpus, type Corpus } from '../../corpus/corpus.ts'
import { pathKey } from '../../corpus/read/paths.ts'
import { listManifests, readEntries, wholeList } from '../../corpus/read/scenarios.ts'
import { shellFailures } from '../../messages/app/failures.ts'
import { failuresOf } from '../../messages/failures.ts'
import { Problem, type Failure } from '../../model/failure.ts'
import type { OpenedCorpus } from '../../model/ipc/shell.ts'
import type { Entry } from '../../model/corpus/scenario.ts'
import type { Runner } from '../../runner/runner.ts'
import { HistoryDatabase } from '../history/database.ts'
import { History } from '../history/history.ts'
import { Signatures } from '../history/signatures.ts'
import { Board } from './board.ts'
import { Campaigns } from './campaigns.ts'
import { changedFiles, isWritable, snapshotOf, watchFolder, type Snapshot } from './disk.ts'
import { Inspections } from './inspections.ts'
import type { OpenCorpus } from './open-corpus.ts'
import type { FromService, ServiceSetup } from '../protocol.ts'
import { throttle } from '../throttle.ts'

export interface Host {
  setup: ServiceSetup
  runner(): Runner
  post(message: FromService): void
}

/** Watching costs a look at every file, which can wait until the list is on the screen. */
const WATCH_AFTER_MS = 300
const POLL_MS = 3000
/** A slow look, at a large corpus or a distant one, is followed by a rest this many times as long. */
const POLL_REST = 50

/** An open corpus: its scenarios as they are on the disk, and all that is known of their results. */
export class Workspace implements OpenCorpus {
  corpus: Corpus
  entries: Entry[] = []
  /** Why the corpus can no longer be read. */
  failures: Failure[] = []
  snapshot: Snapshot
  readonly description: OpenedCorpus
  readonly history: History
  readonly signatures = new Signatures(this)
  readonly board: Board
  readonly campaigns: Campaigns
  readonly inspections: Inspections
  /** Tells the window that results have changed. */
  readonly announce: () => void

  private readonly closing = new AbortController()
  private manifests = new Map<string, Entry[]>()
  private byId = new Map<string, Entry>()
  private stopWatching = (): void => {}

  constructor(
    root: string,
    archive: string | null,
    private readonly host: Host,
  ) {
    this.corpus = openCorpus(root)
    const readOnly = archive ? 'archive' : isWritable(this.corpus) ? null : 'permissions'
    this.description = { name: this.corpus.name, root: this.corpus.root, readOnly, archive }
    this.announce = throttle(() => host.post({ kind: 'event', event: { kind: 'results' } }))
    this.snapshot = snapshotOf(this.corpus)
    this.readManifests(new Set())

    // Someone else's archive leaves nothing in the profile.
    const file = archive ? null : join(host.setup.profile, 'history.sqlite')
    const database = new HistoryDatabase(file, (text) => host.post({ kind: 'event', event: { kind: 'notice', text } }))
    this.history = new History(database, this.corpus.root, host.setup)
    this.board = new Board(this, (id) => this.inspections.forgetIfStale(id))
    this.inspections = new Inspections(this, this.board)
    this.campaigns = new Campaigns(this, this.board, this.inspections)
    this.after(WATCH_AFTER_MS, () => this.watch())
    if (!archive) this.after(WATCH_AFTER_MS, () => this.noteSignatures())
    this.after(POLL_MS, () => this.poll())
  }

  get runner(): Runner {
    return this.host.runner()
  }

  /** Aborted once the corpus is closed. */
  get signal(): AbortSignal {
    return this.closing.signal
  }

  find(id: string): Entry | undefined {
    return this.byId.get(id)
  }

  entry(id: string): Entry {
    const entry = this.find(id)
    if (!entry) throw new Problem(shellFailures.scenarioGone(id))
    return entry
  }

  /** Catches up with the disk. */
  rescan(): void {
    if (this.signal.aborted) return
    const wasUnreadable = this.failures.length > 0
    try {
      this.corpus = openCorpus(this.corpus.root)
      const snapshot = snapshotOf(this.corpus)
      const changed = changedFiles(this.snapshot, snapshot)
      if (changed.length === 0 && !wasUnreadable) return
      this.readManifests(new Set(changed.map(pathKey)))
      this.snapshot = snapshot
      this.failures = []
      this.board.filesChanged(changed)
      if (changed.some(holdsSignatures)) this.noteSignatures()
      if (changed.includes(CORPUS_FILE)) this.rename()
      if (wasUnreadable) this.watch()
    } catch (error) {
      this.failures = failuresOf(error)
      if (wasUnreadable) return
      this.campaigns.cancel()
    }
    this.host.post({ kind: 'event', event: { kind: 'disk' } })
  }

  close(): void {
    this.closing.abort()
    this.history.close()
    this.stopWatching()
  }

  private readManifests(changed: Set<string>): void {
    const kept = (file: string): Entry[] | undefined => (changed.has(pathKey(file)) ? undefined : this.manifests.get(file))
    this.manifests = new Map(listManifests(this.corpus).map((file) => [file, kept(file) ?? readEntries(this.corpus, file)]))
    this.entries = wholeList(this.corpus, [...this.manifests.values()].flat())
    this.byId = new Map(this.entries.map((entry) => [entry.id, entry]))
  }

  /** The History screen reports a failure, when it asks in its turn. */
  private noteSignatures(): void {
    this.signatures.note().catch(() => {})
  }

  private rename(): void {
    this.description.name = this.corpus.name
    this.host.post({ kind: 'opened', corpus: this.description })
  }

  private watch(): void {
    this.stopWatching()
    this.stopWatching = watchFolder(this.corpus, () => this.rescan())
  }

  /** A watcher sees neither a colleague's change on a share, nor its folder come back, as a USB key may. */
  private poll(): void {
    const start = performance.now()
    this.rescan()
    this.after(Math.max(POLL_MS, POLL_REST * (performance.now() - start)), () => this.poll())
  }

  private after(milliseconds: number, act: () => void): void {
    setTimeout(() => this.signal.aborted || act(), milliseconds)
  }
}
