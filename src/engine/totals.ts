/** Adds up a valuation's employees: in all, by entity and by category. */
import { countCodes, type Labels } from '../model/datasets/dataset.ts'
import { dboFields, UNALLOCATED, type DboFigures, type DboTotals } from '../model/results/result.ts'
import { append, byName, sum } from './collections.ts'
import type { Payroll } from './valuation/payroll.ts'
import { durationOf } from './valuation/sums.ts'
import type { Valued } from './valuation/valuation.ts'

/** The sum for each class of employees. */
function sumsOf(classOf: Int32Array, classes: number, values: Float64Array, weights?: Float64Array): Float64Array {
  const sums = new Float64Array(classes)
  for (let row = 0; row < classOf.length; row++) sums[classOf[row]] += weights ? values[row] * weights[row] : values[row]
  return sums
}

export function totalsOf(
  { photo, exchangeRates }: Payroll,
  { columns }: Valued,
): Pick<DboFigures, 'totals' | 'entities' | 'categories'> {
  const { entity, category, monthlySalary } = photo.census
  const { classOf, firstRows } = photo.classes
  const salaries = sumsOf(classOf, firstRows.length, monthlySalary)
  const sums: Record<string, Float64Array> = {
    headcount: Float64Array.from(countCodes(classOf, firstRows.length)),
    payroll: salaries.map((monthly, rank) => 12 * monthly * exchangeRates[entity.codes[firstRows[rank]]]),
  }
  // A group's duration is its employees', weighted by their DBO.
  for (const field of dboFields) {
    sums[field] = sumsOf(classOf, firstRows.length, columns[field], field === 'duration' ? columns.dbo : undefined)
  }

  function totalOver(classes: number[]): DboTotals {
    const added = Object.entries(sums).map(([field, values]) => [field, sum(Float64Array.from(classes, (rank) => values[rank]))])
    const totals = Object.fromEntries(added) as DboTotals
    return { ...totals, duration: durationOf(totals.duration, totals.dbo) }
  }
  function totalsBy({ codes, labels }: Labels): Record<string, DboTotals> {
    const classes = new Map<string, number[]>()
    firstRows.forEach((row, rank) => append(classes, labels[codes[row]] || UNALLOCATED, rank))
    return byName([...classes].map(([name, own]) => [name, totalOver(own)]))
  }
  const hasCategories = firstRows.some((row) => category.labels[category.codes[row]] !== '')
  return {
    totals: totalOver([...firstRows.keys()]),
    entities: totalsBy(entity),
    categories: hasCategories ? totalsBy(category) : {},
  }
}
