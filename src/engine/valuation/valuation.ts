/** Values rows of a photo, one employee after another. */
import { yearOf } from '../../model/day.ts'
import { dboFields, type DboField } from '../../model/results/result.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { Group } from '../terms/book.ts'
import { earnedAlike } from './benefit.ts'
import { project, termsOf } from './projection.ts'
import { inCohorts } from './sharing/cohorts.ts'
import { Stages } from './sharing/stages.ts'
import { durationOf, Sums } from './sums.ts'
import { series } from './tables.ts'

/** The service and interest costs of a valuation are those of the coming year. */
export const ONE_YEAR = 1

/** A photo that passed its checks, with the exchange rate of each code of its `entity` column. */
export interface Payroll {
  photo: CheckedPhoto
  exchangeRates: number[]
}

/** Each employee's figures, in the order of the photo, and the payments expected in each year. */
export interface Valued {
  columns: Record<DboField | 'age' | 'service', Float64Array>
  cashFlows: number[]
}

/** Fills the columns at the group's rows. Gives its payments by year, up to its last retirement. */
function valueGroup(
  { photo, exchangeRates }: Payroll,
  { terms, rows }: Group,
  period: number,
  columns: Valued['columns'],
): number[] {
  const { age, service, pvfb, dbo, service_cost, interest_cost, expected_payments, duration } = columns
  const { census } = photo
  const stages = new Stages(census)
  const projected = project(stages, photo, terms, period)
  const { employee, schedule } = projected
  const benefits = earnedAlike(projected.benefits)
  const sums = new Sums(termsOf('sums', terms), period)
  const ordered = inCohorts(census, rows, yearOf(photo.date))
  let longestWait = 0
  for (let at = 0; at < ordered.length; at++) {
    const row = ordered[at]
    stages.work(row)
    sums.clear()
    for (let rank = 0; rank < benefits.length; rank++) {
      const alike = benefits[rank]
      sums.add(alike, projected, exchangeRates[census.entity.codes[row]], alike[0].first(schedule), alike[0].end(schedule))
    }
    longestWait = Math.max(longestWait, schedule.wait)
    age[row] = employee.age
    service[row] = employee.service
    pvfb[row] = sums.pvfb
    dbo[row] = sums.dbo
    service_cost[row] = sums.serviceCost
    interest_cost[row] = sums.interestCost
    expected_payments[row] = sums.expectedPayments
    duration[row] = durationOf(sums.timedDbo, sums.dbo)
  }
  return sums.cashFlows.slice(0, Math.max(1, Math.ceil(longestWait - EPSILON)))
}

/** `period` is τ, over which the service and interest costs run. */
export function valueFully(payroll: Payroll, groups: Group[], period: number): Valued {
  const names = ['age', 'service', ...dboFields]
  const columns = Object.fromEntries(
    names.map((name) => [name, new Float64Array(payroll.photo.census.size)]),
  ) as Valued['columns']
  const cashFlows = series()
  let years = 1
  for (const group of groups) {
    const own = valueGroup(payroll, group, period, columns)
    own.forEach((payments, year) => (cashFlows[year] += payments))
    years = Math.max(years, own.length)
  }
  return { columns, cashFlows: cashFlows.slice(0, years) }
}
