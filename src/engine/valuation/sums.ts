/** Stage 9: the projected unit credit method (IAS 19 §67-68). Each figure is a sum over an employee's payments. */
import type { TraceExit } from '../../model/results/trace.ts'
import { monthsAt } from '../../model/terms/scale.ts'
import type { Assumptions, TermsOf } from '../../model/terms/terms.ts'
import { vestingService } from './attribution.ts'
import type { PlanBenefit } from './benefit.ts'
import type { Decrements } from './decrements.ts'
import type { Discounting } from './discounting.ts'
import type { Employee } from './employee.ts'
import type { Raises } from './raises.ts'
import type { Salary } from './salary.ts'
import type { Schedule } from './schedule.ts'
import { series } from './tables.ts'

/** The stages of one profile. They hold the figures of the employee whom they last worked on. */
export interface Projection {
  employee: Employee
  schedule: Schedule
  decrements: Decrements
  raises: Raises
  salary: Salary
  discounting: Discounting
  benefits: PlanBenefit[]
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

const NEVER = series()

export const durationOf = (timedDbo: number, dbo: number): number => (dbo === 0 ? 0 : timedDbo / dbo)

/** What a trace is told of a payment. */
export type Workings = Pick<
  TraceExit,
  'months' | 'salary' | 'month' | 'amount' | 'chargesRate' | 'payment' | 'vestingService' | 'share' | 'nextShare'
>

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
  /** Set to be told how each payment comes about. */
  onPayment: ((workings: Workings) => void) | null = null

  /** Probability × B(S) at each payment, over the benefits that are added together. */
  private readonly expectedMonths = series()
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

  /** Adds the payments of benefits that are earned alike, or only those from `first` up to `end`. */
  add(benefits: PlanBenefit[], projection: Projection, exchangeRate: number, first: number, end: number): void {
    const { expectedMonths } = this
    const { schedule, decrements, employee } = projection
    for (let rank = 0; rank < benefits.length; rank++) {
      const benefit = benefits[rank]
      benefit.measure(schedule, employee.service, first, end, decrements.probabilities(benefit.occasion), expectedMonths)
    }
    this.value(benefits[0], projection, exchangeRate, first, end, null)
  }

  /** Adds to `rights` what past service has earned of each payment, for each unit of G(t), whatever its probability. */
  addRights(benefit: PlanBenefit, projection: Projection, exchangeRate: number, rights: number[]): void {
    const { schedule, employee } = projection
    const first = benefit.first(schedule)
    const end = benefit.end(schedule)
    benefit.measure(schedule, employee.service, first, end, NEVER, this.expectedMonths)
    this.value(benefit, projection, exchangeRate, first, end, rights)
  }

  private value(
    benefit: PlanBenefit,
    projection: Projection,
    exchangeRate: number,
    first: number,
    end: number,
    rights: number[] | null,
  ): void {
    const { cashFlows, expectedMonths, interest, onPayment } = this
    const { cost, bearing } = this.serviceCostDate
    const { months, money, accruing } = benefit
    const { shareAt, vesting } = benefit.attributing
    const { schedule, decrements, raises, salary } = projection
    const { time, booked } = schedule
    const { growth, index } = raises
    const { rate, factor, accrual } = projection.discounting
    const period = +this.period
    const conversion = +exchangeRate
    const s = projection.employee.service
    const accrued = accruing === null ? 0 : +monthsAt(accruing, s)
    const nextAccrued = accruing === null ? 0 : +monthsAt(accruing, s + period)
    const carried = decrements.carriedTo(benefit.occasion) * conversion
    const carriedGrowth = raises.carried
    let { pvfb, dbo, serviceCost, interestCost, expectedPayments, timedDbo } = this
    for (let exit = first; exit < end; exit++) {
      const t = time[exit]
      const S = s + t
      const grown = exit === 0 ? growth[exit] : growth[exit] * carriedGrowth
      const projected = salary.projected(t, grown)
      const month = money === null ? projected : money.month(projected, index[exit])
      const monthsPaid = money === null ? months[exit] : money.monthsPaid(months[exit], month, index[exit])
      const chargesRate = salary.chargesOn(projected, index, exit)

      const m = vesting === null ? S : vesting(benefit, monthsPaid, S)
      const share = shareAt(s, S, m, accrued, monthsPaid)
      if (rights !== null) {
        rights[exit] += (monthsPaid * month * (1 + chargesRate) * share * conversion) / grown
        continue
      }
      const nextShare = shareAt(s + period, S, m, nextAccrued, monthsPaid)

      const uncapped = expectedMonths[exit] * (exit === 0 ? conversion : carried) * month * (1 + chargesRate)
      expectedMonths[exit] = 0
      const payment = monthsPaid < months[exit] ? (uncapped * monthsPaid) / months[exit] : uncapped
      const presentValue = payment * factor[exit]
      const earned = presentValue * share
      const earning = presentValue * (nextShare - share)
      const due = booked[exit] <= period ? payment : 0
      pvfb += presentValue
      dbo += earned
      serviceCost += cost(earning, accrual[exit])
      interestCost += interest(bearing(earned, earning), accrual[exit], earned, due, rate[exit] * period)
      expectedPayments += due
      timedDbo += t * earned
      cashFlows[booked[exit] | 0] += payment
      if (onPayment === null) continue
      const amount = monthsPaid * month
      const least = schedule.paysAwards ? S : vestingService(benefit, monthsPaid, S)
      onPayment({
        months: months[exit],
        salary: projected,
        month,
        amount,
        chargesRate,
        payment,
        vestingService: least,
        share,
        nextShare,
      })
    }
    this.pvfb = pvfb
    this.dbo = dbo
    this.serviceCost = serviceCost
    this.interestCost = interestCost
    this.expectedPayments = expectedPayments
    this.timedDbo = timedDbo
  }
}

/** The `dbo` of rights that `Sums.addRights` has gathered, on a projection whose payments fall at the same times. */
export function obligationOf(
  benefit: PlanBenefit,
  rights: number[],
  { schedule, decrements, raises, discounting }: Projection,
): number {
  const probability = decrements.probabilities(benefit.occasion)
  const carried = decrements.carriedTo(benefit.occasion) * raises.carried
  const { growth } = raises
  const { factor } = discounting
  let dbo = 0
  for (let exit = benefit.first(schedule), end = benefit.end(schedule); exit < end; exit++) {
    dbo += probability[exit] * (exit === 0 ? 1 : carried) * growth[exit] * rights[exit] * factor[exit]
  }
  return dbo
}
