import type { DboField } from './result.ts'
import type { Assumptions, Attribution, Cause, PlanRules } from '../terms/terms.ts'

/** One step of the projection, from age `from` to age `to`. */
export interface TraceStep {
  from: number
  to: number
  /** The probability of being in service at `from`. */
  inService: number
  /** Annual rates, as read from the basis. */
  mortalityRate: number
  turnoverRate: number
  growthRate: number
  /** The same two rates as probabilities over the step. */
  q: number
  w: number
}

/** One way of leaving that the plan pays for. */
export interface TraceExit {
  cause: Cause
  /** The index of its step; null for retirement. */
  step: number | null
  t: number
  age: number
  service: number
  probability: number
  months: number
  /** G(t), and the monthly salary times G(t). */
  growth: number
  salary: number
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
