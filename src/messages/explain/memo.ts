/** What only the memo says. */
import type { Assessment } from '../../model/results/gap.ts'
import type { Text } from '../../model/text.ts'
import { counted } from '../format.ts'
import { gapWords } from './gap.ts'

export const memoWords = {
  title: { fr: 'Note de rapprochement', en: 'Reconciliation memo' },
  summary: { fr: 'Synthèse', en: 'Summary' },
  scope: { fr: 'Objet et périmètre', en: 'Scope' },
  purpose: {
    fr: 'Etalon a recalculé l’engagement de chaque salarié à partir des données, des hypothèses et du régime décrits ci-dessous, puis l’a comparé à celui de l’autre calcul. Il a ensuite cherché le plus petit nombre de changements qui redonnent ces chiffres. Cette note ne se prononce ni sur l’exhaustivité des données, ni sur le caractère raisonnable des hypothèses.',
    en: 'Etalon worked out each employee’s obligation afresh from the data, assumptions and plan described below, and compared it with that of the other calculation. It then looked for the fewest changes that give those figures. This memo says nothing of whether the data are complete, or the assumptions reasonable.',
  },
  corpus: { fr: 'Corpus', en: 'Corpus' },
  reference: { fr: 'Référence', en: 'Reference' },
  valuedAt: { fr: 'Date d’évaluation', en: 'Valuation date' },
  valued: { fr: 'Salariés évalués', en: 'Employees valued' },
  tolerance: { fr: 'Tolérance par salarié', en: 'Tolerance for each employee' },
  madeOn: { fr: 'Établie le', en: 'Drawn up on' },
  data: { fr: 'Données et contrôles', en: 'Data and its checks' },
  checks: {
    fr: 'Avant tout calcul, chaque ligne du fichier du personnel est contrôlée\u00a0: valeurs manquantes ou illisibles, doublons, cohérence des dates, vraisemblance des âges et des salaires.',
    en: 'Before any calculation, each row of the census is checked for missing or unreadable values, repeated ids, dates that do not agree, and unlikely ages and salaries.',
  },
  noAnomaly: { fr: 'Ces contrôles n’ont relevé aucune anomalie.', en: 'These checks raised no anomaly.' },
  count: { fr: 'Nombre', en: 'Count' },
  terms: { fr: 'Hypothèses et régime retenus par Etalon', en: 'Assumptions and plan used by Etalon' },
  figures: { fr: 'Les deux calculs', en: 'Both figures' },
  rounding: { fr: 'Chaque montant est arrondi séparément.', en: 'Each amount is rounded on its own.' },
  cutAxis: { fr: 'Les barres des deux totaux sont tronquées.', en: 'The bars of both totals are cut short.' },
  noOutlier: { fr: 'Aucun salarié ne se distingue des autres.', en: 'No employee stands out from the others.' },
  left: { fr: 'Ce qui reste, au regard du seuil de signification', en: 'What is left, against materiality' },
  part: { fr: 'Composante de l’écart', en: 'Part of the gap' },
  amount: { fr: 'Montant', en: 'Amount' },
  ofMateriality: { fr: 'Part du seuil', en: 'Share of materiality' },
  whole: { fr: 'Écart total', en: 'Whole gap' },
  noMateriality: { fr: 'Non indiqué\u00a0: à fixer par le signataire', en: 'Not stated: for the signatory to set' },
  leftMeaning: {
    fr: 'Salariés atypiques, non comparés et inexpliqué, sans les signes',
    en: 'Outliers, not compared and unexplained, without signs',
  },
  years: { fr: 'Années', en: 'Years' },
  conclusion: { fr: 'Conclusion', en: 'Conclusion' },
  toConclude: {
    fr: 'À rédiger par le signataire\u00a0: réponses obtenues, ajustements proposés, conclusion.',
    en: 'For the signatory to write: answers obtained, adjustments proposed, conclusion.',
  },
} satisfies Record<string, Text>

export const partNames: Record<keyof Assessment['parts'], Text> = {
  method: { fr: 'Choix de méthode', en: 'Choices of method' },
  assumption: { fr: 'Autres hypothèses', en: 'Other assumptions' },
  mistake: { fr: 'Erreurs probables', en: 'Likely mistakes' },
  outliers: gapWords.outliers,
  unexplained: gapWords.unexplained,
  notCompared: gapWords.notCompared,
}

export const ofTheirTotal = (share: string): Text => ({
  fr: `${share} du total de l’autre calcul`,
  en: `${share} of the other calculation’s total`,
})

export const others = (count: number): Text => ({ fr: counted(count, 'fr', 'autre'), en: counted(count, 'en', 'other') })
