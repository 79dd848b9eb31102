/** A gap's steps and outliers in words. A key that is declared is worded here with no code of its own. */
import { isMap } from '../../model/corpus/documents.ts'
import type { InputChange, OutlierCause } from '../../model/results/explanation.ts'
import type { ValuationTerms } from '../../model/results/outcome.ts'
import { termKeys, type Cause } from '../../model/terms/terms.ts'
import type { Language, Text } from '../../model/text.ts'
import { counted, formatNumber, formatPercent } from '../format.ts'
import { paysOn, termLines } from '../keys/facts.ts'
import { uncapitalised, yearsOf } from '../keys/tables.ts'
import { colon } from '../reports/evidence.ts'
import { mistakeNames } from '../strength.ts'

export const kindNames: Record<InputChange['kind'], Text> = {
  method: { fr: 'Méthode', en: 'Method' },
  assumption: { fr: 'Hypothèse', en: 'Assumption' },
  mistake: { fr: 'Erreur', en: 'Mistake' },
}

const words = {
  leftOut: { fr: 'omission', en: 'left out' },
  unpaid: { fr: 'omise', en: 'left out' },
  generalOnly: { fr: 'hors catégories qui ont leur propre valeur', en: 'but for categories that have their own' },
  throughout: { fr: 'partout', en: 'throughout' },
  ours: { fr: 'Chez nous', en: 'Ours' },
  unknown: { fr: 'Cause non trouvée', en: 'No cause found' },
  sex: { fr: 'L’autre sexe', en: 'The other sex' },
} satisfies Record<string, Text>

/** A step names a table as a manifest does. */
function withTables(value: unknown): unknown {
  if (typeof value === 'string') return value === 'none' ? value : { table: value, shift: 0, scale: 1 }
  return isMap(value) && 'M' in value ? { M: withTables(value.M), F: withTables(value.F) } : value
}

function wordTerm(name: string, value: unknown, language: Language): string {
  const lines = termLines(termKeys[name], name === 'mortality' ? withTables(value) : value, language)
  return lines
    .map((line) => uncapitalised(line.trim()).replace(colon[language], ', '))
    .join(language === 'fr' ? '\u00a0; ' : '; ')
}

function wordShift(shift: number, name: string, language: Language): string {
  const size = Math.abs(shift)
  const points = Number((100 * size).toFixed(8))
  const inPoints =
    language === 'fr' ? `${formatNumber(points, 'fr', 4)} ${points < 2 ? 'point' : 'points'}` : counted(points, 'en', 'point')
  return `${shift > 0 ? '+' : '−'}${termKeys[name].unit === 'rate' ? inPoints : yearsOf(size, language)} ${words.throughout[language]}`
}

/** What the other party seems to have done, as `Age rounding: nearest year`. */
export function wordChange({ key, to, mistake, shift, generalOnly }: InputChange, language: Language): string {
  if (mistake) return mistakeNames[mistake][language]
  const [, name, cause] = key.split('.')
  if (cause) return paysOn[cause as Cause][language] + colon[language] + words.unpaid[language]
  const value =
    to === null ? words.leftOut[language] : shift === undefined ? wordTerm(name, to, language) : wordShift(shift, name, language)
  return termKeys[name].name[language] + colon[language] + value + (generalOnly ? `, ${words.generalOnly[language]}` : '')
}

/** Every value that our side gives a key: in each entity and category and, for a key of a benefit, on each cause. */
function ourValues(terms: ValuationTerms, kind: 'basis' | 'plan', name: string): unknown[] {
  type Stated = Record<string, unknown> & { categories?: object; benefits?: object }
  const stated = [terms, ...Object.values(terms.entities ?? {})].flatMap((own) => own[kind] ?? []) as Stated[]
  const variants = stated.flatMap((general): Stated[] => [
    { [name]: 'required' in termKeys[name] ? undefined : termKeys[name].default, ...general },
    ...(Object.values(general.categories ?? {}) as Stated[]),
  ])
  const holders = variants.flatMap((own) => [own, ...(Object.values(own.benefits ?? {}) as Stated[])])
  return holders.flatMap((own) => own[name] ?? [])
}

/** What the step's option means, and what our side does instead. Empty where there is nothing to add. */
export function wordChangeDetail({ key, to, mistake }: InputChange, terms: ValuationTerms, language: Language): string {
  const [kind, name, cause] = key.split('.')
  if (mistake || cause) return ''
  const ours = [...new Set(ourValues(terms, kind as 'basis' | 'plan', name).map((value) => wordTerm(name, value, language)))]
  const here = ours.length > 0 && `${words.ours[language]}${colon[language]}${ours.join(' / ')}.`
  return [termKeys[name].options?.[to as string]?.note[language], here].filter(Boolean).join(' ')
}

function wordSalary(ratio: number, language: Language): string {
  const times = formatNumber(ratio < 1 ? 1 / ratio : ratio, language)
  if (ratio >= 2) return { fr: `Salaire multiplié par ${times}`, en: `Salary ${times} times ours` }[language]
  if (ratio > 0 && ratio <= 0.5) return { fr: `Salaire divisé par ${times}`, en: `Salary divided by ${times}` }[language]
  if (ratio <= 0) return { fr: 'Salaire nul, ou salarié non évalué', en: 'No salary, or not valued' }[language]
  const by = formatPercent(Math.abs(ratio - 1), language, 1)
  return (
    ratio > 1
      ? { fr: `Salaire supérieur de ${by}`, en: `Salary ${by} higher` }
      : { fr: `Salaire inférieur de ${by}`, en: `Salary ${by} lower` }
  )[language]
}

/** What the other party's data seem to hold, against ours. */
export function wordOutlierCause(cause: OutlierCause | null, language: Language): string {
  if (!cause || cause.kind === 'sex') return words[cause?.kind ?? 'unknown'][language]
  if (cause.kind === 'salary') return wordSalary(cause.ratio, language)
  const [years, isMore] = [yearsOf(Math.abs(cause.years), language), cause.years > 0]
  const more = isMore ? 'de plus' : 'de moins'
  return (
    cause.kind === 'age'
      ? { fr: `Âge\u00a0: ${years} ${more}`, en: `${years} ${isMore ? 'older' : 'younger'}` }
      : { fr: `Ancienneté\u00a0: ${years} ${more}`, en: `${years} ${isMore ? 'more' : 'less'} service` }
  )[language]
}
