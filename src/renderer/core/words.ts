import { createContext, useContext } from 'react'
import { currencyDecimals, formatDay, formatFigure, formatGap, formatNumber, formatPercent } from '../../messages/format.ts'
import { entityName } from '../../messages/terms.ts'
import { remembered } from '../../model/remembered.ts'
import type { Unit } from '../../model/results/fields.ts'
import type { Language, Text } from '../../model/text.ts'
import { useLanguage } from './session.ts'

/** Words and figures in the user's language. */
export interface Words {
  language: Language
  t(text: Text): string
  /** With at most `most` decimals (2 unless given), and at least `least`. */
  number(value: number, most?: number, least?: number): string
  /** Money, with the decimals of the surrounding `Currency`, so that a column lines up. */
  amount(value: number): string
  currency?: string
  decimalsOf(unit: Unit): number
  /** A figure of a result, with the decimals of its unit. */
  measure(value: number, unit: Unit): string
  /** An amount with its own currency, for a list in which currencies mix. `isGap` adds its sign. */
  money(value: number, currency: string | undefined, isGap?: boolean): string
  /** With enough decimals for a small figure to show. */
  figure(value: number): string
  gap(value: number): string
  /** An amount with its sign. A gap of less than one franc keeps its cents. */
  signed(value: number): string
  /** A relative change with its sign: `+4,2 %`. */
  change(value: number): string
  percent(value: number, most?: number): string
  /** `1,2 M`, for axes. */
  compact(value: number): string
  day(day: number | string): string
  /** An ISO 8601 instant, in the user's time zone. */
  moment(instant: string, precision?: 'seconds'): string
  /** An entity's name, or words for the one that takes the payments that belong to none. */
  entity(name: string): string
  locale: string
}

function makeWords(language: Language, currency?: string): Words {
  const decimals = currencyDecimals(currency)
  const locale = language === 'fr' ? 'fr-FR' : 'en-GB'
  // The narrow space that French sets between thousands all but vanishes on a screen.
  const number: Words['number'] = (value, most, least) =>
    formatNumber(value, language, most, least).replaceAll('\u202f', '\u00a0')
  const decimalsOf = (unit: Unit): number => ({ rate: 4, factor: 2, amount: decimals, count: 0, years: 2 })[unit]
  const measure = (value: number, unit: Unit): string =>
    unit === 'rate' ? formatPercent(value, language, 2, 2) : number(value, decimalsOf(unit), decimalsOf(unit))
  const withSign = (value: number, digits: number, text: string): string => (value >= 0.5 / 10 ** digits ? `+${text}` : text)
  return {
    language,
    t: (text) => text[language],
    number,
    currency,
    decimalsOf,
    measure,
    amount: (value) => measure(value, 'amount'),
    signed: (value) => {
      const digits = Math.abs(value) >= 0.005 && Math.abs(value) < 1 ? Math.max(2, decimals) : decimals
      return withSign(value, digits, number(value, digits, digits))
    },
    money: (value, own, isGap) => wordsIn(language, own)[isGap ? 'signed' : 'amount'](value) + (own ? `\u00a0${own}` : ''),
    change: (value) => withSign(value, 4, number(value * 100, 2, 2)) + (language === 'fr' ? '\u00a0%' : '%'),
    figure: (value) => formatFigure(value, language),
    gap: (value) => formatGap(value, language),
    percent: (value, most) => formatPercent(value, language, most),
    compact: (value) =>
      value.toLocaleString(locale, { notation: 'compact', maximumSignificantDigits: 3, signDisplay: 'negative' }),
    day: (day) => formatDay(day, language),
    entity: (name) => entityName(name, language),
    locale,
    moment: (instant, precision) =>
      new Date(instant).toLocaleString(locale, { dateStyle: 'medium', timeStyle: precision ? 'medium' : 'short' }),
  }
}

const made = new Map<string, Words>()

function wordsIn(language: Language, currency?: string): Words {
  return remembered(made, `${language} ${currency}`, () => makeWords(language, currency))
}

/** Surrounds the figures of one result. */
export const Currency = createContext<string | undefined>(undefined)

export const useWords = (): Words => wordsIn(useLanguage(), useContext(Currency))
