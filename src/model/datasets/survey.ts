/** A data file as the Datasets screen shows it. */
import type { AnomalyCode, AnomalyCount } from '../results/anomaly.ts'
import type { Field } from './dataset.ts'
import type { Day } from '../day.ts'
import type { Preview, ReadRow } from './preview.ts'

interface Staff {
  headcount: number
  /** Annual, over the salaries that can be read. */
  payroll: number
}

export interface AgeBand {
  from: number
  men: number
  women: number
  unstated: number
}

/** Those in service at `date`. Payrolls are not added up across entities, which may pay in different currencies. */
export interface CensusSummary {
  date: Day
  headcount: number
  entities: (Staff & { name: string })[]
  /** As they are read, up to a number that a list can show. */
  categories: string[]
  hasSalaries: boolean
  meanAge: number | null
  meanService: number | null
  ageBands: AgeBand[]
  /** The checks that were made, whether they raised anything or not. */
  checks: AnomalyCode[]
  anomalyCounts: AnomalyCount[]
}

export const AGE_BAND = 5

export interface Survey {
  preview: Preview
  /** True where only the columns that an evidence archive kept are there. No setting applies to them. */
  isKept: boolean
  /** The fields that the rows have. Empty unless it is a census or movements that can be read. */
  fields: Field[]
  /** How many rows hold a cell that cannot be read. */
  unreadableRows: number
  /** A file names no currency, so its amounts show decimals only if one of them has any. */
  hasCents: boolean
  summary: CensusSummary | null
}

export interface SurveyedRow extends ReadRow {
  row: number
  mark?: 'bad' | 'warn'
}
