/** Stage 6: what the plan pays at each exit or award. The months of salary `B(S)`, then their amount. */
import type { Occasion } from '../../model/results/trace.ts'
import { causes } from '../../model/terms/plan.ts'
import { countedService, monthsAt, piecesOf, serviceCounts, type Piece, type ServiceCount } from '../../model/terms/scale.ts'
import type { Benefit, Counting, PlanRules } from '../../model/terms/terms.ts'
import type { Employee } from './employee.ts'
import type { Raises } from './raises.ts'
import type { Salary } from './salary.ts'
import type { Schedule } from './schedule.ts'
import { series } from './tables.ts'

/** Everything that a plan pays for. Awards are earned pro rata, and have no scale: the schedule holds their months. */
export function benefitsOf({ benefits, awards }: Pick<PlanRules, 'benefits' | 'awards'>): [Occasion, Benefit][] {
  if (awards) return [['award', { unit: awards.unit, max_salary: awards.max_salary, attribution: 'prorata' }]]
  return causes.flatMap((cause): [Occasion, Benefit][] => (benefits?.[cause] ? [[cause, benefits[cause]]] : []))
}

/** B(S), for the schedule's payments from `first` up to `end`. */
export class Months {
  readonly isPersonal = true
  readonly occasion: Occasion
  readonly pieces: Piece[]
  readonly count: ServiceCount
  readonly months: Float64Array
  first = 0
  end = 0

  private readonly employee: Employee
  private readonly schedule: Schedule

  constructor(occasion: Occasion, benefit: Benefit, counting: Counting, employee: Employee, schedule: Schedule) {
    this.occasion = occasion
    this.pieces = piecesOf(benefit)
    this.count = serviceCounts[counting]
    this.months = occasion === 'award' ? schedule.awarded : series()
    this.employee = employee
    this.schedule = schedule
  }

  work(): void {
    const { occasion, pieces, count, months } = this
    const { steps, payments, time } = this.schedule
    const { service } = this.employee
    const first = (this.first = occasion === 'retirement' ? steps : 0)
    const end = (this.end = occasion === 'retirement' || occasion === 'award' ? payments : steps)
    if (occasion === 'award') return
    for (let exit = first; exit < end; exit++) months[exit] = monthsAt(pieces, countedService(service + time[exit], count))
  }
}

/** amount = min(B × month, max_amount × I), before charges and in the entity's own currency. */
export class Amounts {
  readonly isPersonal = true
  readonly amount = series()

  private readonly months: Months
  private readonly salary: Salary
  private readonly raises: Raises
  private readonly unit: number
  private readonly maxSalary: number
  private readonly maxAmount: number
  private readonly statesMoney: boolean

  constructor({ unit, max_salary, max_amount }: Benefit, months: Months, salary: Salary, raises: Raises) {
    this.months = months
    this.salary = salary
    this.raises = raises
    this.unit = unit ?? 0
    this.maxSalary = max_salary ?? Infinity
    this.maxAmount = max_amount ?? Infinity
    this.statesMoney = (unit ?? max_salary ?? max_amount) !== undefined
  }

  work(): void {
    const { amount, statesMoney } = this
    const { first, end, months } = this.months
    const { projected } = this.salary
    for (let exit = first; exit < end; exit++) {
      amount[exit] = statesMoney
        ? Math.min(months[exit], this.mostMonths(exit)) * this.month(exit)
        : months[exit] * projected[exit]
    }
  }

  /** What a month is worth: unit × I, or min(projected salary, max_salary × I). */
  month(exit: number): number {
    const index = this.raises.index[exit]
    return this.unit > 0 ? this.unit * index : Math.min(this.salary.projected[exit], this.maxSalary * index)
  }

  /** The months whose amount reaches max_amount × I. */
  mostMonths(exit: number): number {
    return (this.maxAmount * this.raises.index[exit]) / this.month(exit)
  }
}
