import type { Anomaly } from '../../model/results/anomaly.ts'
import { isoDay } from '../../model/day.ts'
import { raise } from '../anomalies.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { Move } from './moves.ts'
import { inPeriod } from './pairing.ts'

/** One anomaly for all the movements that no period holds, at the earliest. A mistyped year would otherwise drop a payment unseen. */
export function checkOutside(moves: Move[], photos: CheckedPhoto[]): Anomaly | null {
  const whole = { opening: photos[0], closing: photos.at(-1)! }
  const outside = moves.filter((move) => !inPeriod(whole, move.date))
  if (outside.length === 0) return null
  return raise(
    'movements_outside_period',
    { ...outside[0].place, employee: null, column: null },
    {
      count: outside.length,
      paid: outside.reduce((total, move) => total + (move.paid || 0), 0),
      date: isoDay(outside[0].date),
      from: isoDay(whole.opening.date),
      to: isoDay(whole.closing.date),
    },
  )
}
