/** Values that are stored as text, such as codes, dates and figures, as a reader of each language expects them. */
import { recordedMovements } from '../model/results/movements.ts'
import type { Language, Text } from '../model/text.ts'
import { readNumber } from '../model/values/values.ts'
import { formatDay, formatNumber } from './format.ts'
import { entityName, eventNames, fieldNames, movementKindNames } from './terms.ts'

/** A code that has no name, as a later version may have stored, stays as it is. */
export const nameIn = (names: Record<string, Text>, code: string, language: Language): string =>
  Object.hasOwn(names, code) ? names[code][language] : code

export const yesOrNo: Record<string, Text> = { true: { fr: 'oui', en: 'yes' }, false: { fr: 'non', en: 'no' } }

const codes = new Map<string, Record<string, Text>>([
  ['kind', { ...eventNames, ...movementKindNames }],
  ['mortality', { none: { fr: 'aucune', en: 'none' } }],
  ['portable', yesOrNo],
])

function wordMovements(cell: string, language: Language): string {
  const said = ([field, value]: [string, string]): string =>
    `${nameIn(fieldNames, field, language).toLowerCase()} ${wordValue(field, value, language)}`
  return recordedMovements(cell)
    .map(({ date, kind, details }) =>
      [wordValue('kind', kind, language), formatDay(date, language), ...details.map(said)].join(', '),
    )
    .join(language === 'fr' ? '\u00a0; ' : '; ')
}

/** A figure or a date of a form, as its user would type it. It reads back as the same value, so `1.234` keeps its point. */
export function asTyped(text: string, language: Language): string {
  if (language === 'en') return text
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return formatDay(text, language)
  const typed = /^-?\d+(\.\d+)?%?$/.test(text) ? text.replace('.', ',').replace('%', ' %') : text
  return readNumber(typed) === readNumber(text) ? typed : text
}

/** The key says what the text is: an id or a name stays as it was typed, even if it looks like a date or a figure. */
export function wordValue(key: string, value: string, language: Language): string {
  if (codes.has(key)) return nameIn(codes.get(key)!, value, language)
  if (key === 'movements') return wordMovements(value, language)
  if (/(^|_)(date|from|to)$/.test(key) && /^\d{4}-\d\d-\d\d$/.test(value)) return formatDay(value, language)
  if (/(^|_)(entity|from|to)$/.test(key)) return entityName(value, language)
  const isFigure = /salary|paid/.test(key) && /^-?\d+(\.\d+)?$/.test(value)
  return isFigure ? formatNumber(Number(value), language, 10) : value
}
