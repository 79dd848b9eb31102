/** Stage 2: the steps from today to retirement, and the time `t` of each payment that the plan may make. */
import { EPSILON } from '../../model/terms/scale.ts'
import type { TermsOf } from '../../model/terms/terms.ts'
import { sortedScale } from '../../model/values/values.ts'
import { wholeYears } from '../years.ts'
import type { Employee } from './employee.ts'
import { series, type AnnualRates } from './tables.ts'

type Terms = TermsOf<'schedule'>

/** The age from which steps are laid out, a year apart. */
const projections: Record<Terms['projection'], (employee: Employee) => number> = {
  birthdays: ({ wholeAge }) => wholeAge,
  anniversaries: ({ age }) => age,
}

/** To 10⁻¹² of a year, so that all who share a birthday share their times to the last bit. */
const toTheTick = (years: number): number => Math.max(0, Math.round(years * 2 ** 40) / 2 ** 40)

/** How far through its step a death or a departure falls. */
const exitTimings: Record<Terms['exit_timing'], number> = { middle: 0.5, start: 0, end: 1 }

export class Schedule {
  readonly isPersonal: boolean
  readonly paysAwards: boolean
  readonly timing: number
  steps = 0
  /** From the start of the first step's year: the time gone by at the valuation date, and the time to retirement. */
  elapsed = NaN
  span = NaN
  /** R − x. Someone past the retirement age retires at once. */
  wait = NaN
  /** One payment for each step's exits, then one for retirement; or one for each award still to come. */
  payments = 0
  readonly time = series()
  /** A hair off `time`, on the side of the year to which the payment belongs: one at a year's very end is that year's. */
  readonly booked = series()
  /** How many of the first times are still those of the employee before. */
  kept = 0
  /** The months of salary of each award, and the step that holds it. */
  readonly awarded = series()
  readonly awardStep: number[] = []

  private readonly employee: Employee
  private readonly unroundedServices: Float64Array
  private readonly originOf: (employee: Employee) => number
  private readonly milestones: [service: number, months: number][]

  constructor({ projection, exit_timing, awards }: Terms, employee: Employee, unroundedServices: Float64Array) {
    this.employee = employee
    this.unroundedServices = unroundedServices
    this.originOf = projections[projection]
    this.timing = exitTimings[exit_timing]
    this.milestones = sortedScale(awards?.at ?? {})
    this.paysAwards = awards !== undefined
    this.isPersonal = employee.retiresByCensus || this.paysAwards
  }

  work(row: number): void {
    const { age, retirementAge } = this.employee
    const origin = this.originOf(this.employee)
    const elapsed = toTheTick(age - origin)
    const steps = retirementAge - age > EPSILON ? Math.ceil(retirementAge - origin - EPSILON) | 0 : 0
    this.kept = elapsed === this.elapsed && !this.paysAwards ? Math.max(0, Math.min(steps, this.steps) - 1) : 0
    this.elapsed = elapsed
    this.span = retirementAge - origin
    this.wait = steps === 0 ? 0 : retirementAge - age
    this.steps = steps
    if (this.paysAwards) this.placeAwards(row)
    else this.placeExits()
  }

  /** t0, in years from the valuation date. The step after the last stands for retirement. */
  startOf(step: number): number {
    return step === 0 ? 0 : step < this.steps ? step - this.elapsed : this.wait
  }

  /** t1 − t0. */
  lengthOf(step: number): number {
    return (step < this.steps - 1 ? 1 : this.span - step) - (step === 0 ? this.elapsed : 0)
  }

  /** Where a step reads a table: at the age `floor(x) + k`, or at the service `floor(s + t0)`. */
  keyOf({ by }: AnnualRates, step: number): number {
    const { wholeAge, service } = this.employee
    if (by !== 'by_service') return wholeAge + step
    return (step === 0 ? wholeYears(service) : wholeYears(service + 1 - this.elapsed) + step - 1) | 0
  }

  private placeExits(): void {
    const { steps, time, booked, timing } = this
    // An exit at the very start of a year belongs to that year.
    const hair = timing === 0 ? EPSILON : -EPSILON
    for (let step = this.kept; step < steps; step++) {
      time[step] = this.startOf(step) * (1 - timing) + this.startOf(step + 1) * timing
      booked[step] = time[step] + hair
    }
    time[steps] = this.wait
    booked[steps] = this.wait - EPSILON
    this.payments = steps + 1
  }

  /** An award counts if its milestone is still ahead, and comes no later than retirement. */
  private placeAwards(row: number): void {
    const { milestones, time, booked, awarded, awardStep } = this
    let count = 0
    for (const [milestone, months] of milestones) {
      const t = Math.max(0, milestone - this.employee.service)
      if (this.unroundedServices[row] >= milestone - EPSILON || t > this.wait + EPSILON) continue
      time[count] = t
      booked[count] = t - EPSILON
      awardStep[count] = t >= this.wait ? this.steps : Math.min(this.steps - 1, Math.floor(t + this.elapsed))
      awarded[count++] = months
    }
    this.payments = count
  }
}
