import { sortedScale } from '../../model/values/values.ts'
import type { Assumptions } from '../../model/terms/terms.ts'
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

  /** Writes v and r at each of `times` + `years`, in pairs that stand `stride` apart. It is quickest where the times are in order. */
  tabulate(times: Float64Array, years: number, pairs: Float64Array, from: number, stride: number): void {
    const { quarters } = this
    for (let rank = 0, at = from; rank < times.length;) {
      const quarter = (times[rank] * 4) | 0
      const middle = (quarter + 0.5) * 0.25
      const row = (quarter + 4 * years) * ROW
      while (quarters.length <= row) this.expand()
      const a0 = quarters[row + SERIES]
      if (Number.isNaN(a0)) {
        const time = times[rank++] + years
        pairs[at + 1] = this.rate(time)
        pairs[at] = Math.exp(-time * Math.log1p(pairs[at + 1]))
        at += stride
        continue
      }
      const rate = quarters[row]
      const slope = quarters[row + 1]
      const a1 = quarters[row + 3]
      const a2 = quarters[row + 4]
      const a3 = quarters[row + 5]
      const a4 = quarters[row + 6]
      const a5 = quarters[row + 7]
      const a6 = quarters[row + 8]
      const a7 = quarters[row + 9]
      do {
        const gap = times[rank] - middle
        pairs[at] = ((((((a7 * gap + a6) * gap + a5) * gap + a4) * gap + a3) * gap + a2) * gap + a1) * gap + a0
        pairs[(at + 1) | 0] = rate + slope * gap
        at = (at + stride) | 0
      } while (++rank < times.length && ((times[rank] * 4) | 0) === quarter)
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
