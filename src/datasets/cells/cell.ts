import { isoDay } from '../../model/day.ts'
import { serialDay } from './serial.ts'

/** What a workbook's number format makes of a number. */
export interface NumberFormat {
  kind: 'plain' | 'date' | 'percent'
  /** Writes a whole number as a format such as `0000` or `"M"-000` shows it. */
  asCode?: (digits: string) => string
  /** The code of the currency that it shows. */
  currency?: string
  /** What it writes beside the figure as it stands, such as `k€`. */
  unit?: string
  /** Whether the workbook counts days from 1904. */
  from1904: boolean
}

export interface NumberCell {
  value: number
  format: NumberFormat
}

/** An error is its text (`#N/A`), and a formula that was never calculated is `=` and the formula. */
export type Cell = string | NumberCell

/** Rows that are not blank, and the number that Excel gives each. */
export interface Batch {
  rows: Cell[][]
  numbers: number[]
  /** About how many rows the whole sheet has, where its first batch can tell. */
  expected?: number
}

/** A cell much as its owner sees it. */
export function cellText(cell: Cell | undefined): string {
  if (cell === undefined) return ''
  if (typeof cell === 'string') return tidy(cell)
  const { value, format } = cell
  const day = format.kind === 'date' ? serialDay(value, format.from1904) : 0
  if (day > 0) return isoDay(day)
  if (format.kind === 'percent') return `${Number((value * 100).toPrecision(15))}%`
  if (Number.isSafeInteger(value)) return format.asCode && value >= 0 ? format.asCode(String(value)) : String(value)
  return String(Number(value.toPrecision(15)))
}

/** Exports protect text from Excel as `="0012"` or `'0012`; quotes stay on a cell when a space came before them. */
const protectedText = /^=?"([^"]*)"$|^'(\d[^']*)$/
const invisible = /[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g

function tidy(text: string): string {
  const trimmed = text.replace(invisible, '').trim().normalize()
  const inner = protectedText.exec(trimmed)
  return inner ? (inner[1] ?? inner[2]).trim() : trimmed
}

/** Whether tidied text says that there is no value. */
export function isNothing(text: string): boolean {
  return /^(?:[-–—−]*|null|n\/a|\\N)$/i.test(text)
}

/** The same where the cell cannot be a name or a code, as `NA` may be. */
export function isNoValue(text: string): boolean {
  return isNothing(text) || /^(?:n\.?[ad]\.?|na[nt]|none|n[ée]ant|<na>)$/i.test(text)
}

/** Excel's errors in English and French, and formulas without a value. */
export function isBroken(text: string): boolean {
  return /^(?:#(?:N\/A|N\.A\.|[\p{L}_/0]+[!?]|#+)$|Err\s?:\s?\d{3}$|=.)/u.test(text)
}

/** The number that the characters from `from` to `to` make, or -1 unless all are digits. */
export function numberIn(text: string, from: number, to: number): number {
  let value = 0
  for (let at = from; at < to; at++) {
    const digit = text.charCodeAt(at) - 48
    if (digit < 0 || digit > 9) return -1
    value = value * 10 + digit
  }
  return value
}

export function isBlankRow(cells: Cell[]): boolean {
  for (let position = 0; position < cells.length; position++) {
    const cell = cells[position]
    if (
      typeof cell !== 'string' ||
      (cell !== '' && ((cell.charCodeAt(0) > 32 && cell.charCodeAt(0) < 127) || cell.trim() !== ''))
    )
      return false
  }
  return true
}

/** V8 keeps a substring of 13 characters or more as a view on its parent: this copy lets the file's text be freed. */
export function detached(text: string): string {
  return text.length < 13 ? text : ` ${text}`.slice(1)
}

/** Wraps `read` so that each distinct text is read once, in bounded memory. */
export function remembering<T>(read: (text: string) => T): (text: string) => T {
  const known = new Map<string, T>()
  return (text) => {
    let value = known.get(text)
    if (value === undefined) {
      value = read(text)
      if (known.size < 100_000) known.set(text, value)
    }
    return value
  }
}

export function columnLetter(position: number): string {
  const last = String.fromCharCode(65 + (position % 26))
  return position < 26 ? last : columnLetter(Math.floor(position / 26) - 1) + last
}

/** The position that `B` or `B12` names, from 0. */
export function columnPosition(reference: string): number {
  let position = 0
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) position = position * 26 + (reference.charCodeAt(at) & 31)
  return position - 1
}
