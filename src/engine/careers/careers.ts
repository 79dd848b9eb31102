/** Follows everyone from photo to photo. Trajectories and the waterfall both start here. */
import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Photo } from '../../model/datasets/dataset.ts'
import { isoDay } from '../../model/day.ts'
import { EngineError } from '../../model/results/fault.ts'
import type { Acknowledgement, Linking } from '../../model/pipelines.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import { Findings } from './acknowledgements.ts'
import { checkExitsAndEntries, checkMovements } from './comings-and-goings.ts'
import { checkMoves } from './moves.ts'
import { checkOutside } from './outside.ts'
import { pairRows, type Pairing } from './pairing.ts'
import { Roster } from './roster.ts'
import type { Span, Valuing } from './span.ts'
import { Fate, followStayer } from './stayers.ts'

export interface FollowedPeriod extends Pairing {
  /** The `Fate` of each opening row. */
  fates: Uint8Array
  /** The closing rows that have no opening one. */
  entrants: number[]
}

export interface Careers {
  photos: CheckedPhoto[]
  periods: FollowedPeriod[]
  roster: Roster
  /** One spelling for each folded entity name: that of the earliest photo. */
  entityNames: Map<string, string>
  /** Those of the photos, of the movements, and between photos. */
  anomalies: Anomaly[]
  idleAcknowledgements: Acknowledgement[]
}

export function requireDateOrder(photos: Photo[]): void {
  if (photos.length < 2) throw new EngineError({ code: 'too_few_photos' })
  const late = photos.findIndex((photo, rank) => rank > 0 && photo.date <= photos[rank - 1].date)
  if (late < 0) return
  throw new EngineError({ code: 'photos_out_of_order', first: isoDay(photos[late - 1].date), second: isoDay(photos[late].date) })
}

function followPeriod(span: Span): Pick<FollowedPeriod, 'fates' | 'entrants'> {
  const { next, previous } = span
  const fates = new Uint8Array(next.length)
  const leavers: number[] = []
  const entrants: number[] = []
  for (let row = 0; row < next.length; row++) {
    fates[row] = next[row] < 0 ? Fate.left : followStayer(span, row)
    if (next[row] < 0) leavers.push(row)
  }
  for (let row = 0; row < previous.length; row++) if (previous[row] < 0) entrants.push(row)
  checkExitsAndEntries(span, leavers, entrants)
  checkMovements(span)
  return { fates, entrants }
}

export function followCareers(
  photos: CheckedPhoto[],
  linking: Linking,
  valuing?: Valuing,
  findings = new Findings(linking.acknowledge),
): Careers {
  const movements = checkMoves(linking.movements, valuing !== undefined)
  const roster = new Roster(photos[0])
  const periods = photos.slice(1).map((closing, rank) => {
    const pairing = pairRows(photos[rank], closing, movements.moves)
    roster.extend(pairing)
    const openingId = (row: number): string => roster.ids[roster.persons[rank][row]]
    const closingId = (row: number): string => roster.ids[roster.persons[rank + 1][row]]
    const span = { ...pairing, openingId, closingId, movements, portableService: linking.portable_service, valuing, findings }
    return { ...pairing, ...followPeriod(span) }
  })
  const outside = checkOutside(movements.moves, photos)
  if (outside) findings.add(outside)
  return {
    photos,
    periods,
    roster,
    entityNames: new Map(photos.toReversed().flatMap(({ entities }) => entities.map(({ key, name }) => [key, name]))),
    anomalies: photos.flatMap((photo) => photo.anomalies).concat(movements.anomalies, findings.anomalies),
    idleAcknowledgements: findings.idle(),
  }
}
