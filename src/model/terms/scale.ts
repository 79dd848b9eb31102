/** B(S), the months of salary that a scale gives for a length of service. */
import { sortedScale } from '../values/values.ts'
import type { BenefitScale, Counting, Scale } from './terms.ts'

/** A value this close to a threshold is on it, so that no rule turns on the last bit of a sum. */
export const EPSILON = 1e-9

/** The units in a year of counted service; 0 where service is not rounded. */
export const countingUnits: Record<Counting, number> = { exact: 0, completed_months: 12, completed_years: 1 }

/** From `start` years of counted service up to the next piece, a scale gives `months`, plus `slope` for each further year. */
export interface Piece {
  start: number
  months: number
  slope: number
}

const flat = (months: number, start = 0): Piece => ({ start, months, slope: 0 })

export const countedService = (service: number, units: number): number =>
  units === 0 ? service : Math.floor(service * units + EPSILON) / units

/** The months for a counted service. */
export function monthsAt(pieces: Piece[], counted: number): number {
  let index = pieces.length - 1
  while (index > 0 && pieces[index].start > counted + EPSILON) index--
  const { start, months, slope } = pieces[index]
  return months + slope * Math.max(0, counted - start)
}

function pieceFrom(pieces: Piece[], start: number): Piece {
  const piece = pieces.findLast((candidate) => candidate.start <= start) ?? flat(0)
  return { start, months: piece.months + piece.slope * (start - piece.start), slope: piece.slope }
}

function bandPieces(bands: Scale): Piece[] {
  const pieces: Piece[] = []
  for (const [start, slope] of sortedScale(bands)) pieces.push({ ...pieceFrom(pieces, start), slope })
  return pieces
}

/** The greater (`side` 1) or the lesser (`side` -1) of two scales at every service, cut where they cross. */
function envelope(first: Piece[], second: Piece[], side: 1 | -1): Piece[] {
  const starts = [...new Set([...first, ...second].map((piece) => piece.start))].toSorted((a, b) => a - b)
  return starts.flatMap((start, index) => {
    const [a, b] = [pieceFrom(first, start), pieceFrom(second, start)]
    if (a.slope === b.slope) return [side * (a.months - b.months) >= 0 ? a : b]
    const [early, late] = side * (a.slope - b.slope) > 0 ? [b, a] : [a, b]
    const crossing = start + (early.months - late.months) / (late.slope - early.slope)
    if (crossing <= start + EPSILON) return [late]
    if (crossing >= (starts[index + 1] ?? Infinity) - EPSILON) return [early]
    // The flatter line gives the value at the crossing, so that a cap or a minimum is met to the last bit.
    const { months } = pieceFrom([a.slope < b.slope ? a : b], crossing)
    return [early, { start: crossing, months, slope: late.slope }]
  })
}

function formulaPieces({ bands, steps, best_of: scales = [] }: BenefitScale): Piece[] {
  if (bands) return bandPieces(bands)
  if (steps) return [flat(0), ...sortedScale(steps).map(([start, months]) => flat(months, start))]
  return scales.reduce((best, scale) => envelope(best, piecesOf(scale), 1), [flat(0)])
}

/** A scale as straight pieces that start at 0 and never fall: the formula, raised, capped, multiplied, and nothing below `min_service`. */
export function piecesOf(scale: BenefitScale): Piece[] {
  const { min_service: least = 0, min_months: minimum, max_months: cap, factor = 1 } = scale
  let pieces = formulaPieces(scale)
  if (minimum !== undefined) pieces = envelope(pieces, [flat(minimum)], 1)
  if (cap !== undefined) pieces = envelope(pieces, [flat(cap)], -1)
  const paying = [pieceFrom(pieces, least), ...pieces.filter((piece) => piece.start > least)].map(({ start, months, slope }) => ({
    start,
    months: months * factor,
    slope: slope * factor,
  }))
  return least > 0 ? [flat(0), ...paying] : paying
}

export function monthsOfSalary(scale: BenefitScale, counting: Counting, service: number): number {
  return monthsAt(piecesOf(scale), countedService(service, countingUnits[counting]))
}
