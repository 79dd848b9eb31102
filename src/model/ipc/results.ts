/** Calls of the Campaign, Scenario, Trace, Golden diff and History screens, served by the utility process. */
import * as z from 'zod/mini'
import { anomalyCodes, severities, type Anomaly, type AnomalyCount } from '../results/anomaly.ts'
import type { DiffCause, DiffSummary, GoldenDiff, MovedFigure, RecordedSignature } from '../results/diff.ts'
import type { FigureName } from '../results/fields.ts'
import type { Failure } from '../failure.ts'
import type { Assurance, Counts, Outcome, Status } from '../results/outcome.ts'
import { waterfallLines } from '../results/result.ts'
import type { Heading } from '../corpus/scenario.ts'
import { scenarioTypes, type ScenarioType } from '../corpus/manifest.ts'
import type { Cell } from '../results/table.ts'
import type { Text } from '../text.ts'
import type { Trace } from '../results/trace.ts'
import { nothing, range, reads, signature, sort, writes, type Page } from './call.ts'

const scopes = ['all', 'changed', 'failed'] as const
export type Scope = (typeof scopes)[number] | 'selection'

export type CampaignStatus = 'running' | 'passed' | 'failed' | 'cancelled' | 'interrupted'

export interface CampaignRecord {
  id: string
  startedAt: string
  finishedAt: string | null
  status: CampaignStatus
  scope: Scope
  /** How many scenarios it set out to judge, and for how many it reused an earlier result. */
  planned: number
  reused: number
  counts: Counts
  exported: boolean
}

/** Where a scenario stands. A stale result counts as neither passed nor failed. */
export type Standing = Status | 'stale' | 'idle' | 'pending' | 'running'

export interface ScenarioRow extends Pick<Heading, 'id' | 'title' | 'type' | 'reference'> {
  standing: Standing
  /** What its pass shows. */
  proof: Text | null
  warnings: number
  /** Why its golden moved, or else its first failure. */
  failure: Text | null
  /** The total DBO, or a waterfall's closing one. */
  amount: number | null
  currency?: string
}

export interface Overview {
  total: number
  standings: Counts & Record<Exclude<Standing, Status>, number>
  types: Record<ScenarioType, { total: number; passed: number }>
  assurance: Assurance
  /** How many scenarios pass with warnings. */
  warned: number
  /** How many goldens await a review. */
  toReview: number
  /** True while stale results are being checked against their fingerprints. */
  isChecking: boolean
  run: { done: number; total: number } | null
  last: CampaignRecord | null
  /** Why the corpus can no longer be read: its folder is gone, or corpus.yaml is invalid. */
  failures: Failure[]
}

export interface ScenarioView {
  outcome: Outcome
  isStale: boolean
  headcount: number
}

export interface EmployeeRow {
  id: string
  cells: Record<string, Cell>
}

export interface EmployeePage extends Page<EmployeeRow> {
  /** Over all the rows that match, the sum of the waterfall line that was asked for. */
  sum: number | null
}

export interface EmployeeView {
  outcome: Outcome
  /** True once a file has changed. A trace that was not worked out before then is left out. */
  isStale: boolean
  /** Null for someone that the result lacks. */
  cells: Record<string, Cell> | null
  origin: { file: string; row: number } | null
  traces: Trace[]
}

export interface ReviewGroup {
  causeKey: string
  state: DiffSummary['state']
  causes: DiffCause[]
  scenarios: { id: string; title?: string; isStale: boolean }[]
}

export interface DiffView extends ScenarioView {
  diff: Omit<GoldenDiff, 'movers'> | null
}

/** One scenario as the approval dialog shows it. */
export interface Approvable {
  id: string
  digest: string
  warnings: AnomalyCount[]
  currency?: string
  before: number | null
  after: number | null
  /** What else moved, and matters to whoever approves. */
  others: MovedFigure[]
}

export interface CampaignChange {
  id: string
  type: ScenarioType | null
  /** The figure that the amounts are, where it is not the headline. */
  field?: FigureName
  before: { status: Status; amount: number | null; currency?: string } | null
  after: CampaignChange['before']
}

const id = z.string()
const search = z.string()

export const scenarioFilters = ['all', 'failing', 'stale', 'idle', 'warned', 'passed'] as const

const scenarioQuery = z.object({
  ...range,
  search,
  filter: z.enum(scenarioFilters),
  type: z.optional(z.enum(scenarioTypes)),
  sort: z.optional(sort),
})

const employeeQuery = z.object({
  ...range,
  id,
  table: z.enum(['employees', 'movers', 'compared']),
  search,
  sort: z.optional(sort),
  entity: z.optional(z.string()),
  /** Keeps those behind one line of a waterfall, and adds their part in it as the column `amount`. */
  line: z.optional(z.enum(waterfallLines)),
  /** Keeps the rows that have this label in a column or, with no label, a number. */
  having: z.optional(z.object({ column: z.string(), label: z.optional(z.string()) })),
})

export type ScenarioQuery = z.infer<typeof scenarioQuery>
export type EmployeeQuery = z.infer<typeof employeeQuery>

export const resultCalls = {
  'campaign.overview': reads<Overview>()(nothing),
  'campaign.scenarios': reads<Page<ScenarioRow>>()(scenarioQuery),
  /** Answers once the campaign has ended. A list holds ids of scenarios, or of manifests for all their cases. */
  'campaign.run': reads()(z.union([z.enum(scopes), z.array(id).check(z.minLength(1))])),
  'campaign.cancel': reads()(nothing),

  'scenario.view': reads<ScenarioView>()(z.object({ id })),
  'scenario.employees': reads<EmployeePage>()(employeeQuery),
  'scenario.anomalies': reads<Page<Anomaly>>()(
    z.object({ ...range, id, code: z.enum(anomalyCodes), severity: z.enum(severities) }),
  ),
  'scenario.employee': reads<EmployeeView>()(z.object({ id, employee: z.string() })),

  'review.groups': reads<ReviewGroup[]>()(nothing),
  'review.diff': reads<DiffView>()(z.object({ id })),
  /** Runs the scenarios of a group afresh, and keeps those that still move for that cause. */
  'review.members': reads<Approvable[]>()(z.object({ causeKey: z.string() })),
  'review.approve': writes()(z.object({ scenarios: z.array(z.object({ id, digest: z.string() })), signature })),

  'history.campaigns': reads<CampaignRecord[]>()(nothing),
  'history.scenarios': reads<Page<ScenarioRow>>()(z.object({ ...range, campaign: id, search })),
  'history.outcome': reads<Outcome | null>()(z.object({ campaign: id, id })),
  'history.compare': reads<Page<CampaignChange>>()(z.object({ ...range, before: id, after: id, search })),
  'history.delete': reads()(z.object({ campaigns: z.array(id) })),
  'history.signatures': reads<Page<RecordedSignature>>()(z.object({ ...range, search })),
}
