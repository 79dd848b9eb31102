/** The DBO alone, of the same rows on several profiles: a valuation's sensitivities, or a waterfall's steps. */
import { remembered } from '../../model/remembered.ts'
import type { Profile } from '../terms/book.ts'
import { birthdaysOf } from './birthdays.ts'
import { cohortsOf, oneByOne } from './cohorts.ts'
import { Discounting, momentOf } from './discounting.ts'
import { Employee } from './employee.ts'
import type { Path } from './exits.ts'
import { goesByService } from './rates.ts'
import { Valuer, type Payroll } from './valuer.ts'

interface Revaluation {
  profile: Profile
  /** Takes each row's DBO, where more than the total is wanted. */
  column: Float64Array | null
}

/** Terms that read the same give the same figures, which need not be worked out again. */
export const sameTerms = (a: object, b: object): boolean => a === b || JSON.stringify(a) === JSON.stringify(b)

/** What settles when exits fall and what each has earned. Rates have no say in it. */
function entitlement({ rules, assumptions }: Profile): object {
  return [rules, assumptions.retirement_age, assumptions.age_rounding, assumptions.service_rounding]
}

/** The DBO of a path whose earnings are already known: they depend on when exits fall, not on any rate. */
function earnedValue(employee: Employee, { timeline, weights, loading, carriedLoading }: Path, earnings: number[]): number {
  let value = 0
  for (let step = employee.steps; step >= 0; step--) {
    const index = (2 * step) | 0
    const earned = weights[index] * earnings[index] + weights[(index + 1) | 0] * earnings[(index + 1) | 0]
    value += earned * timeline[momentOf(employee, step)] * (step === 0 ? loading : carriedLoading)
  }
  return value
}

/** Returns the total on each profile. */
export function revalue(payroll: Payroll, rows: Int32Array, revaluations: Revaluation[]): Float64Array {
  const profiles = revaluations.map(({ profile }) => profile)
  const birthdays = birthdaysOf(payroll.photo, rows, profiles)
  const discountings = new Map<unknown, Discounting>()
  const valuers = profiles.map((profile) => {
    const { discount } = profile.assumptions
    return new Valuer(
      payroll,
      profile,
      remembered(discountings, discount, () => new Discounting(discount, 1, birthdays)),
    )
  })
  // A profile that changes only rates takes over the earnings of the one before.
  const leads = revaluations.map(
    ({ profile }, rank) => rank === 0 || !sameTerms(entitlement(profile), entitlement(revaluations[rank - 1].profile)),
  )
  const alone = revaluations.some(({ profile, column }) => column !== null || goesByService(profile.assumptions.turnover))
  const { firsts, next } = alone ? oneByOne(rows) : cohortsOf(payroll.photo.census, rows)
  const totals = new Float64Array(valuers.length)
  const employee = new Employee()
  for (let cohort = 0; cohort < firsts.length; cohort++) {
    const first = firsts[cohort]
    let earnings = valuers[0].earnings
    for (let rank = 0; rank < valuers.length; rank++) {
      const valuer = valuers[rank]
      if (leads[rank]) valuer.take(employee, rows[first])
      valuer.project(employee)
      if (leads[rank]) {
        earnings = valuer.earnings
        for (let index = 2 * employee.steps + 1; index >= 0; index--) earnings[index] = 0
        for (let at = first; at >= 0; at = next[at]) {
          if (at !== first) valuer.take(employee, rows[at])
          valuer.value(employee, null)
        }
      }
      const dbo = earnedValue(employee, valuer.path, earnings)
      const { column } = revaluations[rank]
      totals[rank] += dbo
      if (column !== null) column[rows[first]] = dbo
    }
  }
  return totals
}
