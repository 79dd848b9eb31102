/** Stage 9: the projected unit credit method (IAS 19 §67-68). Each figure is a sum over an employee's payments. */
import type { Assumptions, TermsOf } from '../../model/terms/terms.ts'
import type { Shares } from './attribution.ts'
import type { Amounts, Months } from './benefit.ts'
import type { Discounting } from './discounting.ts'
import type { Salary } from './salary.ts'
import type { Schedule } from './schedule.ts'
import { series } from './tables.ts'

/** All that the earlier stages say of one benefit. */
export interface Payments {
  probability: Float64Array
  months: Months
  amounts: Amounts
  shares: Shares
}

/** The stages that every benefit of an employee shares. */
export interface Projection {
  schedule: Schedule
  salary: Salary
  discounting: Discounting
}

interface ServiceCostDate {
  cost: (earning: number, accrual: number) => number
  /** What bears interest over the period. */
  bearing: (earned: number, earning: number) => number
}

/** `earned` is a payment's present value × its share at `s`, and `earning` × the share that the period adds. */
const serviceCostDates: Record<Assumptions['service_cost_at'], ServiceCostDate> = {
  end: { cost: (earning, accrual) => earning * accrual, bearing: (earned) => earned },
  start: { cost: (earning) => earning, bearing: (earned, earning) => earned + earning },
}

type Interest = (bearing: number, accrual: number, earned: number, due: number, simpleRate: number) => number

/** `due` is the payment if it falls in the period, and `simpleRate` is r(t) × τ. */
const interests: Record<Assumptions['interest'], Interest> = {
  exact: (bearing, accrual) => bearing * (accrual - 1),
  opening: (_bearing, _accrual, earned, _due, simpleRate) => earned * simpleRate,
  'mid-period': (bearing, _accrual, _earned, due, simpleRate) => (bearing - due / 2) * simpleRate,
}

export const durationOf = (timedDbo: number, dbo: number): number => (dbo === 0 ? 0 : timedDbo / dbo)

/** The `dbo` alone, in the entity's own currency, which is all that a sensitivity or a waterfall's step wants. */
export function obligationOf({ probability, months, amounts, shares }: Payments, { salary, discounting }: Projection): number {
  const { amount } = amounts
  const { share } = shares
  const { charges } = salary
  const { factor } = discounting
  let dbo = 0
  for (let exit = months.first, { end } = months; exit < end; exit++) {
    dbo += probability[exit] * amount[exit] * (1 + charges[exit]) * factor[exit] * share[exit]
  }
  return dbo
}

export class Sums {
  pvfb = NaN
  dbo = NaN
  serviceCost = NaN
  interestCost = NaN
  expectedPayments = NaN
  /** Σ t × dbo, which gives the duration. */
  timedDbo = NaN
  /** The payments of each year. They are not cleared from one employee to the next. */
  readonly cashFlows = series()

  private readonly period: number
  private readonly serviceCostDate: ServiceCostDate
  private readonly interest: Interest

  constructor({ service_cost_at, interest }: TermsOf<'sums'>, period: number) {
    this.period = period
    this.serviceCostDate = serviceCostDates[service_cost_at]
    this.interest = interests[interest]
  }

  clear(): void {
    this.pvfb = this.dbo = this.serviceCost = this.interestCost = this.expectedPayments = this.timedDbo = 0
  }

  /** Adds a benefit's payments, from `first` up to `end`. */
  add(payments: Payments, projection: Projection, exchangeRate: number, first: number, end: number): void {
    const { period, cashFlows, interest } = this
    const { cost, bearing } = this.serviceCostDate
    const { probability } = payments
    const { amount } = payments.amounts
    const { share, nextShare } = payments.shares
    const { time, booked } = projection.schedule
    const { charges } = projection.salary
    const { rate, factor, accrual } = projection.discounting
    let { pvfb, dbo, serviceCost, interestCost, expectedPayments, timedDbo } = this
    for (let exit = first; exit < end; exit++) {
      const payment = probability[exit] * amount[exit] * (1 + charges[exit]) * exchangeRate
      const presentValue = payment * factor[exit]
      const earned = presentValue * share[exit]
      const earning = presentValue * (nextShare[exit] - share[exit])
      const due = booked[exit] <= period ? payment : 0
      pvfb += presentValue
      dbo += earned
      serviceCost += cost(earning, accrual[exit])
      interestCost += interest(bearing(earned, earning), accrual[exit], earned, due, rate[exit] * period)
      expectedPayments += due
      timedDbo += time[exit] * earned
      cashFlows[booked[exit] | 0] += payment
    }
    this.pvfb = pvfb
    this.dbo = dbo
    this.serviceCost = serviceCost
    this.interestCost = interestCost
    this.expectedPayments = expectedPayments
    this.timedDbo = timedDbo
  }
}
