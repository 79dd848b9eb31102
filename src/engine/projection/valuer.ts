import { dayOfMonth, monthOf } from '../../model/day.ts'
import type { TraceStep } from '../../model/trace.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { Profile } from '../terms/book.ts'
import { rounded } from '../years.ts'
import { compileBenefits, type CompiledBenefit } from './benefit.ts'
import { WHOLE_AGE, type Discounting } from './discounting.ts'
import { valueExits, type Tally, type ValuedExit } from './exits.ts'
import { project, type Employee } from './path.ts'
import { ratesOf, type Rates } from './rates.ts'

/** A photo that passed its checks, with its monthly salaries in the currency of the results. */
export interface Payroll {
  photo: CheckedPhoto
  salaries: Float64Array
}

/** Every age is a whole number of these: 12 times the least common multiple of the months' lengths. */
const TICKS_A_YEAR = 12 * 377_580

/** Values employees on one profile. Totals, sensitivities, a waterfall's steps and traces all come through here. */
export class Valuer {
  private readonly payroll: Payroll
  private readonly profile: Profile
  private readonly discounting: Discounting
  private readonly rates: Rates
  private readonly benefits: CompiledBenefit[]

  constructor(payroll: Payroll, profile: Profile, discounting: Discounting) {
    this.payroll = payroll
    this.profile = profile
    this.discounting = discounting
    this.rates = ratesOf(profile.assumptions)
    this.benefits = compileBenefits(profile.rules)
  }

  /** Makes `employee` that row. */
  take(employee: Employee, row: number): void {
    const { age_rounding: ageRounding, service_rounding: serviceRounding } = this.profile.assumptions
    const { census, ages, services } = this.payroll.photo
    const age = rounded(ages[row], ageRounding)
    const birth = census.birthDate[row]
    employee.age = age
    employee.service = rounded(services[row], serviceRounding)
    // Rounded to the tick, so that the factors tabulated for a birthday do not depend on who came first.
    employee.fraction = Math.floor((age - (age | 0)) * TICKS_A_YEAR + 0.5) / TICKS_A_YEAR
    employee.birthday = ageRounding === 'exact' ? (monthOf(birth) - 1) * 31 + dayOfMonth(birth) - 1 : WHOLE_AGE
    // Sex is empty only where one table serves both.
    employee.sex = Math.max(0, census.sex[row] - 1)
    employee.salary = this.payroll.salaries[row]
  }

  project(employee: Employee, trace: TraceStep[] | null): void {
    employee.pay = employee.salary * (1 + this.profile.assumptions.charges)
    project(employee, this.rates, this.discounting, trace)
  }

  /** Leaves the employee's sums in the tally. With no tally, works out only the months that each exit has earned. */
  valueExits(employee: Employee, tally: Tally | null, trace: ValuedExit[] | null): void {
    const { benefits } = this
    tally?.clear()
    for (let benefit = 0; benefit < benefits.length; benefit++) valueExits(benefits[benefit], employee, tally, trace)
  }
}
