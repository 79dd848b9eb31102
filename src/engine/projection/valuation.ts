import { dboFields, type DboField } from '../../model/results/result.ts'
import type { Group } from '../terms/book.ts'
import { birthdaysOf } from './birthdays.ts'
import { Discounting, newTimeline } from './discounting.ts'
import { paymentYear } from './exits.ts'
import { Employee } from './employee.ts'
import { Tally } from './tally.ts'
import { Valuer, type Payroll } from './valuer.ts'

/** Each employee's figures, in the order of the photo, and the payments expected in each year. */
export interface Valued {
  columns: Record<DboField | 'age' | 'service', Float64Array>
  cashFlows: number[]
}

export const durationOf = (timedDbo: number, dbo: number): number => (dbo === 0 ? 0 : timedDbo / dbo)

/** Fills the columns at those rows, and returns the year of their last payment. */
function valueRows(valuer: Valuer, rows: Int32Array, tally: Tally, columns: Valued['columns']): number {
  const { age, service, pvfb, dbo, service_cost, interest_cost, expected_payments, duration } = columns
  const employee = new Employee()
  let lastYear = 0
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]
    valuer.take(employee, row)
    valuer.project(employee)
    valuer.value(employee, tally)
    lastYear = Math.max(lastYear, paymentYear(employee.wait))
    age[row] = employee.age
    service[row] = employee.service
    pvfb[row] = tally.pvfb
    dbo[row] = tally.dbo
    service_cost[row] = tally.serviceCost
    interest_cost[row] = tally.interestCost
    expected_payments[row] = tally.expectedPayments
    duration[row] = durationOf(tally.timedDbo, tally.dbo)
  }
  return lastYear
}

/** Groups are valued one at a time, so one timeline serves them all, and stays in the processor's cache. */
const timeline = newTimeline()

/** `period` is τ, over which the service and interest costs run. */
export function valueFully(payroll: Payroll, groups: Group[], period: number): Valued {
  const names = ['age', 'service', ...dboFields]
  const columns = Object.fromEntries(names.map((name) => [name, new Float64Array(payroll.salaries.length)])) as Valued['columns']
  const tally = new Tally(period)
  let lastYear = 0
  for (const { terms, rows } of groups) {
    const birthdays = birthdaysOf(payroll.photo, rows, [terms])
    const valuer = new Valuer(payroll, terms, new Discounting(terms.assumptions.discount, period, birthdays, timeline))
    lastYear = Math.max(lastYear, valueRows(valuer, rows, tally, columns))
  }
  return { columns, cashFlows: tally.cashFlows.slice(0, lastYear + 1) }
}
