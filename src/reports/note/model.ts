/** The note as plain data, from which the document and the workbook are both laid out. */
import type { Language } from '../../model/text.ts'
import { sum } from './rounding.ts'

/** Amounts and counts are whole. */
export type NoteUnit = 'whole' | 'years' | 'rate'

export interface FigureRow {
  label: string
  /** Of IAS 19, unless it names another standard. */
  paragraph?: string
  /** One for each column. Null where there is none. */
  values: (number | null)[]
  /** In place of its columns'. */
  unit?: NoteUnit
  /** For a total, the rows above it that it adds up. */
  adds?: FigureRow[]
}

export interface FigureTable {
  kind: 'figures'
  title: string
  columns: { title: string; unit?: NoteUnit }[]
  rows: FigureRow[]
}

export type NoteBlock =
  | { kind: 'heading'; text: string; level: 1 | 2 }
  | { kind: 'paragraph'; text: string; look?: 'strong' | 'note' }
  | { kind: 'list'; items: string[] }
  /** What the entity must write itself. */
  | { kind: 'blank'; text: string }
  | { kind: 'words'; titles: string[]; rows: string[][] }
  | FigureTable

export interface Note {
  language: Language
  title: string
  subtitle: string
  footer: string
  /** Each is a sheet of the workbook. */
  parts: { name: string; blocks: NoteBlock[] }[]
}

export const totalRow = (label: string, adds: FigureRow[], paragraph?: string): FigureRow => ({
  label,
  paragraph,
  values: adds[0].values.map((_, column) => sum(adds.map(({ values }) => values[column] ?? 0))),
  adds,
})

/** The rows, then their total. */
export const totalled = (label: string, rows: FigureRow[], paragraph?: string): FigureRow[] => [
  ...rows,
  totalRow(label, rows, paragraph),
]
