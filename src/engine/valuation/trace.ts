/** One employee's valuation, read off the very stages that make the totals. */
import { sexes } from '../../model/datasets/dataset.ts'
import { isoDay } from '../../model/day.ts'
import type { Trace, TraceExit, TraceStep } from '../../model/results/trace.ts'
import { entityOf, serviceDateOf } from '../census/row-checks.ts'
import { requireFinite } from '../finite.ts'
import type { Dated } from '../terms/reach.ts'
import { project, termsOf, type Projected } from './projection.ts'
import { Stages } from './sharing/stages.ts'
import { durationOf, Sums, type Payments } from './sums.ts'

const ranks = (first: number, end: number): number[] => Array.from({ length: end - first }, (_, rank) => first + rank)

function stepAt({ employee, schedule, decrements, raises }: Projected, step: number): TraceStep {
  const [mortalityRate, turnoverRate] = [decrements.mortalityRate(step), decrements.turnoverRate(step)]
  const dismissalRate = decrements.dismissalRate(step)
  const ageAt = (bound: number): number =>
    bound === 0
      ? employee.age
      : bound === schedule.steps
        ? employee.retirementAge
        : bound + (schedule.elapsed > 0 ? employee.wholeAge : employee.age)
  return {
    from: ageAt(step),
    to: ageAt(step + 1),
    inService: decrements.inService[step],
    mortalityRate,
    turnoverRate,
    dismissalRate,
    growthRate: raises.rateOf(step),
    q: decrements.overStep(mortalityRate, step),
    w: decrements.overStep(Math.min(1, turnoverRate + dismissalRate), step),
  }
}

/** `sums` hold this exit alone. */
function exitAt(projected: Projected, { probability, months, amounts, shares }: Payments, exit: number, sums: Sums): TraceExit {
  const { employee, schedule, raises, salary, discounting } = projected
  const { occasion } = months
  const t = schedule.time[exit]
  return {
    cause: occasion,
    step: occasion === 'retirement' || occasion === 'award' ? null : exit,
    t,
    age: employee.age + t,
    service: employee.service + t,
    probability: probability[exit],
    months: months.months[exit],
    span: raises.spanTo(t),
    growth: raises.growth[exit],
    index: raises.index[exit],
    bonusFactor: salary.bonusFactor(t),
    partTimeFactor: salary.partTimeFactor(t),
    salary: salary.projected[exit],
    month: amounts.month(exit),
    amount: amounts.amount[exit],
    chargesRate: salary.charges[exit],
    payment: sums.cashFlows[schedule.booked[exit] | 0],
    discountRate: discounting.rate[exit],
    discountFactor: discounting.factor[exit],
    presentValue: sums.pvfb,
    attribution: shares.attribution,
    vestingService: occasion === 'award' ? employee.service + t : shares.vestingService(exit),
    share: shares.share[exit],
    nextShare: shares.nextShare[exit],
    dbo: sums.dbo,
    serviceCost: sums.serviceCost,
    interestCost: sums.interestCost,
  }
}

/** Null where `row` is -1. */
export function traceRow({ photo, book }: Dated, row: number, period: number): Trace | null {
  const profile = row < 0 ? null : book.profileAt(photo, row)
  if (!profile) return null
  const { census } = photo
  const exchangeRate = book.exchangeRate(photo.entityKeys[census.entity.codes[row]])
  const stages = new Stages(census)
  const projected = project(stages, photo, profile, period)
  const { employee, schedule, salary, benefits } = projected
  stages.work(row)

  const sumsOf = (parts: [Payments, first: number, end: number][]): Sums => {
    const sums = new Sums(termsOf('sums', profile), period)
    sums.clear()
    for (const [payments, first, end] of parts) sums.add(payments, projected, exchangeRate, first, end)
    return sums
  }
  const totals = sumsOf(benefits.map((payments) => [payments, payments.months.first, payments.months.end]))
  const exits = benefits.flatMap((payments) =>
    ranks(payments.months.first, payments.months.end).map((exit) =>
      exitAt(projected, payments, exit, sumsOf([[payments, exit, exit + 1]])),
    ),
  )
  requireFinite([totals.pvfb], [census.ids[row]], [Float64Array.of(totals.pvfb)])
  return {
    employee: census.ids[row],
    entity: entityOf(census, row),
    category: census.category.labels[census.category.codes[row]] || null,
    sex: sexes[census.sex[row] - 1] ?? null,
    date: isoDay(photo.date),
    birthDate: isoDay(census.birthDate[row]),
    serviceDate: isoDay(serviceDateOf(census, row)),
    age: employee.age,
    service: employee.service,
    retirementAge: employee.retirementAge,
    statedRetirement: employee.retiresByCensus ? statedRetirementOf(photo, row) : null,
    activityRate: salary.activityRate(),
    careerActivityRate: salary.careerActivityRate(),
    monthlySalary: census.monthlySalary[row],
    exchangeRate,
    period,
    assumptions: profile.assumptions,
    rules: profile.rules,
    steps: ranks(0, schedule.steps).map((step) => stepAt(projected, step)),
    exits: exits.toSorted((a, b) => a.t - b.t),
    totals: {
      pvfb: totals.pvfb,
      dbo: totals.dbo,
      service_cost: totals.serviceCost,
      interest_cost: totals.interestCost,
      expected_payments: totals.expectedPayments,
      duration: durationOf(totals.timedDbo, totals.dbo),
    },
  }
}

function statedRetirementOf({ census: { extra } }: Dated['photo'], row: number): Trace['statedRetirement'] {
  const [date = 0, age = NaN] = [extra?.retirement_date?.[row], extra?.retirement_age?.[row]]
  return date > 0 ? { date: isoDay(date) } : age > 0 ? { age } : null
}
