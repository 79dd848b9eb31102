/** Stage 5: the monthly salary at each payment, in the entity's own currency, and the employer's charges on it. */
import type { TermsOf } from '../../model/terms/terms.ts'
import type { Employee } from './employee.ts'
import type { People } from './payroll.ts'
import { StepTable } from './tables.ts'

type Terms = TermsOf<'salary'>

/** The charges on an annual salary, as a rate of it. Each rate applies to the slice from its key × I to the next. */
export function marginalRate({ keys, values }: StepTable, annualSalary: number, index: number): number {
  let charges = values[0] * annualSalary
  for (let slice = 1; slice < keys.length; slice++) {
    charges += (values[slice] - values[slice - 1]) * Math.max(0, annualSalary - keys[slice] * index)
  }
  return charges / annualSalary
}

export class Salary {
  readonly isPersonal = true
  /** The monthly salary at the valuation date. */
  today = NaN
  /** Whether salary and charges at an exit are simply today's × G(t). */
  readonly followsGrowth: boolean
  /** One rate, or else `slices`. */
  readonly charges: number = NaN
  readonly slices: StepTable | null

  /** bonus(s). */
  private todaysBonus = NaN
  private readonly census: People
  private readonly employee: Employee
  private readonly bonus: StepTable | null
  private readonly followsCareer: boolean

  constructor({ seniority_bonus, part_time, charges }: Terms, census: People, employee: Employee) {
    this.census = census
    this.employee = employee
    this.bonus = seniority_bonus ? new StepTable(seniority_bonus, 0) : null
    this.followsCareer = part_time === 'career'
    this.slices = typeof charges === 'number' ? null : new StepTable(charges.by_salary)
    this.charges = typeof charges === 'number' ? charges : NaN
    this.followsGrowth = this.bonus === null && !this.followsCareer && this.slices === null
  }

  work(row: number): void {
    this.today = this.census.monthlySalary[row]
    if (this.bonus !== null) this.todaysBonus = this.bonus.at(this.employee.service)
  }

  /** monthly salary × G(t) × the change in the seniority bonus × the part-time factor. */
  projected(t: number, growth: number): number {
    return this.today * growth * this.bonusFactor(t) * this.partTimeFactor(t)
  }

  chargesOn(projected: number, index: number): number {
    return this.slices === null ? this.charges : marginalRate(this.slices, 12 * projected, index)
  }

  /** (1 + bonus(S)) / (1 + bonus(s)), since today's salary includes today's bonus. */
  bonusFactor(t: number): number {
    const { bonus, employee } = this
    return bonus === null ? 1 : (1 + bonus.at(employee.service + t)) / (1 + this.todaysBonus)
  }

  /** (c s + a t) / (S a): the career's average rate of activity at the exit, over today's. */
  partTimeFactor(t: number): number {
    const { service } = this.employee
    if (!this.followsCareer || service + t === 0) return 1
    const activity = this.activityRate()
    return (this.careerActivityRate() * service + activity * t) / ((service + t) * activity)
  }

  /** a. An empty cell is full time. */
  activityRate(): number {
    return this.census.extra?.activity_rate?.[this.employee.row] || 1
  }

  /** c, the average so far. An empty cell is today's rate. */
  careerActivityRate(): number {
    return this.census.extra?.career_activity_rate?.[this.employee.row] || this.activityRate()
  }
}
