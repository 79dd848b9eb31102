import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Census, Labels } from '../../model/datasets/dataset.ts'
import { isoDay, type Day } from '../../model/day.ts'
import { placeOf, raise, type Place } from '../anomalies.ts'
import { gather } from '../collections.ts'

/** Someone whom a census still lists, with an exit date on or before the photo's. */
export interface Leaver {
  id: string
  hireDate: Day
  exitDate: Day
  place: Place
}

/** `kept` is in rising order. */
export function keepRows(census: Census, kept: Int32Array): Census {
  const integers = (values: Int32Array): Int32Array => gather(new Int32Array(kept.length), values, kept)
  const numbers = (values: Float64Array): Float64Array => gather(new Float64Array(kept.length), values, kept)
  const extra = Object.entries(census.extra ?? {}).map(([field, values]) => [
    field,
    values instanceof Int32Array ? integers(values) : numbers(values),
  ])
  const labelled = ({ codes, labels }: Labels): Labels => ({ codes: integers(codes), labels })
  const keptBefore = new Int32Array(census.size + 1)
  for (let index = 0, count = 0; index < census.size; index++) keptBefore[index + 1] = kept[count] === index ? ++count : count
  return {
    ...census,
    size: kept.length,
    ids: Array.from(kept, (index) => census.ids[index]),
    rows: integers(census.rows),
    sources: census.sources.map((source) => ({ ...source, start: keptBefore[source.start] })),
    unreadable: census.unreadable
      .filter(({ index }) => kept[keptBefore[index]] === index)
      .map((cell) => ({ ...cell, index: keptBefore[cell.index] })),
    entity: labelled(census.entity),
    category: labelled(census.category),
    sex: gather(new Uint8Array(kept.length), census.sex, kept),
    birthDate: integers(census.birthDate),
    hireDate: integers(census.hireDate),
    serviceDate: integers(census.serviceDate),
    exitDate: integers(census.exitDate),
    monthlySalary: numbers(census.monthlySalary),
    ...(census.extra && { extra: Object.fromEntries(extra) }),
  }
}

/** Leaves out of a photo those who have already left. An exit before the hire is a fault of the row, which stays to be refused. */
export function withoutLeavers(listed: Census, date: Day): { census: Census; leavers: Leaver[]; anomalies: Anomaly[] } {
  const { ids, hireDate, exitDate } = listed
  const hasLeft = (index: number): boolean => exitDate[index] > 0 && exitDate[index] <= date && exitDate[index] >= hireDate[index]
  const leavers: Leaver[] = []
  for (let index = 0; index < listed.size; index++) {
    if (!hasLeft(index)) continue
    leavers.push({
      id: ids[index],
      hireDate: hireDate[index],
      exitDate: exitDate[index],
      place: placeOf(listed, index, 'exit_date'),
    })
  }
  if (leavers.length === 0) return { census: listed, leavers, anomalies: [] }
  const kept = new Int32Array(listed.size - leavers.length)
  for (let index = 0, count = 0; index < listed.size; index++) if (!hasLeft(index)) kept[count++] = index
  const anomalies = leavers.map((leaver) =>
    raise('already_left', leaver.place, { exit: isoDay(leaver.exitDate), date: isoDay(date) }),
  )
  return { census: keepRows(listed, kept), leavers, anomalies }
}
