import Papa from 'papaparse'
import { datasetLimits } from '../../model/datasets/limits.ts'
import { brokenQuote, pastLimit } from '../../messages/datasets/files.ts'
import { isBlankRow, type Batch } from '../cells/cell.ts'
import type { Context } from '../context.ts'
import type { Sheet } from './sheet.ts'

/** The comma comes last, since decimals and names hold it too. */
const separators = [';', '\t', '|', ',']

/** Small enough for a chunk's cells to die young, which is what keeps the garbage collector cheap. */
const CHUNK = 32_768

/** The text as each separator would split it: the header tells which is right. */
export function textSheets(context: Context, text: string): Sheet[] {
  const start = text.slice(0, CHUNK)
  const stated = /^"?sep=(.)"?[;,\t]*(?:\r\n|\r|\n)/i.exec(start)
  const present = stated ? [stated[1]] : separators.filter((separator) => start.includes(separator))
  // Excel hides the `sep=` line, so it has no row number.
  const body = stated ? text.slice(stated[0].length) : text
  return (present.length > 0 ? present : [';']).map((separator) => ({
    name: null,
    hidden: false,
    separator,
    batches: (glance = false) => batches(context, body, separator, glance),
    merges: [],
    hiddenRows: [],
  }))
}

function* batches(context: Context, text: string, separator: string, glance: boolean): Generator<Batch> {
  const parser = new Papa.Parser({ delimiter: separator, newline: '\n', fastMode: false })
  // Old exports end with the control character that once marked the end of a file.
  const length = text.endsWith('\x1a') ? text.length - 1 : text.length
  let pending = ''
  let row = 0
  for (let from = 0; from < length;) {
    let to = Math.min(length, from + (glance ? CHUNK / 8 : CHUNK) + pending.length)
    if (text[to - 1] === '\r' && text[to] === '\n') to++
    const piece = text.slice(from, to)
    // `join` makes one flat string, which is quicker to search than the pair that `+` would make.
    const chunk = [pending, piece.includes('\r') ? piece.replace(/\r\n?/g, '\n') : piece].join('')
    const last = to >= length
    const parsed: Papa.ParseResult<string[]> = parser.parse(last && !chunk.endsWith('\n') ? `${chunk}\n` : chunk, 0, !last)
    pending = chunk.slice(parsed.meta.cursor)
    from = to

    const broken = glance || !chunk.includes('"') ? -1 : firstBrokenRow(parsed, separator)
    if (broken >= 0) throw context.problem(brokenQuote(row + broken + 1), row + broken + 1)
    const batch: Batch = { rows: [], numbers: [] }
    for (const cells of parsed.data) {
      row++
      if (isBlankRow(cells)) continue
      if (cells.length > datasetLimits.columns && !isBlankRow(cells.splice(datasetLimits.columns))) {
        throw context.problem(pastLimit('columns'), row)
      }
      batch.rows.push(cells)
      batch.numbers.push(row)
    }
    if (row > datasetLimits.rows) throw context.problem(pastLimit('rows'))
    // A little too many costs less than too few.
    if (row === parsed.data.length)
      batch.expected = Math.min(datasetLimits.rows, Math.ceil((1.03 * batch.rows.length * length) / to))
    yield batch
    if (pending.length > datasetLimits.rowLength) {
      if (glance) return
      throw context.problem(pending.includes('"') ? brokenQuote(row + 1) : pastLimit('rowLength'), row + 1)
    }
  }
}

/** The index of the first row with a stray quote, or -1. An error in the unfinished last row waits for the next chunk. */
function firstBrokenRow({ data, errors }: Papa.ParseResult<string[]>, separator: string): number {
  const error = errors.find(({ row = 0 }) => row < data.length)
  if (error) return error.row ?? 0
  return data.findIndex((cells) => cells.some((cell) => swallowsRows(cell, cells.length, separator)))
}

/** Two stray quotes, rows apart, are valid CSV: one cell that holds every employee between them. */
function swallowsRows(cell: string, width: number, separator: string): boolean {
  if (width < 2 || cell.length < Math.max(width, 20) || !cell.includes('\n')) return false
  const pieces = cell.split(separator)
  return pieces.length >= width && pieces.filter((piece) => /^[\d\s/.,:-]+$/.test(piece) && /\d/.test(piece)).length >= 2
}
