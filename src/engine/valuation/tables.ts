/** Reads a basis's tables: by age, service or year, and by sex. */
import type { sexes } from '../../model/datasets/dataset.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import type { Scale } from '../../model/terms/terms.ts'
import { sortedScale } from '../../model/values/values.ts'
import { yearsBegun } from '../years.ts'

/** More than any age, service or count of steps: ages and retirement ages stop at 100, and a sensitivity adds up to five. */
export const SPAN = 112

const zeros = Array.from({ length: SPAN }, () => NaN).fill(0)

/** One figure for each age, step or payment, all 0. A plain list is far cheaper to make than a typed array, and as quick to read. */
export const series = (length = SPAN): number[] => zeros.slice(0, length)

/** A table holds each value from its key to the next. */
export class StepTable {
  readonly keys = series(1)
  readonly values = series(1)
  private readonly below: number
  /** That of the key last asked for, near which the next one usually lies. */
  private rank = 0

  /** Its first value also covers what lies below, unless `below` is given. */
  constructor(scale: Scale, below?: number) {
    const entries = sortedScale(scale)
    entries.forEach(([key, value], rank) => {
      this.keys[rank] = key
      this.values[rank] = value
    })
    this.below = below ?? this.values[0]
  }

  at(key: number): number {
    const { keys } = this
    let { rank } = this
    while (rank + 1 < keys.length && keys[rank + 1] <= key + EPSILON) rank++
    while (rank >= 0 && keys[rank] > key + EPSILON) rank--
    this.rank = rank
    return rank < 0 ? this.below : this.values[rank]
  }
}

export type RateSpec = number | { by_age: Scale } | { by_service: Scale } | { by_year: Scale }

/** Annual rates by whole age, by whole years of service, or by years from the first. */
export interface AnnualRates {
  by: 'by_age' | 'by_service' | 'by_year'
  rates: number[]
}

export function annualRates(spec: RateSpec, firstYear = 0): AnnualRates {
  if (typeof spec === 'number') return { by: 'by_age', rates: series().fill(spec) }
  const [[by, scale]] = Object.entries(spec) as [AnnualRates['by'], Scale][]
  const [table, rates] = [new StepTable(scale), series()]
  const origin = by === 'by_year' ? firstYear : 0
  table.keys.forEach((key, rank) => rates.fill(table.values[rank], rank === 0 ? 0 : yearsBegun(key - origin)))
  return { by, rates }
}

type BySex<T> = { M: T; F: T }

export const goesBySex = <T>(value: T | BySex<T>): value is BySex<T> =>
  typeof value === 'object' && value !== null && 'M' in value

export const ofSex = <T>(value: T | BySex<T>, sex: (typeof sexes)[number]): T => (goesBySex(value) ? value[sex] : value)
