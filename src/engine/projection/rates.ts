/** A basis as flat tables by whole age, so that a projection looks nothing up twice. */
import { sexes } from '../../model/datasets/dataset.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import { sortedScale } from '../../model/values/values.ts'
import type { Assumptions, Mortality, Scale } from '../../model/terms/terms.ts'

/** More than any age, service or count of steps: ages and retirement ages stop at 100, and a sensitivity adds one. */
export const SPAN = 104

export interface Rates {
  /** One table for each of `sexes`. */
  mortality: Float64Array[]
  turnover: Float64Array
  turnoverByService: boolean
  growth: Float64Array
  /** ln(1 + g), and (1 + g)^½. */
  growthForce: Float64Array
  halfYearGrowth: Float64Array
  retirementAge: number
}

export function goesBySex(mortality: Assumptions['mortality']): mortality is { M: Mortality; F: Mortality } {
  return mortality !== 'none' && 'M' in mortality
}

export const goesByService = (turnover: Assumptions['turnover']): boolean =>
  typeof turnover !== 'number' && 'by_service' in turnover

export function mortalityOf({ mortality }: Assumptions, sex: (typeof sexes)[number]): Mortality {
  return goesBySex(mortality) ? mortality[sex] : mortality
}

/** A table gives the rate from each key up to the next; below the first key, the first rate. */
function byWholeYear(rates: number | Scale): Float64Array {
  if (typeof rates === 'number') return new Float64Array(SPAN).fill(rates)
  const table = new Float64Array(SPAN)
  sortedScale(rates).forEach(([key, rate], rank) => table.fill(rate, rank === 0 ? 0 : Math.max(0, Math.ceil(key - EPSILON))))
  return table
}

/** min(1, scale × qx(y + shift)). An age that the table lacks holds `NaN`, so that it can never pass for a rate. */
function deathRates(mortality: Mortality): Float64Array {
  const table = new Float64Array(SPAN)
  if (mortality === 'none') return table
  const { qx, first_age: first, shift, scale } = mortality
  for (let age = 0; age < SPAN; age++) {
    const index = age + shift - first
    table[age] = index >= 0 && index < qx.length ? Math.min(1, scale * qx[index]) : NaN
  }
  return table
}

export function ratesOf(assumptions: Assumptions): Rates {
  const { turnover, salary_growth: salaryGrowth } = assumptions
  const growth = byWholeYear(typeof salaryGrowth === 'number' ? salaryGrowth : salaryGrowth.by_age)
  return {
    mortality: sexes.map((sex) => deathRates(mortalityOf(assumptions, sex))),
    turnover: byWholeYear(typeof turnover === 'number' ? turnover : 'by_age' in turnover ? turnover.by_age : turnover.by_service),
    turnoverByService: goesByService(turnover),
    growth,
    growthForce: growth.map(Math.log1p),
    halfYearGrowth: growth.map((rate) => Math.sqrt(1 + rate)),
    retirementAge: assumptions.retirement_age,
  }
}

const blank = [NaN]

/** A list of floating-point numbers with no gap. It is cheaper to make than a typed array, and as quick to read. */
export function doubles(length: number): number[] {
  while (blank.length < length) blank.push(NaN)
  return blank.slice(0, length)
}
