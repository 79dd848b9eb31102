/** One employee's valuation, read off the very stages that make the totals. */
import { sexes } from '../../model/datasets/dataset.ts'
import { isoDay } from '../../model/day.ts'
import type { Trace, TraceExit, TraceStep } from '../../model/results/trace.ts'
import { entityOf, serviceDateOf } from '../census/row-checks.ts'
import { requireFinite } from '../finite.ts'
import type { Dated } from '../terms/reach.ts'
import { vestingService } from './attribution.ts'
import { earnedAlike, type PlanBenefit } from './benefit.ts'
import { project, termsOf, type Projection } from './projection.ts'
import { Stages } from './sharing/stages.ts'
import { durationOf, Sums } from './sums.ts'

const ranks = (first: number, end: number): number[] => Array.from({ length: end - first }, (_, rank) => first + rank)

function stepAt({ employee, schedule, decrements, raises }: Projection, step: number): TraceStep {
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
    inService: decrements.probabilityOf('retirement', step),
    mortalityRate,
    turnoverRate,
    dismissalRate,
    growthRate: raises.rateOf(step),
    q: decrements.overStep(mortalityRate, step),
    w: decrements.overStep(Math.min(1, turnoverRate + dismissalRate), step),
  }
}

type Workings = Pick<
  TraceExit,
  'months' | 'salary' | 'month' | 'amount' | 'chargesRate' | 'payment' | 'vestingService' | 'share' | 'nextShare'
>

/** How one payment comes about. It leaves `sums` holding that payment alone. */
export function workingsOf(
  sums: Sums,
  benefit: PlanBenefit,
  projection: Projection,
  exchangeRate: number,
  exit: number,
): Workings {
  const { employee, schedule } = projection
  const { amounts, period, cashFlows } = sums
  const { shareAt } = benefit.attributing
  const [s, year] = [employee.service, schedule.booked[exit] | 0]
  const S = s + schedule.time[exit]
  sums.clear()
  cashFlows[year] = 0
  sums.add([benefit], projection, exchangeRate, exit, exit + 1)
  amounts.workOut(benefit, projection, exit)
  return {
    months: benefit.months[exit],
    salary: amounts.salary,
    month: amounts.month,
    amount: amounts.monthsPaid * amounts.month,
    chargesRate: amounts.chargesRate,
    payment: cashFlows[year],
    vestingService: schedule.paysAwards ? S : vestingService(benefit, amounts.monthsPaid, S),
    share: shareAt(s, S, amounts.measures[exit], amounts.accrued),
    nextShare: shareAt(s + period, S, amounts.measures[exit], amounts.nextAccrued),
  }
}

function exitAt(projection: Projection, benefit: PlanBenefit, exit: number, sums: Sums, exchangeRate: number): TraceExit {
  const { employee, schedule, decrements, raises, salary, discounting } = projection
  const { occasion, attribution } = benefit
  const t = schedule.time[exit]
  const workings = workingsOf(sums, benefit, projection, exchangeRate, exit)
  return {
    cause: occasion,
    step: occasion === 'retirement' || occasion === 'award' ? null : exit,
    t,
    age: employee.age + t,
    service: employee.service + t,
    probability: decrements.probabilityOf(occasion, exit),
    span: raises.spanTo(t),
    growth: raises.growthTo(exit),
    index: raises.index[exit],
    bonusFactor: salary.bonusFactor(t),
    partTimeFactor: salary.partTimeFactor(t),
    ...workings,
    discountRate: discounting.rate[exit],
    discountFactor: discounting.factor[exit],
    presentValue: sums.pvfb,
    attribution,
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

  const totals = new Sums(termsOf('sums', profile), period)
  const exits = benefits.flatMap((benefit) =>
    ranks(benefit.first(schedule), benefit.end(schedule)).map((exit) => exitAt(projected, benefit, exit, totals, exchangeRate)),
  )
  totals.clear()
  for (const alike of earnedAlike(benefits)) totals.add(alike, projected, exchangeRate)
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
