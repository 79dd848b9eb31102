/** A plan's benefits in the form that the loop over exits reads: stretches of service over which every rule is a straight line. */
import { countingUnits, EPSILON, piecesOf, type Piece } from '../../model/scale.ts'
import { causes, type Attribution, type Cause, type PlanRules } from '../../model/terms.ts'

/** `constant + perService × S + perPast × (counted service - the stretch's start)`. */
export interface Line {
  constant: number
  perService: number
  perPast: number
}

export interface Stretch extends Piece {
  /** The counted service at which the next stretch takes over. */
  limit: number
  /** m, the least service that already gives B(S). */
  vesting: Line
  /** The denominator of a share. */
  whole: Line
}

export interface CompiledBenefit {
  cause: Cause
  attribution: Attribution
  /** The units in a year of counted service. */
  units: number
  stretches: Stretch[]
  /** B°, the scale with no `min_service`, where the attribution is `formula`. */
  formula: Piece[] | null
}

const line = (constant: number, perService: number, perPast: number): Line => ({ constant, perService, perPast })
const wholeCareer = (): Line => line(0, 1, 0)

/** What earns the whole benefit: the career, m years of it (IAS 19 §73, IFRIC 2021), or the months of the plan's formula (§70). */
function wholeOf(attribution: Attribution, { months, slope }: Piece, vesting: Line): Line {
  if (attribution === 'formula') return line(months, 0, slope)
  return attribution === 'prorata' ? wholeCareer() : vesting
}

function stretchesOf(pieces: Piece[], units: number, attribution: Attribution): Stretch[] {
  const stretch = (piece: Piece, limit: number, vesting: Line): Stretch => {
    const { start, months, slope } = piece
    return { start, months, slope, limit, vesting, whole: wholeOf(attribution, piece, vesting) }
  }
  let reached = 0
  return pieces.flatMap((piece, index) => {
    if (index > 0 && piece.months - pieces[index - 1].months > EPSILON) reached = piece.start
    const least = units === 0 ? reached : Math.ceil(reached * units - EPSILON) / units
    // A benefit that needs no service but presence at the exit is earned up to the exit (§73, second example).
    const level = least > EPSILON ? line(least, 0, 0) : wholeCareer()
    const limit = (pieces[index + 1]?.start ?? Infinity) - EPSILON
    if (piece.slope === 0) return stretch(piece, limit, level)
    const rising = stretch(piece, limit, line(piece.start, 0, 1))
    // At its very start, a scale that rises from a plateau still gives what the plateau's start gave.
    const onPlateau = reached < piece.start || piece.start === 0
    return onPlateau ? [stretch({ ...piece, slope: 0 }, piece.start + EPSILON, level), rising] : rising
  })
}

export function compileBenefits({ service, benefits }: PlanRules): CompiledBenefit[] {
  const units = countingUnits[service]
  return causes.flatMap((cause) => {
    const benefit = benefits[cause]
    if (!benefit) return []
    const { attribution } = benefit
    const formula = attribution === 'formula' ? piecesOf({ ...benefit, min_service: 0 }) : null
    return { cause, attribution, units, stretches: stretchesOf(piecesOf(benefit), units, attribution), formula }
  })
}
