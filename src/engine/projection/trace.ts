import { sexes } from '../../model/dataset.ts'
import { isoDay } from '../../model/day.ts'
import type { Trace, TraceStep } from '../../model/trace.ts'
import { entityOf, serviceDateOf } from '../census/row-checks.ts'
import { requireFinite } from '../finite.ts'
import type { Dated } from '../terms/reach.ts'
import { Discounting } from './discounting.ts'
import { Tally, type ValuedExit } from './exits.ts'
import { Employee } from './path.ts'
import { durationOf } from './valuation.ts'
import { Valuer } from './valuer.ts'

/** Values one row as the totals do, keeping every factor. Null where `row` is -1. */
export function traceRow({ photo, book }: Dated, row: number, period: number): Trace | null {
  const profile = row < 0 ? null : book.profileAt(photo, row)
  if (!profile) return null
  const { census } = photo
  const salaries = book.salaries(photo)
  const tally = new Tally(period)
  const employee = new Employee()
  const discounting = new Discounting(profile.assumptions.discount, period, 0)
  const valuer = new Valuer({ photo, salaries }, profile, discounting)
  const steps: TraceStep[] = []
  const exits: ValuedExit[] = []
  valuer.take(employee, row)
  valuer.project(employee, steps)
  valuer.valueExits(employee, tally, exits)
  requireFinite([tally.pvfb], [census.ids[row]], [Float64Array.of(tally.pvfb)])
  const { age, service } = employee
  return {
    employee: census.ids[row],
    entity: entityOf(census, row),
    category: census.category.labels[census.category.codes[row]] || null,
    sex: sexes[census.sex[row] - 1] ?? null,
    date: isoDay(photo.date),
    birthDate: isoDay(census.birthDate[row]),
    serviceDate: isoDay(serviceDateOf(census, row)),
    age,
    service,
    monthlySalary: census.monthlySalary[row],
    exchangeRate: book.exchangeRate(photo.entityKeys[census.entity.codes[row]]),
    period,
    ...profile,
    steps,
    exits: exits
      .map((exit) => ({
        ...exit,
        age: age + exit.t,
        salary: salaries[row] * exit.growth,
        discountRate: discounting.rate(exit.t),
      }))
      .toSorted((a, b) => a.t - b.t),
    totals: {
      pvfb: tally.pvfb,
      dbo: tally.dbo,
      service_cost: tally.serviceCost,
      interest_cost: tally.interestCost,
      expected_payments: tally.expectedPayments,
      duration: durationOf(tally.timedDbo, tally.dbo),
    },
  }
}
