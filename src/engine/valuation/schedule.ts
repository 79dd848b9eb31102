/** Stage 2: the steps from today to retirement, and the time `t` of each payment that the plan may make. */
import { EPSILON } from '../../model/terms/scale.ts'
import type { TermsOf } from '../../model/terms/terms.ts'
import { sortedScale } from '../../model/values/values.ts'
import { wholeYears } from '../years.ts'
import type { Employee } from './employee.ts'
import { series, type AnnualRates } from './tables.ts'

type Terms = TermsOf<'schedule'>

/** To 10⁻¹² of a year, so that all who share a birthday share their times to the last bit, and a whole step is exactly 1. */
const sinceBirthday = ({ age, wholeAge }: Employee): number => Math.max(0, Math.round((age - wholeAge) * 2 ** 40) / 2 ** 40)

/** How much of the first step's year has gone by at the valuation date. */
const projections: Record<Terms['projection'], (employee: Employee) => number> = {
  birthdays: sinceBirthday,
  anniversaries: () => 0,
}

/** How far through its step a death or a departure falls. */
const exitTimings: Record<Terms['exit_timing'], number> = { middle: 0.5, start: 0, end: 1 }

export class Schedule {
  readonly isPersonal: boolean
  readonly paysAwards: boolean
  /** Step `k` runs from `bounds[k]` to `bounds[k + 1]`, in years from the valuation date: `t0` to `t1`. */
  steps = 0
  readonly bounds = series()
  elapsed = NaN
  /** R − x. Someone past the retirement age retires at once. */
  wait = NaN
  /** One payment for each step's exits, then one for retirement; or one for each award still to come. */
  payments = 0
  readonly time = series()
  /** A hair off `time`, on the side of the year to which the payment belongs: one at a year's very end is that year's. */
  readonly booked = series()
  /** The months of salary of each award. */
  readonly awarded = series()

  private readonly employee: Employee
  private readonly unroundedServices: Float64Array
  private readonly elapsedFor: (employee: Employee) => number
  private readonly timing: number
  private readonly milestones: [service: number, months: number][]

  constructor({ projection, exit_timing, awards }: Terms, employee: Employee, unroundedServices: Float64Array) {
    this.employee = employee
    this.unroundedServices = unroundedServices
    this.elapsedFor = projections[projection]
    this.timing = exitTimings[exit_timing]
    this.milestones = sortedScale(awards?.at ?? {})
    this.paysAwards = awards !== undefined
    this.isPersonal = employee.retiresByCensus || this.paysAwards
  }

  work(row: number): void {
    const { employee, bounds } = this
    const elapsed = this.elapsedFor(employee)
    const toRetirement = employee.retirementAge - employee.age
    const wait = toRetirement > EPSILON ? toRetirement : 0
    const steps = wait === 0 ? 0 : Math.ceil(wait + elapsed - EPSILON) | 0
    for (let step = 1; step < steps; step++) bounds[step] = step - elapsed
    bounds[steps] = wait
    this.elapsed = elapsed
    this.wait = wait
    this.steps = steps
    if (this.paysAwards) this.placeAwards(row)
    else this.placeExits()
  }

  /** Where a step reads a table: at the age `floor(x) + k`, or at the service `floor(s + t0)`. */
  keyOf({ by }: AnnualRates, step: number): number {
    return by === 'by_service' ? wholeYears(this.employee.service + this.bounds[step]) | 0 : this.employee.wholeAge + step
  }

  private placeExits(): void {
    const { steps, bounds, time, booked, timing } = this
    // An exit at the very start of a year belongs to that year.
    const hair = timing === 0 ? EPSILON : -EPSILON
    for (let step = 0; step < steps; step++) {
      time[step] = bounds[step] * (1 - timing) + bounds[step + 1] * timing
      booked[step] = time[step] + hair
    }
    time[steps] = this.wait
    booked[steps] = this.wait - EPSILON
    this.payments = steps + 1
  }

  /** An award counts if its milestone is still ahead, and comes no later than retirement. */
  private placeAwards(row: number): void {
    const { milestones, time, booked, awarded } = this
    let count = 0
    for (const [milestone, months] of milestones) {
      const t = Math.max(0, milestone - this.employee.service)
      if (this.unroundedServices[row] >= milestone - EPSILON || t > this.wait + EPSILON) continue
      time[count] = t
      booked[count] = t - EPSILON
      awarded[count++] = months
    }
    this.payments = count
  }
}
