import { sortedScale } from '../../model/schemas/values.ts'
import type { Assumptions } from '../../model/terms.ts'
import { doubles } from './rates.ts'

/** A quarter's row holds r at its middle and the slope of r, then the terms of v's Taylor series there, from degree 0. */
const SERIES = 2
const DEGREE = 7
const ROW = SERIES + DEGREE + 1

/** Up to this forward force and this yearly change in ln(1 + r), the terms left out come to less than 1e-15 of v. */
const MOST_FORCE = 0.24
const MOST_STEEPNESS = 0.005

/**
 * The discount rate of IAS 19 §83, and v(t) = (1 + r(t))^-t. A valuation wants some ten thousand factors, so within each quarter
 * of a year they come from a series, which is several times quicker than a logarithm and an exponential, and as precise.
 */
export class Curve {
  /** The curve's points, between one at 0 and one that is never reached. */
  private readonly terms: number[]
  private readonly rates: number[]
  private readonly quarters = doubles(0)
  private readonly derivative = doubles(DEGREE)

  constructor(discount: Assumptions['discount']) {
    const given = typeof discount === 'number' ? [[0, discount]] : sortedScale(discount.curve)
    const points = [[0, given[0][1]], ...given.filter(([term]) => term > 0), [Infinity, given.at(-1)![1]]]
    this.terms = points.map(([term]) => term)
    this.rates = points.map(([, rate]) => rate)
  }

  /** r(t): the spot curve is linear between its terms and flat outside them. */
  rate(time: number): number {
    const point = this.pointAt(time)
    return this.rates[point] + this.slope(point) * (time - this.terms[point])
  }

  /** Reads a t at `from`, and writes pairs of v and r from there up to `to`: at t + `years`, a year later, and so on. */
  tabulate(pairs: number[], from: number, to: number, years: number): void {
    const { quarters } = this
    const time = pairs[from]
    const gap = time - (((time * 4) | 0) + 0.5) * 0.25
    const quarter = ((time * 4) | 0) + 4 * years
    while (quarters.length < (quarter + 2 * (to - from)) * ROW) this.expand()
    for (let at = from, row = quarter * ROW; at < to; at = (at + 2) | 0, row = (row + 4 * ROW) | 0) {
      // Horner's rule, written out since a loop would cost more than its sums.
      let factor = quarters[(row + 9) | 0] * gap + quarters[(row + 8) | 0]
      factor = (factor * gap + quarters[(row + 7) | 0]) * gap + quarters[(row + 6) | 0]
      factor = (factor * gap + quarters[(row + 5) | 0]) * gap + quarters[(row + 4) | 0]
      factor = (factor * gap + quarters[(row + 3) | 0]) * gap + quarters[(row + 2) | 0]
      let rate = quarters[row] + quarters[(row + 1) | 0] * gap
      if (Number.isNaN(factor)) {
        const own = time + (years + (at - from) / 2)
        rate = this.rate(own)
        factor = Math.exp(-own * Math.log1p(rate))
      }
      pairs[at] = factor
      pairs[(at + 1) | 0] = rate
    }
  }

  /** The last point at or before that time. */
  private pointAt(time: number): number {
    let [low, high] = [0, this.terms.length - 1]
    while (high - low > 1) {
      const middle = (low + high) >> 1
      if (this.terms[middle] <= time) low = middle
      else high = middle
    }
    return low
  }

  private slope(point: number): number {
    return (this.rates[point + 1] - this.rates[point]) / (this.terms[point + 1] - this.terms[point])
  }

  /** Adds the next quarter's row. It has no series where the curve bends or is too steep, nor at the start, where v is exactly 1. */
  private expand(): void {
    const { quarters, derivative } = this
    const series = quarters.length + SERIES
    const start = quarters.length / ROW / 4
    const middle = start + 0.125
    const point = this.pointAt(start)
    const slope = this.slope(point)
    const rate = this.rates[point] + slope * (middle - this.terms[point])
    const steepness = slope / (1 + rate)
    let logTerm = Math.log1p(rate)
    const isSmooth =
      start > 0 &&
      this.terms[point + 1] >= start + 0.25 &&
      Math.abs(steepness) <= MOST_STEEPNESS &&
      Math.abs(logTerm + middle * steepness) <= MOST_FORCE
    quarters.push(rate, slope, isSmooth ? Math.exp(-middle * logTerm) : NaN)
    // v' = v × (ln v)', where ln v = -t × ln(1 + r). So each term of v follows from the earlier ones.
    for (let degree = 1, power = steepness; degree <= DEGREE; degree++, power *= -steepness) {
      derivative[degree - 1] = -(middle * power + degree * logTerm)
      logTerm = power / degree
      let sum = 0
      for (let rank = 0; rank < degree; rank++) sum += derivative[rank] * quarters[series + degree - 1 - rank]
      quarters.push(sum / degree)
    }
  }
}
