/** The projected unit credit method (IAS 19 §67-68): what each exit of the latest path pays, and how much of it is earned. */
import { countedService, EPSILON, monthsAlong, monthsAt } from '../../model/scale.ts'
import type { TraceExit } from '../../model/trace.ts'
import { PIECE_WIDTH, type CompiledBenefit } from './benefit.ts'
import { Step, type Employee } from './path.ts'
import { SPAN } from './rates.ts'

/** One employee's sums over exits, and everyone's payments by year. */
export class Tally {
  readonly period: number
  readonly cashFlows = new Float64Array(SPAN)
  pvfb = NaN
  dbo = NaN
  serviceCost = NaN
  interestCost = NaN
  expectedPayments = NaN
  /** Σ t × dbo, which gives the duration. */
  timedDbo = NaN

  constructor(period: number) {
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

function withinUnit(share: number): number {
  return share > 1 ? 1 : share > 0 ? share : 0
}

/** Notes in the path the months that each exit of one benefit has earned, and adds those exits to the tally if there is one. */
export function valueExits(benefit: CompiledBenefit, employee: Employee, tally: Tally | null, trace: ValuedExit[] | null): void {
  const { cause, attribution, byVesting, lastYears, units, pieces, formula } = benefit
  const { service, pay, path, steps } = employee
  const period = tally === null ? 0 : tally.period
  const byFormula = formula === null ? 0 : 1
  // Every share is (earned - unearning) / whole: in months of salary by the plan's formula (§70), otherwise in years of service.
  const earned = formula === null ? service : +monthsAt(formula, service)
  const earnedNext = formula === null ? service + period : +monthsAt(formula, service + period)
  const probabilityAt = cause === 'withdrawal' ? Step.withdrawal : Step.death
  const earnedAt =
    cause === 'retirement' ? Step.earnedAtRetirement : cause === 'death' ? Step.earnedAtDeath : Step.earnedAtWithdrawal
  let at = cause === 'retirement' ? steps * Step.width : 0
  const end = cause === 'retirement' ? at + Step.width : steps * Step.width

  let pvfb = 0
  let dbo = 0
  let serviceCost = 0
  let interestCost = 0
  let timedDbo = 0
  // Service grows from one exit to the next, so the scale's pieces are met in order.
  for (let piece = 0; at < end; piece += PIECE_WIDTH) {
    const start = pieces[piece]
    const base = pieces[piece + 1]
    const slope = pieces[piece + 2]
    const limit = pieces[piece + PIECE_WIDTH] - EPSILON
    for (; at < end; at += Step.width) {
      const t = path[at + Step.time]
      const serviceAtExit = service + t
      const counted = countedService(serviceAtExit, units)
      if (counted >= limit) break
      const months = monthsAlong(base, slope, counted - start)

      let vestingService = serviceAtExit
      if (byVesting === 1 || trace !== null) {
        const least = months > base ? counted : pieces[piece + 3]
        // A benefit that needs no service but presence at the exit is earned up to the exit (§73, second example).
        if (least > EPSILON) vestingService = least
      }
      const whole = byFormula === 1 ? months : byVesting === 1 ? vestingService : serviceAtExit
      const unearning = lastYears === 1 ? serviceAtExit - vestingService : 0
      const share = whole > EPSILON ? withinUnit((earned - unearning) / whole) : 1
      path[at + earnedAt] = months * share
      if (tally === null) continue

      const probability = path[at + probabilityAt]
      const payment = probability * months * pay * path[at + Step.growth]
      const presentValue = payment * path[at + Step.discount]
      const obligation = presentValue * share
      // Costs stand at the period's end, as in the example of §68. An exit within the period is wholly earned by then.
      let nextShare = 1
      if (t <= period + EPSILON) tally.expectedPayments += payment
      else if (whole > EPSILON) nextShare = withinUnit((earnedNext - unearning) / whole)
      const accrual = path[at + Step.accrual]
      const cost = presentValue * (nextShare - share) * accrual
      const interest = obligation * (accrual - 1)
      pvfb += presentValue
      dbo += obligation
      serviceCost += cost
      interestCost += interest
      timedDbo += obligation * t
      tally.cashFlows[paymentYear(t)] += payment
      trace?.push({
        cause,
        step: cause === 'retirement' ? null : at / Step.width,
        t,
        service: serviceAtExit,
        probability,
        months,
        growth: path[at + Step.growth],
        payment,
        discountFactor: path[at + Step.discount],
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
  if (tally === null) return
  tally.pvfb += pvfb
  tally.dbo += dbo
  tally.serviceCost += serviceCost
  tally.interestCost += interestCost
  tally.timedDbo += timedDbo
}
