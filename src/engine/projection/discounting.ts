import { sortedScale } from '../../model/schemas/values.ts'
import type { Assumptions } from '../../model/terms.ts'
import { SPAN } from './rates.ts'

/** On a given date, the birthday settles the fractional part of an age. After twelve months of 31 days comes a row for rounded ages. */
export const WHOLE_AGE = 12 * 31
const BIRTHDAYS = WHOLE_AGE + 1

/** An entry holds t, v(t) and the accrual for the middle of one step, then the same for a retirement that ends that step. */
export const ENTRY = 6
const RETIREMENT = 3

/** Tables outlive a valuation only to spare their allocation: each `Discounting` fills anew what it reads. */
const tables: Float64Array[] = []

/** The discount rate of IAS 19 §83, with its factors worked out once for each birthday and step. */
export class Discounting {
  /** One row of entries for each birthday. */
  readonly table: Float64Array
  private readonly period: number
  private readonly terms: Float64Array
  private readonly rates: Float64Array
  private readonly stepsFilled = new Uint8Array(BIRTHDAYS)

  /** `period` is τ. Instances in use at the same time need different `slot`s. */
  constructor(discount: Assumptions['discount'], period: number, slot: number) {
    const points = typeof discount === 'number' ? [[0, discount]] : sortedScale(discount.curve)
    this.table = tables[slot] ??= new Float64Array(BIRTHDAYS * SPAN * ENTRY)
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

  /** Reads t at `index`, and writes after it v(t) = (1 + r)^-t and the accrual (1 + r)^min(t, τ). */
  complete(target: Float64Array, index: number): void {
    const time = target[index]
    const rate = this.rate(time)
    const force = Math.log(1 + rate)
    const accruing = time < this.period ? time : this.period
    target[index + 1] = Math.exp(-force * time)
    target[index + 2] = accruing === 1 ? 1 + rate : Math.exp(force * accruing)
  }

  /** Where the employee's row starts, with `steps` entries filled as if each step ended on a birthday. */
  row({ birthday, fraction }: { birthday: number; fraction: number }, steps: number): number {
    const { table } = this
    const start = birthday * SPAN * ENTRY
    for (let step = this.stepsFilled[birthday]; step < steps; step++) {
      const entry = start + step * ENTRY
      table[entry] = step === 0 ? (1 - fraction) / 2 : step + 0.5 - fraction
      table[entry + RETIREMENT] = 0
      this.complete(table, entry)
      this.stepsFilled[birthday] = step + 1
    }
    return start
  }

  /** Where the factors stand for a retirement `time` from now, which ends the step of that entry. */
  retirement(entry: number, time: number): number {
    const index = entry + RETIREMENT
    if (this.table[index] !== time) {
      this.table[index] = time
      this.complete(this.table, index)
    }
    return index
  }
}
