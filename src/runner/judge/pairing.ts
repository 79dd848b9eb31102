/** Matches our employees with the rows of someone else's file, and tests their figures against a tolerance. */
import { allowedGap, type Tolerance } from '../../model/corpus/expect.ts'
import type { Comparison } from '../../model/datasets/dataset.ts'
import type { Unmatched } from '../../model/results/outcome.ts'
import { finder } from '../gaps.ts'

/** Row by row, the index among our employees and the index in their file. A side that lacks the row has -1. */
export interface Pairs {
  ours: number[]
  theirs: number[]
}

/** Every employee and every row of the file stands in exactly one list. */
export type Pairing = Record<'matched' | Unmatched, Pairs>

const noPairs = (): Pairs => ({ ours: [], theirs: [] })

export function pairEmployees(ids: string[], file: Comparison): Pairing {
  const pairing = { matched: noPairs(), onlyOurs: noPairs(), onlyTheirs: noPairs(), twice: noPairs(), unreadable: noPairs() }
  const add = ({ ours, theirs }: Pairs, index: number, row: number): void => {
    ours.push(index)
    theirs.push(row)
  }
  const find = finder(ids)
  const met = new Uint8Array(ids.length)
  const figures = Object.values(file.figures)
  file.ids.forEach((id, row) => {
    const index = find(id)
    if (id === '' || figures.some((values) => Number.isNaN(values[row]))) add(pairing.unreadable, met[index] ? -1 : index, row)
    else if (index < 0) add(pairing.onlyTheirs, -1, row)
    else if (met[index]) add(pairing.twice, -1, row)
    else add(pairing.matched, index, row)
    if (index >= 0) met[index] = 1
  })
  met.forEach((isMet, index) => isMet || add(pairing.onlyOurs, index, -1))
  return pairing
}

/** One side's figures in the order of some pairs, with `NaN` where it has none. */
export function figuresAt(values: Float64Array | undefined, indexes: number[]): Float64Array {
  const picked = new Float64Array(indexes.length)
  for (let row = 0; row < indexes.length; row++) picked[row] = values?.[indexes[row]] ?? NaN
  return picked
}

/** A relative tolerance is taken of their figure. What is no number is never within it. */
export const isWithin = (tolerance: Tolerance, ours: number, theirs: number): boolean =>
  Math.abs(ours - theirs) <= allowedGap(tolerance, theirs)

/** Among ids that match nobody, the couples that would match but for leading zeros, which a spreadsheet drops. */
export function zerosApart(ours: string[], theirs: string[]): [ours: string, theirs: string][] {
  if (theirs.length === 0) return []
  const bare = (id: string): string => id.replace(/(?<!\d)0+(?=\d)/g, '')
  const known = new Map(ours.map((id) => [bare(id), id]))
  return theirs.flatMap((id) => (known.has(bare(id)) ? [[known.get(bare(id))!, id]] : []))
}
