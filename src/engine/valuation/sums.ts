/** Stage 9: the projected unit credit method (IAS 19 §67-68). Each figure is a sum over an employee's payments. */
import type { Assumptions, TermsOf } from '../../model/terms/terms.ts'
import { Amounts } from './amounts.ts'
import type { PlanBenefit } from './benefit.ts'
import type { Projection } from './projection.ts'
import { chosen } from './sharing/chosen.ts'
import { series, SPAN } from './tables.ts'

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

interface Interest {
  cost: (bearing: number, accrual: number, earned: number, due: number, simpleRate: number) => number
}

/** `due` is the payment if it falls in the period, and `simpleRate` is r(t) × τ. */
const interests: Record<Assumptions['interest'], Interest> = {
  exact: { cost: (bearing, accrual) => bearing * (accrual - 1) },
  opening: { cost: (_bearing, _accrual, earned, _due, simpleRate) => earned * simpleRate },
  'mid-period': { cost: (bearing, _accrual, _earned, due, simpleRate) => (bearing - due / 2) * simpleRate },
}

export const durationOf = (timedDbo: number, dbo: number): number => (dbo === 0 ? 0 : timedDbo / dbo)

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
  readonly amounts = new Amounts()
  /** τ. */
  readonly period: number

  /** Probability × B(S) at each payment, over the benefits that are added together. */
  private readonly expectedMonths = series()
  private readonly serviceCostDate: ServiceCostDate
  private readonly interest: Interest

  constructor({ service_cost_at, interest }: TermsOf<'sums'>, period: number) {
    this.period = period
    this.serviceCostDate = chosen(serviceCostDates[service_cost_at])
    this.interest = chosen(interests[interest])
  }

  clear(): void {
    this.pvfb = this.dbo = this.serviceCost = this.interestCost = this.expectedPayments = this.timedDbo = 0
  }

  /** Adds the payments of benefits that are earned alike, or only those from `from` up to `to`. */
  add(benefits: PlanBenefit[], projection: Projection, exchangeRate: number, from = 0, to = SPAN): void {
    const { expectedMonths } = this
    const { schedule, decrements, employee } = projection
    let first = to
    let end = from
    for (let rank = 0; rank < benefits.length; rank++) {
      const benefit = benefits[rank]
      const ownFirst = Math.max(from, benefit.first(schedule))
      const ownEnd = Math.min(to, benefit.end(schedule))
      benefit.measure(schedule, employee.service, ownFirst, ownEnd, decrements.probabilities(benefit.occasion), expectedMonths)
      first = Math.min(first, ownFirst)
      end = Math.max(end, ownEnd)
    }
    this.amounts.work(benefits[0], projection, this.period, first, end)
    this.value(benefits[0], projection, exchangeRate, first, end)
  }

  private value(benefit: PlanBenefit, projection: Projection, exchangeRate: number, first: number, end: number): void {
    const { cashFlows, expectedMonths, serviceCostDate, interest, amounts } = this
    const { attributing } = benefit
    const { costs, measures, accrued, nextAccrued } = amounts
    const { time, booked } = projection.schedule
    const { rate, factor, accrual } = projection.discounting
    const period = +this.period
    const s = projection.employee.service
    const firstScale = amounts.costScale * exchangeRate
    const laterScale = firstScale * amounts.carried * projection.decrements.carriedTo(benefit.occasion)
    let { pvfb, dbo, serviceCost, interestCost, expectedPayments, timedDbo } = this
    for (let exit = first | 0, last = end | 0; exit < last; exit++) {
      const t = time[exit]
      const share = attributing.shareAt(s, s + t, measures[exit], accrued)
      const nextShare = attributing.shareAt(s + period, s + t, measures[exit], nextAccrued)
      const payment = expectedMonths[exit] * costs[exit] * (exit === 0 ? firstScale : laterScale)
      const presentValue = payment * factor[exit]
      const earned = presentValue * share
      const earning = presentValue * (nextShare - share)
      const bearing = serviceCostDate.bearing(earned, earning)
      const due = booked[exit] <= period ? payment : 0
      pvfb += presentValue
      dbo += earned
      serviceCost += serviceCostDate.cost(earning, accrual[exit])
      interestCost += interest.cost(bearing, accrual[exit], earned, due, rate[exit] * period)
      expectedPayments += due
      timedDbo += t * earned
      cashFlows[booked[exit] | 0] += payment
      expectedMonths[exit] = 0
    }
    this.pvfb = pvfb
    this.dbo = dbo
    this.serviceCost = serviceCost
    this.interestCost = interestCost
    this.expectedPayments = expectedPayments
    this.timedDbo = timedDbo
  }
}
