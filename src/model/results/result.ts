import type { Anomaly } from './anomaly.ts'
import {
  experienceFields,
  keysWhere,
  valuationFields,
  waterfallFields,
  type maturityBands,
  type ResultField,
  type valuationGroups,
  type waterfallGroups,
  type WaterfallField,
  type Where,
} from './fields.ts'
import type { Column, Table } from './table.ts'
import type { Acknowledgement, Classification, OtherPayments } from '../pipelines.ts'
import { namesOf } from '../terms/key.ts'
import { sensitivityKeys } from '../terms/sensitivities.ts'

/** What employees and totals both have. */
type Common<Fields> = Exclude<keyof Fields, Where<Fields, { only: string }>>

const commonFields = <Fields extends Record<string, ResultField>>(fields: Fields): Common<Fields>[] =>
  (Object.keys(fields) as (keyof Fields)[]).filter((name) => !fields[name].only) as Common<Fields>[]

/** The groups that hold totals: `totals`, and one set of them under each name. */
type Totalled<Groups, Totals> = Record<Where<Groups, { holds: 'fields' }>, Totals> &
  Record<Where<Groups, { holds: 'named' }>, Record<string, Totals>>

export const dboFields = commonFields(valuationFields)
export type DboField = Common<typeof valuationFields>
export type DboTotals = Record<DboField | Where<typeof valuationFields, { only: 'totals' }>, number>

export const sensitivityFactors = namesOf(sensitivityKeys)
export type Sensitivity = `${(typeof sensitivityFactors)[number]}_${'up' | 'down'}`

export interface DboFigures extends Totalled<typeof valuationGroups, DboTotals> {
  cash_flows: number[]
  /** `size` is there where the scenario chose it. */
  sensitivities?: Record<Sensitivity, { dbo: number; size?: number }>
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

export const waterfallLines = commonFields(waterfallFields)
export const waterfallMoves = keysWhere(waterfallFields, { role: 'move' })

/** The lines that a subtotal adds up. Any other line has none. */
export const partsOf = (line: WaterfallLine): WaterfallLine[] =>
  waterfallLines.filter((part) => (waterfallFields[part] as WaterfallField).subtotal === line)

/** The entity of a payment to someone whom neither the opening photo nor the movement places. */
export const UNALLOCATED = 'unallocated'

export type WaterfallLine = Common<typeof waterfallFields>
export type AssetTotals = Record<Where<typeof waterfallFields, { only: 'totals' }>, number>
export type WaterfallTotals = Record<WaterfallLine, number> & Partial<AssetTotals>

export const experienceFigures = namesOf(experienceFields)
export type Experience = Record<keyof typeof experienceFields, number>
/** The years in each band of age of a waterfall's `experience`. */
export const EXPERIENCE_BAND = 10

export interface WaterfallFigures extends TrajectoiresFigures, Totalled<typeof waterfallGroups, WaterfallTotals> {
  /** The judgements that had a say in the lines, and no other. Under `awards`, remeasurements go to profit or loss. */
  classification: Partial<Classification> & { plan?: 'awards'; other_payments?: OtherPayments }
  /** `by_age` is keyed by the first age of each band. */
  experience: { totals: Experience; by_age: Record<string, Experience> }
  /** Of the closing valuation, with the interest that the closing assets would earn in a year. */
  outlook: Omit<DboTotals, 'pvfb' | 'dbo'> & { interest_income?: number }
  maturities: Record<keyof typeof maturityBands, number>
  sensitivities?: DboFigures['sensitivities']
}

export interface FiguresOf {
  dbo: DboFigures
  trajectoires: TrajectoiresFigures
  waterfall: WaterfallFigures
}

export type Figures = FiguresOf[keyof FiguresOf]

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
