/** One employee's valuation in words, for the window and the terminal alike. */
import { ONLY_ENTITY } from '../../model/datasets/dataset.ts'
import type { Trace, TraceExit, TraceStep } from '../../model/results/trace.ts'
import { basisKeys } from '../../model/terms/basis.ts'
import { planKeys } from '../../model/terms/plan.ts'
import { sumsOfMoney } from '../../model/terms/terms.ts'
import type { Language, Text } from '../../model/text.ts'
import { formatDay, formatNumber, formatPercent } from '../format.ts'
import { traceHeadings } from '../terminal.ts'
import { fieldNames, figureNames } from '../terms.ts'
import { basisFacts, type Fact } from './facts.ts'
import { yearsOf } from './tables.ts'

export const factorNames = {
  date: { fr: 'Date d’évaluation', en: 'Valuation date' },
  exchangeRate: { fr: 'Taux de change', en: 'Exchange rate' },
  retirement: { fr: 'Départ à la retraite', en: 'Retires' },
  cause: traceHeadings.cause,
  fromAge: { fr: 'De l’âge', en: 'From age' },
  inService: { fr: 'Probabilité de présence', en: 'Probability of being in service' },
} satisfies Record<string, Text>

export interface Factor<Row> {
  key: { [Key in keyof Row]: Row[Key] extends number ? Key : never }[keyof Row]
  header: Text
  /** `own` is a sum in the entity's own currency, and `amount` one in the result's. */
  decimals: number | 'own' | 'amount'
  /** Whether it tells anything of this employee. It always does unless given. */
  matters?(row: Row, trace: Trace): boolean
}

const differs = (a: number, b: number): boolean => Math.abs(a - b) > 1e-12 * Math.abs(b)
const isCapped = ({ amount, months, month }: TraceExit): boolean => differs(amount, months * month)

const exitFactors: Factor<TraceExit>[] = [
  { key: 'age', header: fieldNames.age, decimals: 2 },
  { key: 'service', header: { ...figureNames.service, fr: 'Ancien\u00adneté' }, decimals: 2 },
  { key: 'probability', header: traceHeadings.probability, decimals: 6 },
  { key: 'months', header: traceHeadings.months, decimals: 3 },
  {
    key: 'bonusFactor',
    header: { fr: 'Effet de la prime', en: 'Bonus factor' },
    decimals: 4,
    matters: (exit) => differs(exit.bonusFactor, 1),
  },
  { key: 'partTimeFactor', header: planKeys.part_time.name, decimals: 4, matters: (exit) => differs(exit.partTimeFactor, 1) },
  { key: 'salary', header: { fr: 'Salaire projeté', en: 'Projected salary' }, decimals: 'own' },
  {
    key: 'index',
    header: { fr: 'Indice', en: 'Index' },
    decimals: 4,
    matters: ({ index }, { assumptions, rules }) => differs(index, 1) && sumsOfMoney(assumptions, rules).length > 0,
  },
  {
    key: 'month',
    header: { fr: 'Valeur du mois', en: 'Month’s worth' },
    decimals: 'own',
    matters: (exit) => differs(exit.month, exit.salary),
  },
  { key: 'amount', header: { fr: 'Indemnité plafonnée', en: 'Capped benefit' }, decimals: 'own', matters: isCapped },
  {
    key: 'chargesRate',
    header: { fr: 'Taux de charges', en: 'Rate of charges' },
    decimals: 5,
    matters: (_, { assumptions }) => typeof assumptions.charges !== 'number',
  },
  { key: 'payment', header: traceHeadings.payment, decimals: 'amount' },
  { key: 'discountFactor', header: { fr: 'Actuali\u00adsation', en: 'Discount factor' }, decimals: 6 },
  { key: 'presentValue', header: traceHeadings.presentValue, decimals: 'amount' },
  { key: 'share', header: { fr: 'Part acquise', en: 'Share earned' }, decimals: 4 },
  { key: 'dbo', header: figureNames.dbo, decimals: 'amount' },
]

const stepFactors: (Factor<TraceStep> & { decimals: number })[] = [
  { key: 'to', header: { fr: 'À l’âge', en: 'To age' }, decimals: 2 },
  { key: 'inService', header: factorNames.inService, decimals: 6 },
  { key: 'mortalityRate', header: basisKeys.mortality.name, decimals: 6 },
  { key: 'turnoverRate', header: basisKeys.turnover.name, decimals: 4 },
  { key: 'dismissalRate', header: basisKeys.dismissal.name, decimals: 4, matters: ({ dismissalRate }) => dismissalRate > 0 },
  { key: 'q', header: { fr: 'Décès sur le pas', en: 'Death in the step' }, decimals: 6 },
  { key: 'w', header: { fr: 'Départ sur le pas', en: 'Withdrawal in the step' }, decimals: 6 },
  { key: 'growthRate', header: basisKeys.salary_growth.name, decimals: 4 },
]

const mattering = <Row, Each extends Factor<Row>>(factors: Each[], rows: Row[], trace: Trace): Each[] =>
  factors.filter(({ matters }) => !matters || rows.some((row) => matters(row, trace)))

export const exitFactorsOf = (trace: Trace): typeof exitFactors => mattering(exitFactors, trace.exits, trace)
export const stepFactorsOf = (trace: Trace): typeof stepFactors => mattering(stepFactors, trace.steps, trace)

/** How the columns that are shown lead to the obligation. */
export function wordFormula(trace: Trace, language: Language): string {
  const say = (fr: string, en: string): string => ({ fr, en })[language]
  const shown = new Set(exitFactorsOf(trace).map(({ key }) => key))
  const month = shown.has('month') ? say('valeur du mois', 'month’s worth') : say('salaire', 'salary')
  const benefit = shown.has('amount') ? say('indemnité plafonnée', 'capped benefit') : `${say('mois', 'months')} × ${month}`
  const exchange = trace.exchangeRate === 1 ? '' : say(' × taux de change', ' × exchange rate')
  return [
    (shown.has('bonusFactor') || shown.has('partTimeFactor')) &&
      say(
        'Le salaire projeté comprend les coefficients qui le précèdent.',
        'The projected salary includes the factors before it.',
      ),
    shown.has('index') &&
      say('Plafonds et forfaits sont multipliés par l’indice.', 'Ceilings and fixed sums are multiplied by the index.'),
    `${say('Prestation = probabilité', 'Payment = probability')} × ${benefit} × (1 + charges)${exchange}.`,
    say(
      'Valeur actuelle = prestation × actualisation. Engagement = valeur actuelle × part acquise.',
      'Present value = payment × discount factor. Obligation = present value × share earned.',
    ),
  ]
    .filter(Boolean)
    .join(' ')
}

function wordRetirement({ retirementAge, statedRetirement: stated }: Trace, language: Language): string {
  const say = (fr: string, en: string): string => ({ fr, en })[language]
  const date = stated && 'date' in stated ? `, ${say('le', 'on')} ${formatDay(stated.date, language)}` : ''
  return `${say('à', 'at')} ${yearsOf(retirementAge, language)}${date}${stated ? say(', selon le fichier', ', from the census') : ''}`
}

/** `salary` is written by the caller, who knows the currency. */
export function employeeFacts(trace: Trace, salary: string, language: Language): Fact[] {
  const since = (date: string, years: number): string => `${formatDay(date, language)} (${yearsOf(years, language)})`
  const share = (rate: number): string | false => trace.rules.part_time === 'career' && formatPercent(rate, language, 4)
  const facts: [Text, string | false | null][] = [
    [factorNames.date, formatDay(trace.date, language)],
    [fieldNames.entity, trace.entity !== ONLY_ENTITY && trace.entity],
    [fieldNames.category, trace.category],
    [fieldNames.sex, trace.sex],
    [fieldNames.birth_date, since(trace.birthDate, trace.age)],
    [fieldNames.service_date, since(trace.serviceDate, trace.service)],
    [fieldNames.monthly_salary, salary],
    [fieldNames.activity_rate, share(trace.activityRate)],
    [fieldNames.career_activity_rate, share(trace.careerActivityRate)],
    [factorNames.retirement, typeof trace.assumptions.retirement_age !== 'number' && wordRetirement(trace, language)],
    [factorNames.exchangeRate, trace.exchangeRate !== 1 && formatNumber(trace.exchangeRate, language, 8)],
  ]
  return facts.flatMap(([label, text]): Fact[] => (text ? [[label[language], [text]]] : []))
}

/** Of what is given by sex, only their own. */
export function assumptionFacts({ assumptions, sex }: Trace, language: Language): Fact[] {
  const own = (value: unknown): unknown => (typeof value === 'object' && value && sex && Reflect.get(value, sex)) || value
  return basisFacts(Object.fromEntries(Object.entries(assumptions).map(([key, value]) => [key, own(value)])), language)
}
