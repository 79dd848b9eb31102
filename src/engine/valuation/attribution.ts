/** Stage 7: the share of each payment that service has earned (IAS 19 §70-74). */
import { EPSILON, serviceToCount, serviceToReach, type Piece, type ServiceCount } from '../../model/terms/scale.ts'
import type { Attribution } from '../../model/terms/terms.ts'

/** A share stays between 0 and 1, and is 1 where there is nothing to share. */
const ratio = (part: number, whole: number): number => (part >= whole - EPSILON ? 1 : part <= EPSILON ? 0 : part / whole)

/** The share that service `u` has earned of an exit at service `S`. `accrued` is B°(u), and `months` those that are paid. */
type Share = (u: number, S: number, m: number, accrued: number, months: number) => number

const overLastYears: Share = (u, S, m) => ratio(u - (S - m), m)

/** m, the least service at which a scale already pays those months. A benefit that needs presence alone is earned up to `S`. */
export function vestingService({ pieces, count }: { pieces: Piece[]; count: ServiceCount }, months: number, S: number): number {
  const least = serviceToCount(serviceToReach(pieces, months), count)
  return least > EPSILON ? least : S
}

export interface Attributing {
  shareAt: Share
  /** Null where the share does not depend on m. */
  vesting: typeof vestingService | null
}

export const attributions: Record<Attribution, Attributing> = {
  prorata: { shareAt: (u, S) => ratio(u, S), vesting: null },
  'ifric-2021': { shareAt: overLastYears, vesting: vestingService },
  'last-years': { shareAt: overLastYears, vesting: vestingService },
  'first-years': { shareAt: (u, _S, m) => ratio(u, m), vesting: vestingService },
  formula: { shareAt: (u, S, _m, accrued, months) => (u >= S - EPSILON ? 1 : ratio(accrued, months)), vesting: null },
}
