/** What stops a calculation without being an anomaly of the data. Dates are written `2025-12-31`. */
export type Fault =
  | { code: 'column_missing'; file: string; field: 'monthly_salary' | 'sex' }
  | { code: 'column_not_found'; file: string; key: 'part_time' | 'retirement_age' }
  | { code: 'indexation_missing'; key: string }
  | { code: 'dismissal_rate_missing' }
  | { code: 'not_finite'; employee: string | null }
  | { code: 'portable_service_missing'; employee: string; from: string; to: string }
  | { code: 'exchange_rate_changed'; entity: string; opening: number; closing: number }
  | { code: 'awards_mixed' }
  | { code: 'entity_matches_nobody' | 'assets_match_nobody'; entity: string; known: string[] }
  | { code: 'terms_reach_nobody'; terms: 'basis' | 'plan'; date: string }
  | { code: 'too_few_photos' }
  | { code: 'photos_out_of_order'; first: string; second: string }

/** The engine has no words: `wordFault` turns `fault` into a failure that a user can read. */
export class EngineError extends Error {
  readonly fault: Fault

  constructor(fault: Fault) {
    super(JSON.stringify(fault))
    this.fault = fault
  }
}
