import { formatDay, formatFigure, formatGap, formatNumber, formatPercent } from '../../messages/format.ts'
import { entityName } from '../../messages/terms.ts'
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
  /** An amount with its sign. */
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

function wordsIn(language: Language): Words {
  const locale = language === 'fr' ? 'fr-FR' : 'en-GB'
  // The narrow space that French sets between thousands all but vanishes on a screen.
  const number: Words['number'] = (value, most, least) =>
    formatNumber(value, language, most, least).replaceAll('\u202f', '\u00a0')
  const withSign = (value: number, digits: number, text: string): string => (value >= 0.5 / 10 ** digits ? `+${text}` : text)
  return {
    language,
    t: (text) => text[language],
    number,
    amount: (value) => number(value, 2, 2),
    signed: (value) => withSign(value, 2, number(value, 2, 2)),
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

const words = { fr: wordsIn('fr'), en: wordsIn('en') }

export const useWords = (): Words => words[useSession().language]
