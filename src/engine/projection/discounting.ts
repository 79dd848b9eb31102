import type { Assumptions } from '../../model/terms/terms.ts'
import { MOST_BIRTHDAYS, type Birthdays } from './birthdays.ts'
import { Curve } from './curve.ts'
import { exitTime, type Employee } from './employee.ts'
import { SPAN } from './rates.ts'

/**
 * A timeline holds a pair for each moment at which an exit may fall: v(t), and the interest on 1 over min(t, τ). It starts with the
 * two moments that depend on an employee's whole age. Then come, for each birthday, the middles of the steps that end on it.
 */
const AT_RETIREMENT = 0
const AT_SHORT_STEP = 2
const AT_STEPS = 4
const STRIDE = 2 * SPAN

/** Where a step's exits stand in the timeline. */
export const momentOf = ({ birthday, steps, wholeSteps }: Employee, step: number): number =>
  step < wholeSteps ? AT_STEPS + birthday * STRIDE + 2 * step : step === steps ? AT_RETIREMENT : AT_SHORT_STEP

export const newTimeline = (birthdays = MOST_BIRTHDAYS): Float64Array => new Float64Array(AT_STEPS + birthdays * STRIDE)

/** Discount factors, worked out a step at a time for all of a group's birthdays. */
export class Discounting {
  readonly curve: Curve
  readonly period: number
  readonly timeline: Float64Array
  readonly birthdays: Birthdays
  private readonly ownTime = new Float64Array(1)
  private filled = 0

  /** `period` is τ. `timeline` may be that of a discounting that is no longer used: it is written before it is read. */
  constructor(discount: Assumptions['discount'], period: number, birthdays: Birthdays, timeline?: Float64Array) {
    this.curve = new Curve(discount)
    this.period = period
    this.timeline = timeline ?? newTimeline(birthdays.fractions.length)
    this.birthdays = birthdays
  }

  /** Makes the timeline hold the employee's moments, until the next call. */
  reach(employee: Employee): void {
    const { steps, wholeSteps } = employee
    for (; this.filled < wholeSteps; this.filled++) {
      const counted = Math.min(1, this.filled)
      this.write(this.birthdays.middles[counted], this.filled - counted, AT_STEPS + 2 * this.filled)
    }
    for (let step = wholeSteps; step <= steps; step++) {
      this.ownTime[0] = exitTime(employee, step)
      this.write(this.ownTime, 0, momentOf(employee, step))
    }
  }

  private write(times: Float64Array, years: number, from: number): void {
    const { timeline, period } = this
    this.curve.tabulate(times, years, timeline, from, STRIDE)
    // Over one whole year, the interest is the rate itself.
    if (period === 1 && years > 0) return
    for (let rank = 0, at = from; rank < times.length; rank++, at += STRIDE) {
      if (times[rank] + years < period) timeline[at + 1] = 1 / timeline[at] - 1
      else if (period !== 1) timeline[at + 1] = (1 + timeline[at + 1]) ** period - 1
    }
  }
}
