/** The effect of each cause of a golden's diff, in words. */
import type { BridgeLine } from '../../model/results/bridge.ts'
import type { PricedCause, PricedMove } from '../../model/results/move.ts'
import type { Language, Text } from '../../model/text.ts'
import { wordPath } from '../diff.ts'
import { headings } from '../terminal.ts'

export const moveWords = {
  title: { fr: 'Effet de chaque cause', en: 'The effect of each cause' },
  together: {
    fr: 'Des causes réunies par un «\u00a0+\u00a0» ne peuvent pas être chiffrées séparément\u00a0: le golden ne garde ni les anciennes données ni les taux d’une table de mortalité, et certains changements ne vont pas l’un sans l’autre.',
    en: 'Causes joined by “+” cannot be priced apart: a golden keeps neither the former data nor a mortality table’s rates, and some changes cannot be made without each other.',
  },
} satisfies Record<string, Text>

const otherNames: Record<PricedCause['others'][number], Text> = {
  data: { fr: 'Données', en: 'Data' },
  mend: { fr: 'Corrections d’Etalon', en: 'Mends in Etalon' },
  engine: { fr: 'Le calcul lui-même', en: 'The calculation itself' },
}

/** What both dates of a waterfall share is named once. */
function namesOf({ assumptions, others }: PricedCause, language: Language): string[] {
  const atBoth = ([side, ...rest]: string[]): boolean =>
    ['opening', 'closing'].includes(side) && assumptions.some(([other, ...same]) => other !== side && same.join() === rest.join())
  const named = assumptions.map((path) => wordPath(atBoth(path) ? path.slice(1) : path, language))
  return [...others.map((other) => otherNames[other][language]), ...new Set(named)]
}

export const hasJointSteps = ({ steps }: PricedMove): boolean => steps.some((step) => namesOf(step, 'en').length > 1)

export function moveLines({ before, after, steps }: PricedMove, field: string, language: Language): BridgeLine[] {
  return [
    { label: headings.before[language], amount: before[field] },
    ...steps.map((step) => ({ label: namesOf(step, language).join(' + '), amount: step.effects[field] })),
    { label: headings.after[language], amount: after[field] },
  ]
}
