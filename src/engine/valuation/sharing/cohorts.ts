/** People of one sex born on one day are a cohort. They leave at the same times, with the same probabilities and raises. */
import { dayOfMonth, monthOf, yearOf } from '../../../model/day.ts'
import type { People } from '../payroll.ts'
import { SPAN } from '../tables.ts'

/** The same rows in order of a small whole number. Those with the same number keep their order. */
function sortedBy(rows: Int32Array, keys: number, keyOf: (row: number) => number): Int32Array {
  const starts = new Int32Array(keys + 1)
  for (let at = 0; at < rows.length; at++) starts[keyOf(rows[at]) + 1]++
  for (let key = 1; key < keys; key++) starts[key] += starts[key - 1]
  const sorted = new Int32Array(rows.length)
  for (let at = 0; at < rows.length; at++) sorted[starts[keyOf(rows[at])]++] = rows[at]
  return sorted
}

/** Rows by birthday, the youngest first, so that each cohort comes together, and so do the times that cohorts share. */
export function inCohorts({ birthDate, sex }: People, rows: Int32Array, year: number): Int32Array {
  const byAge = sortedBy(rows, 3 * SPAN, (row) => 3 * (year - yearOf(birthDate[row])) + sex[row])
  return sortedBy(byAge, 13 * 32, (row) => 32 * monthOf(birthDate[row]) + dayOfMonth(birthDate[row]))
}

export const cohortOf = ({ birthDate, sex }: People, row: number): number => 3 * birthDate[row] + sex[row]
