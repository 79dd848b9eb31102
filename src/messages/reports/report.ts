/** What only the printed report says. */
import type { Proof } from '../../model/results/outcome.ts'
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

export const proofMeanings: Record<Proof, Text> = {
  proven: {
    fr: 'Le calcul retrouve des chiffres établis sans lui, puis scellés.',
    en: 'The calculation reaches figures that were worked out without it, then sealed.',
  },
  reperformed: {
    fr: 'Les résultats par salarié concordent avec ceux d’un autre calcul.',
    en: 'Per-employee results agree with those of another calculation.',
  },
  refused: { fr: 'Des données fautives sont refusées, pour le bon motif.', en: 'Bad inputs are refused, for the right reason.' },
  frozen: {
    fr: 'Le résultat n’a pas bougé, ce qui ne prouve pas qu’il est juste.',
    en: 'The output has not moved, which does not prove it right.',
  },
}

export const typeTitles: Record<ScenarioType, Text> = {
  kill: { fr: 'Confrontés à un oracle (kill)', en: 'Checked against an oracle (kill)' },
  green: { fr: 'Figés ou contre-calculés (green)', en: 'Frozen or reperformed (green)' },
  red: { fr: 'Refus attendus (red)', en: 'Expected refusals (red)' },
}

export const notListed = (count: number): Text => ({
  fr: `… et ${formatNumber(count, 'fr')} de plus. Le dossier de preuve en donne la liste complète.`,
  en: `… and ${formatNumber(count, 'en')} more. The evidence archive lists them all.`,
})
