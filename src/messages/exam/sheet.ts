/** The words of an exam's workbook, for someone who has never seen Etalon. */
import type { Asked } from '../../model/examination/question.ts'
import type { Pipeline } from '../../model/pipelines.ts'
import type { Language, Text } from '../../model/text.ts'
import { formatNumber, formatPercent } from '../format.ts'

export const examWords = {
  readMe: { fr: 'À lire', en: 'Read me' },
  method: { fr: 'Méthode', en: 'Method' },
  mortality: { fr: 'Mortalité', en: 'Mortality' },
  title: { fr: 'Examen\u00a0: évaluations IAS 19', en: 'Exam: IAS 19 valuations' },
  contents: { fr: 'Les questions', en: 'The questions' },
  subject: { fr: 'Objet', en: 'Subject' },
  sheet: { fr: 'Feuille', en: 'Sheet' },
  answers: { fr: 'Réponses', en: 'Answers' },
  figure: { fr: 'Chiffre demandé', en: 'Figure asked for' },
  precision: { fr: 'Précision', en: 'Precision' },
  label: { fr: 'Repère', en: 'Label' },
  meanings: { fr: 'Ce que désigne chaque chiffre', en: 'What each figure is' },
  people: { fr: 'Salariés', en: 'Employees' },
  employee: { fr: 'Salarié', en: 'Employee' },
  nobody: { fr: 'Aucun', en: 'None' },
  movements: { fr: 'Mouvements', en: 'Movements' },
  basis: { fr: 'Hypothèses', en: 'Assumptions' },
  plan: { fr: 'Régime', en: 'Plan' },
  scale: { fr: 'Barème', en: 'Scale' },
  overrides: {
    fr: 'Pour cette catégorie, ces lignes remplacent celles de même nom.',
    en: 'For this category, these lines replace those of the same name.',
  },
  ownTerms: {
    fr: 'Pour cette entité, ce qui suit remplace les hypothèses ou le régime communs.',
    en: 'For this entity, what follows replaces the common assumptions or plan.',
  },
  onlyListed: { fr: 'Rien n’est versé pour un motif absent d’ici.', en: 'Nothing is paid on a cause that is not listed.' },
  asAtOpening: { fr: 'Comme à l’ouverture.', en: 'As at the opening.' },
  onMortalitySheet: { fr: 'Ses taux sont sur la feuille Mortalité.', en: 'Its rates are on the Mortality sheet.' },
  shift: { fr: 'Années à ajouter à l’âge pour lire la table', en: 'Years to add to the age to read the table' },
  tableScale: { fr: 'Coefficient appliqué à ses taux', en: 'Factor applied to its rates' },
  deathRate: { fr: 'probabilité de décès dans l’année', en: 'chance of dying within the year' },
  exchange: {
    fr: 'Il multiplie les prestations de l’entité, pour les exprimer dans la monnaie des réponses.',
    en: 'It multiplies the entity’s payments, to give them in the currency of the answers.',
  },
  rules: { fr: 'Règles de la période', en: 'Rules for the period' },
  portable: {
    fr: 'Un transfert conserve l’ancienneté, sauf mention',
    en: 'A transfer keeps its service, unless it says otherwise',
  },
  asChange: { fr: 'En cas de changement', en: 'If it changes' },
  otherPayments: { fr: 'Versements que le régime ne prévoit pas', en: 'Payments that the plan does not make' },
  assets: { fr: 'Actifs du régime', en: 'Plan assets' },
  sizes: { fr: 'Ampleur des sensibilités', en: 'Size of each sensitivity' },
  accepted: {
    fr: 'Les données ont été contrôlées\u00a0: prenez-les telles quelles, même si elles surprennent.',
    en: 'The data have been checked: take them as they stand, even where they look odd.',
  },
} satisfies Record<string, Text>

export const judgementNames: Record<string, Text> = {
  method: { fr: 'un changement de méthode', en: 'a change of method' },
  plan: { fr: 'une modification du régime', en: 'a plan amendment' },
  demographic: { fr: 'une hypothèse démographique', en: 'a demographic assumption' },
  excluded: { fr: 'laissés hors de la variation', en: 'left out of the reconciliation' },
  benefits: { fr: 'comptés en prestations payées', en: 'counted as benefits paid' },
}

export const instructions: Text[] = [
  {
    fr: 'Ce classeur sert à vérifier un outil d’évaluation des indemnités de fin de carrière\u00a0: votre tableur ou votre logiciel. Chaque question décrit quelques salariés, des hypothèses et un régime, et demande des chiffres qui ont été établis par ailleurs. Le classeur ne contient aucune réponse.',
    en: 'This workbook checks a tool that values end-of-service benefits: your spreadsheet or your software. Each question gives a few employees, assumptions and a plan, and asks for figures that were worked out independently. The workbook holds no answer.',
  },
  {
    fr: '1. Lisez la feuille Méthode. Deux calculs justes peuvent différer par leurs conventions\u00a0: chaque question nomme les siennes, et Méthode en donne les formules.',
    en: '1. Read the Method sheet. Two sound calculations may differ by their conventions: each question names its own, and Method gives their formulas.',
  },
  {
    fr: '2. Remplissez les cellules bleues, par un nombre ou une formule. N’arrondissez rien en cours de calcul. La colonne Précision donne l’écart admis. Les données sont des nombres, avec toutes leurs décimales\u00a0: vos formules peuvent s’y référer.',
    en: '2. Fill in the blue cells, with a number or a formula. Round nothing along the way. The Precision column gives the gap allowed. The data are numbers, with all their decimals, so your formulas can refer to them.',
  },
  {
    fr: '3. Laissez entièrement vide une question que votre outil ne traite pas\u00a0: elle sera notée «\u00a0non traitée\u00a0». Dans une question commencée, une cellule vide est une faute\u00a0: écrivez 0 pour un montant nul.',
    en: '3. Leave a question wholly blank if your tool does not handle it: it is marked “not attempted”. In a question that you have begun, a blank cell is wrong: write 0 for a nil amount.',
  },
  {
    fr: '4. Vous pouvez ajouter des lignes, des colonnes et des feuilles. Gardez chaque Repère sur la ligne de sa réponse. Enregistrez en .xlsx, et renvoyez le classeur à qui vous l’a remis.',
    en: '4. You may add rows, columns and sheets. Keep each Label on the row of its answer. Save as .xlsx, and send the workbook back to whoever gave it to you.',
  },
]

export const tasks: Record<Pipeline, (dates: string[]) => Text> = {
  dbo: ([date]) => ({
    fr: `Évaluez au ${date}, par la méthode des unités de crédit projetées, ce que le régime promet aux salariés ci-dessous.`,
    en: `Value at ${date}, by the projected unit credit method, what the plan promises to the employees below.`,
  }),
  trajectoires: (dates) => ({
    fr: `Suivez les salariés d’un effectif daté au suivant (${dates.join(', ')})\u00a0: entrées, sorties et transferts.`,
    en: `Follow the employees from each dated list to the next (${dates.join(', ')}): hires, exits and transfers.`,
  }),
  waterfall: ([from, to]) => ({
    fr: `Expliquez la variation de l’engagement entre l’ouverture, le ${from}, et la clôture, le ${to}.`,
    en: `Reconcile the obligation from the opening, on ${from}, to the closing, on ${to}.`,
  }),
}

export const onDate = (date: string): Text => ({ fr: `au ${date}`, en: `on ${date}` })

/** A relative tolerance stays relative, and a limit is not given, since either would tell of the answer. */
export function wordPrecision({ op, abs, rel }: Asked, language: Language): string {
  if (op === 'equals') return { fr: 'exacte', en: 'exact' }[language]
  const gaps = [abs ? formatNumber(abs, language, 15) : '', rel ? formatPercent(rel, language, 14) : ''].filter(Boolean)
  if (gaps.length === 0) return { fr: 'sans arrondi', en: 'not rounded' }[language]
  return `± ${gaps.join({ fr: ' ou ', en: ' or ' }[language])}`
}
