/** What only the printed report says. */
import type { ScenarioType } from '../../model/corpus/manifest.ts'
import type { Text } from '../../model/text.ts'
import { formatNumber } from '../format.ts'

export const reportWords = {
  title: { fr: 'Rapport de validation', en: 'Validation report' },
  subject: { fr: 'Indemnités de fin de carrière · IAS 19', en: 'End-of-service benefits · IAS 19' },
  shown: { fr: 'Ce que cette campagne démontre', en: 'What this campaign shows' },
  none: { fr: 'Aucun scénario ne le montre.', en: 'No scenario shows this.' },
  attention: { fr: 'Points d’attention', en: 'Points for attention' },
  contents: { fr: 'Sommaire', en: 'Contents' },
  partial: { fr: 'partielle', en: 'partial' },
  ranOn: { fr: 'Exécutée le', en: 'Run on' },
  campaign: { fr: 'Campagne', en: 'Campaign' },
  software: { fr: 'Logiciel', en: 'Software' },
  failures: { fr: 'Scénarios en échec ou en erreur', en: 'Scenarios failed or in error' },
  figures: { fr: 'Chiffres évalués', en: 'Figures valued' },
  scenario: { fr: 'Scénario', en: 'Scenario' },
  scenarios: { fr: 'Détail des scénarios réussis', en: 'Passing scenarios in detail' },
  currency: { fr: 'Devise', en: 'Currency' },
  adjusted: { fr: 'Corrections, exclusions ou justifications', en: 'Corrections, exclusions or acknowledgements' },
  noAdjustment: {
    fr: 'Aucune ligne n’est corrigée ni exclue, et aucune anomalie n’est justifiée.',
    en: 'No row is corrected or excluded, and no anomaly is acknowledged.',
  },
  check: { fr: 'Contrôle', en: 'Check' },
  expected: { fr: 'Attendu', en: 'Expected' },
  actual: { fr: 'Obtenu', en: 'Actual' },
  tolerance: { fr: 'Tolérance', en: 'Tolerance' },
  oracle: { fr: 'Oracle', en: 'Oracle' },
  sealed: { fr: 'Scellé', en: 'Sealed' },
  afterEdit: { fr: 'après une modification du golden à la main', en: 'after the golden was edited by hand' },
  data: { fr: 'Données', en: 'Data' },
  file: { fr: 'Fichier', en: 'File' },
  readAs: { fr: 'Choix de lecture', en: 'What the reader decided' },
  rows: { fr: 'Lignes', en: 'Rows' },
  columns: { fr: 'Colonnes lues', en: 'Columns read' },
  retired: { fr: 'Scénarios retirés, et non exécutés', en: 'Retired scenarios, not run' },
  warned: { fr: 'Scénarios avec des avertissements', en: 'Scenarios with warnings' },
  retiredWhy: { fr: 'Retrait', en: 'Retired' },
  noReason: { fr: 'Ni auteur, ni date, ni motif lisibles.', en: 'No readable author, date or reason.' },
  axisCut: { fr: 'Les barres d’ouverture et de clôture sont tronquées.', en: 'The opening and closing bars are cut short.' },
  ofWhich: { fr: 'dont', en: 'of which' },
  signOff: { fr: 'Visas', en: 'Sign-off' },
  preparedBy: { fr: 'Établi par', en: 'Prepared by' },
  reviewedBy: { fr: 'Revu par', en: 'Reviewed by' },
  name: { fr: 'Nom et fonction', en: 'Name and role' },
  date: { fr: 'Date', en: 'Date' },
  signature: { fr: 'Signature', en: 'Signature' },
} satisfies Record<string, Text>

export const typeTitles: Record<ScenarioType, Text> = {
  kill: { fr: 'Confrontés à un oracle (kill)', en: 'Checked against an oracle (kill)' },
  green: { fr: 'Contre-calculés, figés ou contrôlés (green)', en: 'Reperformed, frozen or checked (green)' },
  red: { fr: 'Refus attendus (red)', en: 'Expected refusals (red)' },
}

export const notListed = (count: number): Text => ({
  fr: `… et ${formatNumber(count, 'fr')} de plus. Le dossier de preuve en donne la liste complète.`,
  en: `… and ${formatNumber(count, 'en')} more. The evidence archive lists them all.`,
})
