/** The steps from today's age to retirement, and the exits that the plan pays for, as formulas with the engine's values stored. */
import { columnLetter } from '../../datasets/cells/cell.ts'
import { workbookWords as words } from '../../messages/reports/workbook.ts'
import { traceHeadings } from '../../messages/terminal.ts'
import { assumptionNames, causeNames, figureNames } from '../../messages/terms.ts'
import { countedService, serviceCounts } from '../../model/terms/scale.ts'
import type { Cause } from '../../model/terms/terms.ts'
import type { Language, Text } from '../../model/text.ts'
import type { Trace, TraceExit } from '../../model/results/trace.ts'
import type { Lookup, RateLookups } from './basis.ts'
import type { Book, Format, Value } from './book.ts'
import { EPS, type Form } from './form.ts'
import type { BenefitFormulas } from './plan.ts'

/** Rows that stay blank until the reader puts retirement later. */
const SPARE_STEPS = 10

const stepColumns = {
  from: [words.from, 'years'],
  to: [words.to, 'years'],
  inService: [traceHeadings.inService, 'factor'],
  mortalityRate: [words.mortalityRate, 'factor'],
  turnoverRate: [words.turnoverRate, 'rate'],
  q: [words.q, 'factor'],
  w: [words.w, 'factor'],
  stays: [words.stays, 'factor'],
  index: [words.index, 'factor'],
  growthRate: [assumptionNames.salary_growth, 'rate'],
  rise: [words.rise, 'factor'],
} satisfies Record<string, [Text, Format]>

const exitColumns = {
  cause: [traceHeadings.cause, 'text'],
  t: [words.time, 'years'],
  service: [figureNames.service, 'years'],
  counted: [words.counted, 'years'],
  probability: [traceHeadings.probability, 'factor'],
  months: [traceHeadings.months, 'years'],
  growth: [words.index, 'factor'],
  salary: [traceHeadings.salary, 'amount'],
  payment: [traceHeadings.payment, 'amount'],
  discountRate: [assumptionNames.discount, 'rate'],
  discountFactor: [traceHeadings.discountFactor, 'factor'],
  presentValue: [traceHeadings.presentValue, 'amount'],
  vestingService: [words.vesting, 'years'],
  share: [traceHeadings.share, 'factor'],
  nextShare: [words.nextShare, 'factor'],
  dbo: [figureNames.dbo, 'amount'],
  serviceCost: [figureNames.service_cost, 'amount'],
  interestCost: [figureNames.interest_cost, 'amount'],
} satisfies Record<string, [Text, Format]>

type StepKey = keyof typeof stepColumns
type ExitKey = keyof typeof exitColumns

/** The address of each column's cell in the row of that rank. */
function cellsOf<K extends string>(columns: Record<K, unknown>, index: number, sheet = ''): Record<K, string> {
  return Object.fromEntries(
    Object.keys(columns).map((key, rank) => [key, `${sheet}${columnLetter(rank)}${index + 2}`]),
  ) as Record<K, string>
}

export interface Projection {
  book: Book
  form: Form
  trace: Trace
  lookups: RateLookups & { mortality: Lookup }
  benefits: Map<Cause, BenefitFormulas>
  sheets: { steps: string; exits: string }
  language: Language
}

function writeSheet<K extends string>(
  { book, form, language }: Projection,
  sheet: string,
  prefix: string,
  columns: Record<K, [Text, Format]>,
  rows: Value[][],
): Promise<void> {
  const entries = Object.entries<[Text, Format]>(columns)
  entries.forEach(([key], rank) => form.name(`${prefix}_${key}`, sheet, rank, 2, Math.max(2, rows.length + 1)))
  const headings = entries.map(([, [title, format]]) => ({ title: title[language], format, width: format === 'text' ? 22 : 15 }))
  return book.table(sheet, headings, rows.length, (index) => rows[index])
}

function stepFormulas(index: number, { lookups }: Projection): Record<StepKey, string> {
  const [at, last] = [cellsOf(stepColumns, index), cellsOf(stepColumns, index - 1)]
  const start = index === 0 ? '{age_now}' : last.to
  const from = `IF(${start}<{retirement_age}-${EPS},${start},"")`
  // Survivors fall in a straight line between whole ages.
  const part = (rate: string): string => `(${at.to}-${at.from})*${rate}/(1-(${at.from}-INT(${at.from}+${EPS}))*${rate})`
  return {
    from: index === 0 ? from : `IF(${last.to}="","",${from})`,
    to: `MIN(INT(${at.from}+${EPS})+1,{retirement_age})`,
    inService: index === 0 ? '1' : `${last.inService}*${last.stays}`,
    mortalityRate: lookups.mortality(at.from),
    turnoverRate: lookups.turnover(at.from),
    q: part(at.mortalityRate),
    w: part(at.turnoverRate),
    stays: `(1-${at.q})*(1-${at.w})`,
    index: index === 0 ? '1' : `${last.index}*${last.rise}`,
    growthRate: lookups.growth(at.from),
    rise: `(1+${at.growthRate})^(${at.to}-${at.from})`,
  }
}

export function writeSteps(projection: Projection): Promise<void> {
  const { form, trace, sheets } = projection
  let index = 1
  const values = trace.steps.map((step): Record<StepKey, number> => {
    const rise = (1 + step.growthRate) ** (step.to - step.from)
    const row = { ...step, stays: (1 - step.q) * (1 - step.w), index, rise }
    index *= rise
    return row
  })
  const rows = Array.from({ length: values.length + SPARE_STEPS }, (_, rank) =>
    Object.entries(stepFormulas(rank, projection)).map(([key, text]) =>
      form.formula(key === 'from' ? text : `IF(A${rank + 2}="","",${text})`, values.at(rank)?.[key as StepKey] ?? ''),
    ),
  )
  return writeSheet(projection, sheets.steps, 'steps', stepColumns, rows)
}

function exitFormulas(
  cause: Cause,
  step: Record<StepKey, string> | null,
  at: Record<ExitKey, string>,
  projection: Projection,
): Record<Exclude<ExitKey, 'cause'>, string | null> {
  const { months, vesting, share } = projection.benefits.get(cause)!
  const units = serviceCounts[projection.trace.rules.service].units
  const cells = { service: at.service, months: at.months, vesting: at.vestingService }
  const accrual = `(1+${at.discountRate})^MIN(${at.t},{period})`
  const [own, other] = cause === 'death' ? (['q', 'w'] as const) : (['w', 'q'] as const)
  return {
    t: step ? `(${step.from}+${step.to})/2-{age_now}` : 'MAX({retirement_age}-{age_now},0)',
    service: `{service_now}+${at.t}`,
    counted: units === 0 ? at.service : `INT(${at.service}*${units}+${EPS})/${units}`,
    probability: step ? `${step.inService}*${step[own]}*(1-${step[other]}/2)` : 'PRODUCT(1,{steps_stays})',
    months: months(at.counted),
    growth: step ? `${step.index}*SQRT(${step.rise})` : 'PRODUCT(1,{steps_rise})',
    salary: `{monthly_salary}*{exchange_rate}*${at.growth}`,
    payment: `${at.probability}*${at.months}*${at.salary}*(1+{charges})`,
    discountRate: projection.lookups.discount(at.t),
    discountFactor: `1/(1+${at.discountRate})^${at.t}`,
    presentValue: `${at.payment}*${at.discountFactor}`,
    vestingService: vesting && vesting(cells),
    share: share('{service_now}', cells),
    nextShare: share(`MIN({service_now}+{period},${at.service})`, cells),
    dbo: `${at.presentValue}*${at.share}`,
    serviceCost: `${at.presentValue}*(${at.nextShare}-${at.share})*${accrual}`,
    interestCost: `${at.dbo}*(${accrual}-1)`,
  }
}

export function writeExits(projection: Projection): Promise<void> {
  const { form, trace, benefits, sheets, language } = projection
  const early = [...benefits.keys()].filter((cause) => cause !== 'retirement')
  const exits: (Pick<TraceExit, 'step'> & { cause: Cause })[] = [
    ...(benefits.has('retirement') ? [{ cause: 'retirement' as const, step: null }] : []),
    ...Array.from({ length: trace.steps.length + SPARE_STEPS }, (_, step) => early.map((cause) => ({ cause, step }))).flat(),
  ]
  const rows = exits.map(({ cause, step }, rank) => {
    const from = step === null ? null : cellsOf(stepColumns, step, `'${sheets.steps}'!`)
    const exit = trace.exits.find((one) => one.cause === cause && one.step === step)
    const values = exit && { ...exit, counted: countedService(exit.service, serviceCounts[trace.rules.service]) }
    const name = causeNames[cause][language]
    const cells = Object.entries(exitFormulas(cause, from, cellsOf(exitColumns, rank), projection)).map(([key, text]) =>
      text === null ? null : form.formula(from ? `IF(A${rank + 2}="","",${text})` : text, values?.[key as ExitKey] ?? ''),
    )
    return [from ? form.formula(`IF(${from.from}="","","${name}")`, exit ? name : '') : name, ...cells]
  })
  return writeSheet(projection, sheets.exits, 'exits', exitColumns, rows)
}
