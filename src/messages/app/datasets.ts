/** Words of the Datasets screen. */
import type { AnomalyCode } from '../../model/results/anomaly.ts'
import type { FileKind } from '../../model/ipc/authoring.ts'
import type { Text } from '../../model/text.ts'
import { counted, quoted } from '../format.ts'

export const datasetWords = {
  importFile: { fr: 'Importer un fichier…', en: 'Import a file…' },
  pickTitle: { fr: 'Importer un fichier', en: 'Import a file' },
  filter: { fr: 'Classeurs Excel et fichiers CSV', en: 'Excel workbooks and CSV files' },
  anyFile: { fr: 'Tous les fichiers', en: 'All files' },
  emptyTitle: { fr: 'Déposez ici un fichier de paie', en: 'Drop a payroll file here' },
  emptyDetail: {
    fr: 'Un effectif, des mouvements, une table de mortalité, une courbe ou les résultats d’un autre calcul, en XLSX ou en CSV, tel que vous l’avez reçu. L’original n’est jamais modifié.',
    en: 'A census, movements, a mortality table, a curve or another calculation’s results, as XLSX or CSV, just as you received it. The original is never altered.',
  },
  pickOne: { fr: 'Choisissez un fichier dans la liste', en: 'Pick a file from the list' },
  noFile: { fr: 'Ce corpus n’a aucun fichier de données', en: 'This corpus has no data file' },
  tables: { fr: 'Tables et courbes', en: 'Tables and curves' },
  search: { fr: 'Rechercher un fichier', en: 'Search the files' },
  reading: { fr: 'Lecture du fichier…', en: 'Reading the file…' },
  notImported: { fr: 'Pas encore importé', en: 'Not imported yet' },
  import: { fr: 'Importer', en: 'Import' },
  imported: { fr: 'Fichier importé.', en: 'File imported.' },
  family: { fr: 'Famille', en: 'Family' },
  fileName: { fr: 'Nom dans le corpus', en: 'Name in the corpus' },
  kind: { fr: 'Contenu', en: 'Content' },
  value: { fr: 'Évaluer cet effectif', en: 'Value this census' },

  readingTab: { fr: 'Lecture', en: 'Reading' },
  overviewTab: { fr: 'Synthèse', en: 'Overview' },
  checksTab: { fr: 'Contrôles', en: 'Checks' },
  rowsTab: { fr: 'Lignes', en: 'Rows' },
  adjustmentsTab: { fr: 'Retraitements', en: 'Adjustments' },

  toSettle: { fr: 'Un point à trancher', en: 'A point to settle' },
  cannotRead: { fr: 'Ce fichier ne peut pas être lu ainsi', en: 'This file cannot be read as it stands' },
  unknownCodes: { fr: 'Des codes à préciser', en: 'Codes to settle' },
  comparisonNote: {
    fr: 'Les colonnes à comparer se choisissent dans le scénario, sous «\u00a0Contre-calcul\u00a0».',
    en: 'The columns to compare are picked in the scenario, under “Comparison”.',
  },
  kept: {
    fr: 'Ce fichier vient d’un dossier de preuve, qui n’en a gardé que les colonnes lues, retraitements compris. Pour le corriger, importez l’original sous un autre nom.',
    en: 'This file comes from an evidence archive, which kept only the columns that were read, adjustments included. To correct it, import the original under another name.',
  },
  asRead: { fr: 'Tel qu’il sera lu', en: 'As it will be read' },
  asReceived: { fr: 'Tel qu’il a été reçu', en: 'As it was received' },
  asReceivedNote: { fr: 'Les colonnes sans étiquette ne sont pas lues.', en: 'Columns with no tag are not read.' },
  columns: { fr: 'Colonnes', en: 'Columns' },
  noColumn: { fr: 'Aucune colonne', en: 'No column' },
  idPrefix: { fr: 'Préfixe du matricule', en: 'Prefix of the id' },
  idPrefixHint: { fr: 'Si chaque société numérote ses salariés.', en: 'Where each company numbers its own people.' },
  formats: { fr: 'Formats', en: 'Formats' },
  automatic: { fr: 'D’après le fichier', en: 'As the file shows' },
  hidden: { fr: 'Feuille masquée', en: 'Hidden sheet' },
  groupCategories: { fr: 'Regrouper des catégories', en: 'Group categories' },
  categoryRead: { fr: 'Catégorie du fichier', en: 'Category in the file' },
  readAs: { fr: 'Se lit comme', en: 'Is read as' },
  group: { fr: 'Regrouper', en: 'Group' },
  choices: { fr: 'Vos choix', en: 'Your choices' },
  choicesNote: {
    fr: 'Ils sont conservés à côté du fichier.',
    en: 'They are kept beside the file.',
  },

  photoDate: { fr: 'Effectif au', en: 'Census at' },
  meanAge: { fr: 'Âge moyen', en: 'Mean age' },
  meanService: { fr: 'Ancienneté moyenne', en: 'Mean service' },
  annualPayroll: { fr: 'Masse salariale annuelle', en: 'Annual payroll' },
  entities: { fr: 'Entités', en: 'Entities' },
  ownCurrency: { fr: 'Chaque entité dans sa devise, sans conversion.', en: 'Each entity in its own currency, unconverted.' },
  pyramid: { fr: 'Pyramide des âges', en: 'Age pyramid' },
  noSex: { fr: 'Sexe non indiqué', en: 'Sex not given' },
  incomplete: {
    fr: 'Des anomalies bloquantes demeurent\u00a0: ces chiffres sont indicatifs, et une évaluation serait refusée.',
    en: 'Blocking anomalies remain: these figures are only a guide, and a valuation would be refused.',
  },
  seeChecks: { fr: 'Voir les contrôles', en: 'See the checks' },

  laterChecks: {
    fr: 'Les contrôles qui demandent une base, un régime ou une autre photo se font à l’exécution.',
    en: 'Checks that need a basis, a plan or another photo are made when a scenario runs.',
  },

  findEmployee: { fr: 'Chercher un matricule', en: 'Find an employee id' },
  rowHint: { fr: 'Cliquez sur une ligne pour la corriger ou l’exclure.', en: 'Click a row to correct or exclude it.' },

  correct: { fr: 'Corriger', en: 'Correct' },
  exclude: { fr: 'Exclure', en: 'Exclude' },
  excludeRow: { fr: 'Exclure une ligne…', en: 'Exclude a row…' },
  rowNumber: { fr: 'Numéro de la ligne, comme dans Excel', en: 'Row number, as in Excel' },
  mendRow: { fr: 'Corriger ou exclure…', en: 'Correct or exclude…' },
  action: { fr: 'Retraitement', en: 'Adjustment' },
  adjustNote: {
    fr: 'Le fichier reste tel quel. Le retraitement et son motif figurent à côté de chaque total.',
    en: 'The file stays as it is. The adjustment and its reason are shown beside every total.',
  },
  noChange: { fr: 'Aucune valeur n’a été modifiée.', en: 'No value was changed.' },
  excluded: { fr: 'Exclue', en: 'Excluded' },
  noAdjustments: { fr: 'Aucun retraitement', en: 'No adjustments' },
  noAdjustmentsDetail: {
    fr: 'Pour corriger ou exclure une ligne, avec un motif, cliquez dessus dans l’onglet Lignes.',
    en: 'To correct or exclude a row, with a reason, click it in the Rows tab.',
  },
  undo: { fr: 'Défaire', en: 'Undo' },
} satisfies Record<string, Text>

export const fileKindNames: Record<FileKind, Text> = {
  census: { fr: 'Effectif', en: 'Census' },
  movements: { fr: 'Mouvements', en: 'Movements' },
  mortality: { fr: 'Table de mortalité', en: 'Mortality table' },
  curve: { fr: 'Courbe de taux', en: 'Yield curve' },
  comparison: { fr: 'Résultats d’un contre-calcul', en: 'Results to compare' },
}

/** The values of each setting that says how cells are written. */
export const formatNames: Record<string, Record<string, Text>> = {
  date_order: {
    dmy: { fr: 'Jour, mois, année', en: 'Day, month, year' },
    mdy: { fr: 'Mois, jour, année', en: 'Month, day, year' },
  },
  decimal: { ',': { fr: 'Virgule (1,5)', en: 'Comma (1,5)' }, '.': { fr: 'Point (1.5)', en: 'Point (1.5)' } },
  date_system: { 1900: { fr: '1900 (Windows)', en: '1900 (Windows)' }, 1904: { fr: '1904 (ancien Mac)', en: '1904 (old Mac)' } },
  rates: {
    percent: { fr: 'En pour cent', en: 'In percent' },
    fraction: { fr: 'En fraction', en: 'As fractions' },
    per_mille: { fr: 'En pour mille', en: 'Per thousand' },
    per_10000: { fr: 'Pour 10\u00a0000', en: 'Per 10,000' },
    per_100000: { fr: 'Pour 100\u00a0000', en: 'Per 100,000' },
    discount_factor: { fr: 'En facteurs d’actualisation', en: 'As discount factors' },
  },
  encoding: {
    'utf-8': { fr: 'UTF-8', en: 'UTF-8' },
    'windows-1252': { fr: 'Windows (1252)', en: 'Windows (1252)' },
    macintosh: { fr: 'Ancien Mac', en: 'Old Mac' },
  },
}

export const rowsRead = (count: number): Text => ({
  fr: counted(count, 'fr', 'ligne lue', 'lignes lues'),
  en: `${counted(count, 'en', 'row')} read`,
})
/** One row may raise an anomaly several times. */
export const caseCount = (count: number): Text => ({ fr: counted(count, 'fr', 'cas', 'cas'), en: counted(count, 'en', 'case') })
const rowCount = (count: number): Text => ({ fr: counted(count, 'fr', 'ligne'), en: counted(count, 'en', 'row') })
export const inYears = (years: string): Text => ({ fr: `${years} ans`, en: `${years} years` })

export const unreadableRows = (count: number): Text => ({
  fr: `${counted(count, 'fr', 'ligne contient', 'lignes contiennent')} une valeur illisible.`,
  en: `${counted(count, 'en', 'row holds', 'rows hold')} a value that cannot be read.`,
})

export const codeMeaning = (field: Text, value: string, count: number): Text => ({
  fr: `${field.fr} ${quoted(value, 'fr')} (${rowCount(count).fr})`,
  en: `${field.en} ${quoted(value, 'en')} (${rowCount(count).en})`,
})

export const rowNotRead = (row: number): Text => ({
  fr: `La ligne ${row} n’est pas lue\u00a0: elle est exclue, vide, ou hors du tableau.`,
  en: `Row ${row} is not read: it is excluded, blank, or outside the table.`,
})

/** What holds where a check found nothing. An anomaly's own name beside a tick would read as its opposite. */
export const passedChecks: Partial<Record<AnomalyCode, Text>> = {
  empty_census: { fr: 'Le fichier contient des salariés en poste', en: 'The file holds employees in service' },
  missing_value: { fr: 'Aucune valeur nécessaire ne manque', en: 'No needed value is missing' },
  invalid_value: {
    fr: 'Toutes les dates, tous les montants et tous les codes sont lisibles',
    en: 'Every date, amount and code can be read',
  },
  duplicate_id: { fr: 'Aucun matricule en double', en: 'No id stands twice' },
  in_two_entities: { fr: 'Personne ne figure dans deux entités', en: 'Nobody stands in two entities' },
  implausible_age: { fr: 'Personne n’a plus de 100 ans', en: 'Nobody is over 100' },
  hired_too_young: { fr: 'Personne n’a été embauché avant 14 ans', en: 'Nobody was hired before 14' },
  hired_after_date: { fr: 'Personne n’a été embauché après cette date', en: 'Nobody was hired after this date' },
  salary_not_positive: { fr: 'Aucun salaire nul ou négatif', en: 'No salary is zero or negative' },
  exit_before_hire: { fr: 'Aucune sortie ne précède l’embauche', en: 'No exit comes before its hire' },
  salary_outlier: { fr: 'Aucun salaire n’est très éloigné des autres', en: 'No salary lies far from the others' },
  already_left: { fr: 'Personne n’est déjà sorti à cette date', en: 'Nobody has already left at this date' },
}
