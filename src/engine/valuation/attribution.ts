/** Stage 7: the share of each payment that service has earned (IAS 19 §70-74). */
import { EPSILON, serviceToCount, serviceToReach, type Piece, type ServiceCount } from '../../model/terms/scale.ts'
import type { Attribution } from '../../model/terms/terms.ts'

/** A share stays between 0 and 1, and is 1 where there is nothing to share. */
const ratio = (part: number, whole: number): number => (part >= whole - EPSILON ? 1 : part <= EPSILON ? 0 : part / whole)

/** The share that service `u` has earned of an exit at service `S`. `m` is its `measure`, and `accrued` is B°(u). */
type Share = (u: number, S: number, m: number, accrued: number) => number

/** m, the least service at which a scale already pays those months. A benefit that needs presence alone is earned up to `S`. */
export function vestingService({ pieces, count }: { pieces: Piece[]; count: ServiceCount }, months: number, S: number): number {
  const least = serviceToCount(serviceToReach(pieces, months), count)
  return least > EPSILON ? least : S
}

export interface Attributing {
  shareAt: Share
  /** What the share is measured against, given the months that are paid. Null where that is `S`. */
  measure: typeof vestingService | null
}

const overLastYears: Attributing = { shareAt: (u, S, m) => ratio(u - (S - m), m), measure: vestingService }

export const attributions: Record<Attribution, Attributing> = {
  prorata: { shareAt: (u, S) => ratio(u, S), measure: null },
  'ifric-2021': overLastYears,
  'last-years': overLastYears,
  'first-years': { shareAt: (u, _S, m) => ratio(u, m), measure: vestingService },
  formula: {
    shareAt: (u, S, months, accrued) => (u >= S - EPSILON ? 1 : ratio(accrued, months)),
    measure: (_scale, months) => months,
  },
}
