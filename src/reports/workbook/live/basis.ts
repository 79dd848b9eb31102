/** Lays a basis out as inputs, and gives the formulas that read it. */
import { ofSex } from '../../../engine/valuation/tables.ts'
import { wordPath } from '../../../messages/diff.ts'
import { workbookWords as words } from '../../../messages/reports/workbook.ts'
import { assumptionNames, fieldNames } from '../../../messages/terms.ts'
import type { Trace } from '../../../model/results/trace.ts'
import { conventionKeys } from '../../../model/terms/conventions.ts'
import { namesOf } from '../../../model/terms/key.ts'
import { sumsOfMoney, type Assumptions } from '../../../model/terms/terms.ts'
import type { Text } from '../../../model/text.ts'
import { sortedScale, type Scale } from '../../../model/values/values.ts'
import { floor, type Form, type Lookup } from './form.ts'
import { accrued, held, layBands, layPoints } from './tables.ts'

/** An annual rate, so many years from the valuation date and at that age. */
export type Rate = (at: { age: string; time: string }) => string

/** The year of the day after the valuation date. */
const FIRST_YEAR = 'YEAR({valuation_date}+1)'

const rateTables = {
  by_age: { title: words.fromAge, key: ({ age }) => age },
  by_service: { title: words.fromService, key: ({ time }) => `{service_now}+${time}` },
  by_year: { title: words.fromYear, key: ({ time }) => `${FIRST_YEAR}+${time}` },
} satisfies Record<string, { title: Text; key: Rate }>

function layRate(form: Form, name: 'salary_growth' | 'turnover' | 'dismissal', rate: Assumptions['salary_growth']): Rate {
  if (typeof rate === 'number') return () => `{${name}}`
  const [[kind, scale]] = Object.entries(rate) as [keyof typeof rateTables, Scale][]
  const { title, key } = rateTables[kind]
  form.heading(assumptionNames[name])
  const read = held(layPoints(form, `${name}_rate`, scale, { from: [title, 'plain'], values: [fieldNames.rate, 'rate'] }))
  return (at) => read(key(at))
}

/** Linear between its terms, and flat outside them. */
function layCurve(form: Form, curve: Scale): Lookup {
  const points = sortedScale(curve)
  form.heading(assumptionNames.discount)
  const shift = form.value(words.curveShift, 'curve_shift', 0, 'rate')
  const { terms, rates, slopes } = form.table(
    'curve',
    { terms: [fieldNames.term, 'plain'], rates: [fieldNames.rate, 'rate'], slopes: [words.slope, 'factor'] },
    points.length,
    (index, row) => {
      const [[term, rate], next] = [points[index], points.at(index + 1)]
      const slope = next
        ? form.formula(`(B${row + 1}-B${row})/(A${row + 1}-A${row})`, (next[1] - rate) / (next[0] - term))
        : form.formula('0', 0)
      return [term, rate, slope]
    },
  )
  return (time) => `${accrued({ from: terms, earned: rates, rates: slopes }, `MAX(${time},MIN(${terms}))`)}+${shift}`
}

/** Gives the rate of charges on an annual salary, in today's money. */
function layCharges(form: Form, scale: Scale): Lookup {
  form.heading(assumptionNames.charges)
  const bands = layBands(form, 'charges', scale, {
    from: [words.fromSalary, 'amount'],
    rates: [fieldNames.rate, 'rate'],
    earned: [words.chargesSoFar, 'amount'],
  })
  return (salary) => `${accrued(bands, salary, `MAX(${salary},MIN(${bands.from}))`)}/(${salary})`
}

export function layMortality(form: Form, { assumptions: { mortality }, sex }: Trace): Lookup {
  const table = ofSex(mortality, sex as 'M' | 'F')
  form.heading(assumptionNames.mortality)
  form.fact(words.table, table === 'none' ? words.noMortality : table.table)
  if (table === 'none') return () => '0'
  const [shift, scale] = (['shift', 'scale'] as const).map((key) =>
    form.value(keyLabel(form, key), `mortality_${key}`, table[key], 'plain'),
  )
  const { ages, rates } = form.table(
    'mortality',
    { ages: [fieldNames.age, 'plain'], rates: [fieldNames.qx, 'factor'] },
    table.qx.length,
    (index) => [table.first_age + index, table.qx[index]],
  )
  return (age) => `MIN(1,${scale}*INDEX(${rates},MATCH(${floor(age)}+${shift},${ages},0)))`
}

/** A manifest's key in words, as the start of a line. */
export const keyLabel = ({ language }: Form, key: string): string =>
  wordPath([key], language).replace(/^./, (first) => first.toUpperCase())

export const isIndexed = ({ assumptions, rules }: Trace): boolean => sumsOfMoney(assumptions, rules).length > 0

export interface BasisFormulas {
  /** For a time from now. */
  discount: Lookup
  growth: Rate
  turnover: Rate
  dismissal: Rate
  charges: Lookup
}

export function layAssumptions(form: Form, trace: Trace): BasisFormulas {
  const { assumptions, period } = trace
  const { discount, salary_growth: growth, turnover, dismissal = 0, charges } = assumptions
  form.heading(words.assumptions)
  for (const key of ['discount', 'salary_growth', 'turnover', 'dismissal', 'charges'] as const) {
    const value = assumptions[key]
    if (typeof value === 'number') form.value(assumptionNames[key], key, value, 'rate')
  }
  if (isIndexed(trace)) form.value(assumptionNames.indexation, 'indexation', assumptions.indexation!, 'rate')
  form.value(words.costPeriod, 'period', period, 'years')
  return {
    discount: typeof discount === 'number' ? () => '{discount}' : layCurve(form, discount.curve),
    growth: layRate(form, 'salary_growth', growth),
    turnover: layRate(form, 'turnover', turnover),
    dismissal: layRate(form, 'dismissal', dismissal),
    charges: typeof charges === 'number' ? () => '{charges}' : layCharges(form, charges.by_salary),
  }
}

/** Only those that depart from the default, which the method's page describes. */
export function layConventions(form: Form, { assumptions }: Trace): void {
  const chosen = namesOf(conventionKeys).filter((key) => assumptions[key] !== conventionKeys[key].default)
  if (chosen.length > 0) form.heading(words.conventions)
  for (const key of chosen) form.option(conventionKeys[key], assumptions[key])
}
