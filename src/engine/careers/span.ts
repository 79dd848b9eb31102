import type { Anomaly, BetweenPhotosCode } from '../../model/results/anomaly.ts'
import { isoDay } from '../../model/day.ts'
import { raise, type Details, type Place } from '../anomalies.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { Findings } from './acknowledgements.ts'
import type { CheckedMoves, Move } from './moves.ts'
import type { Pairing } from './pairing.ts'

/** What a waterfall knows of a period that trajectories alone do not. */
export interface Valuing {
  /** The monthly salaries of the two photos, converted. */
  salaries: [Float64Array, Float64Array]
  /** False where entities are known to be paid in different currencies. */
  oneCurrency: boolean
  /** Whether the plan of an opening row may pay on that kind of movement. */
  pays: (row: number, kind: Move['kind']) => boolean
}

/** One period between two photos, with all that its checks need. */
export interface Span extends Pairing {
  /** The id that results give to each row of the two photos. */
  openingId: (row: number) => string
  closingId: (row: number) => string
  movements: CheckedMoves
  portableService: boolean | undefined
  valuing: Valuing | undefined
  findings: Findings
}

export const entityKeyAt = ({ census, entityKeys }: CheckedPhoto, row: number): string => entityKeys[census.entity.codes[row]]

export const categoryKeyAt = ({ census, categoryKeys }: CheckedPhoto, row: number): string =>
  categoryKeys[census.category.codes[row]]

export function between(span: Span, code: BetweenPhotosCode, employee: string, place: Place, details: Details): Anomaly {
  return raise(code, { ...place, employee }, { from: isoDay(span.opening.date), to: isoDay(span.closing.date), ...details })
}

/** True where the anomaly is acknowledged. */
export const report = (...found: Parameters<typeof between>): boolean => found[0].findings.add(between(...found))

/** True where a row or a movement of that id failed a check, which already explains whatever else would be found. */
export function inDoubt({ movements, opening, closing }: Span, id: string): boolean {
  const failedIn = ({ index, failed }: CheckedPhoto): boolean => failed[index.find(id)] === 1
  return movements.doubtful.has(id) || failedIn(opening) || failedIn(closing)
}
