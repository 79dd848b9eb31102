/** Follows one employee from today's age to retirement: when each exit may fall, how likely it is, and the salary by then. */
import { EPSILON } from '../../model/scale.ts'
import type { Cause } from '../../model/terms.ts'
import type { TraceStep } from '../../model/trace.ts'
import { midStepFactors, midStepTime, type Discounting } from './discounting.ts'
import { SPAN, type Rates } from './rates.ts'

/** Who is being valued. One object serves every row, so that the loop over employees allocates nothing. */
export class Employee {
  /** x and s, rounded as the basis says. */
  age = NaN
  service = NaN
  /** The monthly salary, with the employer's charges. */
  pay = NaN
  /** The rank in `sexes`. */
  sex = 0
  /** Equal for two employees of one valuation only where their ages have the same fractional part. */
  birthday = 0
}

/** The latest path. Each step has its exits at its own index, and retirement stands after the last step. */
export const times = new Float64Array(SPAN)
export const growths = new Float64Array(SPAN)
/** v(t) and the accrual, in pairs. */
export const factors = new Float64Array(SPAN * 2)
const deaths = new Float64Array(SPAN)
const withdrawals = new Float64Array(SPAN)
const retirements = new Float64Array(SPAN)
export const probabilities: Record<Cause, Float64Array> = { retirement: retirements, death: deaths, withdrawal: withdrawals }

/** Every age is a whole number of these: 12 times the least common multiple of the months' lengths. */
const TICKS_A_YEAR = 12 * 377_580

/** Fills the path, and returns its number of steps. Steps end on each birthday and at the retirement age. */
export function project(employee: Employee, rates: Rates, discounting: Discounting, trace: TraceStep[] | null): number {
  const { age, service } = employee
  const { turnover, turnoverByService, halfYearGrowth, retirementAge } = rates
  const mortality = rates.mortality[employee.sex]
  const firstAge = (age + EPSILON) | 0
  // Rounded to the tick, so that the factors tabulated for a birthday do not depend on who came first.
  const fraction = Math.floor((age - firstAge) * TICKS_A_YEAR + 0.5) / TICKS_A_YEAR
  const steps = age < retirementAge - EPSILON ? Math.ceil(retirementAge - EPSILON) - firstAge : 0
  const toBirthdays = Math.min(steps, ((retirementAge + EPSILON) | 0) - firstAge)
  const row = discounting.row(employee.birthday, fraction, toBirthdays)
  const serviceLessAge = turnoverByService ? Math.floor(service - age + EPSILON) | 0 : 0

  let inService = 1
  let growth = 1
  for (let step = 0; step < steps; step++) {
    const year = firstAge + step
    const mortalityRate = mortality[year]
    const turnoverRate = turnover[step === 0 && turnoverByService ? (service + EPSILON) | 0 : year + serviceLessAge]
    let q = mortalityRate
    let w = turnoverRate
    let halfGrowth = halfYearGrowth[year]
    let elapsed = 0
    let length = 1
    if (step === 0 || step >= toBirthdays) {
      // Over part of a year, survivors fall in a straight line between whole ages.
      elapsed = step === 0 ? fraction : 0
      length = (step < toBirthdays ? 1 : retirementAge - year) - elapsed
      q = (length * q) / (1 - elapsed * q)
      w = (length * w) / (1 - elapsed * w)
      halfGrowth = Math.exp((rates.growthForce[year] * length) / 2)
    }
    if (step < toBirthdays) {
      times[step] = midStepTime(step, fraction)
      factors[2 * step] = midStepFactors[row + 2 * step]
      factors[2 * step + 1] = midStepFactors[row + 2 * step + 1]
    } else {
      times[step] = retirementAge - age - length / 2
      discounting.write(factors, 2 * step, times[step])
    }
    // Each decrement loses to the other half of those whom both would take.
    deaths[step] = inService * q * (1 - w * 0.5)
    withdrawals[step] = inService * w * (1 - q * 0.5)
    growths[step] = growth * halfGrowth
    if (trace !== null) {
      const from = year + elapsed
      trace.push({ from, to: from + length, inService, mortalityRate, turnoverRate, growthRate: rates.growth[year], q, w })
    }
    inService *= (1 - q) * (1 - w)
    growth *= halfGrowth * halfGrowth
  }

  // Someone past the retirement age retires at once.
  times[steps] = steps === 0 ? 0 : retirementAge - age
  retirements[steps] = inService
  growths[steps] = growth
  discounting.write(factors, 2 * steps, times[steps])
  return steps
}
