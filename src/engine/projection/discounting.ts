import { sortedScale } from '../../model/schemas/values.ts'
import type { Assumptions } from '../../model/terms.ts'
import { SPAN } from './rates.ts'

/** Twelve months of 31 days: on a given date, the birthday settles the fractional part of an age. */
const BIRTHDAYS = 12 * 31

/**
 * v(t) and the accrual at the middle of each step that ends on a birthday, in pairs, one row for each birthday.
 * It is kept between valuations only to spare its allocation: each `Discounting` fills anew what it reads.
 */
export const midStepFactors = new Float64Array(BIRTHDAYS * SPAN * 2)

/** When the middle of such a step falls, for someone `fraction` of a year past their birthday. */
export const midStepTime = (step: number, fraction: number): number => (step === 0 ? (1 - fraction) / 2 : step + 0.5 - fraction)

/** The discount rate of IAS 19 §83. Only the latest instance may be used, as all share `midStepFactors`. */
export class Discounting {
  /** τ, the period of the service and interest costs. */
  readonly period: number
  private readonly terms: Float64Array
  private readonly rates: Float64Array
  private readonly stepsFilled = new Uint8Array(BIRTHDAYS)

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

  /** Writes v(t) = (1 + r)^-t at `index`, and after it the accrual (1 + r)^min(t, τ). */
  write(factors: Float64Array, index: number, time: number): void {
    const rate = this.rate(time)
    const force = Math.log(1 + rate)
    const accruing = Math.min(time, this.period)
    factors[index] = Math.exp(-force * time)
    factors[index + 1] = accruing === 1 ? 1 + rate : Math.exp(force * accruing)
  }

  /** Where that birthday's row starts in `midStepFactors`, with at least `steps` of it filled. */
  row(birthday: number, fraction: number, steps: number): number {
    const start = birthday * SPAN * 2
    for (let step = this.stepsFilled[birthday]; step < steps; step++) {
      this.write(midStepFactors, start + 2 * step, midStepTime(step, fraction))
      this.stepsFilled[birthday] = step + 1
    }
    return start
  }
}
