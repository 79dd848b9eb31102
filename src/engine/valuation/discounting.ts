/** Stage 8: what each payment is worth today, and how that value grows over the period `τ`. */
import type { TermsOf } from '../../model/terms/terms.ts'
import { sortedScale } from '../../model/values/values.ts'
import type { Schedule } from './schedule.ts'
import { Polynomials } from './sharing/polynomials.ts'
import { series } from './tables.ts'

type Terms = TermsOf<'discounting'>

/** r(t), the discount rate of IAS 19 §83. A spot curve is linear between its terms, and flat beyond them. */
export function spotRates(discount: Terms['discount']): (t: number) => number {
  const points = typeof discount === 'number' ? [[0, discount]] : sortedScale(discount.curve)
  const [terms, rates] = [0, 1].map((part) => Float64Array.from(points, (point) => point[part]))
  return (t) => {
    const next = terms.findIndex((term) => term > t)
    if (next <= 0) return rates[next === 0 ? 0 : rates.length - 1]
    return rates[next - 1] + ((rates[next] - rates[next - 1]) * (t - terms[next - 1])) / (terms[next] - terms[next - 1])
  }
}

export class Discounting {
  readonly isPersonal: boolean
  /** r(t), (1 + r(t))^−t and (1 + r(t))^min(t, τ), for each of the schedule's payments. */
  readonly rate = series()
  readonly factor = series()
  readonly accrual = series()

  private readonly schedule: Schedule
  private readonly period: number
  private readonly rates: Polynomials
  private readonly factors: Polynomials
  /** The time for which each figure above stands. People who share a birthday share nearly all their times. */
  private readonly known = series().fill(NaN)

  constructor({ discount }: Terms, period: number, schedule: Schedule) {
    const rateAt = spotRates(discount)
    this.schedule = schedule
    this.period = period
    this.rates = new Polynomials(rateAt)
    this.factors = new Polynomials((t) => Math.exp(-t * Math.log1p(rateAt(t))))
    this.isPersonal = schedule.isPersonal
  }

  work(): void {
    const { rate, factor, accrual, known, period } = this
    const { payments, time } = this.schedule
    for (let payment = 0; payment < payments; payment++) {
      const t = time[payment]
      if (t === known[payment]) continue
      known[payment] = t
      rate[payment] = this.rates.at(t)
      factor[payment] = this.factors.at(t)
      accrual[payment] = t < period ? 1 / factor[payment] : period === 1 ? 1 + rate[payment] : (1 + rate[payment]) ** period
    }
  }
}
