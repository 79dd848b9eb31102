/** A plan's benefits in the form that the loop over exits reads: stretches of service over which every rule is a straight line. */
import { remembered } from '../../model/remembered.ts'
import { countingUnits, EPSILON, piecesOf, type Piece } from '../../model/terms/scale.ts'
import { causes, type Attribution, type Cause, type Counting, type PlanRules } from '../../model/terms/terms.ts'

/** `constant + perService × S + perPast × (counted service - the stretch's start)`. */
export interface Line {
  constant: number
  perService: number
  perPast: number
}

export interface Stretch {
  start: number
  /** The counted service at which the next stretch takes over. */
  limit: number
  /** B(S) at the start, and for each further year: on retirement or death, then on withdrawal. */
  months: number
  slope: number
  withdrawalMonths: number
  withdrawalSlope: number
  /** m, the least service that already gives B(S). */
  vesting: Line
  /** The denominator of a share. */
  whole: Line
}

export interface CompiledBenefit {
  /** `death` may stand for death and withdrawal together. */
  cause: Cause
  retiring: boolean
  attribution: Attribution
  /** Whether only the last years of service earn it. */
  lastYears: boolean
  /** The units in a year of counted service. */
  units: number
  stretches: Stretch[]
  /** B°, the scale with no `min_service`, where the attribution is `formula`. */
  formula: Piece[] | null
}

const line = (constant: number, perService: number, perPast: number): Line => ({ constant, perService, perPast })
const wholeCareer = (): Line => line(0, 1, 0)

const nothing: Piece = { start: 0, months: 0, slope: 0 }

function stretchOf(start: number, limit: number, other: Piece, withdrawal: Piece, vesting: Line, whole: Line): Stretch {
  const atStart = (piece: Piece): number => piece.months + piece.slope * (start - piece.start)
  return {
    start,
    limit,
    months: atStart(other),
    slope: other.slope,
    withdrawalMonths: atStart(withdrawal),
    withdrawalSlope: withdrawal.slope,
    vesting,
    whole,
  }
}

/** What earns the whole benefit: the career, m years of it (IAS 19 §73, IFRIC 2021), or the months of the plan's formula (§70). */
function wholeOf(attribution: Attribution, { months, slope }: Piece, vesting: Line): Line {
  if (attribution === 'formula') return line(months, 0, slope)
  return attribution === 'prorata' ? wholeCareer() : vesting
}

function stretchesOf(pieces: Piece[], units: number, attribution: Attribution, cause: Cause): Stretch[] {
  const stretch = (piece: Piece, limit: number, vesting: Line): Stretch => {
    const [other, withdrawal] = cause === 'withdrawal' ? [nothing, piece] : [piece, nothing]
    return stretchOf(piece.start, limit, other, withdrawal, vesting, wholeOf(attribution, piece, vesting))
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

function benefitOf(
  cause: Cause,
  attribution: Attribution,
  units: number,
  stretches: Stretch[],
  formula: Piece[] | null,
): CompiledBenefit {
  return {
    cause,
    retiring: cause === 'retirement',
    attribution,
    lastYears: attribution === 'ifric-2021',
    units,
    stretches,
    formula,
  }
}

export function compileBenefits({ service, benefits }: PlanRules): CompiledBenefit[] {
  const units = countingUnits[service]
  return causes.flatMap((cause) => {
    const benefit = benefits[cause]
    if (!benefit) return []
    const { attribution } = benefit
    const formula = attribution === 'formula' ? piecesOf({ ...benefit, min_service: 0 }) : null
    return benefitOf(cause, attribution, units, stretchesOf(piecesOf(benefit), units, attribution, cause), formula)
  })
}

/** Null unless the two earn the same share wherever both pay. */
function sharedStretches(death: Stretch[], withdrawal: Stretch[]): Stretch[] | null {
  const shared: Stretch[] = []
  for (const limit of new Set([...death, ...withdrawal].map((stretch) => stretch.limit).toSorted((a, b) => a - b))) {
    const [a, b] = [death, withdrawal].map((stretches) => stretches.find((stretch) => stretch.limit >= limit)!)
    const start = Math.max(a.start, b.start)
    const second: Piece = { start: b.start, months: b.withdrawalMonths, slope: b.withdrawalSlope }
    const paying = [a, b].filter(
      (stretch) => stretch.months + stretch.slope + stretch.withdrawalMonths + stretch.withdrawalSlope > 0,
    )
    const wholes = paying.map(({ whole, start: own }) =>
      line(whole.constant + whole.perPast * (start - own), whole.perService, whole.perPast),
    )
    const [whole = wholeCareer(), other = whole] = wholes
    if (whole.constant !== other.constant || whole.perService !== other.perService || whole.perPast !== other.perPast) return null
    shared.push(stretchOf(start, limit, a, second, whole, whole))
  }
  return shared
}

/** Death and withdrawal fall at the same moments. Where they are also earned alike, one pass over the steps values both. */
function joinBenefits(benefits: CompiledBenefit[]): CompiledBenefit[] {
  const [death, withdrawal] = (['death', 'withdrawal'] as const).map((cause) =>
    benefits.find((benefit) => benefit.cause === cause),
  )
  if (!death || death.attribution !== withdrawal?.attribution || death.formula) return benefits
  const stretches = sharedStretches(death.stretches, withdrawal.stretches)
  return stretches
    ? [
        ...benefits.filter(({ cause }) => cause === 'retirement'),
        benefitOf('death', death.attribution, death.units, stretches, null),
      ]
    : benefits
}

type ByCounting = Partial<Record<Counting, CompiledBenefit[]>>

/** The scenarios of a campaign mostly share a plan, which is never changed once read. */
const compiled = new WeakMap<PlanRules['benefits'], ByCounting>()

/** A plan's benefits in as few passes over the steps as will do. */
export function passesOf(rules: PlanRules): CompiledBenefit[] {
  const byCounting = remembered(compiled, rules.benefits, (): ByCounting => ({}))
  return (byCounting[rules.service] ??= joinBenefits(compileBenefits(rules)))
}
