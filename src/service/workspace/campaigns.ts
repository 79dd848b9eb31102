/** Runs campaigns, one at a time, and keeps each in the history as it goes. */
import { randomUUID } from 'node:crypto'
import { selectScenarios } from '../../corpus/read/scenarios.ts'
import { shellFailures } from '../../messages/app/failures.ts'
import { emptyCorpus } from '../../messages/campaign.ts'
import { Problem } from '../../model/failure.ts'
import type { CampaignStatus, Scope } from '../../model/ipc/results.ts'
import type { Campaign, Outcome } from '../../model/results/outcome.ts'
import type { Entry } from '../../model/corpus/scenario.ts'
import { withoutEmployees } from '../history/record.ts'
import { throttle } from '../throttle.ts'
import type { Board } from './board.ts'
import type { Inspections } from './inspections.ts'
import type { OpenCorpus } from './open-corpus.ts'

export interface Run {
  total: number
  done: number
  standings: Map<string, 'pending' | 'running'>
  controller: AbortController
}

export class Campaigns {
  current: Run | null = null

  constructor(
    private readonly workspace: OpenCorpus,
    private readonly board: Board,
    private readonly inspections: Inspections,
  ) {}

  async run(wanted: Exclude<Scope, 'selection'> | string[]): Promise<void> {
    const { workspace } = this
    if (this.current) throw new Problem(shellFailures.alreadyRunning)
    workspace.rescan()
    if (workspace.failures.length > 0) throw new Problem(workspace.failures[0])
    if (workspace.entries.length === 0) throw new Problem({ code: 'empty_corpus', text: emptyCorpus })
    const entries = this.select(wanted)
    if (entries.length === 0) return

    const id = randomUUID()
    const scope = Array.isArray(wanted) ? 'selection' : wanted
    const standings: Run['standings'] = new Map(entries.map((entry) => [entry.id, 'pending']))
    this.current = { total: entries.length, done: 0, standings, controller: new AbortController() }
    workspace.history.begin({ id, scope, startedAt: new Date().toISOString(), planned: entries.length })
    workspace.announce()
    let status: CampaignStatus = 'interrupted'
    try {
      status = await this.judge(id, entries, scope, this.current)
    } finally {
      workspace.history.finish(id, status, new Date().toISOString())
      this.current = null
      workspace.announce()
    }
  }

  cancel(): void {
    this.current?.controller.abort()
  }

  /** Brings some results up to date, as after an approval. It is no campaign, and the history does not list it. */
  async refresh(entries: Entry[]): Promise<void> {
    const { corpus, history, runner, signal } = this.workspace
    const { board } = this
    const since = board.revision
    const { outcomes } = await runner.campaign(corpus, entries, { signal, fingerprints: true })
    history.keepLatest(outcomes.map((outcome) => this.adopt(outcome, since)))
  }

  recordExport({ id, startedAt, finishedAt, verdict, partial, outcomes }: Campaign): void {
    const { history, announce } = this.workspace
    history.begin({ id, scope: partial ? 'selection' : 'all', startedAt, planned: outcomes.length })
    history.add(id, outcomes.map(withoutEmployees))
    history.finish(id, verdict, finishedAt)
    history.markExported(id)
    announce()
  }

  private select(wanted: Exclude<Scope, 'selection'> | string[]): Entry[] {
    const { entries } = this.workspace
    const { board } = this
    if (Array.isArray(wanted)) return selectScenarios(entries, { ids: wanted })
    return wanted === 'failed'
      ? entries.filter((entry) => (board.latest(entry)?.outcome.status ?? 'passed') !== 'passed')
      : entries
  }

  private adopt(outcome: Outcome, since: number): Outcome {
    this.inspections.forgetUnless(outcome)
    return this.board.record(outcome, since)
  }

  private async judge(id: string, entries: Entry[], scope: Scope, run: Run): Promise<CampaignStatus> {
    const { announce, corpus, history, runner } = this.workspace
    const { board } = this
    const signal = AbortSignal.any([run.controller.signal, this.workspace.signal])
    const since = board.revision
    const settle = (outcome: Outcome): Outcome => {
      run.done++
      run.standings.delete(outcome.id)
      return this.adopt(outcome, since)
    }
    const reused = scope === 'changed' ? await board.unchanged(entries, signal) : []
    history.add(id, reused.map(settle), { reused: true })

    const unsaved: Outcome[] = []
    const save = (): void => {
      const outcomes = unsaved.splice(0)
      history.add(id, outcomes)
      history.keepLatest(outcomes)
    }
    const saveSoon = throttle(save)
    const rest = entries.filter((entry) => run.standings.has(entry.id))
    const { verdict, counts } = await runner.campaign(corpus, rest, {
      id,
      signal,
      fingerprints: true,
      onStart: (entry) => {
        run.standings.set(entry.id, 'running')
        announce()
      },
      onOutcome: (outcome) => {
        unsaved.push(settle(outcome))
        saveSoon()
      },
    })
    save()
    if (verdict === 'cancelled') return verdict
    return counts.passed === rest.length && reused.every(({ status }) => status === 'passed') ? 'passed' : 'failed'
  }
}
