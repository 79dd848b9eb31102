/** The DBO alone, of the same rows on several profiles: a valuation's sensitivities, or a waterfall's steps. */
import { remembered } from '../collections.ts'
import type { Profile } from '../terms/book.ts'
import { Discounting } from './discounting.ts'
import { earnedValue, Employee } from './path.ts'
import { Valuer, type Payroll } from './valuer.ts'

export interface Revaluation {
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

/** Returns the total on each profile. */
export function revalue(payroll: Payroll, rows: Int32Array, revaluations: Revaluation[]): Float64Array {
  const discountings = new Map<unknown, Discounting>()
  const runs: { employee: Employee; valuer: Valuer; column: Float64Array | null; leads: boolean }[] = []
  revaluations.forEach(({ profile, column }, rank) => {
    const { discount } = profile.assumptions
    const discounting = remembered(discountings, discount, () => new Discounting(discount, 1, discountings.size))
    // A profile that changes only rates takes over the path, and the earned months, of the one before.
    const leads = rank === 0 || !sameTerms(entitlement(profile), entitlement(revaluations[rank - 1].profile))
    runs.push({
      employee: leads ? new Employee() : runs[rank - 1].employee,
      valuer: new Valuer(payroll, profile, discounting),
      column,
      leads,
    })
  })
  const totals = new Float64Array(runs.length)
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]
    for (let rank = 0; rank < runs.length; rank++) {
      const { employee, valuer, column, leads } = runs[rank]
      if (leads) valuer.take(employee, row)
      valuer.project(employee, null)
      if (leads) valuer.valueExits(employee, null, null)
      const dbo = earnedValue(employee)
      totals[rank] += dbo
      if (column !== null) column[row] = dbo
    }
  }
  return totals
}
