/** Words of the Assumptions screen. */
import type { SealState } from '../../model/results/outcome.ts'
import type { Text } from '../../model/text.ts'
import { counted } from '../format.ts'

export const assumptionsWords = {
  search: { fr: 'Rechercher', en: 'Search' },
  bases: { fr: 'Bases d’hypothèses', en: 'Bases' },
  plans: { fr: 'Régimes', en: 'Plans' },
  builtinPlans: { fr: 'Régimes intégrés', en: 'Built-in plans' },
  oracles: { fr: 'Oracles', en: 'Oracles' },
  toProve: { fr: 'À prouver', en: 'To prove' },
  requirements: { fr: 'Exigences', en: 'Requirements' },
  hasError: { fr: 'Contient une erreur', en: 'Holds an error' },
  emptyTitle: { fr: 'Bases, régimes et oracles', en: 'Bases, plans and oracles' },
  emptyDetail: {
    fr: 'Une base réunit les hypothèses, un régime dit ce qui est versé, un oracle porte des chiffres établis sans le moteur. Choisissez-en un à gauche, ou créez le vôtre.',
    en: 'A basis holds the assumptions, a plan says what is paid, and an oracle holds figures worked out without the engine. Pick one on the left, or make your own.',
  },
  nameExample: { fr: 'par exemple ci-2025', en: 'such as ci-2025' },
  adapt: { fr: 'Copier pour l’adapter', en: 'Copy it to adapt it' },
  writeKill: { fr: 'Écrire son kill', en: 'Write its kill' },
  writeScenario: { fr: 'Écrire un scénario', en: 'Write a scenario' },

  oracleNote: {
    fr: 'Des chiffres établis sans Etalon\u00a0: un exemple publié, ou votre propre calcul. Rien ici n’est rempli par le moteur.',
    en: 'Figures worked out without Etalon: a published example, or your own calculation. Nothing here is filled in by the engine.',
  },
  sourceExample: { fr: 'Publication, note de calcul…', en: 'Publication, working paper…' },
  derivationHint: {
    fr: 'Assez détaillée pour qu’un lecteur la refasse à la calculatrice.',
    en: 'In enough detail for a reader to redo it on a calculator.',
  },
  figures: { fr: 'Chiffres attendus', en: 'Expected figures' },
  seal: { fr: 'Sceller', en: 'Seal' },
  sealMenu: { fr: 'Sceller…', en: 'Seal…' },
  sealTitle: { fr: 'Sceller l’oracle', en: 'Seal the oracle' },
  sealDetail: {
    fr: 'Vous attestez que ces chiffres ont été établis sans le moteur. Toute modification de l’oracle, ou des fichiers qu’il cite, rompra le sceau.',
    en: 'You vouch that these figures were worked out without the engine. Any change to the oracle, or to the files that it names, will break the seal.',
  },
  sealed: { fr: 'Oracle scellé.', en: 'Oracle sealed.' },
  willBreak: { fr: 'Cet oracle est scellé', en: 'This oracle is sealed' },
  willBreakDetail: {
    fr: 'Modifier son identifiant, ses textes, ses données ou ses chiffres rompt le sceau\u00a0: son kill échouera jusqu’à ce qu’il soit scellé de nouveau.',
    en: 'A change to its id, words, inputs or figures breaks the seal: its kill will fail until it is sealed again.',
  },
  sealedOn: { fr: 'Date', en: 'Date' },
  sealedBy: { fr: 'Par', en: 'By' },
  hash: { fr: 'Empreinte SHA-256', en: 'SHA-256' },
  latestCounts: {
    fr: 'Seul le dernier sceau compte. Les précédents restent.',
    en: 'Only the latest seal counts. Earlier ones stay.',
  },

  requirement: { fr: 'Exigence', en: 'Requirement' },
  requirementsNote: {
    fr: 'Ce que le corpus doit prouver. Chaque scénario dit lesquelles il couvre, et l’écran Couverture montre les manques.',
    en: 'What the corpus has to prove. Each scenario says which it covers, and the Coverage screen shows the gaps.',
  },
  addRequirement: { fr: 'Ajouter une exigence', en: 'Add a requirement' },
  untestable: { fr: 'Aucun scénario ne peut la démontrer', en: 'No scenario can show it' },
  major: { fr: 'Majeure', en: 'Major' },
  minor: { fr: 'Mineure', en: 'Minor' },
} satisfies Record<string, Text>

export const newNames = {
  basis: { fr: 'Nouvelle base', en: 'New basis' },
  plan: { fr: 'Nouveau régime', en: 'New plan' },
  oracle: { fr: 'Nouvel oracle', en: 'New oracle' },
} satisfies Record<string, Text>

export const sealNotes: Record<Exclude<SealState, 'intact'>, Text> = {
  unsealed: {
    fr: 'Son kill échoue tant que personne n’a attesté ces chiffres.',
    en: 'Its kill fails until someone vouches for these figures.',
  },
  broken: {
    fr: 'L’oracle, ou un fichier qu’il cite, a changé depuis le dernier sceau. Vérifiez ses chiffres, puis scellez-le de nouveau.',
    en: 'The oracle, or a file that it names, has changed since the last seal. Check its figures, then seal it again.',
  },
}

export const requirementCount = (count: number): Text => ({
  fr: counted(count, 'fr', 'exigence'),
  en: counted(count, 'en', 'requirement'),
})
