import { datasetLimits } from '../../model/datasets/limits.ts'
import { fold } from '../../model/text.ts'
import { sheetChoice, unknownSheet } from '../../messages/datasets/files.ts'
import { cellText, type Batch, type Cell } from '../cells/cell.ts'
import { readDate } from '../cells/dates.ts'
import type { Context } from '../context.ts'
import type { Sheet } from '../sheets/sheet.ts'
import type { Match, Matcher } from './match.ts'
import { isHint, isMultiple } from './words.ts'

/** A sheet and the row that best passes for its header. */
export interface Table {
  sheet: Sheet
  /** The sheet's first rows. */
  head: Batch
  headers: string[]
  /** The same unless the header takes two rows; 0 where there is none. */
  headerRow: number
  lastHeaderRow: number
  match: Match
}

export interface Located {
  table: Table
  /** The sheets among which the user has to choose, if any. */
  rivals: Table[]
}

/** How many rows under the header help to tell what a column holds. */
const SAMPLE = 50
/** No titles fill so many cells: past that, the search for a header is reading data. */
const TITLE_CELLS = 4000

async function headOf(sheet: Sheet, headerRow = 0): Promise<Batch> {
  const head: Batch = { rows: [], numbers: [] }
  let pastHeader = 0
  for await (const { rows, numbers } of sheet.batches(true)) {
    for (const [index, cells] of rows.entries()) {
      if (numbers[index] < headerRow && head.rows.length >= datasetLimits.titleRows) continue
      head.rows.push(cells)
      head.numbers.push(numbers[index])
      if (numbers[index] >= headerRow && ++pastHeader === datasetLimits.titleRows + SAMPLE) return head
    }
  }
  return head
}

const filled = (cells: Cell[]): number => cells.filter((cell) => cell !== '').length

/** Two rows as one header. A merged cell of the upper row is empty but for its first column. */
function stacked(upper: string[], lower: string[], matcher: Matcher): string[] {
  let spanning = ''
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, position) => {
    const [top = '', bottom = ''] = [upper[position], lower[position]]
    if (top !== '' || bottom === '') spanning = top
    const both = `${spanning} ${bottom}`.trim()
    if (matcher.knows(both)) return both
    if (isHint(bottom) && !isMultiple(bottom)) return top
    return top === '' || matcher.knows(bottom) ? bottom : both
  })
}

/** Whether the row under a header that fits gives its units, or divides one of its columns, as `Hommes` and `Femmes` under `lx`. */
function refines(upper: string[], lower: string[], { used }: Match): boolean {
  if (lower.every((text) => text === '' || isHint(text))) return true
  const isDivided = (position: number): boolean => !upper[position + 1] && !!lower[position + 1]
  const subtitled = [...used].filter((position) => lower[position] && !isHint(lower[position]))
  return subtitled.length > 0 && subtitled.every(isDivided)
}

function tableAt(sheet: Sheet, head: Batch, index: number, matcher: Matcher): Table {
  const table = (headers: string[], last: number): Table => ({
    sheet,
    head,
    headers,
    headerRow: head.numbers[index] ?? 0,
    lastHeaderRow: head.numbers[last] ?? 0,
    match: matcher.match(headers, head.rows.slice(last + 1, last + 1 + SAMPLE)),
  })
  const [upper, lower] = [index, index + 1].map((at) => (head.rows[at] ?? []).map(cellText))
  const single = table(upper, index)
  const mayContinue = head.numbers[index + 1] === head.numbers[index] + 1 && filled(upper) > 1
  if (!mayContinue || lower.some((text) => /^[\d\s/.,:-]*\d$/.test(text))) return single
  const double = table(stacked(upper, lower, matcher), index + 1)
  const best = Math.max(single.match.score, table(lower, index + 1).match.score)
  return double.match.score > best || (single.match.fits && refines(upper, lower, single.match)) ? double : single
}

/** Failing a fit, what is most like a header: the most fields, then the most cells. */
function closest(tables: Table[]): Table {
  const worth = ({ match, headers }: Table): number => match.score * 1e4 + (filled(headers) || headers.length)
  return tables.reduce((best, table) => (worth(table) > worth(best) ? table : best))
}

/** The first row that fits is the header, so that no earlier table is passed over as titles. */
async function tableOf(sheet: Sheet, matcher: Matcher, headerRow: number | undefined): Promise<Table> {
  const head = await headOf(sheet, headerRow)
  if (headerRow === 0) {
    const headers = Array<string>(Math.max(0, ...head.rows.map((cells) => cells.length))).fill('')
    return { sheet, head, headers, headerRow, lastHeaderRow: 0, match: matcher.match(headers, []) }
  }
  if (headerRow !== undefined) {
    const index = head.numbers.indexOf(headerRow)
    return tableAt(sheet, head, index < 0 ? head.rows.length : index, matcher)
  }
  const tables: Table[] = []
  let cells = 0
  do {
    const table = tableAt(sheet, head, tables.length, matcher)
    if (table.match.fits) return table
    tables.push(table)
    cells += filled(table.headers)
  } while (tables.length < Math.min(head.rows.length, datasetLimits.titleRows) && cells < TITLE_CELLS)
  return closest(tables)
}

/** Whether a column that is not recognised could be that field's. A sheet of children or of leavers has none. */
function mayHold({ head, lastHeaderRow, match }: Table, field: string): boolean {
  const suits = (cell: Cell): boolean => (field.endsWith('date') ? readDate(cell) > 0 : cell !== '')
  return head.rows.some(
    (cells, index) => head.numbers[index] > lastHeaderRow && cells.some((cell, at) => !match.used.has(at) && suits(cell)),
  )
}

export async function locate(context: Context, sheets: Sheet[], matcher: Matcher): Promise<Located> {
  const { sheet: wanted, header_row: headerRow } = context.settings
  const isText = sheets[0].name === null
  const candidates = isText || wanted === undefined ? sheets : sheets.filter(({ name }) => fold(name!) === fold(wanted))
  if (candidates.length === 0) {
    const names = sheets.map(({ name }) => name!)
    throw context.question(unknownSheet(wanted!, names), 'sheet', names.map(sheetChoice))
  }
  const tables: Table[] = []
  for (const sheet of candidates) {
    const table = await tableOf(sheet, matcher, headerRow)
    if (isText && table.match.fits) return { table, rivals: [] }
    tables.push(table)
  }
  if (isText || tables.length === 1) {
    const table = closest(tables)
    // A stray quote in a title, or a row past the limit, swallows the header: a strict reading of the start names that cause.
    if (!table.match.fits) for await (const { rows } of table.sheet.batches()) if (rows.length > 0) break
    return { table, rivals: [] }
  }

  const fitting = tables.filter(({ match }) => match.fits)
  const hasRows = ({ head, lastHeaderRow }: Table): boolean => head.numbers.at(-1)! > lastHeaderRow
  const withRows = fitting.filter(hasRows)
  const visible = withRows.filter(({ sheet }) => !sheet.hidden)
  if (visible.length === 1) {
    // The sheet that is meant may be one that a single unknown header keeps from fitting.
    const isNear = ({ match, sheet }: Table): boolean =>
      !sheet.hidden && match.lacks.length === 1 && match.score >= Math.max(3, visible[0].match.score - 1)
    const near = tables.filter((table) => isNear(table) && mayHold(table, table.match.lacks[0]))
    return { table: visible[0], rivals: near.length > 0 ? [...visible, ...near] : [] }
  }
  // A hidden sheet is never read unasked: it is as likely to be last year's.
  if (withRows.length > 0) return { table: visible[0] ?? withRows[0], rivals: withRows }
  return { table: closest(fitting.length > 0 ? fitting : tables), rivals: [] }
}
