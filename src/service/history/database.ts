/** The history's SQLite file. Whatever happens to it, the corpus still opens and runs. */
import Sqlite, { type Database } from 'better-sqlite3'
import { existsSync, mkdirSync, renameSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { historyNotices } from '../../messages/app/failures.ts'
import type { Text } from '../../model/text.ts'

/** Step `n` takes the schema from version `n` to the next. A step that has been released never changes. */
const migrations = [
  `CREATE TABLE campaigns (
     id TEXT PRIMARY KEY, corpus TEXT NOT NULL, owner TEXT NOT NULL, scope TEXT NOT NULL, status TEXT NOT NULL,
     started_at TEXT NOT NULL, finished_at TEXT, planned INTEGER NOT NULL, reused INTEGER NOT NULL DEFAULT 0,
     passed INTEGER NOT NULL DEFAULT 0, failed INTEGER NOT NULL DEFAULT 0, error INTEGER NOT NULL DEFAULT 0,
     exported INTEGER NOT NULL DEFAULT 0
   ) STRICT;
   CREATE INDEX campaigns_by_corpus ON campaigns (corpus, started_at);
   CREATE TABLE results (campaign TEXT NOT NULL REFERENCES campaigns ON DELETE CASCADE, outcome TEXT NOT NULL) STRICT;
   CREATE INDEX results_by_campaign ON results (campaign);
   CREATE TABLE latest (corpus TEXT NOT NULL, scenario TEXT NOT NULL, outcome TEXT NOT NULL, PRIMARY KEY (corpus, scenario)) STRICT;`,
  `CREATE TABLE signed_files (
     corpus TEXT NOT NULL, file TEXT NOT NULL, stamp TEXT NOT NULL, signatures TEXT NOT NULL, PRIMARY KEY (corpus, file, stamp)
   ) STRICT;
   CREATE TABLE strength (corpus TEXT PRIMARY KEY, measured TEXT NOT NULL) STRICT;`,
]

class NewerSchema extends Error {}

function connect(file: string): Database {
  const database = new Sqlite(file)
  try {
    const version = (): number => database.pragma('user_version', { simple: true }) as number
    if (version() > migrations.length) throw new NewerSchema()
    // With a write-ahead log, a kill loses at most the last write, and two windows can share the file.
    database.pragma('journal_mode = WAL')
    database.pragma('synchronous = NORMAL')
    const migrate = database.transaction(() => {
      for (const step of migrations.slice(version())) database.exec(step)
      database.pragma(`user_version = ${migrations.length}`)
    })
    if (version() < migrations.length) migrate.immediate()
    return database
  } catch (error) {
    database.close()
    throw error
  }
}

const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code ?? error)

/** A row that is no longer JSON is damage too. */
const isDamage = (error: unknown): boolean => error instanceof SyntaxError || /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))

export class HistoryDatabase {
  private database: Database | undefined

  /** With no file, the history lasts as long as the process. */
  constructor(
    private file: string | null,
    private readonly notify: (text: Text) => void,
  ) {}

  /** Does the work on a sound database: the file if it can be, else a new file, else one in memory. */
  use<T>(work: (database: Database) => T): T {
    try {
      return work(this.open())
    } catch (error) {
      const { file } = this
      if (!file) throw error
      this.close()
      if (!isDamage(error) || !this.setAside(file)) {
        this.file = null
        this.notify(error instanceof NewerSchema ? historyNotices.newer : historyNotices.unavailable(codeOf(error)))
      }
      return this.use(work)
    }
  }

  close(): void {
    this.database?.close()
    this.database = undefined
  }

  private open(): Database {
    if (!this.database && this.file) mkdirSync(dirname(this.file), { recursive: true })
    return (this.database ??= connect(this.file ?? ':memory:'))
  }

  private setAside(file: string): boolean {
    const aside = file.replace(/\.sqlite$/, `.damaged-${new Date().toISOString().replace(/\D/g, '')}.sqlite`)
    try {
      renameSync(file, aside)
      for (const suffix of ['-wal', '-shm']) if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix)
    } catch {
      return false
    }
    this.notify(historyNotices.setAside(basename(aside)))
    return true
  }
}
