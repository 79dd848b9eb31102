import type { DboFigures, Sensitivity } from '../../model/results/result.ts'
import { sensitivityKeys } from '../../model/terms/sensitivities.ts'
import type { Language, Text } from '../../model/text.ts'
import { formatNumber, formatPercent } from '../format.ts'
import { yearsOf } from './tables.ts'

type Factor = keyof typeof sensitivityKeys

/** Without their sizes, for where the result is not at hand. */
export const sensitivityNames: Record<Sensitivity, Text> = {
  discount_up: { fr: 'Actualisation en hausse', en: 'Discount up' },
  discount_down: { fr: 'Actualisation en baisse', en: 'Discount down' },
  salary_up: { fr: 'Salaires en hausse', en: 'Salary growth up' },
  salary_down: { fr: 'Salaires en baisse', en: 'Salary growth down' },
  turnover_up: { fr: 'Rotation en hausse', en: 'Turnover up' },
  turnover_down: { fr: 'Rotation en baisse', en: 'Turnover down' },
  mortality_up: { fr: 'Mortalité vieillie', en: 'Mortality older' },
  mortality_down: { fr: 'Mortalité rajeunie', en: 'Mortality younger' },
  retirement_up: { fr: 'Retraite plus tard', en: 'Retirement later' },
  retirement_down: { fr: 'Retraite plus tôt', en: 'Retirement earlier' },
}

function wordChange(factor: Factor, isUp: boolean, size: number, language: Language): string {
  const say = (fr: string, en: string): string => ({ fr, en })[language]
  const [sign, years] = [isUp ? '+' : '−', size === 1 ? say('un an', 'one year') : yearsOf(size, language)]
  if (factor === 'turnover') return sign + formatPercent(size, language)
  if (factor === 'retirement') return `${years} ${isUp ? say('plus tard', 'later') : say('plus tôt', 'earlier')}`
  if (factor === 'mortality')
    return say(`${isUp ? 'vieillie' : 'rajeunie'} ${size === 1 ? 'd’' : 'de '}${years}`, `${years} ${isUp ? 'older' : 'younger'}`)
  const isPlural = language === 'fr' ? size >= 0.02 : size > 0.01
  return `${sign}${formatNumber(size * 100, language, 6)} ${isPlural ? 'points' : 'point'}`
}

/** The obligation under each change, named with its size. */
export function namedSensitivities(
  { sensitivities }: Pick<DboFigures, 'sensitivities'>,
  language: Language,
): [name: string, dbo: number][] {
  return Object.entries(sensitivities ?? {}).map(([name, { dbo, size }]) => {
    const [factor, way] = name.split('_') as [Factor, string]
    const key = sensitivityKeys[factor]
    return [`${key.name[language]} ${wordChange(factor, way === 'up', size ?? key.default, language)}`, dbo]
  })
}
