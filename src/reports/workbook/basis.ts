/** Lays an employee and their basis out as inputs, and gives the formulas that read them. */
import { goesBySex } from '../../engine/valuation/tables.ts'
import { years } from '../../engine/index.ts'
import { wordPath } from '../../messages/diff.ts'
import { methodNames, workbookWords as words } from '../../messages/reports/workbook.ts'
import { assumptionNames, fieldNames, figureNames } from '../../messages/terms.ts'
import { parseDay } from '../../model/day.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import { sortedScale } from '../../model/values/values.ts'
import type { Assumptions, Rounding, Scale } from '../../model/terms/terms.ts'
import type { Language, Text } from '../../model/text.ts'
import type { Trace } from '../../model/results/trace.ts'
import { EPS, type Form } from './form.ts'

/** A formula, given the formula of its argument. */
export type Lookup = (argument: string) => string

const rounded: Record<Rounding, Lookup> = {
  exact: (value) => value,
  completed: (value) => `INT(${value}+${EPS})`,
  nearest: (value) => `INT(${value}+0.5+${EPS})`,
}

/** Whole calendar months, then the days left over as a part of the unfinished month. */
function elapsed(form: Form, trace: Trace, name: 'age' | 'service', language: Language): void {
  const [label, from, since] =
    name === 'age'
      ? [fieldNames.age, '{birth_date}', trace.birthDate]
      : [figureNames.service, '{service_date}', trace.serviceDate]
  const rounding = trace.assumptions[`${name}_rounding`]
  const months = `{${name}_months}`
  const calendar = `12*(YEAR({valuation_date})-YEAR(${from}))+MONTH({valuation_date})-MONTH(${from})`
  const whole = Math.floor(12 * years(parseDay(since), parseDay(trace.date)) + EPSILON)
  const completed = form.formula(`${calendar}-IF(EDATE(${from},${calendar})>{valuation_date},1,0)`, whole)
  form.value(`${label[language]}, ${words.wholeMonths[language]}`, `${name}_months`, completed, 'count')
  const exact = `(${months}+({valuation_date}-EDATE(${from},${months}))/(EDATE(${from},${months}+1)-EDATE(${from},${months})))/12`
  form.value(
    `${label[language]}, ${methodNames[rounding][language]}`,
    `${name}_now`,
    form.formula(rounded[rounding](exact), trace[name]),
    'years',
  )
}

export function layEmployee(form: Form, trace: Trace, language: Language): void {
  form.heading(words.employee[language])
  form.fact(fieldNames.id[language], trace.employee)
  for (const field of ['entity', 'category', 'sex'] as const) form.fact(fieldNames[field][language], trace[field])
  form.value(words.valuationDate[language], 'valuation_date', new Date(trace.date), 'day')
  form.value(fieldNames.birth_date[language], 'birth_date', new Date(trace.birthDate), 'day')
  form.value(fieldNames.service_date[language], 'service_date', new Date(trace.serviceDate), 'day')
  form.value(fieldNames.monthly_salary[language], 'monthly_salary', trace.monthlySalary, 'amount')
  form.value(wordPath(['exchange_rate'], language), 'exchange_rate', trace.exchangeRate, 'plain')
  elapsed(form, trace, 'age', language)
  elapsed(form, trace, 'service', language)
}

/** The rate from each key up to the next; below the first key, the first rate. */
function layRates(form: Form, name: 'salary_growth' | 'turnover', key: Text, rates: Scale, language: Language): Lookup {
  const points = sortedScale(rates)
  form.heading(assumptionNames[name][language])
  const columns = [
    { name: `${name}_from`, title: key[language], format: 'plain' as const },
    { name: `${name}_rates`, title: fieldNames.rate[language], format: 'rate' as const },
  ]
  form.table(columns, points.length, (index) => points[index])
  return (at) => `LOOKUP(MAX(INT(${at}+${EPS})+${EPS},MIN({${name}_from})),{${name}_from},{${name}_rates})`
}

/** Linear between its terms, and flat outside them. */
function layCurve(form: Form, curve: Scale, language: Language): Lookup {
  const points = sortedScale(curve)
  form.heading(assumptionNames.discount[language])
  form.value(words.curveShift[language], 'curve_shift', 0, 'rate')
  const columns = [
    { name: 'curve_terms', title: fieldNames.term[language], format: 'plain' as const },
    { name: 'curve_rates', title: fieldNames.rate[language], format: 'rate' as const },
    { name: 'curve_slopes', title: words.slope[language], format: 'factor' as const },
  ]
  form.table(columns, points.length, (index, row) => {
    const [[term, rate], next] = [points[index], points.at(index + 1)]
    const slope = next
      ? form.formula(`(B${row + 1}-B${row})/(A${row + 1}-A${row})`, (next[1] - rate) / (next[0] - term))
      : form.formula('0', 0)
    return [term, rate, slope]
  })
  return (time) => {
    const term = `MAX(${time},MIN({curve_terms}))`
    const at = (column: string): string => `LOOKUP(${term},{curve_terms},{curve_${column}})`
    return `${at('rates')}+${at('slopes')}*(${term}-${at('terms')})+{curve_shift}`
  }
}

export function layMortality(form: Form, { assumptions: { mortality }, sex }: Trace, language: Language): Lookup {
  const table = goesBySex(mortality) ? mortality[sex as 'M' | 'F'] : mortality
  form.heading(assumptionNames.mortality[language])
  form.fact(words.table[language], table === 'none' ? words.noMortality[language] : table.table)
  if (table === 'none') return () => '0'
  for (const key of ['shift', 'scale'] as const) form.value(keyLabel(key, language), `mortality_${key}`, table[key], 'plain')
  const columns = [
    { name: 'mortality_ages', title: fieldNames.age[language], format: 'plain' as const },
    { name: 'mortality_rates', title: fieldNames.qx[language], format: 'factor' as const },
  ]
  form.table(columns, table.qx.length, (index) => [table.first_age + index, table.qx[index]])
  return (age) =>
    `MIN(1,{mortality_scale}*INDEX({mortality_rates},MATCH(INT(${age}+${EPS})+{mortality_shift},{mortality_ages},0)))`
}

/** A manifest's key in words, as the start of a line. */
export const keyLabel = (key: string, language: Language): string =>
  wordPath([key], language).replace(/^./, (first) => first.toUpperCase())

export type RateLookups = Record<'discount' | 'growth' | 'turnover', Lookup>

/** `discount` takes a time from now; the others, the age at which a step starts. */
export function layAssumptions(form: Form, { assumptions, period }: Trace, language: Language): RateLookups {
  const { discount, salary_growth: growth, turnover } = assumptions
  form.heading(words.assumptions[language])
  for (const key of ['discount', 'salary_growth', 'turnover', 'charges', 'retirement_age'] satisfies (keyof Assumptions)[]) {
    const value = assumptions[key]
    if (typeof value === 'number')
      form.value(assumptionNames[key][language], key, value, key === 'retirement_age' ? 'plain' : 'rate')
  }
  form.value(words.costPeriod[language], 'period', period, 'years')
  const layTurnover = (): Lookup => {
    if (typeof turnover === 'number') return () => '{turnover}'
    if ('by_age' in turnover) return layRates(form, 'turnover', words.fromAge, turnover.by_age, language)
    const byService = layRates(form, 'turnover', words.fromService, turnover.by_service, language)
    return (age) => byService(`{service_now}+${age}-{age_now}`)
  }
  return {
    discount: typeof discount === 'number' ? () => '{discount}' : layCurve(form, discount.curve, language),
    growth:
      typeof growth === 'number'
        ? () => '{salary_growth}'
        : layRates(form, 'salary_growth', words.fromAge, Object.values(growth)[0], language),
    turnover: layTurnover(),
  }
}
