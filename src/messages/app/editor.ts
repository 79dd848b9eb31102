/** Words of the scenario editor. */
import type { ScenarioType } from '../../model/corpus/manifest.ts'
import type { Text } from '../../model/text.ts'
import { counted } from '../format.ts'

export const editorWords = {
  scenario: { fr: 'Scénario', en: 'Scenario' },
  edit: { fr: 'Modifier', en: 'Edit' },
  saveAndRun: { fr: 'Enregistrer et exécuter', en: 'Save and run' },
  run: { fr: 'Exécuter', en: 'Run' },
  idExample: { fr: 'par exemple ci-2025', en: 'such as ci-2025' },
  referenceExample: { fr: 'Norme, texte ou contrôle\u00a0: IAS 19 §67…', en: 'Standard, law or control: IAS 19 §67…' },
  addReference: { fr: 'Ajouter une référence', en: 'Add a reference' },
  noOracle: {
    fr: 'Aucun oracle encore\u00a0: écrivez-en un dans Hypothèses.',
    en: 'No oracle yet: write one under Assumptions.',
  },
  documentation: { fr: 'Pour l’auditeur', en: 'For the auditor' },
  documentationNote: {
    fr: 'Facultatif. Ces textes figurent dans les rapports et le dossier de preuve.',
    en: 'Optional. These words appear in reports and in the evidence archive.',
  },

  casesNote: {
    fr: 'Des variantes du scénario, par exemple à un autre taux. Dès qu’il y en a, seuls les cas sont exécutés.',
    en: 'Variants of the scenario, such as at another rate. Once there are any, only the cases are run.',
  },
  case: { fr: 'Cas', en: 'Case' },
  caseName: { fr: 'Nom du cas', en: 'Case name' },
  caseTitle: { fr: 'Titre du cas', en: 'Case title' },
  addCase: { fr: 'Ajouter un cas', en: 'Add a case' },
  change: { fr: 'Changer une donnée ou une hypothèse', en: 'Change an input or an assumption' },
  changeLinking: { fr: 'Changer les mouvements ou les justifications', en: 'Change the movements or acknowledgements' },
  wholeBasis: { fr: 'Toute la base d’hypothèses', en: 'The whole basis' },
  ownExpectations: { fr: 'Attentes propres à ce cas', en: 'Expectations of its own' },

  retireMenu: { fr: 'Retirer…', en: 'Retire…' },
  retire: { fr: 'Retirer', en: 'Retire' },
  retireTitle: { fr: 'Retirer le scénario', en: 'Retire the scenario' },
  retireDetail: {
    fr: 'Il ne sera plus exécuté, ses cas non plus. Rien n’est supprimé\u00a0: il reste dans le corpus avec ses goldens, et le dossier de preuve le cite avec votre nom et votre motif.',
    en: 'It will no longer run, nor will its cases. Nothing is deleted: it stays in the corpus with its goldens, and the evidence lists it with your name and reason.',
  },
  retired: { fr: 'Scénario retiré.', en: 'Scenario retired.' },
  orphanTitle: { fr: 'Un golden approuvé ne servira plus', en: 'An approved golden will no longer be used' },
  saveAnyway: { fr: 'Enregistrer quand même', en: 'Save anyway' },
} satisfies Record<string, Text>

export const typeNotes: Record<ScenarioType, Text> = {
  green: {
    fr: 'Fige un résultat\u00a0: il montre que les chiffres n’ont pas bougé, non qu’ils sont justes.',
    en: 'Freezes an output: it shows that the figures have not moved, not that they are right.',
  },
  red: {
    fr: 'Une donnée fautive doit être refusée, et pour la bonne raison.',
    en: 'A bad input must be refused, and for the right reason.',
  },
  kill: {
    fr: 'Confronte le moteur à un oracle indépendant et scellé. Seul un kill prouve l’exactitude.',
    en: 'Checks the engine against a sealed, independent oracle. Only a kill proves that a figure is right.',
  },
}

export const orphanDetail = (ids: string[]): Text => ({
  fr: `Plus aucun scénario ne sera comparé au golden de ${ids.join(', ')}. Son fichier reste dans le corpus, où l’écran des écarts propose de le ranger, et un scénario renommé devra être approuvé de nouveau.`,
  en: `No scenario will be checked against the golden of ${ids.join(', ')} any more. Its file stays in the corpus, where Golden diffs offers to file it away, and a renamed scenario must be approved again.`,
})

export const expectWords = {
  golden: {
    fr: 'Golden\u00a0: tout le résultat reste celui qui a été approuvé',
    en: 'Golden: the whole result stays as it was approved',
  },
  compare: {
    fr: 'Contre-calcul\u00a0: les résultats individuels sont ceux d’un tiers',
    en: 'Comparison: each employee’s results match another calculation’s',
  },
  reported: {
    fr: 'Totaux d’un tiers\u00a0: le calcul retrouve les chiffres qu’il a comptabilisés',
    en: 'Reported totals: the calculation reaches the figures that someone else booked',
  },
  sourceExample: { fr: 'Rapport de l’actuaire au 31/12/2025, page 12', en: 'Actuary’s report at 31 December 2025, page 12' },
  reportedFigure: { fr: 'Chiffre', en: 'Figure' },
  addFigure: { fr: 'Ajouter un chiffre', en: 'Add a figure' },
  tolerance: { fr: 'Tolérance', en: 'Tolerance' },
  assertion: { fr: 'Assertion', en: 'Assertion' },
  addAssertion: { fr: 'Ajouter une assertion', en: 'Add an assertion' },
  low: { fr: 'Minimum', en: 'Lower limit' },
  high: { fr: 'Maximum', en: 'Upper limit' },
  addAnomaly: { fr: 'Ajouter une anomalie', en: 'Add an anomaly' },
  expectedWarnings: { fr: 'Avertissements attendus', en: 'Expected warnings' },
  anyCount: { fr: 'Peu importe', en: 'Any' },
  theirColumn: { fr: 'Colonne du fichier', en: 'Column of the file' },
  ourFigure: { fr: 'Résultat comparé', en: 'Figure compared' },
  addColumn: { fr: 'Comparer une autre colonne', en: 'Compare another column' },
  joinColumn: { fr: 'Joindre une autre colonne', en: 'Join another column' },
  sample: { fr: 'Le fichier ne couvre qu’une partie des salariés', en: 'The file covers only some employees' },

  trial: { fr: 'Calcul d’essai', en: 'Trial run' },
  trialNote: {
    fr: 'Un calcul d’essai montre ce que donne le scénario, sans rien enregistrer.',
    en: 'A trial run shows what the scenario gives, and saves nothing.',
  },
  trialRefused: { fr: 'Le calcul d’essai est refusé.', en: 'The trial run is refused.' },
  trialAccepted: {
    fr: 'Le calcul d’essai n’est pas refusé\u00a0: ce red échouerait.',
    en: 'The trial run is not refused: this red would fail.',
  },
  expectThis: { fr: 'Retenir', en: 'Expect' },
  expected: { fr: 'Retenu', en: 'Expected' },
  expectInstead: { fr: 'Remplacer', en: 'Replace' },
  otherwiseExpected: { fr: 'Le scénario l’attend autrement.', en: 'The scenario expects it otherwise.' },
  thisEmployee: { fr: 'Le salarié qui a ce matricule', en: 'The employee with this id' },
  pathExample: { fr: 'Chiffre, entité ou matricule', en: 'Figure, entity or employee id' },
  unknownPath: {
    fr: 'Aucun résultat ne porte ce nom\u00a0: choisissez dans la liste.',
    en: 'No figure has this name: pick one from the list.',
  },
} satisfies Record<string, Text>

export const trialGives = (figure: string): Text => ({ fr: `essai\u00a0: ${figure}`, en: `trial: ${figure}` })
export const trialOfCase = (name: string): Text => ({ fr: `Sur le cas ${name}.`, en: `On the case ${name}.` })
export const expecting = (what: string): Text => ({ fr: `Retenir\u00a0: ${what}`, en: `Expect: ${what}` })
export const expectingInstead = (what: string): Text => ({
  fr: `Remplacer\u00a0: ${what}`,
  en: `Replace: ${what}`,
})
export const asserted = (condition: string): Text => ({ fr: `Attendu ${condition}`, en: `Expected ${condition}` })
export const timesRaised = (count: number): Text => ({
  fr: counted(count, 'fr', 'fois', 'fois'),
  en: counted(count, 'en', 'time'),
})
