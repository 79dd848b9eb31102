import type { Text } from '../../model/text.ts'
import { counted, formatNumber } from '../format.ts'

export const scenarioWords = {
  working: { fr: 'Calcul du scénario…', en: 'Working out the scenario…' },
  stale: {
    fr: 'Ce résultat est périmé\u00a0: un de ses fichiers a changé depuis.',
    en: 'This result is stale: one of its files has changed since.',
  },
  traceAfterRun: {
    fr: 'Le détail du calcul de ce salarié s’affichera une fois le scénario relancé.',
    en: 'This employee’s workings are shown once the scenario has run again.',
  },
  runAgain: { fr: 'Exécuter de nouveau', en: 'Run again' },
  checks: { fr: 'Contrôles', en: 'Checks' },
  figures: { fr: 'Résultats', en: 'Figures' },
  employees: { fr: 'Salariés', en: 'Employees' },
  anomalies: { fr: 'Anomalies', en: 'Anomalies' },
  compare: { fr: 'Contre-calcul', en: 'Comparison' },
  failed: { fr: 'Le scénario échoue', en: 'The scenario fails' },
  awaitsApproval: { fr: 'Ce résultat attend votre approbation', en: 'This result awaits your approval' },
  error: { fr: 'Le scénario n’a pas pu s’exécuter', en: 'The scenario could not run' },
  reviewDiff: { fr: 'Revoir l’écart', en: 'Review the diff' },
  reviewFirst: { fr: 'Relire et approuver', en: 'Review and approve' },
  seeAnomalies: { fr: 'Voir les anomalies', en: 'See the anomalies' },
  seeOracle: { fr: 'Ouvrir l’oracle', en: 'Open the oracle' },

  expectations: { fr: 'Attentes', en: 'Expectations' },
  expectation: { fr: 'Contrôle', en: 'Check' },
  expected: { fr: 'Attendu', en: 'Expected' },
  actual: { fr: 'Obtenu', en: 'Actual' },
  gap: { fr: 'Écart', en: 'Gap' },
  tolerance: { fr: 'Tolérance', en: 'Tolerance' },
  noValue: { fr: 'aucune valeur', en: 'no value' },

  about: { fr: 'Le scénario', en: 'The scenario' },
  pipeline: { fr: 'Calcul', en: 'Calculation' },
  given: { fr: 'Étant donné', en: 'Given' },
  action: { fr: 'Quand', en: 'When' },
  outcome: { fr: 'Alors', en: 'Then' },
  tags: { fr: 'Étiquettes', en: 'Tags' },
  covers: { fr: 'Exigences', en: 'Requirements' },
  files: { fr: 'Fichiers', en: 'Files' },
  oracle: { fr: 'Oracle', en: 'Oracle' },
  origin: { fr: 'Origine', en: 'Origin' },
  source: { fr: 'Source', en: 'Source' },
  seal: { fr: 'Sceau', en: 'Seal' },
  approvals: { fr: 'Approbations du golden', en: 'Approvals of the golden' },
  notes: { fr: 'Lecture des fichiers', en: 'How the files were read' },

  entities: { fr: 'Par entité', en: 'By entity' },
  shares: { fr: 'Répartition de l’engagement', en: 'Share of the obligation' },
  allEntities: { fr: 'Toutes les entités', en: 'All entities' },
  cashFlows: { fr: 'Échéancier des prestations', en: 'Cash-flow profile' },
  cashFlowsHelp: { fr: 'Prestations probables, non actualisées', en: 'Expected payments, not discounted' },
  year: { fr: 'Année', en: 'Year' },
  years: { fr: 'ans', en: 'years' },
  sensitivities: { fr: 'Sensibilités', en: 'Sensitivities' },
  sensitivitiesHelp: { fr: 'Variation de l’engagement (IAS 19 §145)', en: 'Change in the obligation (IAS 19 §145)' },
  asTable: { fr: 'Voir les chiffres', en: 'See the figures' },
  waterfallHelp: { fr: 'Chaque ligne s’ouvre sur ses salariés.', en: 'Each line opens on its employees.' },
  cutAxis: { fr: 'L’axe ne part pas de zéro.', en: 'The axis does not start at zero.' },
  closes: { fr: 'La variation boucle', en: 'The waterfall closes' },
  line: { fr: 'Ligne', en: 'Line' },
  allLines: { fr: 'Toutes les lignes', en: 'All lines' },
  headcounts: { fr: 'Rapprochement des effectifs', en: 'Headcount reconciliation' },
  events: { fr: 'Mouvements', en: 'Movements' },
  searchEmployees: { fr: 'Matricule ou entité', en: 'Employee id or entity' },

  message: { fr: 'Message', en: 'Message' },
  file: { fr: 'Fichier', en: 'File' },
  row: { fr: 'Ligne', en: 'Row' },
  openRow: { fr: 'Voir la ligne', en: 'See the row' },
  noAnomaly: { fr: 'Aucune anomalie', en: 'No anomaly' },
  noAnomalyHelp: { fr: 'Chaque ligne a passé tous les contrôles.', en: 'Every row passed every check.' },
} satisfies Record<string, Text>

export const checkNames = {
  refusal: { fr: 'Refus', en: 'Refusal' },
  anomaly: { fr: 'Anomalie', en: 'Anomaly' },
  opening: { fr: 'Ouverture', en: 'Opening' },
  no_anomaly: { fr: 'Absence d’anomalie', en: 'No anomaly' },
  golden: { fr: 'Golden', en: 'Golden' },
  compare: scenarioWords.compare,
  reported: { fr: 'Totaux d’un tiers', en: 'Reported totals' },
  seal: scenarioWords.seal,
} satisfies Record<string, Text>

export const employeeCount = (count: number): Text => ({
  fr: counted(count, 'fr', 'salarié'),
  en: counted(count, 'en', 'employee'),
})

export const showAll = (count: number): Text => ({
  fr: `Voir les ${formatNumber(count, 'fr')} anomalies`,
  en: `See all ${formatNumber(count, 'en')}`,
})

export const period = (from: string, to: string): Text => ({ fr: `Du ${from} au ${to}`, en: `From ${from} to ${to}` })

export const adjusted = (list: string): Text => ({
  fr: `Ces totaux tiennent compte de retraitements\u00a0: ${list}.`,
  en: `These totals reflect adjustments: ${list}.`,
})

export const bookedElsewhere = (amount: string): Text => ({
  fr: `Cette liste s’écarte de ${amount} de la ligne de l’entité\u00a0: un paiement à une personne absente à l’ouverture est imputé à l’entité de son mouvement.`,
  en: `This list differs by ${amount} from the entity’s line: a payment to someone absent at the opening is booked to their movement’s entity.`,
})

export const fromAssets = (amount: string): Text => ({
  fr: `Ce sous-total comprend en outre ${amount} au titre des actifs du régime, qui ne se rattachent à aucun salarié.`,
  en: `This subtotal also holds ${amount} from the plan assets, which belong to no employee.`,
})
