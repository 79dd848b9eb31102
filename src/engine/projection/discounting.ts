import type { Assumptions } from '../../model/terms.ts'
import { Curve } from './curve.ts'
import { exitTime, type Employee } from './employee.ts'
import { doubles } from './rates.ts'

/** On a given date, the birthday settles the fractional part of an age. After twelve months of 31 days comes a rank for rounded ages. */
export const WHOLE_AGE = 12 * 31

/**
 * A timeline holds a pair for each moment at which an exit may fall: v(t), and the interest on 1 over min(t, τ).
 * It starts with the two moments that depend on the whole age, and goes on with the middle of each step that ends on a birthday.
 */
const AT_RETIREMENT = 0
const AT_SHORT_STEP = 2
const AT_STEPS = 4

/** Where a step's exits stand in the employee's timeline. */
export const momentOf = ({ steps, wholeSteps }: Employee, step: number): number =>
  step < wholeSteps ? AT_STEPS + 2 * step : step === steps ? AT_RETIREMENT : AT_SHORT_STEP

/** Room for a timeline for each birthday. */
export const newTimelines = (): (number[] | undefined)[] => new Array<number[] | undefined>(WHOLE_AGE + 1).fill(undefined)

/** Discount factors, worked out once for each birthday and step. */
export class Discounting {
  readonly curve: Curve
  readonly period: number
  private readonly timelines: (number[] | undefined)[]
  private readonly filled = new Uint8Array(WHOLE_AGE + 1)

  /** `period` is τ. `timelines` may be those of a discounting that is no longer used: they are written before they are read. */
  constructor(discount: Assumptions['discount'], period: number, timelines = newTimelines()) {
    this.timelines = timelines
    this.curve = new Curve(discount)
    this.period = period
  }

  /** The employee's timeline, which holds until the next call. */
  timeline(employee: Employee): number[] {
    const { birthday, steps, wholeSteps } = employee
    const timeline = (this.timelines[birthday] ??= doubles(AT_STEPS))
    const filled = this.filled[birthday]
    if (filled < wholeSteps) {
      while (timeline.length < AT_STEPS + 2 * wholeSteps) timeline.push(NaN)
      if (filled === 0) this.write(timeline, employee, 0, 1)
      if (wholeSteps > 1) this.write(timeline, employee, Math.max(1, filled), wholeSteps)
      this.filled[birthday] = wholeSteps
    }
    for (let step = wholeSteps; step <= steps; step++) this.write(timeline, employee, step, step + 1)
    return timeline
  }

  /** For steps whose exits are a year apart. Their times are counted from step 1's, so that no figure depends on who came first. */
  private write(timeline: number[], employee: Employee, first: number, end: number): void {
    const { period } = this
    const from = momentOf(employee, first)
    const to = from + 2 * (end - first)
    const skipped = first > 0 && first < employee.wholeSteps ? first - 1 : 0
    const time = exitTime(employee, first - skipped)
    timeline[from] = time
    this.curve.tabulate(timeline, from, to, skipped)
    // Over one year, the interest is the rate itself.
    for (let at = from, years = skipped; at < to && (time + years < period || period !== 1); at += 2, years++) {
      timeline[at + 1] = time + years < period ? 1 / timeline[at] - 1 : (1 + timeline[at + 1]) ** period - 1
    }
  }
}
