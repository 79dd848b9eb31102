/** A calendar day as the integer yyyymmdd. It has no time zone, and days compare as numbers. */
export type Day = number

/** What a date column holds where the cell is empty. */
export const NO_DAY = 0
/** What a date column holds where the cell cannot be read. */
export const UNREADABLE_DAY = -1

export function daysInMonth(year: number, month: number): number {
  if (month === 2) return year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0) ? 29 : 28
  return month === 4 || month === 6 || month === 9 || month === 11 ? 30 : 31
}

/** The day with those parts, or `UNREADABLE_DAY` where the calendar has none. */
export function makeDay(year: number, month: number, day: number): Day {
  const exists = year >= 0 && year <= 9999 && month >= 1 && month <= 12 && day >= 1 && day <= daysInMonth(year, month)
  return exists ? year * 10000 + month * 100 + day : UNREADABLE_DAY
}

export const yearOf = (day: Day): number => (day / 10000) | 0
export const monthOf = (day: Day): number => ((day / 100) | 0) % 100
export const dayOfMonth = (day: Day): number => day % 100

/** A million employees share some twenty thousand days. */
const written = new Map<Day, string>()

/** `2025-12-31`. */
export function isoDay(day: Day): string {
  let text = written.get(day)
  if (text === undefined) {
    const digits = String(day).padStart(8, '0')
    text = `${digits.slice(0, 4)}-${digits.slice(4, 6)}-${digits.slice(6)}`
    if (written.size < 100_000) written.set(day, text)
  }
  return text
}

/** Reads the two forms that manifests allow: `2025-12-31` and `31/12/2025`. */
export function parseDay(text: string): Day {
  const iso = /^([12]\d{3})-(\d\d)-(\d\d)$/.exec(text)
  if (iso) return makeDay(+iso[1], +iso[2], +iso[3])
  const french = /^(\d\d?)\/(\d\d?)\/([12]\d{3})$/.exec(text)
  return french ? makeDay(+french[3], +french[2], +french[1]) : UNREADABLE_DAY
}
