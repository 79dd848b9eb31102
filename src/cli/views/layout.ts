import { andMore } from '../../messages/terminal.ts'
import type { Language, Text } from '../../model/text.ts'
import type { Line } from '../terminal.ts'

/** Aligns columns: the first `textColumns` to the left, and figures to the right. */
export function table(rows: string[][], textColumns = 1): string[] {
  const widths: number[] = []
  for (const row of rows) row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)))
  const pad = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(widths[column]) : cell.padStart(widths[column])
  return rows.map((row) => row.map(pad).join('  ').trimEnd())
}

export const indent = (lines: string[]): string[] => lines.map((line) => `  ${line}`)

/** Nothing where there are no lines. */
export function section(title: Text | string, lines: string[], language: Language): Line[] {
  return lines.length === 0
    ? []
    : ['', { text: typeof title === 'string' ? title : title[language], style: 'bold' }, ...indent(lines)]
}

export const abridged = (items: string[], most: number): string =>
  items.slice(0, most).join(', ') + (items.length > most ? ', …' : '')

/** Says how many of `total` the lines leave out, and which command shows them. */
export function withRest(lines: string[], total: number, language: Language, command?: string): string[] {
  return total > lines.length ? [...lines, andMore(total - lines.length, command)[language]] : lines
}
