/** Reads a basis's tables: by age, service or year, and by sex. */
import type { sexes } from '../../model/datasets/dataset.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import type { Scale } from '../../model/terms/terms.ts'
import { sortedScale } from '../../model/values/values.ts'

/** More than any age, service or count of steps: ages and retirement ages stop at 100, and a sensitivity adds up to five. */
export const SPAN = 112

/** One figure for each step, or for each exit. */
export const series = (): Float64Array => new Float64Array(SPAN)

/** A table holds each value from its key to the next. */
export class StepTable {
  readonly keys: number[]
  readonly values: number[]
  private readonly below: number

  /** Its first value also covers what lies below, unless `below` is given. */
  constructor(scale: Scale, below?: number) {
    const entries = sortedScale(scale)
    this.keys = entries.map(([key]) => key)
    this.values = entries.map(([, value]) => value)
    this.below = below ?? this.values[0]
  }

  at(key: number): number {
    let rank = this.keys.length - 1
    while (rank >= 0 && this.keys[rank] > key + EPSILON) rank--
    return rank < 0 ? this.below : this.values[rank]
  }
}

export type RateSpec = number | { by_age: Scale } | { by_service: Scale } | { by_year: Scale }

/** Annual rates by whole age, by whole years of service, or by years from the first. */
export interface AnnualRates {
  by: 'by_age' | 'by_service' | 'by_year'
  rates: Float64Array
}

export function annualRates(spec: RateSpec, firstYear = 0): AnnualRates {
  if (typeof spec === 'number') return { by: 'by_age', rates: series().fill(spec) }
  const [[by, scale]] = Object.entries(spec) as [AnnualRates['by'], Scale][]
  const table = new StepTable(scale)
  return { by, rates: series().map((_, key) => table.at(by === 'by_year' ? firstYear + key : key)) }
}

type BySex<T> = { M: T; F: T }

export const goesBySex = <T>(value: T | BySex<T>): value is BySex<T> =>
  typeof value === 'object' && value !== null && 'M' in value

export const ofSex = <T>(value: T | BySex<T>, sex: (typeof sexes)[number]): T => (goesBySex(value) ? value[sex] : value)
