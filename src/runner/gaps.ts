/** What a golden diff and a comparison share: matching employees by id, and grouping their gaps. */
import type { GapGroup } from '../model/results/diff.ts'
import type { Column } from '../model/results/table.ts'
import { byCodeUnit } from '../model/text.ts'

/** Finds an id's index, or -1. Files mostly keep their order, so the index is built only once a guess fails. */
export function finder(ids: string[]): (id: string) => number {
  let last = -1
  let index: Map<string, number> | undefined
  return (id) => {
    if (ids[last + 1] === id) return ++last
    if (!index) {
      index = new Map()
      for (let position = 0; position < ids.length; position++) index.set(ids[position], position)
    }
    const found = index.get(id) ?? -1
    if (found >= 0) last = found
    return found
  }
}

function group<K>(gaps: Float64Array, keyAt: (index: number) => K): [K, Omit<GapGroup, 'key'>][] {
  const groups = new Map<K, Omit<GapGroup, 'key'>>()
  gaps.forEach((gap, index) => {
    const key = keyAt(index)
    const entry = groups.get(key) ?? groups.set(key, { count: 0, gap: 0 }).get(key)!
    entry.count++
    entry.gap += gap || 0
  })
  return [...groups]
}

export function gapsByName(gaps: Float64Array, names: string[]): GapGroup[] {
  return group(gaps, (index) => names[index])
    .map(([key, sums]) => ({ key, ...sums }))
    .toSorted((a, b) => byCodeUnit(a.key, b.key))
}

const BAND_YEARS = 5

export function gapsByBand(gaps: Float64Array, years: ArrayLike<number>): GapGroup[] {
  return group(gaps, (index) => Math.floor(years[index] / BAND_YEARS) * BAND_YEARS)
    .filter(([start]) => !Number.isNaN(start))
    .toSorted((a, b) => a[0] - b[0])
    .map(([start, sums]) => ({ key: String(start), ...sums }))
}

/** Indexes from the largest gap down, equal gaps in their own order: all of them, or the first few. */
export function rankByGap(gaps: Float64Array, most = Infinity): number[] {
  const sizes = gaps.map((gap) => Math.abs(gap) || 0)
  // Numbers alone sort many times faster than their indexes, and tell which of those are worth sorting.
  const least = most < sizes.length ? sizes.toSorted()[sizes.length - most] : 0
  const indexes: number[] = []
  for (let index = 0; index < sizes.length; index++) if (sizes[index] >= least) indexes.push(index)
  return indexes.sort((a, b) => sizes[b] - sizes[a]).slice(0, most)
}

type NumberColumn = Extract<Column, { type: 'number' }>
type LabelColumn = Extract<Column, { type: 'label' }>

export const numberColumn = (values: Float64Array): NumberColumn => ({ type: 'number', values })

export function labelColumn(values: string[]): LabelColumn {
  const known = new Map<string, number>()
  const codes = new Int32Array(values.length)
  values.forEach((value, index) => {
    codes[index] = known.get(value) ?? known.set(value, known.size).size - 1
  })
  return { type: 'label', codes, labels: [...known.keys()] }
}
