import { EPSILON } from '../../model/terms/scale.ts'
import type { Assumptions } from '../../model/terms/terms.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { Profile } from '../terms/book.ts'
import { rounded } from '../years.ts'
import { passesOf, type CompiledBenefit } from './benefit.ts'
import { dayInYear, WHOLE_AGE } from './birthdays.ts'
import { Decrements } from './decrements.ts'
import type { Discounting } from './discounting.ts'
import type { Employee } from './employee.ts'
import { noEarnings, Path, valueExits } from './exits.ts'
import type { Tally } from './tally.ts'

/** A photo that passed its checks, with its monthly salaries in the currency of the results. */
export interface Payroll {
  photo: CheckedPhoto
  salaries: Float64Array
}

/** Values employees on one profile. Totals, sensitivities, a waterfall's steps and traces all come through here. */
export class Valuer {
  readonly path: Path
  readonly earnings = noEarnings()
  readonly decrements: Decrements
  readonly discounting: Discounting
  private readonly benefits: CompiledBenefit[]
  private readonly payroll: Payroll
  private readonly ageRounding: Assumptions['age_rounding']
  private readonly serviceRounding: Assumptions['service_rounding']
  private readonly retirementAge: number
  private readonly charges: number

  constructor(payroll: Payroll, { assumptions, rules }: Profile, discounting: Discounting) {
    this.decrements = new Decrements(assumptions)
    this.benefits = passesOf(rules)
    this.payroll = payroll
    this.discounting = discounting
    this.path = new Path(discounting.timeline)
    this.ageRounding = assumptions.age_rounding
    this.serviceRounding = assumptions.service_rounding
    this.retirementAge = assumptions.retirement_age
    this.charges = assumptions.charges
  }

  /** Makes `employee` that row, which must be among those of the discounting's birthdays. */
  take(employee: Employee, row: number): void {
    const { ageRounding, retirementAge } = this
    const { birthdays } = this.discounting
    const { census, ages, services } = this.payroll.photo
    const age = rounded(ages[row], ageRounding)
    const wholeAge = age | 0
    const steps = age < retirementAge - EPSILON ? (Math.ceil(retirementAge - EPSILON) | 0) - wholeAge : 0
    employee.age = age
    employee.service = rounded(services[row], this.serviceRounding)
    employee.birthday = ageRounding === 'exact' ? birthdays.ranks[dayInYear(census.birthDate[row])] : WHOLE_AGE
    employee.fraction = birthdays.fractions[employee.birthday]
    // Sex is empty only where one table serves both.
    employee.sex = Math.max(0, census.sex[row] - 1)
    employee.monthlySalary = this.payroll.salaries[row]
    employee.steps = steps
    employee.wholeSteps = steps > 0 && wholeAge + steps > retirementAge + EPSILON ? steps - 1 : steps
    employee.wait = steps === 0 ? 0 : retirementAge - age
  }

  /** Makes `path` the employee's. */
  project(employee: Employee): void {
    const { path, decrements } = this
    this.discounting.reach(employee)
    path.weights = decrements.weights(employee)
    path.loading = 1 + this.charges
    path.carriedLoading = path.loading * decrements.carried
  }

  /** Leaves the sums over the path in the tally; with no tally, adds to `earnings` instead. */
  value(employee: Employee, tally: Tally | null): void {
    const { benefits, path, earnings } = this
    tally?.clear()
    for (let rank = 0; rank < benefits.length; rank++) valueExits(benefits[rank], employee, path, earnings, tally, null)
  }
}
