import { dayOfMonth, daysInMonth, makeDay, monthOf, NO_DAY, UNREADABLE_DAY, yearOf, type Day } from '../../model/day.ts'
import { fold } from '../../model/text.ts'
import { cellText, isNoValue, numberIn, type Cell, type NumberCell } from './cell.ts'
import { LAST_SERIAL, serialDay } from './serial.ts'

/** How a date was written, which the file as a whole may have to settle. */
const CERTAIN = 0
/** `03/04/1990`, held day-first. */
export const EITHER_ORDER = 1
export const DAY_FIRST = 2
export const MONTH_FIRST = 3
/** A workbook's own date cell. */
export const DATE_CELL = 4
/** A bare number. */
export const SERIAL = 5

/** A day and the way it was written in one small integer, or `NO_DAY`, or `UNREADABLE_DAY`. */
export type WrittenDay = number

const DAY_BITS = 27
export const dayOf = (written: WrittenDay): Day => (written < 0 ? written : written & ((1 << DAY_BITS) - 1))
export const formOf = (written: WrittenDay): number => (written < 0 ? CERTAIN : written >> DAY_BITS)
const writtenAs = (form: number, day: Day): WrittenDay => (day > 0 ? day | (form << DAY_BITS) : day)

export function swapDayAndMonth(day: Day): Day {
  return makeDay(yearOf(day), dayOfMonth(day), monthOf(day))
}

function yearLast(first: number, second: number, year: number): WrittenDay {
  if (second > 12) return writtenAs(MONTH_FIRST, makeDay(year, first, second))
  return writtenAs(first > 12 ? DAY_FIRST : first === second ? CERTAIN : EITHER_ORDER, makeDay(year, second, first))
}

/** The point lies between these two. */
const DASH = 45
const SLASH = 47

/** Reads a valid `2025-12-31`, `31/12/2025` or `1.2.25` without a regular expression. Anything else gives 0 or less. */
export function readCommonDate(text: string): WrittenDay {
  if (text.length === 10 && text.charCodeAt(4) === DASH && text.charCodeAt(7) === DASH) {
    const year = numberIn(text, 0, 4)
    return year < 1000 ? NO_DAY : makeDay(year, numberIn(text, 5, 7), numberIn(text, 8, 10))
  }
  const firstEnd = text.charCodeAt(1) <= SLASH ? 1 : 2
  const secondEnd = firstEnd + (text.charCodeAt(firstEnd + 2) <= SLASH ? 2 : 3)
  const separator = text.charCodeAt(firstEnd)
  const yearDigits = text.length - secondEnd - 1
  if ((yearDigits !== 2 && yearDigits !== 4) || separator < DASH || separator > SLASH || text.charCodeAt(secondEnd) !== separator)
    return NO_DAY
  const year = numberIn(text, secondEnd + 1, text.length)
  return yearDigits === 4 && year < 1000
    ? NO_DAY
    : yearLast(numberIn(text, 0, firstEnd), numberIn(text, firstEnd + 1, secondEnd), year)
}

const monthNames = [
  'janvier january',
  'fevrier february',
  'mars march',
  'avril april',
  'mai may',
  'juin june',
  'juillet july',
  'aout august',
  'septembre september',
  'octobre october',
  'novembre november',
  'decembre december',
].map((names) => names.split(' '))

/** The one month whose name begins so; 0 for none, and for `jui`, which begins two. */
function monthNamed(word: string): number {
  const begins = (names: string[]): boolean => names.some((name) => name.startsWith(word))
  const first = monthNames.findIndex(begins)
  return first === monthNames.findLastIndex(begins) ? first + 1 : 0
}

const weekday =
  /^(?:(?:lun|mar|mer|jeu|ven|sam|dim)(?:di|credi|dredi|edi|anche)|(?:mon|tue|wed|thu|fri|sat|sun|lun|mer|jeu|ven|sam|dim)[a-z]*|mar(?=\.? \d+ [a-z]))\.?,? /
const time =
  /(?:t|,? (?:a |at |- )?|(?<=[a-z]\d{4}):)\d\d?(?:[:h]\d\d(?::\d\d(?:[.,]\d+)?)?|h|(?= ?[ap]m)) ?(?:[ap]\.?m\.?)? ?(?:z|utc|gmt)?(?:[+-]\d\d?(?::?\d\d)?)?$/
const yearFirst = /^(\d{4}) ?[-/. ] ?(\d\d?|[a-z]{3,}\.?) ?[-/. ] ?(\d\d?)$/
const numeric = /^(\d\d?) ?([-/. ]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)$/
const dayThenName = /^(\d\d?)(?:er|st|nd|rd|th)?[-/. ]*(?:of )?([a-z]{3,})[-/., ]*(\d{4}|\d\d)$/
const nameThenDay = /^([a-z]{3,})[-/. ]*(\d\d?)(?:st|nd|rd|th)?[-/, ]+(\d{4}|\d\d)$/
/** What payroll software and Excel print for a date that is not set. */
const unset = /^(?:0+[-/.]0+[-/.]0+|0+|00?\/01\/1900|0?1\/00?\/1900|00:00:00|0001-01-01|0?1\/0?1\/0001|[/. ]+)$/

/** Two digits stay a year from 0 to 99, so four digits must not pass for one. */
const yearIn = (digits: string): number => (digits.length === 4 && Number(digits) < 1000 ? -1 : Number(digits))

/** Reads any date that is text. `from1904` is for bare serial numbers. */
export function readDateText(raw: string, from1904: boolean): WrittenDay {
  const tidied = cellText(raw)
  if (isNoValue(tidied)) return NO_DAY
  if (tidied.length > 60) return UNREADABLE_DAY
  const text = fold(tidied).replace(/[‐-―]/g, '-').replace(weekday, '').replace(time, '')
  if (unset.test(text)) return NO_DAY
  let parts = numeric.exec(text)
  if (parts) return yearLast(Number(parts[1]), Number(parts[3]), yearIn(parts[4]))
  parts = yearFirst.exec(text)
  if (parts) return makeDay(yearIn(parts[1]), Number(parts[2]) || monthNamed(parts[2].replace('.', '')), Number(parts[3]))
  parts = dayThenName.exec(text)
  if (parts) return makeDay(yearIn(parts[3]), monthNamed(parts[2]), Number(parts[1]))
  parts = nameThenDay.exec(text)
  if (parts) return makeDay(yearIn(parts[3]), monthNamed(parts[1]), Number(parts[2]))
  if (/^\d{7,8}$/.test(text) && Number(text) !== LAST_SERIAL) return readEightDigits(Number(text))
  // Three decimals would be a thousands separator.
  const serial = /^([1-9]\d*|[1-9]\d? \d{3})(?:[.,](\d\d?|\d{4,}|(?<=\d{4}.)\d{3}))?$/.exec(text)
  return serial ? readBareNumber(Number(`${serial[1].replace(' ', '')}.${serial[2] ?? 0}`), from1904) : UNREADABLE_DAY
}

/** `19660725`, `25071966`, or `4031975` once it has lost its zero. No number is both, as no month is 19 or 20. */
function readEightDigits(digits: number): WrittenDay {
  const [head, tail] = [Math.floor(digits / 10_000), digits % 10_000]
  if (tail >= 1900 && tail < 2100) return yearLast(Math.floor(head / 100), head % 100, tail)
  return (head >= 1900 && head < 2100) || head === 9999 ? makeDay(head, Math.floor(tail / 100), tail % 100) : UNREADABLE_DAY
}

/** Serials from 1906 to 2099. A smaller number is a year or a length of service; a larger one, digits run together. */
const plausibleSerials = { first: 2200, last: 73_050 }

function readBareNumber(value: number, from1904: boolean): WrittenDay {
  if (value === 0) return NO_DAY
  if (Number.isInteger(value) && value >= 1e6 && value < 1e8 && value !== LAST_SERIAL) return readEightDigits(value)
  const plausible = (value >= plausibleSerials.first && value <= plausibleSerials.last) || value === LAST_SERIAL
  return plausible ? writtenAs(SERIAL, serialDay(value, from1904)) : UNREADABLE_DAY
}

/** `from1904` replaces the workbook's own system for numbers that it does not show as dates. */
export function readDateNumber({ value, format }: NumberCell, from1904 = format.from1904): WrittenDay {
  if (format.kind === 'percent') return UNREADABLE_DAY
  return format.kind === 'date' ? writtenAs(DATE_CELL, serialDay(value, format.from1904)) : readBareNumber(value, from1904)
}

/** For telling what a column holds, before anything is settled. */
export function readDate(cell: Cell): WrittenDay {
  return typeof cell === 'string' ? readDateText(cell, false) : readDateNumber(cell)
}

/** The first days of the calendars of SQL Server, Excel and COBOL, which payroll software prints for a date that is not set. */
const placeholders = new Set<Day>([1753_01_01, 1800_01_01, 1899_12_30, 1899_12_31, 1900_01_01, 1901_01_01])
export const isPlaceholder = (day: Day): boolean => day <= 1901_01_01 && placeholders.has(day)

const eveningInUtc =
  /[t ](?:(?:1[3-9]|2\d):(?:00|15|30)(?::00(?:\.0+)?)? ?(?:z|utc|gmt|\+00:?(?:00)?)|2[23]:00(?::00(?:\.0+)?)?)$/i

/** Whether a time of day looks like the next midnight, east of Greenwich, written in UTC. */
export function isEvening(cell: Cell): boolean {
  if (typeof cell === 'string') return cell.length > 15 && eveningInUtc.test(cell.trimEnd())
  const minutes = Math.round((cell.value % 1) * 1440)
  return minutes === 22 * 60 || minutes === 23 * 60
}

export function dayAfter(day: Day): Day {
  const [year, month] = [yearOf(day), monthOf(day)]
  if (dayOfMonth(day) < daysInMonth(year, month)) return day + 1
  return month < 12 ? makeDay(year, month + 1, 1) : makeDay(year + 1, 1, 1)
}

/** Before any working life that is still under way. */
export const EARLIEST_HIRE: Day = 1955_00_00

/**
 * A bare number proves nothing: under `Ancienneté` it may be days of service, or a bonus.
 * Nor does an early date cell, which is how Excel shows a difference of dates as years and months.
 */
export function isPlainDate(cell: Cell): boolean {
  const written = readDate(cell)
  return written > 0 && formOf(written) !== SERIAL && (formOf(written) !== DATE_CELL || dayOf(written) > EARLIEST_HIRE)
}
