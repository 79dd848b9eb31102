import type { DboField } from './result.ts'
import type { Assumptions, Attribution, Cause, PlanRules } from '../terms/terms.ts'

/** What a payment is made for. */
export type Occasion = Cause | 'award'

/** One step of the projection, from age `from` to age `to`. */
export interface TraceStep {
  from: number
  to: number
  /** The probability of being in service at `from`. */
  inService: number
  /** Annual rates, as read from the basis. */
  mortalityRate: number
  turnoverRate: number
  dismissalRate: number
  /** Where growth goes by years from the valuation date, that of the year of this rank. */
  growthRate: number
  /** The probabilities of dying, and of leaving for either reason, over the step. */
  q: number
  w: number
}

/** One way of leaving that the plan pays for, or one award. Amounts before `payment` are in the entity's own currency. */
export interface TraceExit {
  cause: Occasion
  /** The index of its step; null for retirement and awards. */
  step: number | null
  t: number
  age: number
  service: number
  probability: number
  months: number
  /** h, G(t) and I. */
  span: number
  growth: number
  index: number
  /** The projected monthly salary is today's times `growth` and these two. */
  bonusFactor: number
  partTimeFactor: number
  salary: number
  /** What a month is worth, and the benefit before charges. */
  month: number
  amount: number
  chargesRate: number
  /** probability × amount × (1 + chargesRate) × the exchange rate. */
  payment: number
  discountRate: number
  discountFactor: number
  presentValue: number
  attribution: Attribution
  /** `m`, the least service that already gives `months`. */
  vestingService: number
  share: number
  /** The share at the period's end. */
  nextShare: number
  dbo: number
  serviceCost: number
  interestCost: number
}

/** How one employee's figures come about. */
export interface Trace {
  employee: string
  entity: string
  category: string | null
  sex: string | null
  /** Dates as `2025-12-31`. */
  date: string
  birthDate: string
  serviceDate: string
  age: number
  service: number
  /** R, and what the census says of it, where the basis asks. */
  retirementAge: number
  statedRetirement: { date: string } | { age: number } | null
  /** a and c. */
  activityRate: number
  careerActivityRate: number
  /** As the census gives it, before `exchangeRate`. */
  monthlySalary: number
  exchangeRate: number
  /** The period of the service and interest costs, in years. */
  period: number
  /** The terms that apply to this employee, category included. */
  assumptions: Assumptions
  rules: PlanRules
  steps: TraceStep[]
  exits: TraceExit[]
  totals: Record<DboField, number>
}
