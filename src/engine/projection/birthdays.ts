/** On a given date, the birthday settles the fractional part of an age, and with it the moments at which exits may fall. */
import { dayOfMonth, monthOf, type Day } from '../../model/day.ts'
import { remembered } from '../../model/remembered.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { Profile } from '../terms/book.ts'
import { middleOfStep } from './employee.ts'

export interface Birthdays {
  /** The fractional part of an age: 0 at `WHOLE_AGE`, then that of each birthday, in the calendar's order. */
  fractions: number[]
  /** Ranks in `fractions`, by `dayInYear`. */
  ranks: number[]
  /** The middles of steps 0 and 1, by rank. Later steps that end on a birthday are whole years after step 1. */
  middles: Float64Array[]
}

/** The rank of a rounded age. */
export const WHOLE_AGE = 0
export const MOST_BIRTHDAYS = 1 + 366

/** Every age is a whole number of these: 12 times the least common multiple of the months' lengths. */
const TICKS_A_YEAR = 12 * 377_580

/** In a year of twelve months of 31 days. */
export const dayInYear = (day: Day): number => (monthOf(day) - 1) * 31 + dayOfMonth(day) - 1
export const DAYS = 12 * 31

function find({ census: { birthDate }, ages }: CheckedPhoto, rows: Int32Array): Birthdays {
  const someRow = new Int32Array(DAYS).fill(-1)
  for (let at = 0; at < rows.length; at++) someRow[dayInYear(birthDate[rows[at]])] = rows[at]
  const fractions = [0]
  const ranks: number[] = []
  for (const row of someRow) {
    // Rounded to the tick, so that it does not depend on whose age it is taken from.
    if (row >= 0) fractions.push(Math.round((ages[row] % 1) * TICKS_A_YEAR) / TICKS_A_YEAR)
    ranks.push(fractions.length - 1)
  }
  const middles = [0, 1].map(
    (step) => new Float64Array(fractions.map((fraction) => middleOfStep(step, fraction, step + 1 - fraction))),
  )
  return { fractions, ranks, middles }
}

/** A campaign values one whole photo hundreds of times. */
const ofEveryone = new WeakMap<CheckedPhoto, Birthdays>()

/** Only those that count for these rows on these profiles, since discount factors are worked out for each. */
export function birthdaysOf(photo: CheckedPhoto, rows: Int32Array, profiles: Profile[]): Birthdays {
  if (profiles.every(({ assumptions }) => assumptions.age_rounding !== 'exact')) return find(photo, new Int32Array())
  return rows.length === photo.ages.length ? remembered(ofEveryone, photo, () => find(photo, rows)) : find(photo, rows)
}
