/** The projected unit credit method (IAS 19 §67-68): what each exit pays, and how much of it past service has earned. */
import { countedService, EPSILON, monthsAt } from '../../model/scale.ts'
import type { TraceExit } from '../../model/trace.ts'
import type { CompiledBenefit, Stretch } from './benefit.ts'
import { AT_RETIREMENT, AT_SHORT_STEP, AT_STEPS, MOMENT } from './discounting.ts'
import type { Employee } from './employee.ts'
import { doubles, SPAN } from './rates.ts'
import type { Tally } from './tally.ts'

/** One employee's exits on one basis. */
export class Path {
  /** As `Discounting` and `Decrements` lay them out. */
  timeline = [NaN]
  weights = [NaN]
  /** 1 + charges, which the first step's weights are multiplied by; and what the later ones are. */
  loading = NaN
  carriedLoading = NaN
}

/** The salary times the months that each exit has earned, laid out as the weights are. */
export const noEarnings = (): number[] => doubles(2 * SPAN)

export type ValuedExit = Pick<
  TraceExit,
  't' | 'months' | 'payment' | 'discountFactor' | 'presentValue' | 'share' | 'nextShare' | 'dbo' | 'serviceCost' | 'interestCost'
> & { step: number; stretch: Stretch }

/** max(0, ceil(t) - 1): a payment at the very end of a year belongs to that year. */
export const paymentYear = (time: number): number => (time - EPSILON) | 0

/** Adds one benefit's exits to the tally. With no tally, it adds to `earnings` the salary times the months that each has earned. */
export function valueExits(
  { cause, attribution, units, stretches, formula }: CompiledBenefit,
  { service, steps, shortStep, monthlySalary }: Employee,
  { timeline, weights, loading, carriedLoading }: Path,
  earnings: number[],
  tally: Tally | null,
  trace: ValuedExit[] | null,
): void {
  // Bundling turns a module's constants into variables, which the loop would fetch at each use. Local copies stay in registers.
  const epsilon = EPSILON * 1
  const atSteps = AT_STEPS | 0
  const width = MOMENT | 0
  const retiring = cause === 'retirement'
  const end = retiring ? steps + 1 : steps
  const oddStep = retiring ? steps : shortStep | 0
  const atOddStep = retiring ? AT_RETIREMENT | 0 : AT_SHORT_STEP | 0
  const period = tally === null ? 0 : tally.period
  // A share is what has been earned over the stretch's `whole`. By IFRIC 2021, the service before the last m years earns nothing.
  const earned = formula === null ? service : +monthsAt(formula, service)
  const earnedNext = formula === null ? service + period : +monthsAt(formula, service + period)
  const lastYears = attribution === 'ifric-2021' ? 1 : 0

  const pay = monthlySalary * loading
  const carriedPay = monthlySalary * carriedLoading

  let pvfb = 0
  let dbo = 0
  let serviceCost = 0
  let interestCost = 0
  let timedDbo = 0
  let rank = 0
  let stretch = stretches[0]
  for (let step = retiring ? steps : 0; step < end; step++) {
    const index = (step + step) | 0
    const at = step === oddStep ? atOddStep : (atSteps + Math.imul(step, width)) | 0
    const t = timeline[at]
    const serviceAtExit = service + t
    const counted = units === 0 ? serviceAtExit : countedService(serviceAtExit, units)
    // Service grows from one exit to the next, so the stretches are met in order.
    while (counted >= stretch.limit) stretch = stretches[++rank]
    const past = counted - stretch.start
    const months = stretch.months + stretch.slope * past
    const withdrawalMonths = stretch.withdrawalMonths + stretch.withdrawalSlope * past
    const whole = stretch.whole.constant + stretch.whole.perService * serviceAtExit + stretch.whole.perPast * past
    const unearning = lastYears === 1 ? serviceAtExit - whole : 0
    const done = earned - unearning
    const share = done >= whole - epsilon ? 1 : done > 0 ? done / whole : 0
    if (tally === null) {
      earnings[index] += monthlySalary * share * months
      earnings[(index + 1) | 0] += monthlySalary * share * withdrawalMonths
      continue
    }

    const payment = (weights[index] * months + weights[(index + 1) | 0] * withdrawalMonths) * (step === 0 ? pay : carriedPay)
    const discountFactor = timeline[(at + 1) | 0]
    const presentValue = payment * discountFactor
    const obligation = presentValue * share
    // Costs stand at the period's end, as in the example of §68.
    const doneNext = earnedNext - unearning
    const nextShare = doneNext >= whole - epsilon ? 1 : doneNext > 0 ? doneNext / whole : 0
    const accrual = timeline[(at + 2) | 0]
    const cost = presentValue * (nextShare - share) * accrual
    const interest = obligation * (accrual - 1)
    trace?.push({
      step,
      stretch,
      t,
      months: months + withdrawalMonths,
      payment,
      discountFactor,
      presentValue,
      share,
      nextShare,
      dbo: obligation,
      serviceCost: cost,
      interestCost: interest,
    })
    pvfb += presentValue
    dbo += obligation
    serviceCost += cost
    interestCost += interest
    timedDbo += obligation * t
    if (t - epsilon <= period) tally.expectedPayments += payment
    tally.cashFlows[(t - epsilon) | 0] += payment
  }
  if (tally === null) return
  tally.pvfb += pvfb
  tally.dbo += dbo
  tally.serviceCost += serviceCost
  tally.interestCost += interestCost
  tally.timedDbo += timedDbo
}

/** The DBO of a path whose earnings are already known: they depend on when exits fall, not on any rate. */
export function earnedValue(
  { steps, shortStep }: Employee,
  { timeline, weights, loading, carriedLoading }: Path,
  earnings: number[],
): number {
  const width = MOMENT | 0
  let value = weights[2 * steps] * earnings[2 * steps] * timeline[AT_RETIREMENT + 1] * carriedLoading
  for (let step = 0, index = 0, at = AT_STEPS + 1; step < steps; step++, index = (index + 2) | 0, at = (at + width) | 0) {
    const months = weights[index] * earnings[index] + weights[(index + 1) | 0] * earnings[(index + 1) | 0]
    value += months * timeline[step === shortStep ? AT_SHORT_STEP + 1 : at] * (step === 0 ? loading : carriedLoading)
  }
  return value
}
