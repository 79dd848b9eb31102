/** A basis and a plan in words, for the trace and the report. A key that is declared is worded here with no code of its own. */
import { basisKeys } from '../../model/terms/basis.ts'
import { benefitKeys } from '../../model/terms/benefit.ts'
import type { Key, Unit } from '../../model/terms/key.ts'
import { planKeys } from '../../model/terms/plan.ts'
import { termKeys, type Cause, type LifeTable } from '../../model/terms/terms.ts'
import type { Language, Text } from '../../model/text.ts'
import { sortedScale, type Scale } from '../../model/values/values.ts'
import { formatNumber } from '../format.ts'
import { isTableName, uncapitalised, wordInUnit, wordRow, type TableName } from './tables.ts'

/** A label, and the lines under it. */
export type Fact = [label: string, lines: string[]]

export const factWords = {
  conventions: { fr: 'Conventions', en: 'Conventions' },
  usual: { fr: 'Celles par défaut', en: 'The default ones' },
  none: { fr: 'Aucune', en: 'None' },
  shift: { fr: 'décalage d’âge', en: 'age shift' },
  census: { fr: 'Selon le fichier du personnel', en: 'From the census' },
} satisfies Record<string, Text>

/** The keys within a value that are no table. */
export const partNames = {
  M: { fr: 'Hommes', en: 'Men' },
  F: { fr: 'Femmes', en: 'Women' },
  otherwise: { fr: 'À défaut', en: 'Otherwise' },
} satisfies Record<string, Text>

export const paysOn: Record<Cause, Text> = {
  retirement: { fr: 'Indemnité de départ à la retraite', en: 'Benefit on retirement' },
  death: { fr: 'Indemnité en cas de décès', en: 'Benefit on death' },
  withdrawal: { fr: 'Indemnité de départ avant la retraite', en: 'Benefit on withdrawal' },
  dismissal: { fr: 'Indemnité de licenciement', en: 'Benefit on dismissal' },
}

/** A longer table is given by its ends. */
const MOST_ROWS = 12

const labelled = (label: Text, text: string, language: Language): string =>
  `${label[language]}${language === 'fr' ? '\u00a0: ' : ': '}${text}`

const under = (label: Text, lines: string[], language: Language): string[] =>
  lines.length === 1
    ? [labelled(label, uncapitalised(lines[0]), language)]
    : [label[language], ...lines.map((line) => `  ${line}`)]

function tableLines(name: TableName, table: Scale, unit: Unit | undefined, language: Language): string[] {
  const lines = sortedScale(table).map(([start, value], rank, all) =>
    wordRow(name, unit, { start, value, isFirst: rank === 0, next: all[rank + 1]?.[0] }, language),
  )
  if (lines.length <= MOST_ROWS) return lines
  const between = lines.length - 4
  return [...lines.slice(0, 3), { fr: `… ${between} autres lignes`, en: `… ${between} more rows` }[language], lines.at(-1)!]
}

function lifeTable({ table, shift, scale }: Pick<LifeTable, 'table' | 'shift' | 'scale'>, language: Language): string {
  const adjustments = [
    shift !== 0 && `${factWords.shift[language]} ${shift}`,
    scale !== 1 && `× ${formatNumber(scale, language, 6)}`,
  ]
  // A built-in table is known as `TH 00-02`, and a file by its path.
  const name = /[./]/.test(table) ? table : table.replace('-', ' ').toUpperCase()
  return [name, ...adjustments.filter(Boolean)].join(', ')
}

/** The value of one key, whatever its form. */
export function termLines(key: Key, value: unknown, language: Language): string[] {
  if (typeof value === 'number') return [wordInUnit(value, key.unit, language)]
  if (typeof value === 'string') return [(key.options?.[value]?.name ?? factWords.none)[language]]
  const parts = value as Record<string, unknown>
  if ('table' in parts) return [lifeTable(value as LifeTable, language)]
  if (Object.keys(parts).every((part) => /^\d/.test(part))) return tableLines('service', value as Scale, key.unit, language)
  return Object.entries(parts).flatMap(([part, own]) => {
    if (isTableName(part)) return tableLines(part, own as Scale, key.unit, language)
    if (part === 'census') return factWords.census[language]
    return under(partNames[part as keyof typeof partNames], termLines(key, own, language), language)
  })
}

/** A benefit, one part of its scale, or awards. Under a fixed sum, a scale gives multiples of it. */
export function benefitLines(
  benefit: object,
  language: Language,
  isFixed = Reflect.get(benefit, 'unit') !== undefined,
): string[] {
  const stated = benefit as Record<string, unknown>
  return ['at', ...Object.keys(benefitKeys)].flatMap((name) => {
    const [key, value] = [termKeys[name], stated[name]]
    if (value === undefined) return []
    if (isTableName(name)) return tableLines(name, value as Scale, isFixed ? 'multiples' : key.unit, language)
    // A limit's name already gives its unit.
    if (typeof value === 'number') return labelled(key.name, formatNumber(value, language, 4), language)
    if (!Array.isArray(value)) return labelled(key.name, uncapitalised(termLines(key, value, language)[0]), language)
    const bulleted = (part: object): string[] =>
      benefitLines(part, language, isFixed).map((line, rank) => `${rank === 0 ? '•' : ' '} ${line}`)
    return [key.name[language], ...value.flatMap(bulleted)]
  })
}

/** A category states a default only to override, so there nothing is left out. */
function statedKeys(table: Record<string, Key>, values: object, isCategory: boolean): [name: string, key: Key, value: unknown][] {
  return Object.entries(table).flatMap(([name, key]) => {
    const value: unknown = Reflect.get(values, name)
    return value === undefined || (value === key.default && !isCategory) ? [] : [[name, key, value]]
  })
}

/** Each convention that is not the default, as `Day count: days ÷ 365`. */
export function conventionLines(basis: object, language: Language, isCategory = false): string[] {
  return statedKeys(basisKeys, basis, isCategory).flatMap(([, { convention, options, name }, value]) => {
    const chosen = convention && options?.[value as string]?.name[language]
    return chosen ? labelled(name, uncapitalised(chosen), language) : []
  })
}

export function basisFacts(basis: object, language: Language, isCategory = false): Fact[] {
  const assumptions = statedKeys(basisKeys, basis, isCategory).filter(([, key]) => !key.convention)
  const facts = assumptions.map(([, key, value]): Fact => [key.name[language], termLines(key, value, language)])
  const conventions = conventionLines(basis, language, isCategory)
  if (isCategory && conventions.length === 0) return facts
  return [...facts, [factWords.conventions[language], conventions.length > 0 ? conventions : [factWords.usual[language]]]]
}

export function planFacts(plan: object, language: Language, isCategory = false): Fact[] {
  return statedKeys(planKeys, plan, isCategory).flatMap(([name, key, value]): Fact[] => {
    if (name !== 'benefits') {
      return [[key.name[language], name === 'awards' ? benefitLines(value as object, language) : termLines(key, value, language)]]
    }
    const benefits = Object.entries(value as Record<Cause, object>)
    return benefits.map(([cause, benefit]) => [paysOn[cause as Cause][language], benefitLines(benefit, language)])
  })
}

const factsOf = { basis: basisFacts, plan: planFacts }

/** The general facts, then what each category replaces. */
export function withCategories(
  kind: keyof typeof factsOf,
  terms: { categories?: Record<string, object> },
  language: Language,
): Fact[] {
  const own = Object.entries(terms.categories ?? {}).flatMap(([name, keys]) =>
    factsOf[kind](keys, language, true).map(([label, lines]): Fact => [`${name} › ${label}`, lines]),
  )
  return [...factsOf[kind](terms, language), ...own]
}
