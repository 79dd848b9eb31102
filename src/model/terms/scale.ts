/** B(S), the months of salary that a scale gives for a length of service. */
import { sortedScale } from '../values/values.ts'
import type { BenefitScale, Counting, Scale } from './terms.ts'

/** A value this close to a threshold is on it, so that no rule turns on the last bit of a sum. */
export const EPSILON = 1e-9

/** Counted service is `floor(S × units + ahead) / units`. `units` is 0 where service is not rounded. */
export interface ServiceCount {
  units: number
  ahead: number
}

export const serviceCounts: Record<Counting, ServiceCount> = {
  exact: { units: 0, ahead: 0 },
  completed_months: { units: 12, ahead: 0 },
  completed_years: { units: 1, ahead: 0 },
  nearest_years: { units: 1, ahead: 0.5 },
}

/** From `start` years of counted service up to the next piece, a scale gives `months`, plus `slope` for each further year. */
export interface Piece {
  start: number
  months: number
  slope: number
}

const flat = (months: number, start = 0): Piece => ({ start, months, slope: 0 })

export const countedService = (service: number, { units, ahead }: ServiceCount): number =>
  units === 0 ? service : Math.floor(service * units + ahead + EPSILON) / units

/** The least true service that counts for that much. */
export const serviceToCount = (counted: number, { units, ahead }: ServiceCount): number =>
  units === 0 ? counted : Math.max(0, Math.ceil(counted * units - EPSILON) - ahead) / units

/** The rank of the piece that holds a counted service. */
function pieceAt(pieces: Piece[], counted: number): number {
  let rank = 0
  while (rank + 1 < pieces.length && pieces[rank + 1].start <= counted + EPSILON) rank++
  return rank
}

export const monthsOn = ({ start, months, slope }: Piece, counted: number): number =>
  counted > start ? months + slope * (counted - start) : months

/** The months for a counted service. */
export const monthsAt = (pieces: Piece[], counted: number): number => monthsOn(pieces[pieceAt(pieces, counted)], counted)

/** The least counted service for which a scale gives that many months. */
export function serviceToReach(pieces: Piece[], target: number): number {
  let index = 0
  while (index + 1 < pieces.length && pieces[index + 1].months < target - EPSILON) index++
  const { start, months, slope } = pieces[index]
  if (months >= target - EPSILON) return start
  const end = index + 1 < pieces.length ? pieces[index + 1].start : Infinity
  return Math.min(end, start + (target - months) / slope)
}

function pieceFrom(pieces: Piece[], start: number): Piece {
  const piece = pieces.findLast((candidate) => candidate.start <= start) ?? flat(0)
  return { start, months: piece.months + piece.slope * (start - piece.start), slope: piece.slope }
}

function bandPieces(bands: Scale): Piece[] {
  const pieces: Piece[] = []
  for (const [start, slope] of sortedScale(bands)) pieces.push({ start, months: pieceFrom(pieces, start).months, slope })
  return pieces
}

const startsOf = (first: Piece[], second: Piece[]): number[] =>
  [...new Set([...first, ...second].map((piece) => piece.start))].toSorted((a, b) => a - b)

function total(first: Piece[], second: Piece[]): Piece[] {
  return startsOf(first, second).map((start) => {
    const [a, b] = [pieceFrom(first, start), pieceFrom(second, start)]
    return { start, months: a.months + b.months, slope: a.slope + b.slope }
  })
}

/** The greater (`side` 1) or the lesser (`side` -1) of two scales at every service, cut where they cross. */
function envelope(first: Piece[], second: Piece[], side: 1 | -1): Piece[] {
  const starts = startsOf(first, second)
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

function formulaPieces({ bands, steps, sum_of: added, best_of: scales = [] }: BenefitScale): Piece[] {
  if (bands) return bandPieces(bands)
  if (steps) return [flat(0), ...sortedScale(steps).map(([start, months]) => flat(months, start))]
  if (added) return added.map(piecesOf).reduce(total)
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
  return monthsAt(piecesOf(scale), countedService(service, serviceCounts[counting]))
}
