/** Stage 5: the monthly salary at each payment, in the entity's own currency, and the employer's charges on it. */
import type { Census } from '../../model/datasets/dataset.ts'
import type { TermsOf } from '../../model/terms/terms.ts'
import type { Employee } from './employee.ts'
import type { Raises } from './raises.ts'
import type { Schedule } from './schedule.ts'
import { series, StepTable } from './tables.ts'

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
  /** monthly salary × G(t) × the change in the seniority bonus × the part-time factor. */
  readonly projected = series()
  readonly charges = series()

  private readonly census: Census
  private readonly employee: Employee
  private readonly schedule: Schedule
  private readonly raises: Raises
  private readonly bonus: StepTable | null
  private readonly followsCareer: boolean
  private readonly slices: StepTable | null

  constructor(
    { seniority_bonus, part_time, charges }: Terms,
    census: Census,
    employee: Employee,
    schedule: Schedule,
    raises: Raises,
  ) {
    this.census = census
    this.employee = employee
    this.schedule = schedule
    this.raises = raises
    this.bonus = seniority_bonus ? new StepTable(seniority_bonus, 0) : null
    this.followsCareer = part_time === 'career'
    this.slices = typeof charges === 'number' ? null : new StepTable(charges.by_salary)
    if (typeof charges === 'number') this.charges.fill(charges)
  }

  work(row: number): void {
    const { projected, charges, slices } = this
    const { payments, time } = this.schedule
    const { growth, index } = this.raises
    const today = this.census.monthlySalary[row]
    for (let payment = 0; payment < payments; payment++) {
      let salary = today * growth[payment]
      if (this.bonus !== null) salary *= this.bonusFactor(time[payment])
      if (this.followsCareer) salary *= this.partTimeFactor(time[payment])
      if (slices !== null) charges[payment] = marginalRate(slices, 12 * salary, index[payment])
      projected[payment] = salary
    }
  }

  /** (1 + bonus(S)) / (1 + bonus(s)), since today's salary includes today's bonus. */
  bonusFactor(t: number): number {
    const { bonus, employee } = this
    return bonus === null ? 1 : (1 + bonus.at(employee.service + t)) / (1 + bonus.at(employee.service))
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
