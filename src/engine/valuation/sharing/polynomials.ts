import { SPAN } from '../tables.ts'

const TERMS = 8
/** Chebyshev's points, which include both ends of the year. */
const NODES = Array.from({ length: TERMS }, (_, rank) => (1 - Math.cos((Math.PI * rank) / (TERMS - 1))) / 2)
/** Points between them, at which a polynomial must agree with its function. */
const CHECKS = [0.02, 0.5, 0.98]
const PRECISION = 1e-14

const State = { unfitted: 0, fitted: 1, unfit: 2 } as const

/**
 * A function of time, quicker to call than a logarithm and an exponential. Within each year it is replaced by a polynomial through
 * eight of its values. A year in which that is not as precise, as where a curve bends, keeps the function itself.
 */
export class Polynomials {
  private readonly exact: (t: number) => number
  private readonly states = new Uint8Array(SPAN)
  private readonly terms = new Float64Array(SPAN * TERMS)

  constructor(exact: (t: number) => number) {
    this.exact = exact
  }

  at(t: number): number {
    const year = t | 0
    if (this.states[year] === State.unfitted) this.fit(year)
    return this.states[year] === State.fitted ? this.polynomial(year, t - year) : this.exact(t)
  }

  private polynomial(year: number, part: number): number {
    const { terms } = this
    const at = year * TERMS
    const square = part * part
    const low = terms[at] + terms[at + 1] * part + square * (terms[at + 2] + terms[at + 3] * part)
    const high = terms[at + 4] + terms[at + 5] * part + square * (terms[at + 6] + terms[at + 7] * part)
    return low + square * square * high
  }

  /** Newton's divided differences, then multiplied out into powers. The year's first instant keeps its exact value. */
  private fit(year: number): void {
    const terms = this.terms.subarray(year * TERMS)
    for (let rank = 0; rank < TERMS; rank++) terms[rank] = this.exact(year + NODES[rank])
    for (let order = 1; order < TERMS; order++) {
      for (let rank = TERMS - 1; rank >= order; rank--)
        terms[rank] = (terms[rank] - terms[rank - 1]) / (NODES[rank] - NODES[rank - order])
    }
    for (let node = TERMS - 2; node > 0; node--) {
      for (let rank = node; rank < TERMS - 1; rank++) terms[rank] -= NODES[node] * terms[rank + 1]
    }
    const agrees = (part: number): boolean => {
      const value = this.exact(year + part)
      return Math.abs(this.polynomial(year, part) - value) <= PRECISION * Math.abs(value)
    }
    this.states[year] = CHECKS.every(agrees) ? State.fitted : State.unfit
  }
}
