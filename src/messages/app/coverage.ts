/** The Coverage screen. */
import type { Text } from '../../model/text.ts'
import { formatNumber } from '../format.ts'

export const coverageScreenWords = {
  edit: { fr: 'Modifier les exigences', en: 'Edit the requirements' },
  list: { fr: 'Énoncer les exigences', en: 'List the requirements' },
  noRequirement: { fr: 'Aucune exigence', en: 'No requirement yet' },
  noReference: { fr: 'Aucune référence', en: 'No reference yet' },
  noReferenceHelp: {
    fr: 'Chaque scénario cite le texte qu’il met à l’épreuve. Écrivez-en un, et sa référence figurera ici.',
    en: 'Each scenario cites the text that it puts to the test. Write one, and its reference will be listed here.',
  },
  pending: {
    fr: 'Certains scénarios n’ont pas de résultat à jour : la couverture n’est pas encore établie.',
    en: 'Some scenarios have no current result, so coverage is not yet established.',
  },
  failing: { fr: 'Certains scénarios ne réussissent pas.', en: 'Some scenarios do not pass.' },
  all: { fr: 'Tous les états', en: 'All states' },
  write: { fr: 'Écrire un scénario', en: 'Write a scenario' },
  strength: { fr: 'Erreurs types', en: 'Typical mistakes' },
  notMeasured: { fr: 'Ce corpus verrait-il une erreur ?', en: 'Would this corpus notice a mistake?' },
  measure: { fr: 'Glisser les erreurs types', en: 'Plant the typical mistakes' },
  archived: {
    fr: 'Résultat consigné dans le dossier de preuve\u00a0: refaites l’essai pour le vérifier.',
    en: 'As recorded in the archive: try again to check it.',
  },
  again: { fr: 'Refaire l’essai', en: 'Try them again' },
  stale: { fr: 'Le corpus a changé depuis cet essai.', en: 'The corpus has changed since this trial.' },
} satisfies Record<string, Text>

export const firstShown = (shown: number, total: number): Text => ({
  fr: `Seules les ${formatNumber(shown, 'fr')} premières, sur ${formatNumber(total, 'fr')}, sont affichées. Filtrez par état.`,
  en: `Only the first ${formatNumber(shown, 'en')} of ${formatNumber(total, 'en')} are shown. Filter by state.`,
})
