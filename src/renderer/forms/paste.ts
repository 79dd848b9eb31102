/** Lays a range copied from a spreadsheet into a table of the form. What does not fit is refused whole, never cut. */
import { pasteTooWide, pasteUnknownHeader } from '../../messages/app/forms.ts'
import { fieldNames } from '../../messages/terms.ts'
import type { Field } from '../../model/datasets/dataset.ts'
import { fold, languages, type Text } from '../../model/text.ts'

export type Cells = string[][]

export interface Position {
  row: number
  column: number
}

type Pasted = { cells: Cells } | { refusal: Text }

/** Null for a single cell, which the field takes as it would any text. */
export function copiedCells(text: string): Cells | null {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim() !== '')
  const cells = lines.map((line) => line.split('\t').map((cell) => cell.trim()))
  return cells.flat().length > 1 ? cells : null
}

const widthOf = (cells: Cells): number => cells.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0)

/** Several columns pasted into the first cell replace the table: rows left over from the old one would pass for part of the new. */
export function overlay(table: Cells, width: number, copied: Cells, { row, column }: Position): Pasted {
  const given = widthOf(copied)
  if (column + given > width) return { refusal: pasteTooWide(given, width - column) }
  const kept = row === 0 && column === 0 && given > 1 ? [] : table
  const cell = (line: number, place: number): string => {
    const isCovered = place >= column && place < column + given && copied[line - row] !== undefined
    return (isCovered ? copied[line - row][place - column] : kept[line]?.[place]) ?? ''
  }
  const length = Math.max(kept.length, row + copied.length)
  return { cells: Array.from({ length }, (_row, line) => Array.from({ length: width }, (_cell, place) => cell(line, place))) }
}

/** Keys and their values, upright and without headers. */
export function scaleCells(copied: Cells): Cells {
  const isLying = copied.length === 2 && widthOf(copied) > 2
  const upright = isLying ? Array.from({ length: widthOf(copied) }, (_, place) => copied.map((row) => row[place] ?? '')) : copied
  const isHeader = upright.length > 1 && upright[0].every((cell) => cell === '' || (/\p{L}/u.test(cell) && !/^\d/.test(cell)))
  return isHeader ? upright.slice(1) : upright
}

/** The field of each copied column, where the first row is one of headers. */
export function headedFields(header: string[], fields: readonly Field[]): { fields: Field[] } | { refusal: Text } | null {
  const namesOf = (field: Field): string[] => [field, ...languages.map((language) => fold(fieldNames[field][language]))]
  const named = header.slice(0, widthOf([header])).map((cell) => fields.find((field) => namesOf(field).includes(fold(cell))))
  if (named.every((field) => field === undefined)) return null
  const unknown = named.findIndex((field, place) => field === undefined || named.indexOf(field) < place)
  return unknown < 0 ? { fields: named as Field[] } : { refusal: pasteUnknownHeader(header[unknown]) }
}
