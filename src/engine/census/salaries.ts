/** Each entity's median salary, and the salaries that lie far from it. */
import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Census } from '../../model/datasets/dataset.ts'
import { remembered } from '../../model/remembered.ts'
import { placeOf, raise } from '../anomalies.ts'
import { partition } from '../collections.ts'

/** As multiples of the median, or fractions of it. */
const FAR = 20
const VERY_FAR = 200
/** A far salary stands alone when the next one towards the median is this many times nearer. */
const GAP = 5
const FEWEST_COMPARED = 3

/** Hoare's selection, which leaves `values[rank]` as a sort would, with nothing greater before it. */
function select(values: Float64Array, rank: number): number {
  for (let low = 0, high = values.length - 1; low < high;) {
    // Away from the middle and the ends, where a file sorted by pay would give a poor pivot.
    const pivot = values[low + Math.floor((high - low) * 0.382)]
    let left = low
    let right = high
    while (left <= right) {
      while (values[left] < pivot) left++
      while (values[right] > pivot) right--
      if (left > right) break
      const held = values[left]
      values[left++] = values[right]
      values[right--] = held
    }
    if (right < rank) low = left
    if (rank < left) high = right
  }
  return values[rank]
}

function medianOf(values: Float64Array): number {
  const middle = values.length >> 1
  const upper = select(values, middle)
  if (values.length % 2 === 1) return upper
  let lower = values[0]
  for (let at = 1; at < middle; at++) if (values[at] > lower) lower = values[at]
  return (lower + upper) / 2
}

/** The pay of one entity. `median` is `NaN` where nobody has a salary. */
export interface Pay {
  median: number
  lowest: number
  highest: number
  count: number
}

function payOf(salaries: Float64Array, rows: Int32Array): Pay {
  const own = new Float64Array(rows.length)
  let count = 0
  let lowest = Infinity
  let highest = 0
  for (let at = 0; at < rows.length; at++) {
    const salary = salaries[rows[at]]
    if (!(salary > 0)) continue
    own[count++] = salary
    if (salary < lowest) lowest = salary
    if (salary > highest) highest = salary
  }
  return { median: count === 0 ? NaN : medianOf(own.subarray(0, count)), lowest, highest, count }
}

const measured = new WeakMap<Census, Pay[]>()

/** By code of the census's `entity` column, in the entity's own currency. */
export function payByEntity(census: Census): Pay[] {
  const { codes, labels } = census.entity
  return remembered(measured, census, () =>
    partition(codes, [...labels.keys()], labels.length).map((rows) => payOf(census.monthlySalary, rows)),
  )
}

/** Among the rows on one side of the median, each with how many times further out it lies. */
function isolated(far: [row: number, distance: number][], furthestOther: number): number[] {
  const outwards = far.toSorted((a, b) => a[1] - b[1])
  const first = outwards.findIndex(
    ([, distance], rank) => distance > VERY_FAR || distance > GAP * (outwards[rank - 1]?.[1] ?? furthestOther),
  )
  return first < 0 ? [] : outwards.slice(first).map(([row]) => row)
}

/** A director is paid many times the median too, but a ladder of other salaries leads up to theirs. */
export function checkOutliers(census: Census, failed: Uint8Array): Anomaly[] {
  const { monthlySalary: salaries, entity } = census
  const pay = payByEntity(census)
  const isSpread = pay.map(
    ({ median, lowest, highest, count }) => count >= FEWEST_COMPARED && (highest > FAR * median || lowest * FAR < median),
  )
  if (!isSpread.includes(true)) return []
  // Two sides for each entity: below its median, then above.
  const sides = Array.from({ length: 2 * pay.length }, () => ({ far: [] as [number, number][], furthestOther: 1 }))
  for (let row = 0; row < salaries.length; row++) {
    const code = entity.codes[row]
    if (!isSpread[code] || !(salaries[row] > 0)) continue
    const ratio = salaries[row] / pay[code].median
    const side = sides[2 * code + Number(ratio > 1)]
    const distance = ratio > 1 ? ratio : pay[code].median / salaries[row]
    if (distance > FAR) side.far.push([row, distance])
    else if (distance > side.furthestOther) side.furthestOther = distance
  }
  return sides
    .flatMap(({ far, furthestOther }) => isolated(far, furthestOther))
    .filter((row) => !failed[row])
    .toSorted((a, b) => a - b)
    .map((row) =>
      raise('salary_outlier', placeOf(census, row, 'monthly_salary'), {
        salary: salaries[row],
        median: pay[entity.codes[row]].median,
      }),
    )
}
