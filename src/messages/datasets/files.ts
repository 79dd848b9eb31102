/** Why a data file cannot be opened, and what the other wordings of the reader share. */
import { datasetLimits } from '../../model/datasets/limits.ts'
import type { Failure } from '../../model/failure.ts'
import type { Choice } from '../../model/datasets/preview.ts'
import type { Language, Text } from '../../model/text.ts'
import { formatNumber, inBoth, quoted } from '../format.ts'
import { fieldNames } from '../terms.ts'

/** A failure or a note, before it is tied to a file. */
export type Wording = Pick<Failure, 'code' | 'text'>

export const wording = (code: string, fr: string, en: string): Wording => ({ code, text: { fr, en } })

export const verbatim = (text: string): Text => ({ fr: text, en: text })

/** The first few of a list, and how many more there are. */
export function some(items: (string | number)[], language: Language): string {
  const more = items.length - 8
  if (more <= 1) return items.join(', ')
  const count = formatNumber(more, language)
  return `${items.slice(0, 8).join(', ')} ${language === 'fr' ? `et ${count} autres` : `and ${count} more`}`
}

export const quotedList = (names: string[]): Text =>
  inBoth((language) =>
    some(
      names.map((name) => quoted(name, language)),
      language,
    ),
  )

/** A comparison's figures keep the names that the manifest gives them. */
export function fieldName(field: string): Text {
  const names: Record<string, Text> = fieldNames
  return inBoth((language) => quoted(Object.hasOwn(names, field) ? names[field][language] : field, language))
}

/** Adds the setting that settles a question, with examples where the answers are known. */
export function settledBy(text: Text, path: string, key: string, examples: string[]): Text {
  const file = `${path.split('/').at(-1)}.yaml`
  const lines = examples.map((example) => `\`${example}\``)
  return {
    fr: `${text.fr} Précisez-le dans l’écran Données, ou par la clé \`${key}\` de ${file}${lines.length > 0 ? `, par exemple ${lines.join(' ou ')}` : ''}.`,
    en: `${text.en} Settle it on the Datasets screen, or with the \`${key}\` key of ${file}${lines.length > 0 ? `, for example ${lines.join(' or ')}` : ''}.`,
  }
}

export function idleSetting(key: string, entry?: string): Wording {
  const what =
    entry === undefined
      ? { fr: `La clé \`${key}\` des réglages`, en: `The settings’ \`${key}\`` }
      : {
          fr: `Sous la clé \`${key}\` des réglages, ${quoted(entry, 'fr')}`,
          en: `Under the settings’ \`${key}\`, ${quoted(entry, 'en')}`,
        }
  return wording(
    'idle_setting',
    `${what.fr} ne s’applique à rien dans ce fichier. Rectifiez ce réglage, ou retirez-le.`,
    `${what.en} applies to nothing in this file. Mend that setting, or remove it.`,
  )
}

export const removeSetting: Text = { fr: 'Retirer ce réglage', en: 'Remove that setting' }

export const straySettings = (found: string, expected: string): Wording =>
  wording(
    'stray_settings',
    `Le fichier ${quoted(found, 'fr')} ressemble à des réglages, mais ne serait pas lu : ceux de ces données vont dans le seul fichier ${quoted(expected, 'fr')}. Renommez-le, ou déplacez-le.`,
    `The file ${quoted(found, 'en')} looks like settings, but would not be read: those of this data go in the one file ${quoted(expected, 'en')}. Rename it, or move it away.`,
  )

const saveAgain: Text = {
  fr: 'Ouvrez-le dans Excel et enregistrez-le en classeur .xlsx ou en CSV.',
  en: 'Open it in Excel and save it as an .xlsx workbook or as CSV.',
}
const askAgain: Text = {
  fr: 'Demandez au service de la paie un export en .xlsx ou en CSV.',
  en: 'Ask the payroll office for an export as .xlsx or CSV.',
}

const foreignFiles = {
  xls: wording(
    'old_workbook',
    `Ce fichier est à l’ancien format d’Office (.xls). ${saveAgain.fr}`,
    `This file is in the old Office format (.xls). ${saveAgain.en}`,
  ),
  other_workbook: wording(
    'old_workbook',
    `Ce classeur est au format .ods ou .xlsb. ${saveAgain.fr}`,
    `This workbook is in the .ods or .xlsb format. ${saveAgain.en}`,
  ),
  protected: wording(
    'protected_workbook',
    'Ce classeur est protégé par un mot de passe. Ouvrez-le dans Excel, retirez le mot de passe (Fichier > Informations > Protéger le classeur) et enregistrez-en une copie.',
    'This workbook is protected by a password. Open it in Excel, remove the password (File > Info > Protect Workbook) and save a copy.',
  ),
  damaged: wording(
    'damaged_workbook',
    `Ce classeur est endommagé ou incomplet. Copiez-le de nouveau. ${saveAgain.fr}`,
    `This workbook is damaged or incomplete. Copy it again. ${saveAgain.en}`,
  ),
  markup: wording(
    'not_a_table',
    `Ce fichier est une page HTML, XML ou RTF, quel que soit son nom. ${saveAgain.fr}`,
    `This file is an HTML, XML or RTF page, whatever its name. ${saveAgain.en}`,
  ),
  pdf: wording(
    'not_a_table',
    `Ce fichier est un PDF, pas un tableau. ${askAgain.fr}`,
    `This file is a PDF, not a table. ${askAgain.en}`,
  ),
  json: wording(
    'not_a_table',
    `Ce fichier est du JSON, pas un tableau. ${askAgain.fr}`,
    `This file is JSON, not a table. ${askAgain.en}`,
  ),
  archive: wording(
    'not_a_table',
    'Ce fichier est une archive zip ou un document, pas un classeur. Extrayez-en le tableau, en .xlsx ou en CSV.',
    'This file is a zip archive or a document, not a workbook. Take the table out of it, as .xlsx or CSV.',
  ),
  binary: wording(
    'not_a_table',
    `Ce fichier n’est ni un texte ni un classeur. ${askAgain.fr} S’il s’agit de texte UTF-16 sans marque d’ordre des octets, indiquez \`encoding: utf-16le\` dans ses réglages.`,
    `This file is neither text nor a workbook. ${askAgain.en} If it is UTF-16 text without a byte-order mark, put \`encoding: utf-16le\` in its settings.`,
  ),
  empty: wording(
    'empty_file',
    'Ce fichier est vide : il lui faut au moins une ligne d’en-tête.',
    'This file is empty: it needs a header row at least.',
  ),
}

export type Foreign = keyof typeof foreignFiles

export const notATable = (kind: Foreign): Wording => foreignFiles[kind]

const split: Text = {
  fr: 'Scindez-le, par exemple en un fichier par entité.',
  en: 'Split it, for example into one file an entity.',
}
const trim: Text = { fr: 'N’y gardez que ce qui doit être lu.', en: 'Keep in it only what has to be read.' }
const asCsv: Text = { fr: 'Enregistrez la feuille en CSV.', en: 'Save the sheet as CSV.' }

/** What is counted, and the remedy. */
const limits: Record<Exclude<keyof typeof datasetLimits, 'titleRows'>, [Text, Text]> = {
  bytes: [{ fr: 'Mo', en: 'MB' }, split],
  rows: [{ fr: 'lignes', en: 'rows' }, split],
  columns: [{ fr: 'colonnes', en: 'columns' }, trim],
  rowLength: [{ fr: 'caractères sur une ligne', en: 'characters in one row' }, askAgain],
  unpackedBytes: [{ fr: 'Mo par feuille décompressée', en: 'MB for a sheet once unpacked' }, asCsv],
  workbookTextBytes: [{ fr: 'Mo de textes décompressés', en: 'MB of texts once unpacked' }, asCsv],
  sheets: [{ fr: 'feuilles', en: 'sheets' }, trim],
  tableRows: [{ fr: 'lignes pour une table ou une courbe', en: 'rows for a table or a curve' }, trim],
}

export function pastLimit(limit: keyof typeof limits): Wording {
  const [unit, remedy] = limits[limit]
  const most = datasetLimits[limit] / (/bytes$/i.test(limit) ? 2 ** 20 : 1)
  return wording(
    'dataset_too_large',
    `Ce fichier dépasse la limite de ${formatNumber(most, 'fr')} ${unit.fr}. ${remedy.fr}`,
    `This file is past the limit of ${formatNumber(most, 'en')} ${unit.en}. ${remedy.en}`,
  )
}

export const unknownEncoding = (name: string): Wording =>
  wording(
    'unknown_encoding',
    `La clé \`encoding\` vaut ${quoted(name, 'fr')}, qui n’est pas un encodage connu. Les plus courants sont utf-8, windows-1252, utf-16le et macintosh.`,
    `The \`encoding\` key says ${quoted(name, 'en')}, which is no known encoding. The usual ones are utf-8, windows-1252, utf-16le and macintosh.`,
  )

export const garbledText = (header: string): Wording =>
  wording(
    'garbled_text',
    `Les accents de l’en-tête ${quoted(header, 'fr')} sont altérés, et cette colonne passerait inaperçue : l’encodage du fichier n’est pas celui qu’il paraît.`,
    `The accents of the header ${quoted(header, 'en')} are garbled, so that column would go unnoticed: the file’s encoding is not what it seems.`,
  )

export const brokenQuote = (row: number): Wording =>
  wording(
    'unclosed_quote',
    `Un guillemet (") ouvert à la ligne ${row} n’est pas refermé à la fin de sa cellule, qui avalerait les lignes suivantes. Retirez-le ou refermez-le.`,
    `A quote (") that opens on row ${row} is not closed at the end of its cell, which would swallow the rows after it. Remove it or close it.`,
  )

export function tooManyCells(row: number, separator: string): Wording {
  const mark =
    separator === '\t'
      ? { fr: 'une tabulation', en: 'a tab' }
      : { fr: `un ${quoted(separator, 'fr')}`, en: `a ${quoted(separator, 'en')}` }
  return wording(
    'too_many_cells',
    `La ligne ${row} a plus de cellules que l’en-tête : une valeur contient sans doute ${mark.fr}, qui décale les suivantes. Mettez-la entre guillemets, ou donnez un en-tête à chaque colonne.`,
    `Row ${row} has more cells than the header: a value probably holds ${mark.en}, which shifts those after it. Put it in quotes, or give every column a header.`,
  )
}

export const unknownSheet = (wanted: string, names: string[]): Wording =>
  wording(
    'unknown_sheet',
    `Le classeur n’a pas de feuille ${quoted(wanted, 'fr')}, mais ${quotedList(names).fr}.`,
    `The workbook has no sheet ${quoted(wanted, 'en')}. It has ${quotedList(names).en}.`,
  )

export const sheetsAlike = (names: string[]): Wording =>
  wording(
    'ambiguous_sheet',
    `Plusieurs feuilles peuvent convenir : ${quotedList(names).fr}. Laquelle faut-il lire ?`,
    `Several sheets may be the one: ${quotedList(names).en}. Which is to be read?`,
  )

export const hiddenSheet = (name: string): Wording =>
  wording(
    'ambiguous_sheet',
    `Seule la feuille masquée ${quoted(name, 'fr')} a les colonnes attendues. Faut-il la lire ?`,
    `Only the hidden sheet ${quoted(name, 'en')} has the expected columns. Is it to be read?`,
  )

export const sheetChoice = (sheet: string): Choice => ({ label: verbatim(sheet), patch: { sheet } })

export const damagedCanonical = wording(
  'damaged_dataset',
  'Ces données ne sont plus telles qu’Etalon les a écrites. Demandez une nouvelle copie de l’archive.',
  'This dataset is no longer as Etalon wrote it. Ask for a new copy of the archive.',
)

export const newerCanonical = wording(
  'newer_format',
  'Ces données ont été écrites par une version plus récente d’Etalon. Installez-la pour les ouvrir.',
  'This dataset was written by a later version of Etalon. Install that version to open it.',
)
