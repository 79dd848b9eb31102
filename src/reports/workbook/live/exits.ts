/** One row for each payment that the plan may make, from its probability to its costs. */
import { sheetNames, workbookWords as words } from '../../../messages/reports/workbook.ts'
import { traceHeadings } from '../../../messages/terminal.ts'
import { assumptionNames, causeNames, figureNames } from '../../../messages/terms.ts'
import type { Trace, TraceExit } from '../../../model/results/trace.ts'
import { countedService, EPSILON, serviceCounts } from '../../../model/terms/scale.ts'
import type { Assumptions } from '../../../model/terms/terms.ts'
import { isIndexed } from './basis.ts'
import { ceil, EPS, floor, product, type Lookup } from './form.ts'
import { Grid, type Column, type Row } from './grid.ts'
import { chancesOf, stepHolding, type Chance } from './chances.ts'
import { countings, type PlanFormulas } from './plan.ts'
import { growsByYears, type Projection, type StepCells } from './steps.ts'

/** Whether what is due in the period needs a column, rather than a plain sum by time. */
export const showsDue = ({ exit_timing, interest }: Assumptions): boolean => exit_timing === 'start' || interest === 'mid-period'

type ExitKey = Exclude<keyof TraceExit, 'age' | 'attribution'> | 'counted' | 'paidMonths' | 'due'
type ExitCells = Record<ExitKey, string>
type Formulas = Row<ExitKey>['formulas']

function columnsOf(trace: Trace, plan: PlanFormulas): Record<ExitKey, Column> {
  const { assumptions, rules } = trace
  const benefits = [...plan.benefits.values()]
  const ownMonth = benefits.some(({ sums }) => sums.unit || sums.max_salary)
  const capped = benefits.some(({ sums }) => sums.max_amount)
  return {
    cause: [traceHeadings.cause, 'text'],
    t: [words.time, 'years'],
    step: [words.step, 'count', !!rules.awards],
    service: [figureNames.service, 'years'],
    counted: [words.counted, 'years', !rules.awards && rules.service !== 'exact'],
    probability: [traceHeadings.probability, 'factor'],
    months: [traceHeadings.months, 'years'],
    span: [words.span, 'count', assumptions.raises !== 'continuous'],
    growth: [words.index, 'factor'],
    bonusFactor: [words.bonusFactor, 'factor', !!plan.bonus],
    partTimeFactor: [words.partTimeFactor, 'factor', rules.part_time === 'career'],
    salary: [traceHeadings.salary, 'amount'],
    index: [words.sumsIndex, 'factor', isIndexed(trace)],
    month: [words.month, 'amount', ownMonth],
    paidMonths: [words.paidMonths, 'years', capped],
    amount: [words.amount, 'amount', ownMonth || capped],
    chargesRate: [assumptionNames.charges, 'rate', typeof assumptions.charges !== 'number'],
    payment: [traceHeadings.payment, 'amount'],
    due: [words.due, 'amount', showsDue(assumptions)],
    discountRate: [assumptionNames.discount, 'rate'],
    discountFactor: [traceHeadings.discountFactor, 'factor'],
    presentValue: [traceHeadings.presentValue, 'amount'],
    vestingService: [words.vesting, 'years', benefits.some(({ vesting }) => vesting)],
    share: [traceHeadings.share, 'factor'],
    nextShare: [words.nextShare, 'factor'],
    dbo: [figureNames.dbo, 'amount'],
    serviceCost: [figureNames.service_cost, 'amount'],
    interestCost: [figureNames.interest_cost, 'amount'],
  }
}

/** h, the years of growth by a time. */
const spans: Record<Assumptions['raises'], Lookup> = {
  continuous: (t) => t,
  start: ceil,
  end: floor,
  lagged: (t) => `MAX(0,${ceil(t)}-1)`,
}

function salaryFormulas(at: ExitCells, chance: Chance, assumptions: Assumptions, { bonus }: PlanFormulas): Formulas {
  const span = at.span ?? at.t
  // Under continuous growth, the part of the year that has not gone by is taken off.
  const year = ceil(at.t)
  const byYears = at.span
    ? `INDEX({raises_index},${span})`
    : `INDEX({raises_index},${year})/(1+INDEX({raises_rate},${year}))^(${year}-${at.t})`
  const worked = `{career_activity_rate}*{service_now}+{activity_rate}*${at.t}`
  return {
    span: spans[assumptions.raises](at.t),
    growth: growsByYears(assumptions) ? `IF(${span}>${EPS},${byYears},1)` : chance.growth(at.t, at.step),
    bonusFactor: bonus && `(1+${bonus(at.service)})/(1+${bonus('{service_now}')})`,
    partTimeFactor: `IF(${at.service}>${EPS},(${worked})/(${at.service}*{activity_rate}),1)`,
    salary: product('{monthly_salary}', at.growth, at.bonusFactor, at.partTimeFactor),
    index: `(1+{indexation})^${span}`,
  }
}

function benefitFormulas(at: ExitCells, chance: Chance, { trace, basis }: Projection, plan: PlanFormulas): Formulas {
  const { sums, months, vesting, share } = plan.benefits.get(chance.cause)!
  const indexed: Lookup = (sum) => `${sum}*${at.index}`
  const [month, paidMonths] = [at.month ?? at.salary, at.paidMonths ?? at.months]
  const cells = { service: at.service, months: paidMonths, vesting: at.vestingService }
  const amount = `${paidMonths}*${month}`
  return {
    counted: countings[trace.rules.service].counted(at.service),
    months: months(chance.award?.toString() ?? at.counted ?? at.service),
    month: sums.unit ? indexed(sums.unit) : sums.max_salary ? `MIN(${at.salary},${indexed(sums.max_salary)})` : at.salary,
    paidMonths: sums.max_amount ? `MIN(${at.months},${indexed(sums.max_amount)}/${month})` : at.months,
    amount,
    chargesRate: basis.charges(`12*${at.salary}/${at.index}`),
    payment: `${at.probability}*${at.amount ?? amount}*(1+${at.chargesRate ?? '{charges}'})*{exchange_rate}`,
    vestingService: vesting?.(cells),
    share: share('{service_now}', cells),
    nextShare: share(`MIN({service_now}+{period},${at.service})`, cells),
  }
}

function costFormulas(at: ExitCells, chance: Chance, { trace: { assumptions }, basis }: Projection): Formulas {
  const accrual = `(1+${at.discountRate})^MIN(${at.t},{period})`
  const atStart = assumptions.service_cost_at === 'start'
  const bearing = atStart ? `(${at.dbo}+${at.serviceCost})` : at.dbo
  const interests: Record<Assumptions['interest'], string> = {
    exact: `${bearing}*(${accrual}-1)`,
    opening: `${at.dbo}*${at.discountRate}*{period}`,
    'mid-period': `(${bearing}-${at.due}/2)*${at.discountRate}*{period}`,
  }
  return {
    due: `IF(${at.t}${chance.opensPeriod ? '<{period}-' : '<={period}+'}${EPS},${at.payment},0)`,
    discountRate: basis.discount(at.t),
    discountFactor: `1/(1+${at.discountRate})^${at.t}`,
    presentValue: `${at.payment}*${at.discountFactor}`,
    dbo: `${at.presentValue}*${at.share}`,
    serviceCost: product(at.presentValue, `(${at.nextShare}-${at.share})`, !atStart && accrual),
    interestCost: interests[assumptions.interest],
  }
}

function savedValues(exit: TraceExit, { opensPeriod }: Chance, { rules, steps, period }: Trace): Row<ExitKey>['values'] {
  return {
    ...exit,
    step: steps.filter(({ from }) => from < exit.age - EPSILON).length,
    counted: countedService(exit.service, serviceCounts[rules.service]),
    paidMonths: exit.amount / exit.month,
    due: (opensPeriod ? exit.t < period - EPSILON : exit.t <= period + EPSILON) ? exit.payment : 0,
  }
}

export function writeExits(projection: Projection, plan: PlanFormulas, steps: StepCells[]): Promise<void> {
  const { form, trace } = projection
  const grid = new Grid(form, sheetNames.exits, 'exits', columnsOf(trace, plan))
  return grid.write(
    chancesOf(trace, plan, steps).map((chance, rank) => {
      const { when, exit } = chance
      const [at, name] = [grid.cells(rank), form.say(causeNames[chance.cause])]
      const formulas = {
        cause: when ? `IF(${when},"${name}","")` : `"${name}"`,
        t: chance.t,
        step: stepHolding(at.t),
        service: `{service_now}+${at.t}`,
        probability: chance.probability(at.t, at.step),
        ...salaryFormulas(at, chance, trace.assumptions, plan),
        ...benefitFormulas(at, chance, projection, plan),
        ...costFormulas(at, chance, projection),
      }
      return { formulas, values: exit && { ...savedValues(exit, chance, trace), cause: name }, certain: !when }
    }),
  )
}
