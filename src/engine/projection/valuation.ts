import { dboFields, type DboField } from '../../model/result.ts'
import type { Group } from '../terms/book.ts'
import { paymentYear, Tally } from './exits.ts'
import { times } from './path.ts'
import { Valuer, type Payroll } from './valuer.ts'

/** Each employee's figures, in the order of the photo, and the payments expected in each year. */
export interface Valued {
  columns: Record<DboField | 'age' | 'service', Float64Array>
  cashFlows: number[]
}

export const durationOf = (timedDbo: number, dbo: number): number => (dbo === 0 ? 0 : timedDbo / dbo)

/** `period` is τ, over which the service and interest costs run. */
export function valueFully(payroll: Payroll, groups: Group[], period: number): Valued {
  const names = ['age', 'service', ...dboFields]
  const columns = Object.fromEntries(names.map((name) => [name, new Float64Array(payroll.salaries.length)])) as Valued['columns']
  const { age, service, pvfb, dbo, service_cost, interest_cost, expected_payments, duration } = columns
  const tally = new Tally(true, period)
  let lastYear = 0
  for (const { terms, rows } of groups) {
    const valuer = new Valuer(payroll, terms, tally)
    for (let at = 0; at < rows.length; at++) {
      const row = rows[at]
      const steps = valuer.value(row, null, null)
      lastYear = Math.max(lastYear, paymentYear(times[steps]))
      age[row] = valuer.employee.age
      service[row] = valuer.employee.service
      pvfb[row] = tally.pvfb
      dbo[row] = tally.dbo
      service_cost[row] = tally.serviceCost
      interest_cost[row] = tally.interestCost
      expected_payments[row] = tally.expectedPayments
      duration[row] = durationOf(tally.timedDbo, tally.dbo)
    }
  }
  return { columns, cashFlows: Array.from(tally.cashFlows.subarray(0, lastYear + 1)) }
}

/** Writes the DBO alone of each of the group's rows into `dbo`. */
export function revalue(payroll: Payroll, { terms, rows }: Group, dbo: Float64Array): void {
  const tally = new Tally(false, 1)
  const valuer = new Valuer(payroll, terms, tally)
  for (let at = 0; at < rows.length; at++) {
    valuer.value(rows[at], null, null)
    dbo[rows[at]] = tally.dbo
  }
}

/** Terms that read the same give the same figures, which need not be worked out again. */
export const sameTerms = (a: object, b: object): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)
