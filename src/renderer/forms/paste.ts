/** Lays a range copied from a spreadsheet into a table of the form. */
export type Cells = string[][]

export interface Position {
  row: number
  column: number
}

/** A single cell is not: the field takes it as it would any text. */
export const isRange = (text: string): boolean => /[\t\r\n]/.test(text.trim())

/** Several columns pasted into the first cell replace the table: rows left over from the old one would pass for part of the new. */
export function overlay(table: Cells, width: number, copied: Cells, { row, column }: Position): Cells {
  const kept = row === 0 && column === 0 && copied[0]?.length > 1 ? [] : table
  const cell = (line: number, place: number): string => copied[line - row]?.[place - column] ?? kept[line]?.[place] ?? ''
  const length = Math.max(kept.length, row + copied.length)
  return Array.from({ length }, (_row, line) => Array.from({ length: width }, (_cell, place) => cell(line, place)))
}
