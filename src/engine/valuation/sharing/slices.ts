/**
 * Cuts a payroll into slices, each with a copy of its own rows. A slice fits in the processor's cache, and can be valued on any
 * thread. The rows alone say where the cuts fall and in what order slices are added up, so threads have no say in a figure.
 */
import type { Day } from '../../../model/day.ts'
import { serviceDateOf } from '../../census/row-checks.ts'
import { gather } from '../../collections.ts'
import type { Group } from '../../terms/book.ts'
import { years } from '../../years.ts'
import type { Payroll, People, Spread, Staff } from '../payroll.ts'
import { birthdayOf, BIRTHDAYS } from './cohorts.ts'

/** About how many rows a slice holds. */
export const SLICE_ROWS = 10_000
/** Up to this many rows on one profile are valued where they stand, since cutting them would cost more than it saves. */
const MOST_UNCUT = 150_000

/** All of its rows are valued on its `terms`. */
export interface Slice<T> extends Pick<Payroll, 'exchangeRates'> {
  photo: Staff
  terms: T
}

/** Figures for each row, and figures that add up over rows. */
export interface Worked {
  columns: Float64Array[]
  sums: number[]
}

/** The rows of all the groups, slice after slice. */
interface Cuts<T> {
  slices: { terms: T; start: number; end: number }[]
  /** Where each row stands in that order, or -1 if it is in no group. */
  places: Int32Array
}

/** Those who share a birthday stay together, since they share their times. */
function cut<T>({ size, birthDate }: People, groups: Group<T>[]): Cuts<T> {
  const slices: Cuts<T>['slices'] = []
  const places = new Int32Array(size).fill(-1)
  for (const { terms, rows } of groups) {
    const count = Math.ceil(rows.length / SLICE_ROWS)
    const sliceOf = (born: Day): number => ((birthdayOf(born) * count) / BIRTHDAYS) | 0
    const next = new Int32Array(count)
    for (let at = 0; at < rows.length; at++) next[sliceOf(birthDate[rows[at]])]++
    next.forEach((length, rank) => {
      const start = (next[rank] = slices.at(-1)?.end ?? 0)
      if (length > 0) slices.push({ terms, start, end: start + length })
    })
    for (let at = 0; at < rows.length; at++) places[rows[at]] = next[sliceOf(birthDate[rows[at]])]++
  }
  return { slices, places }
}

type Numbers = Float64Array | Int32Array | Uint8Array

/** The same people, or some of them, with each of their columns changed alike. */
function withColumns(census: People, changed: <T extends Numbers>(values: T) => T): People {
  const sex = changed(census.sex)
  return {
    size: sex.length,
    sex,
    entity: { codes: changed(census.entity.codes) },
    birthDate: changed(census.birthDate),
    hireDate: changed(census.hireDate),
    serviceDate: changed(census.serviceDate),
    monthlySalary: changed(census.monthlySalary),
    extra: Object.fromEntries(Object.entries(census.extra ?? {}).map(([field, values]) => [field, changed(values)])),
  }
}

function measure({ census, date, ages, services }: Staff): void {
  for (let row = 0; row < census.size; row++) {
    ages[row] = years(census.birthDate[row], date)
    services[row] = years(serviceDateOf(census, row), date)
  }
}

/** Measuring ages and service again costs less than moving them. */
function staffAt(census: People, date: Day): Staff {
  const staff = { census, date, ages: new Float64Array(census.size), services: new Float64Array(census.size) }
  measure(staff)
  return staff
}

/** One pass over a whole column is several times quicker than picking each slice's rows out of it. */
function dealt<T extends Numbers>(values: T, places: Int32Array): T {
  const target = new (values.constructor as new (size: number) => T)(values.length)
  for (let row = 0; row < places.length; row++) if (places[row] >= 0) target[places[row]] = values[row]
  return target
}

export const newColumns = (count: number, size: number): Float64Array[] =>
  Array.from({ length: count }, () => new Float64Array(size))

const inTurn: Spread = (count, inputAt, work, take) => {
  for (let rank = 0; rank < count; rank++) take(work(inputAt(rank)), rank)
}

/** What `work` gives for all the groups, in `width` columns. A row that is in no group holds 0. */
export function inSlices<T>(payroll: Payroll, groups: Group<T>[], width: number, work: (slice: Slice<T>) => Worked): Worked {
  const { photo, exchangeRates, spread = inTurn } = payroll
  const { size } = photo.census
  if (size <= MOST_UNCUT && groups[0]?.rows.length === size) return work({ photo, exchangeRates, terms: groups[0].terms })

  const { slices, places } = cut(photo.census, groups)
  const ordered = withColumns(photo.census, (values) => dealt(values, places))
  const columns = newColumns(width, size)
  const sums: number[] = []
  const sliceAt = (rank: number): Slice<T> => {
    const { terms, start, end } = slices[rank]
    const people = withColumns(ordered, (values) => values.slice(start, end) as typeof values)
    return { photo: staffAt(people, photo.date), exchangeRates, terms }
  }
  spread(slices.length, sliceAt, work, (worked, rank) => {
    columns.forEach((column, field) => column.set(worked.columns[field], slices[rank].start))
    worked.sums.forEach((sum, at) => (sums[at] = (sums[at] ?? 0) + sum))
  })
  // Each column goes back to the order of the rows in the room of the one before, and the first in that of the salaries.
  const rooms = [ordered.monthlySalary, ...columns]
  return { columns: columns.map((column, field) => gather(rooms[field], column, places)), sums }
}
