/** The workbooks' sheets and labels. */
import type { Counting, Rounding } from '../../model/terms/terms.ts'
import type { Text } from '../../model/text.ts'

export const sheetNames = {
  totals: { fr: 'Totaux', en: 'Totals' },
  entities: { fr: 'Entités', en: 'Entities' },
  employees: { fr: 'Salariés', en: 'Employees' },
  waterfall: { fr: 'Variation', en: 'Waterfall' },
  headcounts: { fr: 'Effectifs', en: 'Headcounts' },
  compared: { fr: 'Rapprochement', en: 'Reconciliation' },
  inputs: { fr: 'Données', en: 'Inputs' },
  steps: { fr: 'Projection', en: 'Projection' },
  exits: { fr: 'Sorties', en: 'Exits' },
} satisfies Record<string, Text>

export const workbookWords = {
  status: { fr: 'Statut', en: 'Status' },
  period: { fr: 'Période', en: 'Period' },
  severity: { fr: 'Gravité', en: 'Severity' },
  code: { fr: 'Code', en: 'Code' },
  row: { fr: 'Ligne', en: 'Row' },
  column: { fr: 'Colonne', en: 'Column' },
  message: { fr: 'Message', en: 'Message' },

  howToUse: {
    fr: 'Modifiez les cellules en bleu : tout le reste est recalculé par des formules. #N/A signale une retraite au-delà des lignes de la projection, ou un âge absent de la table.',
    en: 'Change the blue cells: everything else is worked out by formulas. #N/A stands for a retirement past the projection’s rows, or an age that the table lacks.',
  },
  results: { fr: 'Résultats', en: 'Results' },
  byFormulas: { fr: 'Par les formules', en: 'By the formulas' },
  employee: { fr: 'Salarié', en: 'Employee' },
  assumptions: { fr: 'Hypothèses', en: 'Assumptions' },
  valuationDate: { fr: 'Date d’évaluation', en: 'Valuation date' },
  wholeMonths: { fr: 'mois révolus', en: 'completed months' },
  costPeriod: { fr: 'Durée de l’exercice, en années', en: 'Length of the period, in years' },
  curveShift: { fr: 'Translation de la courbe', en: 'Shift of the curve' },
  slope: { fr: 'Pente', en: 'Slope' },
  fromAge: { fr: 'À partir de l’âge de', en: 'From the age of' },
  fromService: { fr: 'À partir d’une ancienneté de', en: 'From a service of' },
  table: { fr: 'Table', en: 'Table' },
  noMortality: { fr: 'aucune', en: 'none' },
  counting: { fr: 'Décompte de l’ancienneté', en: 'Counting of service' },
  attribution: { fr: 'Attribution des droits', en: 'Attribution' },
  bestOf: { fr: 'Le plus favorable des barèmes suivants', en: 'The best of the following scales' },
  monthsAYear: { fr: 'Mois par année', en: 'Months a year' },
  monthsEarned: { fr: 'Mois déjà acquis', en: 'Months earned by then' },
  monthsAtOnce: { fr: 'Mois dus sans aucune ancienneté', en: 'Months due with no service at all' },

  from: { fr: 'Âge au début', en: 'Age at start' },
  to: { fr: 'Âge à la fin', en: 'Age at end' },
  mortalityRate: { fr: 'Taux annuel de décès', en: 'Annual death rate' },
  turnoverRate: { fr: 'Taux annuel de rotation', en: 'Annual turnover rate' },
  q: { fr: 'Décès sur le pas (q)', en: 'Death over the step (q)' },
  w: { fr: 'Départ sur le pas (w)', en: 'Withdrawal over the step (w)' },
  stays: { fr: 'Maintien sur le pas', en: 'Staying over the step' },
  rise: { fr: 'Hausse sur le pas', en: 'Rise over the step' },
  index: { fr: 'Indice des salaires', en: 'Salary index' },
  time: { fr: 'Échéance (t)', en: 'Time to exit (t)' },
  counted: { fr: 'Ancienneté retenue', en: 'Service counted' },
  vesting: { fr: 'Ancienneté suffisante (m)', en: 'Service that earns it (m)' },
  nextShare: { fr: 'Part acquise en fin d’exercice', en: 'Share at the period’s end' },
} satisfies Record<string, Text>

export const methodNames: Record<Rounding | Counting, Text> = {
  exact: { fr: 'au jour près', en: 'to the day' },
  completed: { fr: 'en années révolues', en: 'in completed years' },
  nearest: { fr: 'à l’année la plus proche', en: 'to the nearest year' },
  completed_months: { fr: 'en mois révolus', en: 'in completed months' },
  nearest_years: { fr: 'à l’année la plus proche', en: 'to the nearest year' },
  completed_years: { fr: 'en années révolues', en: 'in completed years' },
}
