/** Follows one employee from today's age to retirement: when each exit may fall, how likely it is, and the salary by then. */
import { EPSILON } from '../../model/scale.ts'
import type { TraceStep } from '../../model/trace.ts'
import { ENTRY, type Discounting } from './discounting.ts'
import { SPAN, type Rates } from './rates.ts'

/**
 * The layout of `Employee.path`: one record for each step, whose exits fall at mid-step, then one for retirement.
 * A single array keeps the loops over it in the processor's registers.
 */
export const enum Step {
  /** t, v(t) and the accrual, in the order that `Discounting.complete` expects. */
  time,
  discount,
  accrual,
  /** G(t). */
  growth,
  /** Probabilities. The last record has that of retirement in the place of death's. */
  death,
  withdrawal,
  /** The months of salary that past service has earned. They stay 0 for a cause that the plan does not pay for. */
  earnedAtDeath,
  earnedAtWithdrawal,
  earnedAtRetirement,
  width,
}

/** Who is being valued. One object serves every row, so that the loop over employees allocates nothing. */
export class Employee {
  /** x and s, rounded as the basis says. */
  age = NaN
  service = NaN
  /** The fractional part of `age`, and a rank that is the same only where that is. */
  fraction = NaN
  birthday = 0
  /** The monthly salary, and the same with the employer's charges. */
  salary = NaN
  pay = NaN
  /** The rank in `sexes`. */
  sex = 0
  steps = 0
  readonly path = new Float64Array(SPAN * Step.width)
}

function copyFactors(table: Float64Array, from: number, path: Float64Array, at: number): void {
  path[at + Step.time] = table[from]
  path[at + Step.discount] = table[from + 1]
  path[at + Step.accrual] = table[from + 2]
}

/** Fills the employee's path. Steps end on each birthday and at the retirement age. */
export function project(employee: Employee, rates: Rates, discounting: Discounting, trace: TraceStep[] | null): void {
  const { age, service, fraction, path } = employee
  const { turnover, halfYearGrowth, growthForce, retirementAge } = rates
  const { table } = discounting
  const mortality = rates.mortality[employee.sex]
  const firstAge = (age + EPSILON) | 0
  const steps = age < retirementAge - EPSILON ? (Math.ceil(retirementAge - EPSILON) | 0) - firstAge : 0
  const toBirthdays = ((retirementAge + EPSILON) | 0) - firstAge
  const row = discounting.row(employee, steps)
  // By service, a step reads the years completed when it starts.
  const firstKey = rates.turnoverByService ? (service + EPSILON) | 0 : firstAge
  const keyAtBirthday = rates.turnoverByService ? Math.floor(service - fraction + EPSILON) | 0 : firstAge

  let inService = 1
  let growth = 1
  for (let step = 0; step < steps; step++) {
    const year = firstAge + step
    const mortalityRate = mortality[year]
    const turnoverRate = turnover[step === 0 ? firstKey : keyAtBirthday + step]
    let q = mortalityRate
    let w = turnoverRate
    let halfGrowth = halfYearGrowth[year]
    if (step === 0 || step >= toBirthdays) {
      // Over part of a year, survivors fall in a straight line between whole ages.
      const elapsed = step === 0 ? fraction : 0
      const length = (step < toBirthdays ? 1 : retirementAge - year) - elapsed
      q = (length * q) / (1 - elapsed * q)
      w = (length * w) / (1 - elapsed * w)
      halfGrowth = Math.exp(growthForce[year] * length * 0.5)
    }
    const at = step * Step.width
    copyFactors(table, row + step * ENTRY, path, at)
    path[at + Step.growth] = growth * halfGrowth
    // Each decrement loses to the other half of those whom both would take.
    path[at + Step.death] = inService * q * (1 - w * 0.5)
    path[at + Step.withdrawal] = inService * w * (1 - q * 0.5)
    if (trace !== null) {
      const [from, to] = [Math.max(age, year), Math.min(year + 1, retirementAge)]
      trace.push({ from, to, inService, mortalityRate, turnoverRate, growthRate: rates.growth[year], q, w })
    }
    inService *= (1 - q) * (1 - w)
    growth *= halfGrowth * halfGrowth
  }

  const end = steps * Step.width
  employee.steps = steps
  path[end + Step.growth] = growth
  path[end + Step.death] = inService
  if (steps === 0) {
    // Someone past the retirement age retires at once.
    path[Step.time] = 0
    path[Step.discount] = path[Step.accrual] = 1
    return
  }
  const wait = retirementAge - firstAge - fraction
  copyFactors(table, discounting.retirement(row + (steps - 1) * ENTRY, wait), path, end)
  if (steps > toBirthdays) {
    // A retirement between two birthdays cuts the last step short.
    path[end - Step.width + Step.time] = ((steps === 1 ? 0 : steps - 1 - fraction) + wait) / 2
    discounting.complete(path, end - Step.width)
  }
}

/** The DBO of a path whose earned months are already known: they do not depend on rates, only on when exits fall. */
export function earnedValue({ path, steps, pay }: Employee): number {
  const end = steps * Step.width
  let value = path[end + Step.death] * path[end + Step.earnedAtRetirement] * path[end + Step.growth] * path[end + Step.discount]
  for (let at = 0; at < end; at += Step.width) {
    const months =
      path[at + Step.death] * path[at + Step.earnedAtDeath] + path[at + Step.withdrawal] * path[at + Step.earnedAtWithdrawal]
    value += months * path[at + Step.growth] * path[at + Step.discount]
  }
  return value * pay
}
