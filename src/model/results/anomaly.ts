export const severities = ['blocking', 'warning', 'acknowledged'] as const
export type Severity = (typeof severities)[number]

/** Anomalies of one census, with their severity. */
export const censusAnomalies = {
  missing_value: 'blocking',
  invalid_value: 'blocking',
  empty_census: 'blocking',
  duplicate_id: 'blocking',
  in_two_entities: 'blocking',
  hired_too_young: 'blocking',
  hired_after_date: 'blocking',
  salary_not_positive: 'blocking',
  implausible_age: 'blocking',
  age_outside_table: 'blocking',
  unknown_entity: 'blocking',
  exit_before_hire: 'blocking',
  mixed_currencies: 'blocking',
  implausible_retirement: 'blocking',
  vested_right_deferred: 'blocking',
  category_missing: 'blocking',
  category_near_miss: 'blocking',
  salary_outlier: 'warning',
  already_left: 'warning',
  past_retirement_age: 'warning',
  unused_category: 'warning',
  back_loaded: 'warning',
  corrected: 'acknowledged',
  excluded: 'acknowledged',
} as const satisfies Record<string, Severity>

/** Anomalies between two photos, with their usual severity. Each can be acknowledged. */
const betweenPhotosAnomalies = {
  birth_date_changed: 'blocking',
  sex_changed: 'blocking',
  service_date_changed: 'blocking',
  seniority_reset_on_transfer: 'blocking',
  seniority_kept_on_transfer: 'blocking',
  unexplained_exit: 'blocking',
  unexplained_entry: 'blocking',
  present_after_exit: 'blocking',
  probable_id_change: 'blocking',
  duplicate_movement: 'blocking',
  payment_missing: 'blocking',
  salary_unit_changed: 'blocking',
  salary_jump: 'warning',
  unknown_movement: 'warning',
  movements_outside_period: 'warning',
} as const satisfies Record<string, Severity>

const waterfallAnomalies = {
  payment_outside_plan: 'blocking',
  surplus: 'warning',
  does_not_close: 'blocking',
} as const satisfies Record<string, Severity>

export const anomalySeverities = { ...censusAnomalies, ...betweenPhotosAnomalies, ...waterfallAnomalies } as const

export type AnomalyCode = keyof typeof anomalySeverities
export type BetweenPhotosCode = keyof typeof betweenPhotosAnomalies

export const anomalyCodes = Object.keys(anomalySeverities) as AnomalyCode[]

/** The anomalies of one valuation that can be acknowledged, each with what an acknowledgement may name. */
const subjects = { mixed_currencies: 'entity', category_missing: 'entity', category_near_miss: 'category' } as const

export type AcknowledgeableCode = BetweenPhotosCode | keyof typeof subjects

export const acknowledgeableInValuation = Object.keys(subjects) as AcknowledgeableCode[]
export const acknowledgeableCodes = [
  ...(Object.keys(betweenPhotosAnomalies) as BetweenPhotosCode[]),
  ...acknowledgeableInValuation,
]

export const subjectOf = (code: string): 'employee' | 'entity' | 'category' =>
  Object.hasOwn(subjects, code) ? subjects[code as keyof typeof subjects] : 'employee'

export interface Anomaly {
  code: AnomalyCode
  severity: Severity
  employee: string | null
  file: string | null
  /** As Excel numbers it; for rows written in a manifest, their rank in the list. */
  row: number | null
  /** The header as the file spells it. */
  column: string | null
  /** The values that the message quotes. */
  details: Record<string, string | number>
  /** Why it was acknowledged, corrected or excluded. */
  reason?: string
}

export interface AnomalyCount {
  code: AnomalyCode
  severity: Severity
  count: number
}

export const isBlocking = (anomaly: { severity: Severity }): boolean => anomaly.severity === 'blocking'
