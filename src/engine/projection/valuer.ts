import { dayOfMonth, monthOf } from '../../model/day.ts'
import type { Assumptions } from '../../model/terms.ts'
import type { TraceStep } from '../../model/trace.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { Profile } from '../terms/book.ts'
import { rounded } from '../years.ts'
import { compileBenefits, type CompiledBenefit } from './benefit.ts'
import { Discounting } from './discounting.ts'
import { valueExits, type Tally, type ValuedExit } from './exits.ts'
import { Employee, project } from './path.ts'
import { ratesOf, type Rates } from './rates.ts'

/** A photo that passed its checks, with its monthly salaries in the currency of the results. */
export interface Payroll {
  photo: CheckedPhoto
  salaries: Float64Array
}

/** Values employees on one profile. Totals, sensitivities, a waterfall's steps and traces all come through `value`. */
export class Valuer {
  readonly employee = new Employee()
  readonly discounting: Discounting
  private readonly payroll: Payroll
  private readonly assumptions: Assumptions
  private readonly rates: Rates
  private readonly benefits: CompiledBenefit[]
  private readonly tally: Tally

  constructor(payroll: Payroll, { assumptions, rules }: Profile, tally: Tally) {
    this.payroll = payroll
    this.assumptions = assumptions
    this.rates = ratesOf(assumptions)
    this.discounting = new Discounting(assumptions.discount, tally.period)
    this.benefits = compileBenefits(rules)
    this.tally = tally
  }

  /** Leaves the row's sums in the tally, and returns its number of steps. */
  value(row: number, steps: TraceStep[] | null, exits: ValuedExit[] | null): number {
    const { employee, assumptions, benefits, tally } = this
    const { photo, salaries } = this.payroll
    const birth = photo.census.birthDate[row]
    employee.age = rounded(photo.ages[row], assumptions.age_rounding)
    employee.service = rounded(photo.services[row], assumptions.service_rounding)
    employee.pay = salaries[row] * (1 + assumptions.charges)
    // Sex is empty only where one table serves both.
    employee.sex = Math.max(0, photo.census.sex[row] - 1)
    employee.birthday = assumptions.age_rounding === 'exact' ? (monthOf(birth) - 1) * 31 + dayOfMonth(birth) - 1 : 0
    const count = project(employee, this.rates, this.discounting, steps)
    tally.clear()
    for (let benefit = 0; benefit < benefits.length; benefit++) valueExits(benefits[benefit], employee, count, tally, exits)
    return count
  }
}
