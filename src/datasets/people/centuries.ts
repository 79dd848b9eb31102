import type { Census, Movements } from '../../model/datasets/dataset.ts'
import { dayOfMonth, makeDay, monthOf, yearOf, type Day } from '../../model/day.ts'

/** A century, as days are written. */
const CENTURY = 100_00_00

const hasTwoDigits = (day: Day): boolean => day > 0 && day < CENTURY

/** The latest century that does not put `day` after `date`. */
function notAfter(day: Day, date: Day): Day {
  return day + Math.floor((date - day) / CENTURY) * CENTURY
}

function nearest(day: Day, date: Day): Day {
  return notAfter(day, date + CENTURY / 2)
}

/** A retirement may be a whole career away. */
const withinCareer = (day: Day, date: Day): Day => notAfter(day, date + 0.7 * CENTURY)

function settled(days: Int32Array, date: Day, century: (day: Day, date: Day) => Day): Int32Array {
  let first = 0
  while (first < days.length && !hasTwoDigits(days[first])) first++
  if (first === days.length) return days
  return days.map((written) => {
    if (!hasTwoDigits(written)) return written
    const day = century(written, date)
    // 29/02/00 does not exist in every century.
    return makeDay(yearOf(day), monthOf(day), dayOfMonth(day))
  })
}

function settleCensus(census: Census, date: Day): Census {
  const days = {
    birthDate: settled(census.birthDate, date, notAfter),
    hireDate: settled(census.hireDate, date, notAfter),
    serviceDate: settled(census.serviceDate, date, notAfter),
    exitDate: settled(census.exitDate, date, nearest),
  }
  const written = census.extra?.retirement_date
  const retirement = written && settled(written, date, withinCareer)
  if (retirement !== written) return { ...census, ...days, extra: { ...census.extra, retirement_date: retirement } }
  return Object.entries(days).every(([key, values]) => census[key as keyof typeof days] === values)
    ? census
    : { ...census, ...days }
}

/** A campaign mostly takes a census at one date, many times over. */
const latest = new WeakMap<Census, { date: Day; settled: Census }>()

/** The census with its two-digit years settled for a photo's date; the same object if it has none. */
export function censusAt(census: Census, date: Day): Census {
  if (latest.get(census)?.date !== date) latest.set(census, { date, settled: settleCensus(census, date) })
  return latest.get(census)!.settled
}

export function movementsAt(movements: Movements, date: Day): Movements {
  const days = settled(movements.date, date, nearest)
  return days === movements.date ? movements : { ...movements, date: days }
}
