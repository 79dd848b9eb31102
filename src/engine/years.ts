import { dayOfMonth, daysInMonth, monthOf, yearOf, type Day } from '../model/day.ts'
import { EPSILON } from '../model/terms/scale.ts'
import type { Rounding } from '../model/terms/terms.ts'

/**
 * Whole calendar months, plus the days left over as a part of the unfinished month, in years. Months are counted from `from`
 * itself, and one that lacks its day ends on its last day: 31 January plus one month is 28 February, plus two is 31 March.
 */
export function years(from: Day, to: Day): number {
  if (to < from) return -years(to, from)
  const anchor = dayOfMonth(from)
  const year = yearOf(to)
  const month = monthOf(to)
  const day = dayOfMonth(to)
  const months = (year - yearOf(from)) * 12 + month - monthOf(from)
  const length = daysInMonth(year, month)
  const anniversary = Math.min(anchor, length)
  if (day >= anniversary) {
    const next = Math.min(anchor, daysInMonth(year, (month % 12) + 1))
    return (months + (day - anniversary) / (length - anniversary + next)) / 12
  }
  const carried = Math.max(0, daysInMonth(year, month === 1 ? 12 : month - 1) - anchor)
  return (months - 1 + (carried + day) / (carried + anniversary)) / 12
}

const MILLISECONDS_A_DAY = 86_400_000
const instantOf = (day: Day): number => Date.UTC(yearOf(day), monthOf(day) - 1, dayOfMonth(day))

export const days = (from: Day, to: Day): number => (instantOf(to) - instantOf(from)) / MILLISECONDS_A_DAY

export const wholeYears = (value: number): number => Math.floor(value + EPSILON)

/** Rounded up, and never below 0. */
export const yearsBegun = (t: number): number => Math.max(0, Math.ceil(t - EPSILON))

export const roundings: Record<Rounding, (value: number) => number> = {
  exact: (value) => value,
  completed: wholeYears,
  nearest: (value) => wholeYears(value + 0.5),
}
