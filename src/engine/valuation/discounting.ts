/** Stage 8: what each payment is worth today, and how that value grows over the period `τ`. */
import type { TermsOf } from '../../model/terms/terms.ts'
import type { Schedule } from './schedule.ts'
import { Polynomials } from './sharing/polynomials.ts'
import { series, StepTable } from './tables.ts'

type Terms = TermsOf<'discounting'>

/** r(t), the discount rate of IAS 19 §83. A spot curve is linear between its terms, and flat beyond them. */
export class SpotCurve {
  private readonly terms: number[]
  private readonly rates: number[]
  /** The first term beyond the time that was last asked for, near which the next one usually lies. */
  private next = 0

  constructor(discount: Terms['discount']) {
    ;({ keys: this.terms, values: this.rates } = new StepTable(typeof discount === 'number' ? { 0: discount } : discount.curve))
  }

  at(t: number): number {
    const { terms, rates } = this
    let { next } = this
    while (next > 0 && terms[next - 1] > t) next--
    while (next < terms.length && terms[next] <= t) next++
    this.next = next
    if (next === 0 || next === terms.length) return rates[next === 0 ? 0 : next - 1]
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
  private readonly curve: SpotCurve
  private readonly factors: Polynomials

  constructor({ discount }: Terms, period: number, schedule: Schedule) {
    const curve = new SpotCurve(discount)
    this.schedule = schedule
    this.period = period
    this.curve = curve
    this.factors = new Polynomials((t) => Math.exp(-t * Math.log1p(curve.at(t))))
    this.isPersonal = schedule.isPersonal
  }

  work(): void {
    const { rate, factor, accrual, period } = this
    const { kept, payments, time } = this.schedule
    for (let payment = kept; payment < payments; payment++) {
      const t = time[payment]
      rate[payment] = this.curve.at(t)
      factor[payment] = this.factors.at(t)
      accrual[payment] = t < period ? 1 / factor[payment] : period === 1 ? 1 + rate[payment] : (1 + rate[payment]) ** period
    }
  }
}
