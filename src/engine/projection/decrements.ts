/** Follows an employee from today's age to retirement: how likely each exit is, and how much the salary has grown by then. */
import { EPSILON } from '../../model/terms/scale.ts'
import type { Assumptions, Cause } from '../../model/terms/terms.ts'
import type { TraceStep } from '../../model/results/trace.ts'
import type { Employee } from './employee.ts'
import { doubles, ratesOf, SPAN, type Rates } from './rates.ts'

/** What a trace is told of a projection. */
export interface Followed {
  steps: TraceStep[]
  /** One for each step, then one for retirement. `growth` is G(t). */
  exits: (Partial<Record<Cause, number>> & { growth: number })[]
}

/**
 * An exit's weight is its probability times G(t). Weights stand in pairs, death then withdrawal, one pair for each step,
 * and a last pair holds that of retirement, then 0.
 */
export class Decrements {
  /** The weight of still being in service after the latest employee's first step. */
  carried = NaN
  private readonly rates: Rates
  /** From the next birthday on, people of one sex, whole age and turnover share their weights, but for the factor `carried`. */
  private readonly shared = new Array<(number[] | undefined)[] | undefined>(4 * SPAN).fill(undefined)

  constructor(assumptions: Assumptions) {
    this.rates = ratesOf(assumptions)
  }

  /** The employee's weights, which hold until the next call. All but the first step's are to be multiplied by `carried`. */
  weights(employee: Employee): number[] {
    const { steps } = employee
    const byTurnover = (this.shared[(employee.age | 0) * 4 + employee.sex + (steps === 0 ? 2 : 0)] ??= [])
    const key = this.rates.turnoverByService ? this.turnoverKey(employee, 1) : 0
    let weights = byTurnover[key]
    if (weights === undefined) {
      weights = doubles(2 * steps + 2).fill(0)
      weights[2 * steps] = this.follow(employee, 1, steps, weights, null)
      byTurnover[key] = weights
    }
    this.carried = this.follow(employee, 0, Math.min(1, steps), weights, null)
    return weights
  }

  /** The same projection in one run, with every factor kept. */
  explain(employee: Employee): Followed {
    const followed: Followed = { steps: [], exits: [] }
    this.follow(employee, 0, employee.steps, [NaN], followed)
    return followed
  }

  /** Turnover is read at the whole age, or at the service completed when the step starts. */
  private turnoverKey({ age, service, fraction }: Employee, step: number): number {
    if (!this.rates.turnoverByService) return (age | 0) + step
    return step === 0 ? (service + EPSILON) | 0 : ((service + 1 - fraction + EPSILON) | 0) + step - 1
  }

  /** Writes the weights of some steps for someone in service when the first starts, and returns that of staying to their end. */
  private follow(employee: Employee, first: number, end: number, weights: number[], followed: Followed | null): number {
    const { rates } = this
    let inService = 1
    let growth = 1
    for (let step = first; step < end; step++) {
      const year = (employee.age | 0) + step
      const elapsed = step === 0 ? employee.fraction : 0
      const length = (step < employee.wholeSteps ? 1 : rates.retirementAge - year) - elapsed
      const mortalityRate = rates.mortality[employee.sex][year]
      const turnoverRate = rates.turnover[this.turnoverKey(employee, step)]
      // Over part of a year, survivors fall in a straight line between whole ages.
      const q = (length * mortalityRate) / (1 - elapsed * mortalityRate)
      const w = (length * turnoverRate) / (1 - elapsed * turnoverRate)
      const halfGrowth = length === 1 ? rates.halfYearGrowth[year] : Math.exp(rates.growthForce[year] * length * 0.5)
      // Each decrement loses to the other half of those whom both would take. Both fall at mid-step.
      const death = inService * q * (1 - w * 0.5)
      const withdrawal = inService * w * (1 - q * 0.5)
      growth *= halfGrowth
      weights[2 * step] = death * growth
      weights[2 * step + 1] = withdrawal * growth
      if (followed !== null) {
        const [from, to] = [Math.max(employee.age, year), Math.min(year + 1, rates.retirementAge)]
        followed.steps.push({ from, to, inService, mortalityRate, turnoverRate, growthRate: rates.growth[year], q, w })
        followed.exits.push({ death, withdrawal, growth })
      }
      inService *= (1 - q) * (1 - w)
      growth *= halfGrowth
    }
    followed?.exits.push({ retirement: inService, growth })
    return inService * growth
  }
}
