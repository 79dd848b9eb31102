/** What past service has earned of one benefit. No probability or discount rate has a say in it, so profiles share it. */
import { Amounts } from './amounts.ts'
import type { PlanBenefit } from './benefit.ts'
import type { Projection } from './projection.ts'
import { series } from './tables.ts'

export class Rights {
  readonly isPersonal = true
  /** For each payment, and for each unit of G(t), over those who were worked on since it was cleared. */
  private readonly earned = series()
  private readonly amounts = new Amounts()
  /** Measuring also weighs the months by their probabilities, which rights do without. */
  private readonly never = series()
  private readonly unread = series()
  private readonly benefit: PlanBenefit
  private readonly projection: Projection
  private readonly exchangeRateOf: (row: number) => number

  constructor(benefit: PlanBenefit, projection: Projection, exchangeRateOf: (row: number) => number) {
    this.benefit = benefit
    this.projection = projection
    this.exchangeRateOf = exchangeRateOf
  }

  work(row: number): void {
    const { benefit, projection, amounts, earned } = this
    const { schedule, raises } = projection
    const { time } = schedule
    const { months, attributing } = benefit
    const s = projection.employee.service
    const first = benefit.first(schedule) | 0
    const end = benefit.end(schedule) | 0
    benefit.measure(schedule, s, first, end, this.never, this.unread)
    amounts.work(benefit, projection, 0, first, end)
    const { costs, measures, accrued } = amounts
    const { growth } = raises
    const scale = amounts.costScale * this.exchangeRateOf(row)
    const laterScale = (scale * amounts.carried) / raises.carried
    const followsGrowth = costs === growth
    for (let exit = first; exit < end; exit++) {
      const cost = (followsGrowth ? 1 : costs[exit] / growth[exit]) * (exit === 0 ? scale : laterScale)
      earned[exit] += months[exit] * cost * attributing.shareAt(s, s + time[exit], measures[exit], accrued)
    }
  }

  /** Their `dbo`, on a projection whose payments fall at the same times. */
  obligationOn({ schedule, decrements, raises, discounting }: Projection): number {
    const { benefit, earned } = this
    const probability = decrements.probabilities(benefit.occasion)
    const carried = decrements.carriedTo(benefit.occasion) * raises.carried
    const { growth } = raises
    const { factor } = discounting
    let dbo = 0
    for (let exit = benefit.first(schedule) | 0, end = benefit.end(schedule) | 0; exit < end; exit++) {
      dbo += probability[exit] * (exit === 0 ? 1 : carried) * growth[exit] * earned[exit] * factor[exit]
    }
    return dbo
  }

  clear(): void {
    const { earned, benefit } = this
    const { schedule } = this.projection
    for (let exit = benefit.first(schedule), end = benefit.end(schedule); exit < end; exit++) earned[exit] = 0
  }
}
