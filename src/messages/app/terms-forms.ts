/** Words of the basis and plan forms. */
import type { Text } from '../../model/text.ts'
import { uncapitalised } from '../keys/tables.ts'

export const basisWords = {
  oneRate: { fr: 'Taux unique', en: 'One rate' },
  curveFile: { fr: 'Courbe importée', en: 'Imported curve' },
  oneTable: { fr: 'Une table pour tous', en: 'One table for all' },
  bySex: { fr: 'Une table par sexe', en: 'One for each sex' },
  noMortality: { fr: 'Aucune mortalité', en: 'No mortality' },
  adjustTable: { fr: 'Provenance et ajustements', en: 'Provenance and adjustments' },
  inYears: { fr: 'en années', en: 'in years' },
  noDefault: {
    fr: 'Les six hypothèses sont obligatoires, même nulles\u00a0: aucune n’a de valeur implicite.',
    en: 'All six assumptions are required, even as 0: none has a silent default.',
  },
  addCategory: { fr: 'Ajouter une catégorie', en: 'Add a category' },
  changeAssumption: { fr: 'Remplacer une hypothèse', en: 'Replace an assumption' },
  importTable: {
    fr: 'Les courbes et les tables s’importent dans Données.',
    en: 'Curves and tables are imported under Datasets.',
  },
  leftOut: { fr: 'Non compris', en: 'Left out' },
  shapeOf: { fr: 'forme', en: 'form' },
  oneAge: { fr: 'Âge unique', en: 'One age' },
  ageBySex: { fr: 'Par sexe', en: 'By sex' },
  censusNote: {
    fr: 'La date de départ de chaque ligne, sinon son âge de départ, sinon l’âge ci-dessous.',
    en: 'Each row’s retirement date, or else its retirement age, or else the age below.',
  },
  otherAssumptions: {
    fr: 'Plus\u00a0: licenciements, indexation, catégories',
    en: 'More: dismissals, indexation, categories',
  },
  conventionsNote: {
    fr: 'Deux calculs justes diffèrent par ces choix. Ne les changez que pour suivre la méthode d’un autre.',
    en: 'Two correct calculations differ by these choices. Change them only to follow someone else’s method.',
  },
  sizes: { fr: 'Ampleur des variations', en: 'Sizes of the changes' },
  sizesNote: {
    fr: 'Chaque hypothèse varie d’autant, en hausse puis en baisse\u00a0: les taux en points, la rotation en proportion, la mortalité et la retraite en années.',
    en: 'Each assumption moves by that much, up then down: rates in points, turnover in proportion, mortality and retirement in years.',
  },
  source: { fr: 'Source', en: 'Source' },
  checked: { fr: 'Vérification', en: 'Checked' },
} satisfies Record<string, Text>

export const planWords = {
  scale: { fr: 'Barème', en: 'Scale' },
  addScale: { fr: 'Ajouter un barème', en: 'Add a scale' },
  monthsAYear: { fr: 'Mois par année', en: 'Months a year' },
  months: { fr: 'Mois de salaire', en: 'Months of salary' },
  multiples: { fr: 'Multiples du forfait', en: 'Multiples of the fixed sum' },
  multiplesAYear: { fr: 'Forfaits par année', en: 'Fixed sums a year' },
  fixedChart: { fr: 'Multiples du forfait dus selon l’ancienneté', en: 'Multiples of the fixed sum due, by service' },
  serviceAxis: { fr: 'Ancienneté au départ (années)', en: 'Service at exit (years)' },
  chart: { fr: 'Mois de salaire dus selon l’ancienneté', en: 'Months of salary due, by service' },
  noChart: { fr: 'La courbe se trace dès que le barème est complet.', en: 'The curve is drawn once the scale is complete.' },
  overallLimits: { fr: 'Limites de l’ensemble', en: 'Limits on the whole' },
  limits: { fr: 'Limites', en: 'Limits' },
  builtinScale: { fr: 'Celui d’un régime intégré', en: 'That of a built-in plan' },
  inMoney: { fr: 'Plafonds en montant et forfait', en: 'Ceilings in money, and fixed sum' },
  needsIndexation: {
    fr: 'Ces montants sont dans la devise de l’entité. La base d’hypothèses doit dire leur indexation, même nulle.',
    en: 'These sums are in the entity’s own currency. The basis must state their indexation, even as 0.',
  },
  resignation: {
    fr: 'Versée aux licenciés, selon le taux de licenciement de la base. L’indemnité de départ avant la retraite ne vaut alors que pour les démissions.',
    en: 'Paid to those dismissed, at the basis’s rate of dismissal. The benefit on withdrawal is then for resignations alone.',
  },
  otherRules: {
    fr: 'Plus\u00a0: prime d’ancienneté, temps partiel, licenciement, médailles, catégories',
    en: 'More: seniority bonus, part time, dismissal, awards, categories',
  },
  kind: { fr: 'Le régime verse', en: 'The plan pays' },
  onLeaving: { fr: 'Des indemnités de départ', en: 'Benefits on leaving' },
  inService: { fr: 'Des médailles du travail', en: 'Long-service awards' },
  changeRule: { fr: 'Remplacer une règle', en: 'Replace a rule' },
  allReplaced: {
    fr: 'Ces prestations remplacent toutes celles du régime.',
    en: 'These benefits replace all those of the plan.',
  },
} satisfies Record<string, Text>

export const leavesOut = (what: Text): Text => ({
  fr: `${basisWords.leftOut.fr}\u00a0: ${uncapitalised(what.fr)}`,
  en: `${basisWords.leftOut.en}: ${uncapitalised(what.en)}`,
})
