/** The values and the tables of bases and plans, read back in words. */
import { benefitKeys } from '../../model/terms/benefit.ts'
import type { Unit } from '../../model/terms/key.ts'
import { planKeys } from '../../model/terms/plan.ts'
import type { Language, Text } from '../../model/text.ts'
import { counted, formatNumber, formatPercent } from '../format.ts'

export const yearsOf = (count: number, language: Language): string =>
  language === 'fr' ? `${formatNumber(count, 'fr')} ${count < 2 ? 'an' : 'ans'}` : counted(count, 'en', 'year')

function monthsOf(count: number, language: Language): string {
  return `${formatNumber(count, language, 4)} ${language === 'fr' ? 'mois' : count > 0 && count <= 1 ? 'month' : 'months'}`
}

function ordinal(rank: number, language: Language): string {
  if (language === 'fr') return rank === 1 ? '1re' : `${rank}e`
  const suffixes: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' }
  return `${rank}${suffixes[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)] ?? 'th'}`
}

/** A key is service already completed, so band 5 begins with the 6th year, as agreements word it. */
function bandSpan(start: number, next: number | undefined, language: Language): string {
  const say = (fr: string, en: string): string => (language === 'fr' ? fr : en)
  if (next === undefined && start === 0) return say('Chaque année', 'Each year')
  if (!Number.isInteger(start) || !Number.isInteger(next ?? 0)) {
    const [from, to] = [start, next ?? 0].map((count) => yearsOf(count, language))
    return next === undefined ? say(`Au-delà de ${from}`, `Beyond ${from}`) : say(`De ${from} à ${to}`, `From ${from} to ${to}`)
  }
  const [first, last] = [start + 1, next ?? 0].map((rank) => ordinal(rank, language))
  if (next === undefined) return say(`À partir de la ${first} année`, `From the ${first} year on`)
  return next === start + 1
    ? say(`La ${first} année`, `The ${first} year`)
    : say(`De la ${first} à la ${last} année`, `${first} to ${last} year`)
}

export function wordInUnit(value: number, unit: Unit | undefined, language: Language): string {
  if (unit === 'rate') return formatPercent(value, language)
  if (unit === 'years') return yearsOf(value, language)
  if (unit === 'multiples') return `${formatNumber(value, language, 4)} × ${{ fr: 'le forfait', en: 'the fixed sum' }[language]}`
  return unit === 'months' ? monthsOf(value, language) : formatNumber(value, language, 10)
}

/** One row of a table, with the keys of its neighbours. */
export interface Row {
  start: number
  value: number
  isFirst: boolean
  next?: number
}

type Span = (row: Row, say: (fr: string, en: string) => string, language: Language) => string

interface TableForm {
  name: Text
  /** Of its keys. */
  header: Text
  /** The key of its first row, where there is a usual one. */
  first: string
  /** To whom or when a row applies. */
  span: Span
  /** What follows the value. */
  per?: Text
}

const aYear = { fr: 'par an', en: 'a year' }
const fromService = { fr: 'Dès (années)', en: 'From (years)' }

/** A row is read with no heading above it, so it says whether its years are of age or of service. */
const between =
  (years: Text): Span =>
  ({ start, next }, say, language) => {
    const from = formatNumber(start, language)
    const span =
      next === undefined
        ? say(`Dès ${yearsOf(start, 'fr')}`, `From ${yearsOf(start, 'en')}`)
        : say(`De ${from} à moins de ${yearsOf(next, 'fr')}`, `From ${from} to under ${yearsOf(next, 'en')}`)
    return `${span} ${years[language]}`
  }

const ofService = { fr: 'd’ancienneté', en: 'of service' }

const served: Span = (row, ...words) => between(ofService)({ ...row, next: undefined }, ...words)

/** A table's first value also covers the years before it. */
const calendar: Span = ({ start, next, isFirst }, say) => {
  if (next === undefined)
    return isFirst ? say('quelle que soit l’année', 'in any year') : say(`à partir de ${start}`, `from ${start} on`)
  if (isFirst) return say(`jusqu’en ${next - 1}`, `until ${next - 1}`)
  return next === start + 1 ? say(`en ${start}`, `in ${start}`) : say(`de ${start} à ${next - 1}`, `from ${start} to ${next - 1}`)
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)
/** Initials, such as `CIMA`, stay as they are. */
export const uncapitalised = (text: string): string => text.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase())

/** By the key under which each is written. A key whose whole value is a table has `service`. */
export const tableForms = {
  curve: {
    name: { fr: 'Courbe', en: 'Curve' },
    header: { fr: 'Maturité (ans)', en: 'Term (years)' },
    first: '1',
    span: ({ start }, say) => say(`À ${yearsOf(start, 'fr')}`, `At ${yearsOf(start, 'en')}`),
  },
  by_age: {
    name: { fr: 'Par âge', en: 'By age' },
    header: { fr: 'Dès l’âge de', en: 'From age' },
    first: '18',
    span: between({ fr: 'd’âge', en: 'of age' }),
    per: aYear,
  },
  by_service: {
    name: { fr: 'Par ancienneté', en: 'By service' },
    header: fromService,
    first: '0',
    span: between(ofService),
    per: aYear,
  },
  by_year: {
    name: { fr: 'Par année', en: 'By year' },
    header: { fr: 'Dès l’année', en: 'From year' },
    first: '',
    span: (...row) => capitalised(calendar(...row)),
    per: aYear,
  },
  by_birth_year: {
    name: { fr: 'Par année de naissance', en: 'By year of birth' },
    header: { fr: 'Nés dès', en: 'Born from' },
    first: '',
    span: (row, say, language) => `${say('Naissance', 'Born')} ${calendar(row, say, language)}`,
  },
  by_salary: {
    name: { fr: 'Par tranche de salaire', en: 'By band of salary' },
    header: { fr: 'Dès (salaire annuel)', en: 'From (annual salary)' },
    first: '0',
    span: ({ start, next, isFirst }, say, language) => {
      const [from, to] = [start, next ?? 0].map((amount) => formatNumber(amount, language))
      if (next === undefined)
        return isFirst
          ? say('Sur tout le salaire', 'On the whole salary')
          : say(`Sur la part au-delà de ${from}`, `On the part above ${from}`)
      return isFirst
        ? say(`Sur la part jusqu’à ${to} par an`, `On the part up to ${to} a year`)
        : say(`Sur la part de ${from} à ${to}`, `On the part from ${from} to ${to}`)
    },
  },
  service: { name: { fr: 'Selon l’ancienneté', en: 'By service' }, header: fromService, first: '', span: served },
  bands: {
    name: benefitKeys.bands.name,
    header: fromService,
    first: '0',
    span: ({ start, next }, _say, language) => bandSpan(start, next, language),
    per: aYear,
  },
  steps: { name: benefitKeys.steps.name, header: fromService, first: '', span: served, per: { fr: 'en tout', en: 'in all' } },
  at: {
    name: planKeys.awards.name,
    header: { fr: 'À (années)', en: 'At (years)' },
    first: '',
    span: ({ start }, say) => say(`À ${yearsOf(start, 'fr')} d’ancienneté`, `At ${yearsOf(start, 'en')} of service`),
  },
} satisfies Record<string, TableForm>

export type TableName = keyof typeof tableForms

export const isTableName = (key: string): key is TableName => Object.hasOwn(tableForms, key)

export function wordRow(name: TableName, unit: Unit | undefined, row: Row, language: Language): string {
  const { span, per }: TableForm = tableForms[name]
  const say = (fr: string, en: string): string => ({ fr, en })[language]
  return `${span(row, say, language)}${say('\u00a0: ', ': ')}${wordInUnit(row.value, unit, language)}${per ? ` ${per[language]}` : ''}`
}
