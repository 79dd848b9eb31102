/** On a given date, the birthday settles the fractional part of an age, and with it the moments at which exits may fall. */
import { dayOfMonth, monthOf } from '../../model/day.ts'
import { remembered } from '../../model/remembered.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import { middleOfStep } from './employee.ts'

export interface Birthdays {
  /** The fractional part of an age: 0 at `WHOLE_AGE`, then that of each birthday in the photo, in the calendar's order. */
  fractions: Float64Array
  /** Each row's rank in `fractions`. */
  ranks: Uint16Array
  /** The middles of steps 0 and 1, by rank. Later steps that end on a birthday are whole years after step 1. */
  middles: Float64Array[]
}

/** The rank of a rounded age. */
export const WHOLE_AGE = 0
export const MOST_BIRTHDAYS = 1 + 366

/** Every age is a whole number of these: 12 times the least common multiple of the months' lengths. */
const TICKS_A_YEAR = 12 * 377_580

function find({ census: { birthDate }, ages }: CheckedPhoto): Birthdays {
  const ranks = new Uint16Array(ages.length)
  const someAge = new Float64Array(12 * 31)
  for (let row = 0; row < ranks.length; row++) {
    ranks[row] = (monthOf(birthDate[row]) - 1) * 31 + dayOfMonth(birthDate[row]) - 1
    someAge[ranks[row]] = ages[row]
  }
  const fractions = [0]
  const rankOfDay = new Uint16Array(someAge.length)
  someAge.forEach((age, day) => {
    // Rounded to the tick, so that it does not depend on whose age it is taken from.
    if (age !== 0) rankOfDay[day] = fractions.push(Math.round((age % 1) * TICKS_A_YEAR) / TICKS_A_YEAR) - 1
  })
  for (let row = 0; row < ranks.length; row++) ranks[row] = rankOfDay[ranks[row]]
  const middles = [0, 1].map(
    (step) => new Float64Array(fractions.map((fraction) => middleOfStep(step, fraction, step + 1 - fraction))),
  )
  return { fractions: new Float64Array(fractions), ranks, middles }
}

const found = new WeakMap<CheckedPhoto, Birthdays>()

/** For a photo that passed its checks, in which every age is known. */
export const birthdaysOf = (photo: CheckedPhoto): Birthdays => remembered(found, photo, () => find(photo))
