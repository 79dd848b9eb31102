/** The projected unit credit method (IAS 19 §67-68): what each exit pays, and how much of it past service has earned. */
import { countedService, EPSILON, monthsAt } from '../../model/terms/scale.ts'
import type { TraceExit } from '../../model/results/trace.ts'
import type { CompiledBenefit, Stretch } from './benefit.ts'
import { momentOf } from './discounting.ts'
import { exitTime, type Employee } from './employee.ts'
import { doubles, SPAN } from './rates.ts'
import type { Tally } from './tally.ts'

/** One employee's exits on one basis. */
export class Path {
  /** As `Discounting` and `Decrements` lay them out. */
  readonly timeline: Float64Array
  weights = [NaN]
  /** 1 + charges, which the first step's weights are multiplied by; and what the later ones are. */
  loading = NaN
  carriedLoading = NaN

  constructor(timeline: Float64Array) {
    this.timeline = timeline
  }
}

/** The salary times the months that each exit has earned, laid out as the weights are. */
export const noEarnings = (): number[] => doubles(2 * SPAN)

/** Asks for one step's exit alone, and is told what the plan gives for it. */
export interface Traced {
  step: number
  found?: Pick<TraceExit, 't' | 'months' | 'share' | 'nextShare'> & { stretch: Stretch }
}

/** max(0, ceil(t) - 1): a payment at the very end of a year belongs to that year. */
export const paymentYear = (time: number): number => (time - EPSILON) | 0

/**
 * Adds one benefit's exits to the tally. With no tally, it adds to `earnings` the salary times the months that each has earned.
 *
 * Exits are taken in runs: they fall a year apart, and within a stretch every rule is a straight line. So the rules are read at a
 * run's first exit, and each figure moves by its `Rise` from there.
 */
export function valueExits(
  { retiring, lastYears, units, stretches, formula }: CompiledBenefit,
  employee: Employee,
  { timeline, weights, loading, carriedLoading }: Path,
  earnings: number[],
  tally: Tally | null,
  traced: Traced | null,
): void {
  const { service, steps, wholeSteps, monthlySalary } = employee
  const period = tally === null ? 0 : tally.period
  const earned = formula === null ? service : +monthsAt(formula, service)
  const earnedNext = formula === null ? service + period : +monthsAt(formula, service + period)
  const first = traced !== null ? traced.step : retiring ? steps : 0
  const end = traced !== null || retiring ? first + 1 : steps
  let rank = 0
  for (let step = first; step < end;) {
    const t = exitTime(employee, step)
    const serviceAtExit = service + t
    const counted = countedService(serviceAtExit, units)
    // Service grows from one exit to the next, so the stretches are met in order.
    let stretch = stretches[rank]
    while (counted >= stretch.limit) stretch = stretches[++rank]
    const past = counted - stretch.start
    const withinPeriod = t - EPSILON <= period
    let length = step === 0 || step >= wholeSteps || withinPeriod || traced !== null ? 1 : wholeSteps - step
    if (stretch.limit - counted < length) length = Math.ceil(stretch.limit - counted) | 0

    // A share is `done / whole`. By IFRIC 2021, the service before the last m years earns nothing.
    const { constant, perService, perPast } = stretch.whole
    const wholeRise = perService + perPast
    let whole = constant + perService * serviceAtExit + perPast * past
    const unearning = lastYears ? serviceAtExit - whole : 0
    let done = earned - unearning
    let doneNext = earnedNext - unearning
    let doneRise = lastYears ? wholeRise - 1 : 0
    // The share stays within 0 and 1, and never grows from one exit to the next. A run ends where it meets or leaves a bound.
    if (doneNext >= whole - EPSILON) {
      if (wholeRise !== 0 || doneRise !== 0) length = 1
      if (done >= whole - EPSILON) done = whole = 1
      doneNext = whole
    } else if (doneRise !== 0 && doneNext > 0 && done < length) length = done > 1 ? Math.ceil(done) | 0 : 1
    if (done <= EPSILON) {
      done = doneRise = 0
      if (doneNext <= EPSILON) doneNext = 0
    }
    if (traced !== null) {
      const months = stretch.months + stretch.withdrawalMonths + (stretch.slope + stretch.withdrawalSlope) * past
      traced.found = { stretch, t, months, share: done / whole, nextShare: doneNext / whole }
    }

    const pay = tally === null ? monthlySalary : monthlySalary * (step === 0 ? loading : carriedLoading)
    const rise = pay * stretch.slope
    const withdrawalRise = pay * stretch.withdrawalSlope
    let amount = pay * stretch.months + rise * past
    let withdrawalAmount = pay * stretch.withdrawalMonths + withdrawalRise * past
    // `| 0` spares the loops a check for overflow at each sum.
    let index = (2 * step) | 0
    const stop = (2 * (step + length)) | 0
    if (tally === null) {
      for (; index < stop; index = (index + 2) | 0) {
        const share = done / whole
        earnings[index] += share * amount
        earnings[(index + 1) | 0] += share * withdrawalAmount
        amount += rise
        withdrawalAmount += withdrawalRise
        done += doneRise
        whole += wholeRise
      }
    } else {
      const { cashFlows } = tally
      const earning = doneNext - done
      let at = momentOf(employee, step)
      let year = paymentYear(t)
      let pvfb = 0
      let dbo = 0
      let accrued = 0
      let interest = 0
      let waited = 0
      if (withinPeriod) tally.expectedPayments += weights[index] * amount + weights[index + 1] * withdrawalAmount
      do {
        const payment = weights[index] * amount + weights[(index + 1) | 0] * withdrawalAmount
        const presentValue = payment * timeline[at]
        const interestRate = timeline[(at + 1) | 0]
        const unit = presentValue / whole
        const obligation = unit * done
        cashFlows[year] += payment
        pvfb += presentValue
        waited += dbo
        dbo += obligation
        // Costs stand at the period's end, as in the example of §68.
        accrued += unit + unit * interestRate
        interest += obligation * interestRate
        amount += rise
        withdrawalAmount += withdrawalRise
        done += doneRise
        whole += wholeRise
        at = (at + 2) | 0
        year = (year + 1) | 0
        index = (index + 2) | 0
      } while (index < stop)
      tally.pvfb += pvfb
      tally.dbo += dbo
      tally.serviceCost += accrued * earning
      tally.interestCost += interest
      // Σ t × obligation: all at the last exit's t, less a year for each exit that an obligation came before.
      tally.timedDbo += (t + (length - 1)) * dbo - waited
    }
    step += length
  }
}
