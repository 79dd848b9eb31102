/** The `dbo` alone, of the same rows on several profiles: a valuation's sensitivities, or a waterfall's steps. */
import { yearOf } from '../../model/day.ts'
import type { Profile } from '../terms/book.ts'
import { project } from './projection.ts'
import { Rights } from './rights.ts'
import { cohortOf, inCohorts } from './sharing/cohorts.ts'
import { Stages } from './sharing/stages.ts'
import { ONE_YEAR, type Payroll } from './valuation.ts'

/** Gives the total on each profile, and fills its column where there are `columns`. */
export function revalue(payroll: Payroll, rows: Int32Array, profiles: Profile[], columns?: Float64Array[]): Float64Array {
  const { census, date } = payroll.photo
  const stages = new Stages(census)
  const exchangeRateOf = (row: number): number => payroll.exchangeRates[census.entity.codes[row]]
  const projections = profiles.map((profile) => project(stages, payroll.photo, profile, ONE_YEAR))
  const rights = projections.map((projection) =>
    projection.benefits.map((benefit) => {
      const { schedule, salary, raises } = projection
      // Where a payment is in proportion to the salary, not even its growth has a say.
      const growth = benefit.money !== null || salary.slices !== null ? raises : null
      return stages.share(
        'rights',
        null,
        [benefit, schedule, salary, growth],
        () => new Rights(benefit, projection, exchangeRateOf),
      )
    }),
  )
  const distinct = [...new Set(rights.flat())]
  // For totals alone, a whole cohort's rights are gathered before they are valued.
  const byCohort = !columns && projections.every(({ decrements, raises }) => !decrements.isPersonal && !raises.isPersonal)
  const totals = new Float64Array(profiles.length)
  const ordered = inCohorts(census, rows, yearOf(date))
  for (let at = 0; at < ordered.length; at++) {
    const row = ordered[at]
    stages.work(row)
    if (byCohort && at + 1 < ordered.length && cohortOf(census, ordered[at + 1]) === cohortOf(census, row)) continue
    for (let rank = 0; rank < projections.length; rank++) {
      let dbo = 0
      for (const each of rights[rank]) dbo += each.obligationOn(projections[rank])
      totals[rank] += dbo
      if (columns) columns[rank][row] = dbo
    }
    for (const each of distinct) each.clear()
  }
  return totals
}
