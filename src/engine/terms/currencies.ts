/** Once converted, the entities of one photo must be paid on one scale. */
import { isBlocking, type Anomaly } from '../../model/results/anomaly.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import type { Findings } from '../careers/acknowledgements.ts'
import { placeOf, raise } from '../anomalies.ts'
import { payByEntity } from '../census/salaries.ts'
import type { Dated } from './reach.ts'

const WIDEST_RATIO = 50

/** From the lowest paid entity up, as far as the first that is not acknowledged: one wrong rate sets many entities apart. */
function checkMedians({ photo: { census, entities }, book }: Dated, findings: Findings): Anomaly[] {
  if (entities.length < 2) return []
  const pay = payByEntity(census)
  const medians = entities
    .map((entity) => ({
      rate: book.of(entity.key).exchange_rate,
      salary: pay[entity.code].median * book.exchangeRate(entity.key),
      ...entity,
    }))
    .filter(({ salary }) => salary > 0)
    .toSorted((a, b) => a.salary - b.salary)
  const found: Anomaly[] = []
  for (const low of medians) {
    // Two entities that state the same rate are known to share a currency.
    const high = medians.findLast(({ rate }) => rate === undefined || rate !== low.rate)
    if (!high || high.salary / low.salary <= WIDEST_RATIO + EPSILON) continue
    const place = { ...placeOf(census, low.firstRow, 'monthly_salary'), employee: null, row: null }
    const details = { entity: low.name, salary: low.salary, otherEntity: high.name, otherSalary: high.salary }
    found.push(findings.settle(raise('mixed_currencies', place, details)))
    if (isBlocking(found.at(-1)!)) break
  }
  return found
}

/** What stands at both dates of a waterfall is one cause. */
export function checkCurrencies(dates: Dated[], findings: Findings): Anomaly[] {
  const found = dates.flatMap((dated) => checkMedians(dated, findings))
  const distinct = found.filter(
    ({ details }, rank) => found.findIndex((other) => other.details.entity === details.entity) === rank,
  )
  return distinct.filter((anomaly) => !isBlocking(anomaly) || anomaly === distinct.find(isBlocking))
}
