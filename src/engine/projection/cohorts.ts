/** People of one sex born on one day leave with the same probabilities, at the same moments, unless turnover goes by service. */
import type { Census } from '../../model/datasets/dataset.ts'
import { yearOf } from '../../model/day.ts'
import { everyRow } from '../collections.ts'
import { dayInYear, DAYS } from './birthdays.ts'
import { SPAN } from './rates.ts'

/** Each cohort is a chain of places in a list of rows: it starts at one of `firsts`, and follows `next` up to a -1. */
export interface Cohorts {
  firsts: Int32Array
  next: Int32Array
}

export function oneByOne(rows: Int32Array): Cohorts {
  return { firsts: everyRow(rows.length), next: new Int32Array(rows.length).fill(-1) }
}

export function cohortsOf({ birthDate, sex }: Census, rows: Int32Array): Cohorts {
  const firsts = new Int32Array(SPAN * DAYS * 3).fill(-1)
  const next = new Int32Array(rows.length)
  for (let at = rows.length - 1; at >= 0; at--) {
    const birth = birthDate[rows[at]]
    // No two employees are as much as `SPAN` years apart.
    const key = ((yearOf(birth) % SPAN) * DAYS + dayInYear(birth)) * 3 + sex[rows[at]]
    next[at] = firsts[key]
    firsts[key] = at
  }
  return { firsts: firsts.filter((first) => first >= 0), next }
}
