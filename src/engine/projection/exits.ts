/** The projected unit credit method (IAS 19 §67-68): what each exit of the latest path pays, and how much of it is earned. */
import { countedService, EPSILON, monthsAlong, monthsAt } from '../../model/scale.ts'
import type { TraceExit } from '../../model/trace.ts'
import { PIECE_WIDTH, type CompiledBenefit } from './benefit.ts'
import { factors, growths, times, type Employee } from './path.ts'
import { SPAN } from './rates.ts'

/** One employee's sums over exits, and everyone's payments by year. */
export class Tally {
  /** False where only `dbo` is wanted. */
  readonly full: boolean
  readonly period: number
  readonly cashFlows = new Float64Array(SPAN)
  pvfb = NaN
  dbo = NaN
  serviceCost = NaN
  interestCost = NaN
  expectedPayments = NaN
  /** Σ t × dbo, which gives the duration. */
  timedDbo = NaN

  constructor(full: boolean, period: number) {
    this.full = full
    this.period = period
  }

  clear(): void {
    this.pvfb = this.dbo = this.serviceCost = this.interestCost = this.expectedPayments = this.timedDbo = 0
  }
}

/** What a trace adds to an exit needs no arithmetic of the method. */
export type ValuedExit = Omit<TraceExit, 'age' | 'salary' | 'discountRate'>

/** max(0, ceil(t) - 1): a payment at the very end of a year belongs to that year. */
export const paymentYear = (time: number): number => (time - EPSILON) | 0

const withinUnit = (share: number): number => (share > 1 ? 1 : share > 0 ? share : 0)

/** Adds one benefit's exits to the tally. */
export function valueExits(
  benefit: CompiledBenefit,
  employee: Employee,
  steps: number,
  tally: Tally,
  trace: ValuedExit[] | null,
): void {
  const { cause, attribution, probabilities, units, pieces, formula } = benefit
  const { service, pay } = employee
  const { full, period, cashFlows } = tally
  const atRetirement = cause === 'retirement'
  const lastYears = attribution === 'ifric-2021'
  const byVesting = lastYears || attribution === 'first-years'
  const byFormula = formula !== null
  // Every share is (earned - unearning) / whole: in months of salary by the plan's formula (§70), otherwise in years of service.
  const earned = byFormula ? monthsAt(formula, service) : service
  const earnedNext = byFormula ? monthsAt(formula, service + period) : service + period

  let { pvfb, dbo, serviceCost, interestCost, expectedPayments, timedDbo } = tally
  let piece = 0
  const end = atRetirement ? steps + 1 : steps
  for (let exit = atRetirement ? steps : 0; exit < end; exit++) {
    const probability = probabilities[exit]
    if (probability === 0 && trace === null) continue
    const t = times[exit]
    const serviceAtExit = service + t
    const counted = countedService(serviceAtExit, units)
    while (counted + EPSILON >= pieces[piece + PIECE_WIDTH]) piece += PIECE_WIDTH
    const past = counted - pieces[piece]
    const slope = pieces[piece + 2]
    const months = monthsAlong(pieces[piece + 1], slope, past)

    let vestingService = serviceAtExit
    if (byVesting || trace !== null) {
      const least = slope > 0 && past > EPSILON ? counted : pieces[piece + 3]
      // A benefit that needs no service but presence at the exit is earned up to the exit (§73, second example).
      if (least > EPSILON) vestingService = least
    }
    const whole = byFormula ? months : byVesting ? vestingService : serviceAtExit
    const unearning = lastYears ? serviceAtExit - vestingService : 0
    const share = whole > EPSILON ? withinUnit((earned - unearning) / whole) : 1

    const payment = probability * months * pay * growths[exit]
    const presentValue = payment * factors[2 * exit]
    const obligation = presentValue * share
    dbo += obligation
    if (!full) continue

    // Costs stand at the period's end, as in the example of §68. An exit within the period is wholly earned by then.
    const inPeriod = t <= period + EPSILON
    const nextShare = inPeriod || whole <= EPSILON ? 1 : withinUnit((earnedNext - unearning) / whole)
    const accrual = factors[2 * exit + 1]
    const cost = presentValue * (nextShare - share) * accrual
    const interest = obligation * (accrual - 1)
    pvfb += presentValue
    serviceCost += cost
    interestCost += interest
    timedDbo += obligation * t
    if (inPeriod) expectedPayments += payment
    cashFlows[paymentYear(t)] += payment
    if (trace !== null) {
      trace.push({
        cause,
        step: atRetirement ? null : exit,
        t,
        service: serviceAtExit,
        probability,
        months,
        growth: growths[exit],
        payment,
        discountFactor: factors[2 * exit],
        presentValue,
        attribution,
        vestingService,
        share,
        nextShare,
        dbo: obligation,
        serviceCost: cost,
        interestCost: interest,
      })
    }
  }
  tally.pvfb = pvfb
  tally.dbo = dbo
  tally.serviceCost = serviceCost
  tally.interestCost = interestCost
  tally.expectedPayments = expectedPayments
  tally.timedDbo = timedDbo
}
