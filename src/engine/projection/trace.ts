import { sexes } from '../../model/dataset.ts'
import { isoDay } from '../../model/day.ts'
import { countedService } from '../../model/scale.ts'
import type { Trace, TraceExit } from '../../model/trace.ts'
import { entityOf, serviceDateOf } from '../census/row-checks.ts'
import { requireFinite } from '../finite.ts'
import type { Dated } from '../terms/reach.ts'
import { compileBenefits, type CompiledBenefit } from './benefit.ts'
import type { Followed } from './decrements.ts'
import { Discounting } from './discounting.ts'
import { valueExits, type ValuedExit } from './exits.ts'
import { Employee } from './employee.ts'
import { Tally } from './tally.ts'
import { durationOf } from './valuation.ts'
import { Valuer } from './valuer.ts'

function detailed(
  { step, stretch, ...figures }: ValuedExit,
  benefit: CompiledBenefit,
  employee: Employee,
  followed: Followed,
  discounting: Discounting,
): TraceExit {
  const { cause, attribution, units } = benefit
  const { growth, [cause]: probability = 0 } = followed.exits[step]
  const { constant, perService, perPast } = stretch.vesting
  const service = employee.service + figures.t
  return {
    cause,
    step: cause === 'retirement' ? null : step,
    age: employee.age + figures.t,
    service,
    probability,
    growth,
    salary: employee.monthlySalary * growth,
    discountRate: discounting.rate(figures.t),
    attribution,
    vestingService: constant + perService * service + perPast * (countedService(service, units) - stretch.start),
    ...figures,
  }
}

/** Values one row as the totals do, keeping every factor. Null where `row` is -1. */
export function traceRow({ photo, book }: Dated, row: number, period: number): Trace | null {
  const profile = row < 0 ? null : book.profileAt(photo, row)
  if (!profile) return null
  const { census } = photo
  const salaries = book.salaries(photo)
  const tally = new Tally(period)
  const employee = new Employee()
  const discounting = new Discounting(profile.assumptions.discount, period)
  const valuer = new Valuer({ photo, salaries }, profile, discounting)
  valuer.take(employee, row)
  valuer.project(employee)
  valuer.value(employee, tally)
  const followed = valuer.decrements.explain(employee)
  // Cause by cause, where the totals may take two causes in one pass.
  const exits = compileBenefits(profile.rules).flatMap((benefit) => {
    const valued: ValuedExit[] = []
    valueExits(benefit, employee, valuer.path, valuer.earnings, new Tally(period), valued)
    return valued.map((exit) => detailed(exit, benefit, employee, followed, discounting))
  })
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
    steps: followed.steps,
    exits: exits.toSorted((a, b) => a.t - b.t),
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
