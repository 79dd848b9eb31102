import type { Anomaly } from './anomaly.ts'
import type { Column, Table } from './table.ts'
import type { Acknowledgement } from '../pipelines.ts'

export const dboFields = ['pvfb', 'dbo', 'service_cost', 'interest_cost', 'expected_payments', 'duration'] as const
export type DboField = (typeof dboFields)[number]
export type DboTotals = Record<DboField | 'headcount' | 'payroll', number>

export const sensitivityFactors = ['discount', 'salary', 'turnover', 'mortality', 'retirement'] as const
export type Sensitivity = `${(typeof sensitivityFactors)[number]}_${'up' | 'down'}`

export interface DboFigures {
  totals: DboTotals
  entities: Record<string, DboTotals>
  cash_flows: number[]
  sensitivities?: Record<Sensitivity, { dbo: number }>
}

export const headcountLines = ['opening', 'hires', 'exits', 'transfers_in', 'transfers_out', 'closing'] as const
export type Headcounts = Record<(typeof headcountLines)[number], number>

export interface Period {
  /** The dates of its two photos, as `2025-12-31`. */
  from: string
  to: string
  totals: Headcounts
  entities: Record<string, Headcounts>
}

export interface TrajectoiresFigures {
  periods: Period[]
}

/** Signed, so that `opening` plus these is `closing`. */
export const waterfallMoves = [
  'service_cost',
  'interest_cost',
  'benefits_paid',
  'experience_stayers',
  'experience_leavers',
  'transfers_out',
  'transfers_in',
  'new_entrants',
  'demographic',
  'financial',
  'past_service_cost',
] as const
export const waterfallLines = [
  'opening',
  ...waterfallMoves,
  'closing',
  'unexplained',
  'profit_or_loss',
  'remeasurements',
] as const
/** The entity of a payment to someone whom neither the opening photo nor the movement places. */
export const UNALLOCATED = 'unallocated'

export type WaterfallLine = (typeof waterfallLines)[number]
export type WaterfallTotals = Record<WaterfallLine, number>

export interface WaterfallFigures extends TrajectoiresFigures {
  totals: WaterfallTotals
  entities: Record<string, WaterfallTotals>
}

export type Figures = DboFigures | TrajectoiresFigures | WaterfallFigures

/**
 * `columns` are what `employees.<id>` holds:
 * - `dbo`: `entity`, `age`, `service` and the `dboFields`;
 * - `trajectoires`: `entity` (the latest) and `events`;
 * - `waterfall`: `entity` (the latest), `opening_entity`, `closing_entity`, `age` (the latest), `events` and the `waterfallLines`.
 */
export interface Employees extends Table {
  /** The data that each row was worked out from, so that a diff can tell whose data changed. */
  inputs: Record<string, Column>
  /** Where each employee's latest data stands. */
  origin: { files: string[]; file: Int32Array; row: Int32Array }
}

/** With a blocking anomaly a pipeline refuses: `output` is null, since a total that leaves people out is a wrong total. */
export interface Result<F extends Figures = Figures> {
  anomalies: Anomaly[]
  /** Acknowledgements that matched no anomaly. */
  idleAcknowledgements: Acknowledgement[]
  output: { figures: F; employees: Employees } | null
}

export const isDbo = (figures: Figures): figures is DboFigures => 'cash_flows' in figures
export const isWaterfall = (figures: Figures): figures is WaterfallFigures => 'periods' in figures && 'totals' in figures
