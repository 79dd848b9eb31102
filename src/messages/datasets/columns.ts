/** Why a data file's columns cannot be told apart. */
import type { Language, Text } from '../../model/text.ts'
import { fieldName, some, wording, type Wording } from './files.ts'
import { inBoth, quoted } from '../format.ts'

export interface ColumnName {
  letter: string
  header: string
}

export function columnList(columns: ColumnName[]): Text {
  return inBoth((language) =>
    some(
      columns.map(({ letter, header }) => (header ? `${quoted(header, language)} (${letter})` : letter)),
      language,
    ),
  )
}

export const readAs = (column: ColumnName, field: string): Text => ({
  fr: `Lire ${columnList([column]).fr} comme ${fieldName(field).fr}`,
  en: `Read ${columnList([column]).en} as ${fieldName(field).en}`,
})

/** Several dates give the earliest, and several amounts their sum. */
export function readTogether(columns: ColumnName[], field: string): Text {
  const list = columnList(columns)
  return field.endsWith('date')
    ? {
        fr: `Lire comme ${fieldName(field).fr} la première des dates ${list.fr}`,
        en: `Read the earliest of ${list.en} as ${fieldName(field).en}`,
      }
    : { fr: `Additionner ${list.fr}`, en: `Add up ${list.en}` }
}

export const readNone: Text = { fr: 'Ne pas en tenir compte', en: 'Leave it unread' }

export function missingColumns(missing: string[][], headerRow: number | null): Wording {
  const names = (language: Language, or: string): string =>
    missing.map((fields) => fields.map((field) => `${fieldName(field)[language]} (${field})`).join(or)).join(', ')
  const where =
    headerRow === null
      ? { fr: 'Aucune ligne d’en-tête n’est reconnue. Il faut', en: 'No header row is recognised. There must be' }
      : { fr: `Il manque à l’en-tête (ligne ${headerRow})`, en: `The header (row ${headerRow}) lacks` }
  return wording(
    'missing_column',
    `${where.fr} une colonne pour ${names('fr', ' ou ')}.`,
    `${where.en} a column for ${names('en', ' or ')}.`,
  )
}

export const unknownColumn = (name: string, headerRow: number): Wording =>
  wording(
    'unknown_column',
    `L’en-tête (ligne ${headerRow}) n’a pas de colonne ${quoted(name, 'fr')}.`,
    `The header (row ${headerRow}) has no column ${quoted(name, 'en')}.`,
  )

export const withFreeColumns = ({ code, text }: Wording, columns: ColumnName[]): Wording =>
  wording(
    code,
    `${text.fr} Colonnes non lues : ${columnList(columns).fr}.`,
    `${text.en} Columns that are not read: ${columnList(columns).en}.`,
  )

export function columnsAlike(field: string, columns: ColumnName[]): Wording {
  const name = field.endsWith('_salary') ? { fr: 'le salaire', en: 'the salary' } : fieldName(field)
  return wording(
    'ambiguous_column',
    `Plusieurs colonnes conviennent pour ${name.fr} : ${columnList(columns).fr}. Laquelle faut-il lire ?`,
    `Several columns fit ${name.en}: ${columnList(columns).en}. Which is to be read?`,
  )
}

export const salaryPeriod = (columns: ColumnName[]): Wording =>
  wording(
    'ambiguous_salary',
    `Aucun en-tête ne désigne sans équivoque le salaire mensuel ou annuel. Que contient ${columnList(columns).fr} ?`,
    `No header plainly names the monthly or the annual salary. What is in ${columnList(columns).en}?`,
  )

export const doubtfulColumn = (field: string, columns: ColumnName[]): Wording =>
  wording(
    'ambiguous_column',
    `Faut-il lire ${columnList(columns).fr} comme ${fieldName(field).fr} ? Les résultats en dépendent ; la clé \`ignore\` écarte une colonne.`,
    `Is ${columnList(columns).en} to be read as ${fieldName(field).en}? The figures depend on it; the \`ignore\` key sets a column aside.`,
  )

export const inComparison = ({ code, text }: Wording): Wording =>
  wording(
    code,
    `${text.fr} Vérifiez \`key\` et \`columns\` sous \`compare\` dans le scénario ; \`colonne F\` désigne une colonne par sa lettre.`,
    `${text.en} Check \`key\` and \`columns\` under \`compare\` in the scenario; \`column F\` names a column by its letter.`,
  )

export const foreignField = (field: string, key: 'columns' | 'corrections'): Wording =>
  wording(
    'invalid_settings',
    `La clé \`${key}\` des réglages nomme \`${field}\`, qui n’existe pas dans ce type de fichier.`,
    `The settings’ \`${key}\` names \`${field}\`, which this kind of file does not have.`,
  )

export const twoSalaries = wording(
  'invalid_settings',
  'La clé `columns` des réglages nomme à la fois `monthly_salary` et `annual_salary`. N’en gardez qu’un.',
  'The settings’ `columns` names both `monthly_salary` and `annual_salary`. Keep one.',
)

export const twoSalariesInRow = (rank: number): Wording =>
  wording(
    'ambiguous_salary',
    `La ligne ${rank} de l’effectif donne à la fois \`monthly_salary\` et \`annual_salary\`. N’en gardez qu’un.`,
    `Row ${rank} of the census gives both \`monthly_salary\` and \`annual_salary\`. Keep one.`,
  )

export const blankHeaderRow = (row: number): Wording =>
  wording(
    'missing_column',
    `La ligne ${row}, donnée pour l’en-tête, est vide.`,
    `Row ${row}, which is given as the header, is blank.`,
  )

export const rowsAboveHeader = (row: number, headerRow: number): Wording =>
  wording(
    'rows_above_header',
    `La ligne ${row} ressemble à un salarié, mais précède l’en-tête (ligne ${headerRow}) et ne serait pas lue. Remontez l’en-tête, à moins que ce ne soit un titre.`,
    `Row ${row} looks like an employee, but stands above the header (row ${headerRow}) and would not be read. Move the header up, unless that row is a title.`,
  )

export const onlyTitles = (headerRow: number): Text => ({
  fr: `Ne rien lire avant la ligne ${headerRow}`,
  en: `Read nothing above row ${headerRow}`,
})

export const dataAsHeader = (row: number): Wording =>
  wording(
    'no_header',
    `La ligne ${row}, prise pour l’en-tête, ressemble à des données et ne serait pas lue.`,
    `Row ${row}, which is taken for the header, looks like data and would not be read.`,
  )

export const noHeader: Text = { fr: 'Le fichier n’a pas d’en-tête', en: 'The file has no header' }

export const oneColumn = wording(
  'one_column',
  'Tout le tableau tient dans une seule colonne. Dans Excel, répartissez-le par Données > Convertir, puis enregistrez-le.',
  'The whole table is in one column. In Excel, spread it with Data > Text to Columns, then save it.',
)
