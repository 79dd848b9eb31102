/** Values rows of a photo, one employee after another. */
import { dboFields, type DboField } from '../../model/results/result.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import type { Group, Profile } from '../terms/book.ts'
import { earnedAlike, type PlanBenefit } from './benefit.ts'
import type { Payroll } from './payroll.ts'
import { project, termsOf, type Projection } from './projection.ts'
import { allInCohorts } from './sharing/cohorts.ts'
import { inSlices, newColumns, type Slice, type Worked } from './sharing/slices.ts'
import { Stages } from './sharing/stages.ts'
import { durationOf, Sums } from './sums.ts'

/** The service and interest costs of a valuation are those of the coming year. */
export const ONE_YEAR = 1

/** Each employee's figures, in the order of the photo, and the payments expected in each year. */
export interface Valued {
  columns: Record<DboField | 'age' | 'service', Float64Array>
  cashFlows: number[]
}

interface Valuing {
  profile: Profile
  period: number
}

/** Values one row after another, on one profile. */
class Valuer {
  /** The time to the last retirement so far. */
  longestWait = NaN
  readonly sums: Sums
  private readonly slice: Slice<Valuing>
  private readonly columns: Valued['columns']
  private readonly stages: Stages
  private readonly projection: Projection
  private readonly benefits: PlanBenefit[][]

  constructor(slice: Slice<Valuing>, columns: Valued['columns']) {
    const { profile, period } = slice.terms
    this.slice = slice
    this.columns = columns
    this.stages = new Stages(slice.photo.census)
    this.projection = project(this.stages, slice.photo, profile, period)
    this.benefits = earnedAlike(this.projection.benefits)
    this.sums = new Sums(termsOf('sums', profile), period)
    this.longestWait = 0
  }

  valueAll(rows: Int32Array): void {
    for (let at = 0; at < rows.length; at++) this.value(rows[at])
  }

  private value(row: number): void {
    const { slice, columns, projection, benefits, sums } = this
    const { employee, schedule } = projection
    const exchangeRate = slice.exchangeRates[slice.photo.census.entity.codes[row]]
    this.stages.work(row)
    sums.clear()
    for (let rank = 0; rank < benefits.length; rank++) sums.add(benefits[rank], projection, exchangeRate)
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

const FIELDS = ['age', 'service', ...dboFields] as const

const byField = (columns: Float64Array[]): Valued['columns'] =>
  Object.fromEntries(FIELDS.map((field, rank) => [field, columns[rank]])) as Valued['columns']

/** Its sums are the payments of each year, up to its last retirement. */
export function valueSlice(slice: Slice<Valuing>): Worked {
  const { census } = slice.photo
  const columns = newColumns(FIELDS.length, census.size)
  const valuer = new Valuer(slice, byField(columns))
  valuer.valueAll(allInCohorts(slice.photo))
  return { columns, sums: valuer.sums.cashFlows.slice(0, Math.max(1, Math.ceil(valuer.longestWait - EPSILON))) }
}

/** `period` is τ, over which the service and interest costs run. */
export function valueFully(payroll: Payroll, groups: Group[], period: number): Valued {
  const valuings = groups.map(({ terms, rows }) => ({ terms: { profile: terms, period }, rows }))
  const { columns, sums } = inSlices(payroll, valuings, FIELDS.length, valueSlice)
  return { columns: byField(columns), cashFlows: sums.length > 0 ? sums : [0] }
}
