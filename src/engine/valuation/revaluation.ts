/** The `dbo` alone, of the same rows on several profiles: a valuation's sensitivities, or a waterfall's steps. */
import type { Group, Profile } from '../terms/book.ts'
import type { Payroll } from './payroll.ts'
import { project } from './projection.ts'
import { Rights } from './rights.ts'
import { allInCohorts, cohortOf } from './sharing/cohorts.ts'
import { inSlices, newColumns, type Slice, type Worked } from './sharing/slices.ts'
import { Stages } from './sharing/stages.ts'
import { series } from './tables.ts'
import { ONE_YEAR } from './valuation.ts'

export function revalueSlice(slice: Slice<{ profiles: Profile[]; byEmployee: boolean }>): Worked {
  const { profiles, byEmployee } = slice.terms
  const { census } = slice.photo
  const stages = new Stages(census)
  const exchangeRateOf = (row: number): number => slice.exchangeRates[census.entity.codes[row]]
  const projections = profiles.map((profile) => project(stages, slice.photo, profile, ONE_YEAR))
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
  const byCohort = !byEmployee && projections.every(({ decrements, raises }) => !decrements.isPersonal && !raises.isPersonal)
  const totals = series(profiles.length)
  const columns = newColumns(byEmployee ? profiles.length : 0, census.size)
  const ordered = allInCohorts(slice.photo)
  for (let at = 0; at < ordered.length; at++) {
    const row = ordered[at]
    stages.work(row)
    if (byCohort && at + 1 < ordered.length && cohortOf(census, ordered[at + 1]) === cohortOf(census, row)) continue
    for (let rank = 0; rank < projections.length; rank++) {
      let dbo = 0
      for (const each of rights[rank]) dbo += each.obligationOn(projections[rank])
      totals[rank] += dbo
      if (byEmployee) columns[rank][row] = dbo
    }
    for (const each of distinct) each.clear()
  }
  return { columns, sums: totals }
}

/** Each group has as many profiles. Gives the total on each, and its column if `width` is their number rather than 0. */
export function revalue(payroll: Payroll, groups: Group<Profile[]>[], width = 0): Worked {
  const revaluings = groups.map(({ terms, rows }) => ({ terms: { profiles: terms, byEmployee: width > 0 }, rows }))
  return inSlices(payroll, revaluings, width, revalueSlice)
}
