/** Adds up a valuation's employees, by entity and in all. */
import type { DboFigures, DboTotals } from '../model/results/result.ts'
import { byName, sum } from './collections.ts'
import { durationOf, type Valued } from './projection/valuation.ts'
import type { Payroll } from './projection/valuer.ts'

type Sums = Record<'salary' | 'pvfb' | 'dbo' | 'serviceCost' | 'interestCost' | 'payments' | 'timedDbo', Float64Array>

/** In one pass: each sum waits on the row before, and seven wait no longer than one. */
function addRows(sums: Sums, codes: Int32Array, salaries: Float64Array, columns: Valued['columns']): void {
  const { salary, pvfb, dbo, serviceCost, interestCost, payments, timedDbo } = sums
  for (let row = 0; row < codes.length; row++) {
    const code = codes[row]
    salary[code] += salaries[row]
    pvfb[code] += columns.pvfb[row]
    dbo[code] += columns.dbo[row]
    serviceCost[code] += columns.service_cost[row]
    interestCost[code] += columns.interest_cost[row]
    payments[code] += columns.expected_payments[row]
    timedDbo[code] += columns.duration[row] * columns.dbo[row]
  }
}

/** A group's duration is its employees', weighted by their DBO. */
export function totalsOf({ photo, salaries }: Payroll, { columns }: Valued): Pick<DboFigures, 'totals' | 'entities'> {
  const { codes, labels } = photo.census.entity
  const zeros = (): Float64Array => new Float64Array(labels.length)
  const sums: Sums = {
    salary: zeros(),
    pvfb: zeros(),
    dbo: zeros(),
    serviceCost: zeros(),
    interestCost: zeros(),
    payments: zeros(),
    timedDbo: zeros(),
  }
  addRows(sums, codes, salaries, columns)
  const figures = (headcount: number, of: (byEntity: Float64Array) => number): DboTotals => ({
    headcount,
    payroll: 12 * of(sums.salary),
    pvfb: of(sums.pvfb),
    dbo: of(sums.dbo),
    service_cost: of(sums.serviceCost),
    interest_cost: of(sums.interestCost),
    expected_payments: of(sums.payments),
    duration: durationOf(of(sums.timedDbo), of(sums.dbo)),
  })
  return {
    totals: figures(codes.length, sum),
    entities: byName(photo.entities.map(({ name, code, headcount }) => [name, figures(headcount, (own) => own[code])])),
  }
}
