/** What the engine is given: a scenario's inputs with every file read. Keys are spelt as users write them. */
import type { Photo } from '../datasets/dataset.ts'
import type { Scale } from '../values/values.ts'

export type { Scale }

export const roundings = ['exact', 'completed', 'nearest'] as const
export const countings = ['exact', 'completed_months', 'completed_years'] as const
export const attributions = ['prorata', 'ifric-2021', 'first-years', 'formula'] as const
export const causes = ['retirement', 'death', 'withdrawal'] as const

export type Rounding = (typeof roundings)[number]
export type Counting = (typeof countings)[number]
export type Attribution = (typeof attributions)[number]
export type Cause = (typeof causes)[number]

export interface LifeTable {
  /** The built-in name or the path, for messages. */
  table: string
  first_age: number
  /** From `first_age`, one for each whole age. */
  qx: number[]
  shift: number
  scale: number
}

export type Mortality = LifeTable | 'none'

export interface Assumptions {
  discount: number | { curve: Scale }
  salary_growth: number | { by_age: Scale }
  turnover: number | { by_age: Scale } | { by_service: Scale }
  mortality: Mortality | { M: Mortality; F: Mortality }
  retirement_age: number
  charges: number
  age_rounding: Rounding
  service_rounding: Rounding
}

export interface Basis extends Assumptions {
  categories?: Record<string, Partial<Assumptions>>
}

/** One of `bands`, `steps` and `best_of` is given. The limits and `factor` of a `best_of` apply to the greatest of its scales. */
export interface BenefitScale {
  bands?: Scale
  steps?: Scale
  best_of?: BenefitScale[]
  min_service?: number
  min_months?: number
  max_months?: number
  factor?: number
}

export interface Benefit extends BenefitScale {
  attribution: Attribution
}

export interface PlanRules {
  service: Counting
  benefits: Partial<Record<Cause, Benefit>>
}

export interface Plan extends PlanRules {
  categories?: Record<string, Partial<PlanRules>>
}

export interface EntityTerms {
  basis?: Basis
  plan?: Plan
  exchange_rate?: number
}

export interface Terms {
  basis?: Basis
  plan?: Plan
  entities?: Record<string, EntityTerms>
}

export interface Valuation extends Photo, Terms {}
