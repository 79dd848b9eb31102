/** People of one sex born on one day are a cohort. They leave at the same times, with the same probabilities and raises. */
import { dayOfMonth, monthOf, yearOf, type Day } from '../../../model/day.ts'
import { remembered } from '../../../model/remembered.ts'
import { everyRow, gather } from '../../collections.ts'
import type { People, Staff } from '../payroll.ts'

export const BIRTHDAYS = 12 * 31

export const birthdayOf = (born: Day): number => 31 * (monthOf(born) - 1) + dayOfMonth(born) - 1

/** The rank of a row's cohort has its birthday in its high bits, and its age and sex in these low ones. */
const BITS = 9
const KEYS = 2 ** BITS

function cohortRanks({ birthDate, sex }: People, rows: Int32Array, year: number): Int32Array {
  const ranks = new Int32Array(rows.length)
  for (let at = 0; at < rows.length; at++) {
    const born = birthDate[rows[at]]
    ranks[at] = (birthdayOf(born) << BITS) + 3 * (year - yearOf(born)) + sex[rows[at]]
  }
  return ranks
}

/** The same places, in order of some bits of their ranks. Those with the same bits keep their order. */
function sortedBy(places: Int32Array, ranks: Int32Array, shift: number): Int32Array {
  const starts = new Int32Array(KEYS + 1)
  const sorted = new Int32Array(places.length)
  for (let at = 0; at < ranks.length; at++) starts[((ranks[at] >> shift) & (KEYS - 1)) + 1]++
  for (let key = 1; key < KEYS; key++) starts[key] += starts[key - 1]
  for (let at = 0; at < places.length; at++) sorted[starts[(ranks[places[at]] >> shift) & (KEYS - 1)]++] = places[at]
  return sorted
}

/** Rows by birthday, the youngest first, so that each cohort comes together, and so do the times that cohorts share. */
export function inCohorts(census: People, rows: Int32Array, year: number): Int32Array {
  const ranks = cohortRanks(census, rows, year)
  const places = sortedBy(sortedBy(everyRow(rows.length), ranks, 0), ranks, BITS)
  return gather(places, rows, places)
}

/** A campaign values one photo hundreds of times. */
const orders = new WeakMap<Staff, Int32Array>()

export const allInCohorts = (photo: Staff): Int32Array =>
  remembered(orders, photo, () => inCohorts(photo.census, everyRow(photo.census.size), yearOf(photo.date)))

export const cohortOf = ({ birthDate, sex }: People, row: number): number => 3 * birthDate[row] + sex[row]
