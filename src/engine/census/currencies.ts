import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Census } from '../../model/datasets/dataset.ts'
import { remembered } from '../../model/remembered.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import { placeOf, raise } from '../anomalies.ts'
import { gather, partition } from '../collections.ts'
import type { CheckedPhoto } from './photo.ts'

const WIDEST_RATIO = 50

/**
 * Spares the sorting in the usual case: where most salaries of every entity lie within a factor of 7 of the mean,
 * so does its median, and no two medians are more than 49 times apart.
 */
function clustered({ entity, monthlySalary: salaries }: Census): boolean {
  let total = 0
  for (let row = 0; row < salaries.length; row++) if (salaries[row] > 0) total += salaries[row]
  const mean = total / salaries.length
  const majorities = new Int32Array(entity.labels.length)
  for (let row = 0; row < salaries.length; row++) {
    majorities[entity.codes[row]] += salaries[row] * 7 > mean && salaries[row] < mean * 7 ? 1 : -1
  }
  return majorities.every((majority, code) => majority > 0 || !entity.codes.includes(code))
}

function median(salaries: Float64Array): number {
  const sorted = salaries.filter((salary) => salary > 0).toSorted()
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

function compareMedians({ census, entities }: CheckedPhoto): Anomaly[] {
  if (entities.length < 2 || clustered(census)) return []
  const { codes, labels } = census.entity
  const rows = partition(codes, [...labels.keys()], labels.length)
  const medians = entities
    .map((entity) => ({
      ...entity,
      salary: median(gather(new Float64Array(entity.headcount), census.monthlySalary, rows[entity.code])),
    }))
    .filter(({ salary }) => salary > 0)
    .toSorted((a, b) => a.salary - b.salary)
  const [low, high] = [medians[0], medians[medians.length - 1]]
  if (!low || high.salary / low.salary <= WIDEST_RATIO + EPSILON) return []
  const place = { ...placeOf(census, low.firstRow, 'monthly_salary'), employee: null, row: null }
  return [
    raise('mixed_currencies', place, { entity: low.name, salary: low.salary, otherEntity: high.name, otherSalary: high.salary }),
  ]
}

const compared = new WeakMap<CheckedPhoto, Anomaly[]>()

/** For a photo in which no entity states an exchange rate: one anomaly, for the two entities furthest apart. */
export const checkCurrencies = (photo: CheckedPhoto): Anomaly[] => remembered(compared, photo, () => compareMedians(photo))
