/** Stages 5 to 7 brought together: what each payment of one benefit costs, and what its share is measured against. */
import { monthsAt } from '../../model/terms/scale.ts'
import type { PlanBenefit } from './benefit.ts'
import type { Projection } from './projection.ts'
import { series } from './tables.ts'

export class Amounts {
  /** A month of the scale costs `costs[exit] × costScale`, with charges and caps. All but the first are × `carried` too. */
  costs: number[]
  costScale = NaN
  carried = NaN
  /** For each payment, the `measure` of the benefit's attribution. */
  readonly measures = series()
  /** B°(s) and B°(s + τ), where the attribution follows the scale. */
  accrued = NaN
  nextAccrued = NaN

  /** The workings of the payment that `workOut` was last given. */
  salary = NaN
  month = NaN
  monthsPaid = NaN
  chargesRate = NaN

  private readonly ownCosts = series()

  constructor() {
    this.costs = this.ownCosts
  }

  /** The benefit must have been measured. */
  work(benefit: PlanBenefit, projection: Projection, period: number, first: number, end: number): void {
    const { salary, raises, employee, schedule } = projection
    const { months, accruing, attributing } = benefit
    // With no sum of money, bonus or part time, costs are today's salary and charges times the G(t) that a cohort shares.
    const followsGrowth = salary.followsGrowth === true && benefit.money === null
    this.costs = followsGrowth ? raises.growth : this.ownCosts
    this.costScale = followsGrowth ? salary.today * (1 + salary.charges) : 1
    this.carried = followsGrowth ? raises.carried : 1
    this.accrued = accruing === null ? 0 : monthsAt(accruing, employee.service)
    this.nextAccrued = accruing === null ? 0 : monthsAt(accruing, employee.service + period)
    if (followsGrowth && attributing.measure === null) return
    for (let exit = first; exit < end; exit++) {
      if (!followsGrowth) this.ownCosts[exit] = this.workOut(benefit, projection, exit)
      if (attributing.measure === null) continue
      this.measures[exit] = attributing.measure(
        benefit,
        followsGrowth ? months[exit] : this.monthsPaid,
        employee.service + schedule.time[exit],
      )
    }
  }

  /** Gives the cost of a month of the scale at one payment. */
  workOut({ money, months }: PlanBenefit, { salary, raises, schedule }: Projection, exit: number): number {
    const index = raises.index[exit]
    this.salary = salary.projected(schedule.time[exit], raises.growthTo(exit))
    this.month = money === null ? this.salary : money.month(this.salary, index)
    this.monthsPaid = money === null ? months[exit] : money.monthsPaid(months[exit], this.month, index)
    this.chargesRate = salary.chargesOn(this.salary, index)
    const cost = this.month * (1 + this.chargesRate)
    return this.monthsPaid < months[exit] ? (cost * this.monthsPaid) / months[exit] : cost
  }
}
