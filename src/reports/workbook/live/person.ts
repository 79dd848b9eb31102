/** Lays an employee out as inputs, and works out their age, service and retirement age from their dates. */
import { years } from '../../../engine/index.ts'
import { ofSex } from '../../../engine/valuation/tables.ts'
import { wordPath } from '../../../messages/diff.ts'
import { workbookWords as words } from '../../../messages/reports/workbook.ts'
import { assumptionNames, fieldNames, figureNames } from '../../../messages/terms.ts'
import { parseDay } from '../../../model/day.ts'
import type { Trace } from '../../../model/results/trace.ts'
import { EPSILON } from '../../../model/terms/scale.ts'
import { retiresByCensus, type Assumptions, type Rounding } from '../../../model/terms/terms.ts'
import { floor, type Form, type Lookup } from './form.ts'
import { held, layPoints } from './tables.ts'

const rounded: Record<Rounding, Lookup> = {
  exact: (value) => value,
  completed: floor,
  nearest: (value) => floor(`${value}+0.5`),
}

/** The time between two dates, as their formulas give them. */
interface Span {
  name: string
  label: string
  from: string
  to: string
  /** In calendar months ÷ 12, as Etalon has it. */
  years: number
}

const between = (from: string, to: string): number => years(parseDay(from), parseDay(to))

/** Whole calendar months, then the days left over as a part of the unfinished month. */
function inMonths(form: Form, { name, label, from, to, years: length }: Span): string {
  const calendar = `12*(YEAR(${to})-YEAR(${from}))+MONTH(${to})-MONTH(${from})`
  const completed = form.formula(`${calendar}-IF(EDATE(${from},${calendar})>${to},1,0)`, Math.floor(12 * length + EPSILON))
  const months = form.value(`${label}, ${form.say(words.wholeMonths)}`, `${name}_months`, completed, 'count')
  return `(${months}+(${to}-EDATE(${from},${months}))/(EDATE(${from},${months}+1)-EDATE(${from},${months})))/12`
}

const dayCounts: Record<Assumptions['day_count'], (form: Form, span: Span) => string> = {
  months: inMonths,
  'days-365.25': (_, { from, to }) => `(${to}-${from})/365.25`,
  'days-365': (_, { from, to }) => `(${to}-${from})/365`,
  'calendar-years': (_, { from, to }) => `YEAR(${to})-YEAR(${from})`,
}

function spanOf(form: Form, trace: Trace, name: 'age' | 'service'): Span {
  const [from, since] = name === 'age' ? ['{birth_date}', trace.birthDate] : ['{service_date}', trace.serviceDate]
  return { name, label: form.say(figureNames[name]), from, to: '{valuation_date}', years: between(since, trace.date) }
}

export function layEmployee(form: Form, trace: Trace): void {
  const { assumptions, rules } = trace
  form.heading(words.employee)
  form.fact(fieldNames.id, trace.employee)
  for (const field of ['entity', 'category', 'sex'] as const) form.fact(fieldNames[field], trace[field])
  form.value(words.valuationDate, 'valuation_date', new Date(trace.date), 'day')
  form.value(fieldNames.birth_date, 'birth_date', new Date(trace.birthDate), 'day')
  form.value(fieldNames.service_date, 'service_date', new Date(trace.serviceDate), 'day')
  form.value(fieldNames.monthly_salary, 'monthly_salary', trace.monthlySalary, 'amount')
  if (rules.part_time === 'career') {
    form.value(fieldNames.activity_rate, 'activity_rate', trace.activityRate, 'rate')
    form.value(fieldNames.career_activity_rate, 'career_activity_rate', trace.careerActivityRate, 'rate')
  }
  form.value(wordPath(['exchange_rate'], form.language), 'exchange_rate', trace.exchangeRate, 'plain')
  for (const name of ['age', 'service'] as const) {
    const span = spanOf(form, trace, name)
    const time = rounded[assumptions[`${name}_rounding`]](dayCounts[assumptions.day_count](form, span))
    form.value(span.label, `${name}_now`, form.formula(time, trace[name]), 'years')
  }
  layRetirementAge(form, trace)
}

/** Service in calendar months and unrounded, whatever the basis says. It tells which awards are already paid. */
export function layTrueService(form: Form, trace: Trace): { formula: string; value: number } {
  const span = { ...spanOf(form, trace, 'service'), name: 'true_service', label: form.say(words.trueService) }
  const { day_count: dayCount, service_rounding: rounding } = trace.assumptions
  if (dayCount === 'months' && rounding === 'exact') return { formula: '{service_now}', value: span.years }
  const formula = form.value(span.label, span.name, form.formula(inMonths(form, span), span.years), 'years')
  return { formula, value: span.years }
}

/** The formula of R, or null where it is an input. */
function retirementFormula(form: Form, trace: Trace): string | null {
  const { assumptions, statedRetirement: stated, date } = trace
  if (stated && 'date' in stated) {
    const day = form.value(fieldNames.retirement_date, 'retirement_date', new Date(stated.date), 'day')
    const left = stated.date > date ? between(date, stated.date) : 0
    const span = { name: 'left', label: form.say(words.timeLeft), from: '{valuation_date}', years: left }
    return `{age_now}+${dayCounts[assumptions.day_count](form, { ...span, to: `MAX(${day},{valuation_date})` })}`
  }
  if (stated) return null
  const rule = assumptions.retirement_age
  const own = ofSex(retiresByCensus(rule) ? rule.otherwise : rule, trace.sex as 'M' | 'F')
  if (typeof own === 'number') return null
  const ages = layPoints(form, 'retirement_ages', own.by_birth_year, {
    from: [words.fromBirthYear, 'plain'],
    values: [words.retiresAt, 'plain'],
  })
  return held(ages)('YEAR({birth_date})')
}

function layRetirementAge(form: Form, trace: Trace): void {
  const formula = retirementFormula(form, trace)
  const age = formula ? form.formula(formula, trace.retirementAge) : trace.retirementAge
  form.value(assumptionNames.retirement_age, 'retirement_age', age, formula ? 'years' : 'plain')
}
