import {
  countStates,
  coverageStates,
  type Coverage,
  type CoverageState,
  type RequirementCoverage,
} from '../../model/results/coverage.ts'
import type { Requirement } from '../../model/corpus/corpus.ts'
import type { MistakeResult, Strength } from '../../model/results/strength.ts'
import type { Language, Text } from '../../model/text.ts'
import { counted, formatNumber, quoted } from '../format.ts'
import { wordOrigins } from '../proofs.ts'
import { strengthSummary } from '../terminal.ts'
import { colon } from './evidence.ts'

/** In French these agree with « exigence » and « référence ». A kill proves its own case, never a whole text. */
export const coverageNames: Record<CoverageState, Text> = {
  proven: { fr: 'Éprouvée par des kills', en: 'Tested by kills' },
  reperformed: { fr: 'Contre-calculée', en: 'Reperformed' },
  reported: { fr: 'Contre-calculée au total', en: 'Reperformed in total' },
  refused: { fr: 'Refus vérifié', en: 'Refused' },
  frozen: { fr: 'Seulement figée', en: 'Only frozen' },
  asserted: { fr: 'Contrôlée par assertions', en: 'Checked by assertions' },
  failing: { fr: 'En échec', en: 'Failing' },
  uncovered: { fr: 'Non couverte', en: 'Uncovered' },
  untestable: { fr: 'Non testable', en: 'Untestable' },
  pending: { fr: 'À exécuter', en: 'Not run yet' },
}

type Covered = Pick<RequirementCoverage, 'state' | 'kills'>

export function wordState({ state, kills }: Covered): Text {
  if (state !== 'proven') return coverageNames[state]
  const count = Object.values(kills).reduce((sum, some) => sum + some, 0)
  return { fr: `Éprouvée par ${counted(count, 'fr', 'kill')}`, en: `Tested by ${counted(count, 'en', 'kill')}` }
}

/** Where the kills' oracles come from, or nothing. */
export const wordKills = ({ state, kills }: Covered, language: Language): string =>
  state === 'proven' ? wordOrigins(kills, language) : ''

export const coverageWords = {
  coverage: { fr: 'Couverture', en: 'Coverage' },
  requirement: { fr: 'Exigence', en: 'Requirement' },
  requirements: { fr: 'Exigences', en: 'Requirements' },
  reference: { fr: 'Référence', en: 'Reference' },
  references: { fr: 'Références citées', en: 'Cited references' },
  state: { fr: 'État', en: 'State' },
  scenarios: { fr: 'Scénarios', en: 'Scenarios' },
  untestable: { fr: 'Exigences non testables', en: 'Untestable requirements' },
  noRequirements: {
    fr: 'Ce corpus n’énonce aucune exigence : rien ne dit ce qu’il devrait prouver.',
    en: 'This corpus lists no requirement: nothing says what it ought to prove.',
  },
  strength: { fr: 'Erreurs types détectées', en: 'Typical mistakes caught' },
  strengthMeaning: {
    fr: 'Un corpus peut être tout vert et aveugle. Chaque erreur type est glissée à son tour dans les calculs, pour voir quel scénario s’en aperçoit. Un green ne la voit que si elle survient après l’approbation.',
    en: 'A corpus can be all green and blind. Each typical mistake is planted in the calculations in turn, to see which scenario notices. A green sees it only if it creeps in after approval.',
  },
  mistake: { fr: 'Erreur glissée', en: 'Planted mistake' },
} satisfies Record<string, Text>

export const impactNames: Record<NonNullable<Requirement['untestable']>['impact'], Text> = {
  major: { fr: 'Incidence majeure', en: 'Major impact' },
  minor: { fr: 'Incidence mineure', en: 'Minor impact' },
}

export const coverageVerdict = ({ complete }: Coverage): Text =>
  complete
    ? { fr: 'Aucune lacune de couverture.', en: 'No gap in coverage.' }
    : { fr: 'La couverture a des lacunes.', en: 'Coverage has gaps.' }

export function wordStateCounts(items: { state: CoverageState }[], language: Language): string {
  const counts = countStates(items)
  return coverageStates
    .filter((state) => counts[state] > 0)
    .map((state) => `${coverageNames[state][language]}${colon[language]}${formatNumber(counts[state], language)}`)
    .join(' · ')
}

export function unknownRequirement({ id, scenarios }: Coverage['unknown'][number]): Text {
  const naming = scenarios.slice(0, 3).join(', ') + (scenarios.length > 3 ? ', …' : '')
  return {
    fr: `Exigence inconnue ${quoted(id, 'fr')}, citée par ${naming}. Corrigez covers, ou ajoutez-la aux exigences.`,
    en: `Unknown requirement ${quoted(id, 'en')}, named by ${naming}. Mend covers, or add it to the requirements.`,
  }
}

export function wordStrength({ results }: Strength): Text {
  const count = (caught: MistakeResult['caught']): number => results.filter((result) => result.caught === caught).length
  return strengthSummary(count('kill'), count('green'), count('missed'))
}
