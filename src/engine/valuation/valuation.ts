/** Values rows of a photo, one employee after another. */
import { yearOf } from '../../model/day.ts'
import { dboFields, type DboField } from '../../model/results/result.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { Group, Profile } from '../terms/book.ts'
import { earnedAlike, type PlanBenefit } from './benefit.ts'
import { project, termsOf, type Projection } from './projection.ts'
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

/** Values one row after another, on one profile. */
class Valuer {
  /** The time to the last retirement so far. */
  longestWait = NaN
  readonly sums: Sums
  private readonly payroll: Payroll
  private readonly columns: Valued['columns']
  private readonly stages: Stages
  private readonly projection: Projection
  private readonly benefits: PlanBenefit[][]

  constructor(payroll: Payroll, profile: Profile, period: number, columns: Valued['columns']) {
    this.payroll = payroll
    this.columns = columns
    this.stages = new Stages(payroll.photo.census)
    this.projection = project(this.stages, payroll.photo, profile, period)
    this.benefits = earnedAlike(this.projection.benefits)
    this.sums = new Sums(termsOf('sums', profile), period)
    this.longestWait = 0
  }

  value(row: number): void {
    const { payroll, columns, projection, benefits, sums } = this
    const { employee, schedule } = projection
    const exchangeRate = payroll.exchangeRates[payroll.photo.census.entity.codes[row]]
    this.stages.work(row)
    sums.clear()
    for (let rank = 0; rank < benefits.length; rank++) {
      const alike = benefits[rank]
      sums.add(alike, projection, exchangeRate, alike[0].first(schedule), alike[0].end(schedule))
    }
    this.longestWait = Math.max(this.longestWait, schedule.wait)
    columns.age[row] = employee.age
    columns.service[row] = employee.service
    columns.pvfb[row] = sums.pvfb
    columns.dbo[row] = sums.dbo
    columns.service_cost[row] = sums.serviceCost
    columns.interest_cost[row] = sums.interestCost
    columns.expected_payments[row] = sums.expectedPayments
    columns.duration[row] = durationOf(sums.timedDbo, sums.dbo)
  }
}

/** Fills the columns at the group's rows. Gives its payments by year, up to its last retirement. */
function valueGroup(payroll: Payroll, { terms, rows }: Group, period: number, columns: Valued['columns']): number[] {
  const { census, date } = payroll.photo
  const valuer = new Valuer(payroll, terms, period, columns)
  inCohorts(census, rows, yearOf(date)).forEach((row) => valuer.value(row))
  return valuer.sums.cashFlows.slice(0, Math.max(1, Math.ceil(valuer.longestWait - EPSILON)))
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
