/** Stage 7: the share of each payment that service has earned (IAS 19 §70-74), today and at the period's end. */
import { EPSILON, monthsAt, piecesOf, serviceToCount, serviceToReach, type Piece } from '../../model/terms/scale.ts'
import type { Attribution, Benefit } from '../../model/terms/terms.ts'
import type { Amounts, Months } from './benefit.ts'
import type { Employee } from './employee.ts'
import type { Schedule } from './schedule.ts'
import { series } from './tables.ts'

/** A share stays between 0 and 1, and is 1 where there is nothing to share. */
const ratio = (part: number, whole: number): number => (part >= whole - EPSILON ? 1 : part <= EPSILON ? 0 : part / whole)

/** The share that service `u` has earned of the exit of that rank, whose service is `S`. */
type Share = (u: number, S: number, exit: number, shares: Shares) => number

const overLastYears: Share = (u, S, exit, { vesting }) => ratio(u - (S - vesting[exit]), vesting[exit])

const attributions: Record<Attribution, { share: Share; needsVesting: boolean }> = {
  prorata: { share: (u, S) => ratio(u, S), needsVesting: false },
  'ifric-2021': { share: overLastYears, needsVesting: true },
  'last-years': { share: overLastYears, needsVesting: true },
  'first-years': { share: (u, _S, exit, { vesting }) => ratio(u, vesting[exit]), needsVesting: true },
  formula: {
    share: (u, S, exit, shares) => (u >= S - EPSILON ? 1 : ratio(monthsAt(shares.accruing, u), shares.monthsPaid(exit))),
    needsVesting: false,
  },
}

export class Shares {
  readonly isPersonal = true
  readonly attribution: Attribution
  /** At `s`, and at `s + τ`. */
  readonly share = series()
  readonly nextShare = series()
  /** m, where the attribution needs it. */
  readonly vesting = series()
  /** B°: the scale with no `min_service`. */
  readonly accruing: Piece[]

  private readonly rule: (typeof attributions)[Attribution]
  private readonly period: number
  private readonly employee: Employee
  private readonly schedule: Schedule
  private readonly months: Months
  private readonly capped: Amounts | null

  /** `capped` gives the amounts, for a benefit with a `max_amount`. No other share depends on the salary. */
  constructor(benefit: Benefit, period: number, employee: Employee, schedule: Schedule, months: Months, capped: Amounts | null) {
    this.attribution = benefit.attribution
    this.rule = attributions[benefit.attribution]
    this.accruing = benefit.attribution === 'formula' ? piecesOf({ ...benefit, min_service: 0 }) : []
    this.period = period
    this.employee = employee
    this.schedule = schedule
    this.months = months
    this.capped = capped
  }

  work(): void {
    const { share, nextShare, vesting, period } = this
    const { share: shareAt, needsVesting } = this.rule
    const { first, end } = this.months
    const { time } = this.schedule
    const { service } = this.employee
    if (needsVesting) for (let exit = first; exit < end; exit++) vesting[exit] = this.vestingService(exit)
    for (let exit = first; exit < end; exit++) {
      const atExit = service + time[exit]
      share[exit] = shareAt(service, atExit, exit, this)
      nextShare[exit] = shareAt(service + period, atExit, exit, this)
    }
  }

  /** B(S), or the fewer months whose amount already reaches `max_amount`. */
  monthsPaid(exit: number): number {
    const months = this.months.months[exit]
    return this.capped === null ? months : Math.min(months, this.capped.mostMonths(exit))
  }

  /** m, the least service at which the plan already pays as much. A benefit that needs presence alone is earned up to the exit. */
  vestingService(exit: number): number {
    const { pieces, count } = this.months
    const least = serviceToCount(serviceToReach(pieces, this.monthsPaid(exit)), count)
    return least > EPSILON ? least : this.employee.service + this.schedule.time[exit]
  }
}
