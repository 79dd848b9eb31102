/** The command line's help. */
import type { Text } from '../model/text.ts'

export const help = {
  etalon: {
    fr: 'Prouve que les évaluations IAS 19 des indemnités de fin de carrière sont justes.',
    en: 'Proves that IAS 19 valuations of end-of-service benefits are right.',
  },
  corpus: { fr: 'le dossier du corpus (par défaut . ou ./validation)', en: 'the corpus’s folder (by default . or ./validation)' },
  lang: { fr: 'la langue (par défaut celle du système)', en: 'the language (by default the system’s)' },
  help: { fr: 'affiche l’aide', en: 'shows help' },
  version: { fr: 'affiche la version', en: 'shows the version' },
  json: { fr: 'écrit un objet JSON, et rien d’autre', en: 'prints one JSON object and nothing else' },
  init: { fr: 'crée un corpus à partir des exemples', en: 'makes a corpus from the examples' },
  empty: { fr: 'ne crée que les dossiers', en: 'makes the bare folders' },
  check: {
    fr: 'vérifie manifestes, données, sceaux et goldens, sans calculer',
    en: 'validates manifests, datasets, seals and goldens without calculating',
  },
  run: { fr: 'exécute le corpus, ou les scénarios nommés', en: 'runs the corpus, or the scenarios named' },
  type: { fr: 'seulement les scénarios de ce type', en: 'only scenarios of this type' },
  tag: { fr: 'seulement les scénarios qui portent cette étiquette', en: 'only scenarios with this tag' },
  program: {
    fr: 'examine ce programme, et non Etalon, sur les kills et les reds',
    en: 'examines this program, in place of Etalon, on the kills and reds',
  },
  answers: { fr: 'corrige ce sujet d’examen rempli', en: 'marks this filled-in exam' },
  exam: {
    fr: 'écrit les kills en questions, dans un classeur à remplir',
    en: 'writes the kills as questions, in a workbook to fill in',
  },
  show: { fr: 'affiche le résultat d’un scénario', en: 'shows a scenario’s result' },
  employee: { fr: 'le détail du calcul de ce salarié', en: 'this employee’s trace' },
  all: { fr: 'la liste complète, et non ses premières lignes', en: 'the full list, not its first lines' },
  diff: {
    fr: 'dit pourquoi et de combien un résultat s’écarte de son golden',
    en: 'says why and how far an output moved from its golden',
  },
  explain: {
    fr: 'cherche pourquoi les chiffres d’un autre calcul diffèrent des nôtres',
    en: 'looks for why another calculation’s figures differ from ours',
  },
  memo: { fr: 'écrit aussi la note de rapprochement, pour Word', en: 'also writes the memo, as a Word document' },
  materiality: {
    fr: 'le seuil de signification\u00a0: un montant, ou une part de leur total (1%)',
    en: 'the materiality: an amount, or a share of their total (1%)',
  },
  adopt: { fr: 'ajoute au manifeste un cas qui reprend leurs choix', en: 'adds a case with their choices to the manifest' },
  approve: {
    fr: 'fait du résultat actuel le golden, et garde l’historique',
    en: 'makes the current output the golden, and keeps the history',
  },
  seal: { fr: 'scelle des oracles', en: 'seals oracles' },
  retire: {
    fr: 'retire des goldens qu’aucun scénario n’attend, et en garde la trace',
    en: 'retires goldens that no scenario expects, and keeps a record',
  },
  by: { fr: 'votre nom', en: 'your name' },
  reason: { fr: 'le motif', en: 'the reason' },
  strength: {
    fr: 'glisse des erreurs types dans les calculs, et dit lesquelles le corpus détecte',
    en: 'plants typical mistakes, and says which the corpus catches',
  },
  junit: { fr: 'écrit aussi le résultat en XML JUnit', en: 'also writes the outcome as JUnit XML' },
  html: { fr: 'écrit aussi le rapport de validation', en: 'also writes the validation report' },
  xlsx: {
    fr: 'écrit un classeur Excel ; avec --employee, le calcul y est en formules',
    en: 'writes an Excel workbook; with --employee, it holds the calculation as formulas',
  },
  note: {
    fr: 'écrit la note annexe IAS 19 d’une variation, en .docx ou en .xlsx',
    en: 'writes a waterfall’s IAS 19 note, as .docx or .xlsx',
  },
  coverage: {
    fr: 'confronte exigences et références aux scénarios',
    en: 'holds requirements and references against the scenarios',
  },
  export: {
    fr: 'exécute tout le corpus et écrit le dossier de preuve',
    en: 'runs the whole corpus and writes the evidence archive',
  },
  key: { fr: 'signe l’archive avec cette clé privée', en: 'signs the archive with this private key' },
  passphraseFile: {
    fr: 'lit la phrase secrète de la clé sur la première ligne de ce fichier',
    en: 'reads the key’s passphrase from the first line of this file',
  },
  originals: {
    fr: 'joint les fichiers reçus, avec toutes leurs colonnes',
    en: 'adds the files as received, with all their columns',
  },
  keepNames: { fr: 'garde les noms qui servent de matricules', en: 'keeps the names that are used as ids' },
  withStrength: { fr: 'ajoute au rapport les erreurs types détectées', en: 'adds the typical mistakes caught to the report' },
  keygen: { fr: 'crée une clé de signature, et sa clé publique en .pub', en: 'makes a signing key, and its public key as .pub' },
  verify: { fr: 'vérifie un dossier de preuve', en: 'checks an evidence archive' },
  replay: { fr: 'refait aussi tous ses calculs', en: 'also redoes all its calculations' },
  publicKey: { fr: 'exige la signature de cette clé', en: 'requires the signature of this key' },
  copyTo: {
    fr: 'en fait un corpus de travail, dans un dossier neuf ou vide',
    en: 'makes a working corpus of it, in a new or empty folder',
  },
} satisfies Record<string, Text>

export const helpTitles: Record<string, Text> = {
  'Usage:': { fr: 'Utilisation :', en: 'Usage:' },
  'Options:': { fr: 'Options :', en: 'Options:' },
  'Global Options:': { fr: 'Options communes :', en: 'Global options:' },
  'Commands:': { fr: 'Commandes :', en: 'Commands:' },
}

export const wrongUsage: Text = { fr: 'Pour l’aide : etalon --help', en: 'For help: etalon --help' }
