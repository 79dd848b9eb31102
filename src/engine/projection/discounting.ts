import { sortedScale } from '../../model/schemas/values.ts'
import type { Assumptions } from '../../model/terms.ts'
import type { Employee } from './employee.ts'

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
  private readonly terms: Float64Array
  private readonly rates: Float64Array
  private readonly timelines = new Array<number[] | undefined>(WHOLE_AGE + 1).fill(undefined)
  private readonly filled = new Uint8Array(WHOLE_AGE + 1)
  /** Long enough for most careers; a longer one makes its timeline grow. */
  private readonly blank = Array.from({ length: AT_STEPS + 42 * MOMENT }, () => NaN)

  /** `period` is τ. */
  constructor(discount: Assumptions['discount'], period: number) {
    const points = typeof discount === 'number' ? [[0, discount]] : sortedScale(discount.curve)
    this.period = period
    this.terms = Float64Array.from(points, ([term]) => term)
    this.rates = Float64Array.from(points, ([, rate]) => rate)
  }

  /** r(t): the spot curve is linear between its terms and flat outside them. */
  rate(time: number): number {
    const { terms, rates } = this
    let low = 0
    let high = terms.length - 1
    if (time >= terms[high]) return rates[high]
    if (time <= terms[0]) return rates[0]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if (terms[middle] <= time) low = middle
      else high = middle
    }
    return rates[low] + ((rates[high] - rates[low]) * (time - terms[low])) / (terms[high] - terms[low])
  }

  /** The employee's timeline, which holds until the next call. */
  timeline({ age, fraction, birthday, steps, shortStep }: Employee, retirementAge: number): number[] {
    const timeline = (this.timelines[birthday] ??= this.blank.slice())
    for (let step = this.filled[birthday]; step < steps; step++) {
      timeline[AT_STEPS + step * MOMENT] = step === 0 ? (1 - fraction) / 2 : step + 0.5 - fraction
      this.complete(timeline, AT_STEPS + step * MOMENT)
      this.filled[birthday] = step + 1
    }
    // Someone past the retirement age retires at once.
    const wait = steps === 0 ? 0 : retirementAge - age
    if (timeline[AT_RETIREMENT] !== wait) {
      timeline[AT_RETIREMENT] = wait
      this.complete(timeline, AT_RETIREMENT)
    }
    if (shortStep >= 0) {
      const middle = ((shortStep === 0 ? 0 : shortStep - fraction) + wait) / 2
      if (timeline[AT_SHORT_STEP] !== middle) {
        timeline[AT_SHORT_STEP] = middle
        this.complete(timeline, AT_SHORT_STEP)
      }
    }
    return timeline
  }

  /** Reads t, and writes after it v(t) = (1 + r)^-t and the accrual (1 + r)^min(t, τ). */
  private complete(timeline: number[], at: number): void {
    const time = timeline[at]
    const rate = this.rate(time)
    const force = Math.log(1 + rate)
    const accruing = time < this.period ? time : this.period
    timeline[at + 1] = Math.exp(-force * time)
    timeline[at + 2] = accruing === 1 ? 1 + rate : Math.exp(force * accruing)
  }
}
