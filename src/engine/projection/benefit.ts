/** A plan's benefits in the form that the loop over exits reads. */
import { countingUnits, EPSILON, piecesOf, type Piece } from '../../model/scale.ts'
import { causes, type Attribution, type Cause, type PlanRules } from '../../model/terms.ts'

/** The numbers that each piece takes in `CompiledBenefit.pieces`: start, months, slope, vesting service. */
export const PIECE_WIDTH = 4

export interface CompiledBenefit {
  cause: Cause
  attribution: Attribution
  /** Each is 1 or 0, which the loop over exits tests faster than it does a boolean. */
  byVesting: number
  lastYears: number
  /** The units in a year of counted service. */
  units: number
  /** Closed by a start of infinity. */
  pieces: Float64Array
  /** B°, the scale with no `min_service`, where the attribution is `formula`. */
  formula: Piece[] | null
}

/** Each piece with m at its start: the least service, rounded up to the counting unit, that already gives its months. */
function flatten(pieces: Piece[], units: number): Float64Array {
  let least = 0
  const numbers = pieces.flatMap(({ start, months, slope }, index) => {
    const previous = pieces[index - 1]
    if (previous && months - previous.months > EPSILON) least = start
    return [start, months, slope, units === 0 ? least : Math.max(0, Math.ceil(least * units - EPSILON)) / units]
  })
  return Float64Array.from([...numbers, Infinity])
}

export function compileBenefits({ service, benefits }: PlanRules): CompiledBenefit[] {
  const units = countingUnits[service]
  return causes.flatMap((cause) => {
    const benefit = benefits[cause]
    if (!benefit) return []
    const { attribution } = benefit
    const formula = attribution === 'formula' ? piecesOf({ ...benefit, min_service: 0 }) : null
    const lastYears = Number(attribution === 'ifric-2021')
    const byVesting = lastYears | Number(attribution === 'first-years')
    return { cause, attribution, byVesting, lastYears, units, pieces: flatten(piecesOf(benefit), units), formula }
  })
}
