/** Figures and dates as each language writes them. Nothing here depends on the machine's locale or time zone. */
import { isoDay, type Day } from '../model/day.ts'
import { remembered } from '../model/remembered.ts'
import type { Unit } from '../model/results/fields.ts'
import type { Language, Text } from '../model/text.ts'

const locales: Text = { fr: 'fr-FR', en: 'en-GB' }
const formats = new Map<string, Intl.NumberFormat>()

/** With at most `most` decimals, and at least `least`. */
export function formatNumber(value: number, language: Language, most = 2, least = 0): string {
  // Most runs print only small counts, and setting up a format would add a twentieth to their time.
  if (least === 0 && Number.isInteger(value) && Math.abs(value) < 1000) return String(value)
  const key = `${language} ${most} ${least}`
  let format = formats.get(key)
  if (!format) {
    format = new Intl.NumberFormat(locales[language], {
      maximumFractionDigits: most,
      minimumFractionDigits: least,
      signDisplay: 'negative',
    })
    formats.set(key, format)
  }
  return format.format(value)
}

/** With enough decimals to show four significant digits of a small figure, such as a gap or a tolerance. */
export function formatFigure(value: number, language: Language): string {
  const magnitude = value === 0 ? 0 : Math.floor(Math.log10(Math.abs(value)))
  return formatNumber(value, language, Math.min(20, Math.max(2, 3 - magnitude)))
}

const minorUnits = new Map<string, number>()

/** How many decimals a currency has: none for CFA francs, three for the Tunisian dinar, and two where it is not known. */
export function currencyDecimals(currency = ''): number {
  const code = /^F?\s*CFA$/i.test(currency) ? 'XOF' : currency
  if (!/^[a-z]{3}$/i.test(code)) return 2
  return remembered(
    minorUnits,
    code,
    () => new Intl.NumberFormat('en', { style: 'currency', currency: code }).resolvedOptions().maximumFractionDigits!,
  )
}

export const formatAmount = (value: number, language: Language): string => formatNumber(value, language, 2, 2)

/** A figure of a result, as its unit has it. */
export function formatInUnit(value: number, unit: Unit, language: Language): string {
  return unit === 'rate'
    ? formatPercent(value, language, 2, 2)
    : (unit === 'count' ? formatNumber : formatAmount)(value, language)
}

export function formatGap(value: number, language: Language): string {
  return (value > 0 ? '+' : '') + formatFigure(value, language)
}

/** To the cent, unless it is less: three decimals beside French amounts would read as thousands. */
export function formatAmountGap(gap: number, language: Language): string {
  return Math.abs(gap) < 0.01 ? formatGap(gap, language) : (gap > 0 ? '+' : '') + formatNumber(gap, language, 2, 2)
}

/** `0.065` as `6,5 %` or `6.5%`. */
export function formatPercent(value: number, language: Language, most = 10, least = 0): string {
  return formatNumber(value * 100, language, most, least) + (language === 'fr' ? '\u00a0%' : '%')
}

/** `31/12/2025` in French; `2025-12-31` in English, where either order of day and month would be misread by someone. */
export function formatDay(day: Day | string, language: Language): string {
  const iso = typeof day === 'number' ? isoDay(day) : day.slice(0, 10)
  return language === 'fr' ? iso.split('-').toReversed().join('/') : iso
}

/** A count with its noun: French keeps the singular for 0. */
export function counted(count: number, language: Language, one: string, many = `${one}s`): string {
  return `${formatNumber(count, language)} ${count === 1 || (count === 0 && language === 'fr') ? one : many}`
}

/** Users' text inside a sentence, on one line and cut short. */
export function quoted(value: string, language: Language): string {
  const line = value.replace(/\p{Cc}+/gu, ' ')
  const short = line.length > 80 ? `${line.slice(0, 79)}…` : line
  return language === 'fr' ? `«\u00a0${short}\u00a0»` : `“${short}”`
}

export function inBoth(word: (language: Language) => string): Text {
  return { fr: word('fr'), en: word('en') }
}
