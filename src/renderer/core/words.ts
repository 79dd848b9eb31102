import { formatDay, formatFigure, formatGap, formatNumber, formatPercent } from '../../messages/format.ts'
import type { Language, Text } from '../../model/text.ts'
import { useSession } from './session.ts'

/** Words and figures in the user's language. */
export interface Words {
  language: Language
  t(text: Text): string
  /** With at most `most` decimals (2 unless given), and at least `least`. */
  number(value: number, most?: number, least?: number): string
  /** Money, always with two decimals, so that a column lines up. */
  amount(value: number): string
  /** With enough decimals for a small figure to show. */
  figure(value: number): string
  gap(value: number): string
  percent(value: number, most?: number): string
  /** `1,2 M`, for axes. */
  compact(value: number): string
  day(day: number | string): string
  /** An ISO 8601 instant, in the user's time zone. */
  moment(instant: string): string
}

function wordsIn(language: Language): Words {
  const locale = language === 'fr' ? 'fr-FR' : 'en-GB'
  return {
    language,
    t: (text) => text[language],
    number: (value, most, least) => formatNumber(value, language, most, least),
    amount: (value) => formatNumber(value, language, 2, 2),
    figure: (value) => formatFigure(value, language),
    gap: (value) => formatGap(value, language),
    percent: (value, most) => formatPercent(value, language, most),
    compact: (value) =>
      value.toLocaleString(locale, { notation: 'compact', maximumSignificantDigits: 3, signDisplay: 'negative' }),
    day: (day) => formatDay(day, language),
    moment: (instant) => new Date(instant).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
  }
}

const words = { fr: wordsIn('fr'), en: wordsIn('en') }

export const useWords = (): Words => words[useSession().language]
