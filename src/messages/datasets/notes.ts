/** What the reader chose or left out. A note gives row numbers and never what those rows hold, which may be names. */
import type { Language, Text } from '../../model/text.ts'
import { some, wording, type Wording } from './files.ts'
import { quoted } from '../format.ts'

export const rowList = (rows: number[]): Text => ({
  fr: `${rows.length > 1 ? 'lignes' : 'ligne'} ${some(rows, 'fr')}`,
  en: `${rows.length > 1 ? 'rows' : 'row'} ${some(rows, 'en')}`,
})

export const sheetNote = (name: string, sheets: number): Wording =>
  wording(
    'sheet',
    `Seule la feuille ${quoted(name, 'fr')} est lue, sur les ${sheets} du classeur.`,
    `Only the sheet ${quoted(name, 'en')} is read, of the workbook’s ${sheets}.`,
  )

export function headerRowNote(first: number, last: number): Wording {
  const where = rowList(first === last ? [first] : [first, last])
  return wording(
    'header_row',
    `En-tête : ${where.fr}. Rien n’est lu au-dessus.`,
    `Header: ${where.en}. Nothing above it is read.`,
  )
}

const strays = {
  total: wording('totals_row', 'Total écarté', 'Left out as a total'),
  header: wording('repeated_header', 'En-tête répété, écarté', 'Left out as a repeated header'),
  remark: wording('remark_row', 'Intertitre ou remarque sans données, écarté', 'Left out as a heading or remark with no data'),
}

/** A row that is no data. */
export type Stray = keyof typeof strays

export function leftOutNote(stray: Stray, rows: number[]): Wording {
  const { code, text } = strays[stray]
  return wording(code, `${text.fr} : ${rowList(rows).fr}.`, `${text.en}: ${rowList(rows).en}.`)
}

export const hiddenRowsNote = (rows: number[]): Wording =>
  wording(
    'hidden_rows',
    `Les lignes masquées ou filtrées sont lues comme les autres : ${rowList(rows).fr}.`,
    `Hidden or filtered rows are read like the others: ${rowList(rows).en}.`,
  )

export const mergedNote = (header: string): Wording =>
  wording(
    'merged_cells',
    `Dans ${quoted(header, 'fr')}, une cellule fusionnée vaut pour toutes ses lignes.`,
    `In ${quoted(header, 'en')}, a merged cell holds for each of its rows.`,
  )

export const emptyEntityNote = (header: string): Wording =>
  wording(
    'empty_entity',
    `La colonne ${quoted(header, 'fr')} est vide : tous les salariés forment une seule entité.`,
    `The column ${quoted(header, 'en')} is empty: all the employees make one entity.`,
  )

export const unaskedNote = (header: string): Wording =>
  wording(
    'unasked_column',
    `La colonne ${quoted(header, 'fr')} n’est pas lue : ni la base ni le régime ne la demandent.`,
    `The column ${quoted(header, 'en')} is not read: neither the basis nor the plan asks for it.`,
  )

/** `columns` gives each by its header or, failing that, by its letter. */
export function unreadNote(columns: { letter: string; header: string }[]): Wording {
  const list = (language: Language, word: string): string =>
    columns.map(({ letter, header }) => (header ? quoted(header.slice(0, 80), language) : `${word} ${letter}`)).join(', ')
  const s = columns.length > 1 ? 's' : ''
  return wording(
    'unread_columns',
    `Colonne${s} non lue${s} : ${list('fr', 'colonne')}.`,
    `Column${s} not read: ${list('en', 'column')}.`,
  )
}
