import { sortedScale } from '../../model/schemas/values.ts'
import type { Assumptions } from '../../model/terms.ts'
import type { Employee } from './employee.ts'
import { doubles, SPAN } from './rates.ts'

/** On a given date, the birthday settles the fractional part of an age. After twelve months of 31 days comes a rank for rounded ages. */
export const WHOLE_AGE = 12 * 31

/**
 * A timeline holds three numbers for each moment at which an exit may fall: t, v(t) and the accrual.
 * It starts with the two moments that depend on the whole age, and goes on with the middle of each step that ends on a birthday.
 */
export const MOMENT = 3
export const AT_RETIREMENT = 0
export const AT_SHORT_STEP = MOMENT
export const AT_STEPS = 2 * MOMENT

/** The discount rate of IAS 19 §83, with its factors worked out once for each birthday and step. */
export class Discounting {
  private readonly period: number
  /** The curve's points, between one at 0 and one that is never reached. */
  private readonly terms: Float64Array
  private readonly rates: Float64Array
  private readonly slopes: Float64Array
  /** The last point at or before each whole year. */
  private readonly pointByYear = new Int32Array(SPAN)
  private readonly timelines = new Array<number[] | undefined>(WHOLE_AGE + 1).fill(undefined)
  private readonly filled = new Uint8Array(WHOLE_AGE + 1)
  /** Long enough for most careers; a longer one makes its timeline grow. */
  private readonly blank = doubles(AT_STEPS + 42 * MOMENT)

  /** `period` is τ. */
  constructor(discount: Assumptions['discount'], period: number) {
    const given = typeof discount === 'number' ? [[0, discount]] : sortedScale(discount.curve)
    const points = [[0, given[0][1]], ...given.filter(([term]) => term > 0), [Infinity, given.at(-1)![1]]]
    this.period = period
    this.terms = Float64Array.from(points, ([term]) => term)
    this.rates = Float64Array.from(points, ([, rate]) => rate)
    this.slopes = this.rates.map((rate, point) => (this.rates[point + 1] - rate) / (this.terms[point + 1] - this.terms[point]))
    this.terms.forEach((term, point) => this.pointByYear.fill(point, Math.ceil(term)))
  }

  /** r(t): the spot curve is linear between its terms and flat outside them. */
  rate(time: number): number {
    const { terms, rates, slopes } = this
    let point = this.pointByYear[time | 0]
    while (terms[point + 1] <= time) point++
    return rates[point] + slopes[point] * (time - terms[point])
  }

  /** The employee's timeline, which holds until the next call. */
  timeline({ age, fraction, birthday, steps, shortStep }: Employee, retirementAge: number): number[] {
    const timeline = (this.timelines[birthday] ??= this.blank.slice())
    const filled = this.filled[birthday]
    if (filled < steps) {
      while (timeline.length < AT_STEPS + steps * MOMENT) timeline.push(NaN)
      for (let step = filled; step < steps; step++)
        timeline[AT_STEPS + step * MOMENT] = step === 0 ? (1 - fraction) / 2 : step + 0.5 - fraction
      this.complete(timeline, AT_STEPS + filled * MOMENT, AT_STEPS + steps * MOMENT)
      this.filled[birthday] = steps
    }
    // Someone past the retirement age retires at once.
    const wait = steps === 0 ? 0 : retirementAge - age
    if (timeline[AT_RETIREMENT] !== wait) {
      timeline[AT_RETIREMENT] = wait
      this.complete(timeline, AT_RETIREMENT, AT_RETIREMENT + MOMENT)
    }
    if (shortStep >= 0) {
      const middle = ((shortStep === 0 ? 0 : shortStep - fraction) + wait) / 2
      if (timeline[AT_SHORT_STEP] !== middle) {
        timeline[AT_SHORT_STEP] = middle
        this.complete(timeline, AT_SHORT_STEP, AT_SHORT_STEP + MOMENT)
      }
    }
    return timeline
  }

  /**
   * Reads each t, and writes after it v(t) = (1 + r)^-t and the accrual (1 + r)^min(t, τ). Logarithms and exponentials have a
   * loop each, so that the processor can work on several at once.
   */
  private complete(timeline: number[], from: number, to: number): void {
    const { period } = this
    let rate = NaN
    let force = NaN
    for (let at = from; at < to; at += MOMENT) {
      const own = this.rate(timeline[at])
      if (own !== rate) force = Math.log1p(own)
      rate = own
      timeline[at + 1] = force
      timeline[at + 2] = 1 + rate
    }
    for (let at = from; at < to; at += MOMENT) {
      const time = timeline[at]
      const accruing = time < period ? time : period
      if (accruing !== 1) timeline[at + 2] = Math.exp(timeline[at + 1] * accruing)
      timeline[at + 1] = Math.exp(-timeline[at + 1] * time)
    }
  }
}
