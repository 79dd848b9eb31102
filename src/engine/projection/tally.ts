import { doubles, SPAN } from './rates.ts'

/** One employee's sums over exits, and everyone's payments by year. */
export class Tally {
  readonly period: number
  readonly cashFlows = doubles(SPAN).fill(0)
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
