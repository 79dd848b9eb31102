/** The typical mistakes that `strength` plants, one at a time, in what the engine is given. */
export const mistakes = [
  'age_off_by_a_year',
  'service_off_by_a_year',
  'service_date_ignored',
  'turnover_ignored',
  'mortality_ignored',
  'tables_swapped',
  'band_moved',
  'wrong_attribution',
  'cap_dropped',
  'minimum_service_dropped',
  'charges_dropped',
  'annual_read_as_monthly',
  'growth_ignored',
  'curve_flattened',
  'retirement_off_by_a_year',
  'categories_ignored',
  'exchange_rate_ignored',
  'early_exits_unpaid',
  'growth_flattened',
  'one_retirement_age',
  'charges_ceiling_dropped',
  'dismissals_paid_as_resignations',
  'indexation_ignored',
  'seniority_bonus_ignored',
  'part_time_ignored',
  'money_cap_dropped',
  'salary_taken_for_fixed_sum',
  'best_taken_for_sum',
  'nearest_year_counted_down',
  'last_award_dropped',
  'seniority_lost_on_transfer',
  'opening_basis_kept',
  'payments_ignored',
] as const

export type Mistake = (typeof mistakes)[number]

export interface MistakeResult {
  mistake: Mistake
  /** `green`: no kill noticed, so the mistake would go unseen had it been there when the goldens were approved. */
  caught: 'kill' | 'green' | 'missed'
  /** The scenarios of that type that noticed. */
  by: string[]
  /** False where no scenario has an input that the mistake could alter. */
  exercised: boolean
}

export interface Strength {
  results: MistakeResult[]
  /** The kills and greens that were tried. */
  tried: number
  /** Those left aside because they do not pass to begin with. */
  leftOut: string[]
}
