/** The Campaign screen's list and its counts. */
import { wordCause } from '../../messages/diff.ts'
import { inBoth } from '../../messages/format.ts'
import { wordOutcome } from '../../messages/proofs.ts'
import { pageOf, type Page } from '../../model/ipc/call.ts'
import type { Overview, ScenarioQuery, ScenarioRow, Standing } from '../../model/ipc/results.ts'
import { assuranceOf, type Outcome } from '../../model/results/outcome.ts'
import { warningsOf } from '../../model/results/warnings.ts'
import { remembered } from '../../model/remembered.ts'
import type { Entry, Heading } from '../../model/corpus/scenario.ts'
import { fold, wordsMatcher } from '../../model/text.ts'
import { amountOf } from '../../model/results/figures.ts'
import { awaitsReview } from './review.ts'
import type { Workspace } from '../workspace/workspace.ts'

function standingOf({ board, campaigns }: Workspace, entry: Entry): Standing {
  const latest = board.latest(entry)
  return campaigns.current?.standings.get(entry.id) ?? (!latest ? 'idle' : latest.isStale ? 'stale' : latest.outcome.status)
}

export function scenarioRow({ id, title, type, reference }: Heading, standing: Standing, outcome?: Outcome): ScenarioRow {
  const current = outcome?.status === standing ? outcome : undefined
  const cause = current?.golden?.diff?.causes[0]
  const failure = cause ? inBoth((language) => wordCause(cause, language)) : (current?.failures[0]?.text ?? null)
  return {
    id,
    title,
    type,
    reference,
    standing,
    failure,
    proof: current?.status === 'passed' ? wordOutcome(current) : null,
    warnings: current ? warningsOf(current).reduce((sum, { count }) => sum + count, 0) : 0,
    amount: amountOf(current),
    currency: current?.currency,
  }
}

const haystacks = new WeakMap<Heading, string>()

/** Matches where every word typed stands somewhere in the heading, whatever the case and accents. */
export function headingMatcher(search: string): (heading: Heading) => boolean {
  const matches = wordsMatcher(search)
  return (heading) => {
    if (!search) return true
    const { id, title = '', file, reference, tags, covers } = heading
    const haystack = remembered(haystacks, heading, () => fold([id, title, file, ...reference, ...tags, ...covers].join(' ')))
    return matches(haystack)
  }
}

const filters: Record<ScenarioQuery['filter'], Standing[] | null> = {
  all: null,
  failing: ['failed', 'error'],
  stale: ['stale'],
  idle: ['idle', 'pending', 'running'],
  warned: ['passed'],
  passed: ['passed'],
}

const urgency: Standing[] = ['error', 'failed', 'stale', 'running', 'pending', 'idle', 'passed']
const alphabet = new Intl.Collator('en', { numeric: true })

export const byUrgency = (a: ScenarioRow, b: ScenarioRow): number => urgency.indexOf(a.standing) - urgency.indexOf(b.standing)

function comparer(column: string): (a: ScenarioRow, b: ScenarioRow) => number {
  if (column === 'standing') return byUrgency
  if (column === 'amount') return (a, b) => (a.amount ?? -1) - (b.amount ?? -1)
  const text = (row: ScenarioRow): string => (column === 'type' ? row.type : row.id) ?? ''
  return (a, b) => alphabet.compare(text(a), text(b))
}

/** In the corpus's own order, with what failed brought to the top, unless another order is asked for. */
export function listScenarios(workspace: Workspace, query: ScenarioQuery): Page<ScenarioRow> {
  const { filter, type, sort } = query
  const matches = headingMatcher(query.search)
  const rows = workspace.entries
    .filter((entry) => (!type || entry.type === type) && matches(entry))
    .map((entry) => scenarioRow(entry, standingOf(workspace, entry), workspace.board.latest(entry)?.outcome))
    .filter(({ standing, warnings }) => (filters[filter]?.includes(standing) ?? true) && (filter !== 'warned' || warnings > 0))
  const compare = sort ? comparer(sort.column) : (a: ScenarioRow, b: ScenarioRow) => Number(!a.failure) - Number(!b.failure)
  return pageOf(rows.toSorted(sort?.descending ? (a, b) => compare(b, a) : compare), query)
}

export function overviewOf(workspace: Workspace): Overview {
  const { board, campaigns, entries, failures, history } = workspace
  const standings: Overview['standings'] = { passed: 0, failed: 0, error: 0, stale: 0, idle: 0, pending: 0, running: 0 }
  const types = { green: { total: 0, passed: 0 }, red: { total: 0, passed: 0 }, kill: { total: 0, passed: 0 } }
  const passed: Outcome[] = []
  for (const entry of entries) {
    const standing = standingOf(workspace, entry)
    standings[standing] = (standings[standing] ?? 0) + 1
    if (!entry.type) continue
    types[entry.type].total++
    if (standing !== 'passed') continue
    types[entry.type].passed++
    passed.push(board.latest(entry)!.outcome)
  }
  const { current } = campaigns
  return {
    total: entries.length,
    standings,
    types,
    assurance: assuranceOf(passed),
    warned: passed.filter((outcome) => warningsOf(outcome).length > 0).length,
    toReview: entries.filter((entry) => awaitsReview(board.latest(entry)?.outcome)).length,
    isChecking: board.isChecking,
    run: current && { done: current.done, total: current.total },
    last: history.campaigns(1)[0] ?? null,
    failures,
  }
}
