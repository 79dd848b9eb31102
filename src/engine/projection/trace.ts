import { sexes } from '../../model/datasets/dataset.ts'
import { isoDay } from '../../model/day.ts'
import { countedService } from '../../model/terms/scale.ts'
import type { Trace, TraceExit } from '../../model/results/trace.ts'
import { entityOf, serviceDateOf } from '../census/row-checks.ts'
import { requireFinite } from '../finite.ts'
import type { Dated } from '../terms/reach.ts'
import { compileBenefits, type CompiledBenefit } from './benefit.ts'
import { birthdaysOf } from './birthdays.ts'
import type { Followed } from './decrements.ts'
import { Discounting, momentOf } from './discounting.ts'
import { paymentYear, valueExits, type Traced } from './exits.ts'
import { Employee } from './employee.ts'
import { Tally } from './tally.ts'
import { durationOf } from './valuation.ts'
import { Valuer } from './valuer.ts'

function exitAt(step: number, benefit: CompiledBenefit, employee: Employee, valuer: Valuer, followed: Followed): TraceExit {
  const { path, earnings, discounting } = valuer
  const tally = new Tally(discounting.period)
  const traced: Traced = { step }
  tally.clear()
  valueExits(benefit, employee, path, earnings, tally, traced)
  const { stretch, t, ...entitlement } = traced.found!
  const { cause, attribution, units } = benefit
  const { growth, [cause]: probability = 0 } = followed.exits[step]
  const { constant, perService, perPast } = stretch.vesting
  const service = employee.service + t
  return {
    cause,
    step: cause === 'retirement' ? null : step,
    t,
    age: employee.age + t,
    service,
    probability,
    growth,
    salary: employee.monthlySalary * growth,
    payment: tally.cashFlows[paymentYear(t)],
    discountRate: discounting.curve.rate(t),
    discountFactor: path.timeline[momentOf(employee, step)],
    presentValue: tally.pvfb,
    attribution,
    vestingService: constant + perService * service + perPast * (countedService(service, units) - stretch.start),
    ...entitlement,
    dbo: tally.dbo,
    serviceCost: tally.serviceCost,
    interestCost: tally.interestCost,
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
  const birthdays = birthdaysOf(photo, Int32Array.of(row), [profile])
  const valuer = new Valuer({ photo, salaries }, profile, new Discounting(profile.assumptions.discount, period, birthdays))
  valuer.take(employee, row)
  valuer.project(employee)
  valuer.value(employee, tally)
  const followed = valuer.decrements.explain(employee)
  // Cause by cause, where the totals may take two causes in one pass.
  const exits = compileBenefits(profile.rules).flatMap((benefit) => {
    const steps = benefit.retiring ? [employee.steps] : [...followed.steps.keys()]
    return steps.map((step) => exitAt(step, benefit, employee, valuer, followed))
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
