import { shellFailures } from '../../messages/app/failures.ts'
import { Problem } from '../../model/failure.ts'
import type { CampaignRecord, CampaignStatus } from '../../model/ipc/results.ts'
import type { RecordedSignature } from '../../model/results/diff.ts'
import { countStatuses, type Outcome } from '../../model/results/outcome.ts'
import type { Strength } from '../../model/results/strength.ts'
import { redacted } from '../../reports/redaction.ts'
import type { ServiceSetup } from '../protocol.ts'
import type { HistoryDatabase } from './database.ts'

type CampaignRow = Omit<CampaignRecord, 'counts' | 'exported'> & CampaignRecord['counts'] & { exported: number }

/** What a file recorded while it had that stamp. Null where it could not be read. */
export interface SignedFile {
  file: string
  stamp: string
  signatures: RecordedSignature[] | null
}

/** The last trial of the typical mistakes, with the digest of the files that it was made on. */
export interface KeptStrength {
  strength: Strength
  digest: string
}

const stored = (outcome: Outcome): string => JSON.stringify(redacted(outcome))

/** The campaigns and signatures of one corpus. Outcomes are given to it already without their employees. */
export class History {
  /** The outcomes of the two campaigns last read, which the window asks for a page at a time. */
  private readonly read = new Map<string, Outcome[]>()

  constructor(
    private readonly database: HistoryDatabase,
    private readonly corpus: string,
    private readonly setup: Pick<ServiceSetup, 'owner' | 'ended'>,
  ) {
    // One launch owns the profile, so a campaign of any other launch, or of a process that has ended, will never finish.
    this.change(
      `UPDATE campaigns SET status = 'interrupted'
       WHERE status = 'running' AND (owner NOT LIKE ? OR owner IN (SELECT value FROM json_each(?)))`,
      setup.owner.replace(/\d+$/, '%'),
      JSON.stringify(setup.ended),
    )
  }

  begin({ id, scope, startedAt, planned }: Pick<CampaignRecord, 'id' | 'scope' | 'startedAt' | 'planned'>): void {
    this.change(
      `INSERT INTO campaigns (id, corpus, owner, scope, status, started_at, planned) VALUES (?, ?, ?, ?, 'running', ?, ?)`,
      id,
      this.corpus,
      this.setup.owner,
      scope,
      startedAt,
      planned,
    )
  }

  add(campaign: string, outcomes: Outcome[], { reused = false } = {}): void {
    if (outcomes.length === 0) return
    this.read.delete(campaign)
    this.database.use((database) => {
      const count = database.prepare(
        `UPDATE campaigns SET passed = passed + :passed, failed = failed + :failed, error = error + :error, reused = reused + :reused
         WHERE id = :campaign AND status = 'running'`,
      )
      const insert = database.prepare('INSERT INTO results VALUES (?, ?)')
      database.transaction(() => {
        const { changes } = count.run({ campaign, ...countStatuses(outcomes), reused: reused ? outcomes.length : 0 })
        if (changes > 0) for (const outcome of outcomes) insert.run(campaign, stored(outcome))
      })()
    })
  }

  /** A campaign that has ended never changes its status again. */
  finish(id: string, status: CampaignStatus, finishedAt: string): void {
    this.change(`UPDATE campaigns SET status = ?, finished_at = ? WHERE id = ? AND status = 'running'`, status, finishedAt, id)
  }

  markExported(id: string): void {
    this.change('UPDATE campaigns SET exported = 1 WHERE id = ?', id)
  }

  /** Deletes all of them, or none. */
  delete(ids: string[]): void {
    const wanted = new Set(ids)
    if (this.campaigns().some(({ id, exported, status }) => wanted.has(id) && (exported || status === 'running')))
      throw new Problem(shellFailures.exported)
    this.change(
      'DELETE FROM campaigns WHERE corpus = ? AND id IN (SELECT value FROM json_each(?))',
      this.corpus,
      JSON.stringify(ids),
    )
    this.read.clear()
  }

  /** Newest first. */
  campaigns(most = -1): CampaignRecord[] {
    const query = `SELECT id, started_at AS startedAt, finished_at AS finishedAt, status, scope, planned, reused, passed, failed, error, exported
                   FROM campaigns WHERE corpus = ? ORDER BY started_at DESC LIMIT ?`
    const rows = this.database.use((database) => database.prepare(query).all(this.corpus, most) as CampaignRow[])
    return rows.map(({ passed, failed, error, exported, ...row }) => ({
      ...row,
      counts: { passed, failed, error },
      exported: exported > 0,
    }))
  }

  outcomes(campaign: string): Outcome[] {
    const known = this.read.get(campaign)
    if (known) return known
    const query = 'SELECT outcome FROM results JOIN campaigns ON id = campaign WHERE corpus = ? AND id = ? ORDER BY results.rowid'
    const outcomes = this.parse<Outcome>(query, this.corpus, campaign)
    if (this.read.size > 1) this.read.delete([...this.read.keys()][0])
    // Another window may still be adding to it.
    if (this.campaigns().find(({ id }) => id === campaign)?.status !== 'running') this.read.set(campaign, outcomes)
    return outcomes
  }

  /** The last result of each scenario, so that the Campaign screen opens as it was left. */
  latest(): Outcome[] {
    return this.parse('SELECT outcome FROM latest WHERE corpus = ?', this.corpus)
  }

  keepLatest(outcomes: Outcome[]): void {
    this.database.use((database) => {
      const keep = database.prepare('INSERT OR REPLACE INTO latest VALUES (?, ?, ?)')
      database.transaction(() => outcomes.forEach((outcome) => keep.run(this.corpus, outcome.id, stored(outcome))))()
    })
  }

  /** In the order in which they were seen. */
  signedFiles(): SignedFile[] {
    const query = `SELECT json_object('file', file, 'stamp', stamp, 'signatures', json(signatures))
                   FROM signed_files WHERE corpus = ? ORDER BY rowid`
    return this.parse(query, this.corpus)
  }

  keepSignedFiles(files: SignedFile[]): void {
    this.change(
      `INSERT OR REPLACE INTO signed_files SELECT ?, value ->> 'file', value ->> 'stamp', value -> 'signatures' FROM json_each(?)`,
      this.corpus,
      JSON.stringify(files),
    )
  }

  strength(): KeptStrength | undefined {
    return this.parse<KeptStrength>('SELECT measured FROM strength WHERE corpus = ?', this.corpus).at(0)
  }

  keepStrength(measured: KeptStrength): void {
    this.change('INSERT OR REPLACE INTO strength VALUES (?, ?)', this.corpus, JSON.stringify(measured))
  }

  close(): void {
    this.database.close()
  }

  private change(statement: string, ...values: unknown[]): void {
    this.database.use((database) => database.prepare(statement).run(...values))
  }

  private parse<T>(query: string, ...values: unknown[]): T[] {
    return this.database.use((database) => {
      const rows = database
        .prepare(query)
        .pluck()
        .all(...values) as string[]
      return rows.map((row) => JSON.parse(row) as T)
    })
  }
}
