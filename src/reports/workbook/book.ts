/** A workbook written as a stream, in which text is never anything but text. Only this file knows the library. */
import type { Writable } from 'node:stream'
import { setImmediate, setTimeout } from 'node:timers/promises'
import ExcelJS, { type AddWorksheetOptions, type CellValue, type Style, type Worksheet } from 'devextreme-exceljs-fork'
import { columnLetter } from '../../datasets/cells/cell.ts'
import { tooManyRows } from '../../messages/reports/failures.ts'
import { Problem } from '../../model/failure.ts'
import { saveOutput, stopIfAborted } from '../output.ts'

/** Excel's limit, less the header. */
const MOST_ROWS = 1_048_575
const LONGEST_TEXT = 32_767
/** Compression takes one piece at each turn of the event loop. With longer turns, rows would pile up before it. */
const CELLS_A_TURN = 200
const ROWS_A_REPORT = 500

const numberFormats = {
  text: '@',
  plain: 'General',
  count: '#,##0',
  amount: '#,##0.00',
  years: '0.0000',
  factor: '0.000000',
  rate: '0.000%',
  tenths: '0.0',
  share: '0.0%',
  day: 'yyyy-mm-dd',
}
export type Format = keyof typeof numberFormats

const fill = (argb: string): Style['fill'] => ({ type: 'pattern', pattern: 'solid', fgColor: { argb } })
const font = { name: 'Calibri', size: 11 }

const edge = { style: 'thin', color: { argb: 'FF8FA9CF' } } as const
const wrapped = { wrapText: true, vertical: 'top' } as const
const LINE_POINTS = 15

const looks = {
  plain: {},
  strong: { font: { ...font, bold: true } },
  wrapped: { alignment: wrapped },
  total: { font: { ...font, bold: true }, alignment: wrapped, fill: fill('FFEEF2F8'), border: { top: { style: 'thin' } } },
  label: { font: { ...font, bold: true }, alignment: { horizontal: 'right' } },
  title: { font: { ...font, size: 14, bold: true } },
  note: { font: { ...font, italic: true, color: { argb: 'FF596273' } } },
  input: { font: { ...font, color: { argb: 'FF0000FF' } }, fill: fill('FFEAF1FB') },
  /** An empty cell to fill in. */
  answer: {
    font: { ...font, color: { argb: 'FF0000FF' } },
    fill: fill('FFDCE9FB'),
    border: { top: edge, bottom: edge, left: edge, right: edge },
  },
  link: { font: { ...font, underline: true, color: { argb: 'FF23406E' } } },
  given: { alignment: { horizontal: 'left' } },
  section: { font: { ...font, size: 12, bold: true, color: { argb: 'FF23406E' } } },
  header: { font: { ...font, bold: true, color: { argb: 'FFFFFFFF' } }, fill: fill('FF23406E') },
} satisfies Record<string, Partial<Style>>
export type Look = keyof typeof looks

const styles = new Map<string, Partial<Style>>()

/** The library works a style out once for each object that it meets, so cells share theirs. */
function styleOf(format: Format, look: Look = 'plain'): Partial<Style> {
  const key = `${format} ${look}`
  const header = { wrapText: true, vertical: 'middle', horizontal: format === 'text' ? 'left' : 'right' } as const
  if (!styles.has(key))
    styles.set(key, { numFmt: numberFormats[format], ...looks[look], ...(look === 'header' && { alignment: header }) })
  return styles.get(key)!
}

/** A formula is stored with its value, for readers that do not calculate. Only Etalon's own code makes one. */
export interface Formula {
  formula: string
  result: number | string
}

export type Value = string | number | Date | Formula | null
export type Cell = [value: Value, format: Format, look?: Look]

export const isFormula = (value: Value): value is Formula => typeof value === 'object' && value !== null && 'formula' in value

/** A workbook spells `_xHHHH_` what XML cannot hold, so text that already looks like that has its own `_` spelt so too. */
const unstorable = /_(?=x[0-9A-Fa-f]{4}_)|[^\P{Cc}\n\t]|\p{Cs}|[\ufffe\uffff]/gu

function storedText(whole: string): CellValue {
  const plain = whole.slice(0, LONGEST_TEXT)
  const text = plain.replace(unstorable, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`)
  // LibreOffice reads that spelling only in rich text.
  return text === plain ? text : { richText: [{ text }] }
}

function addRow(sheet: Worksheet, values: Value[], own: Partial<Style>[], height?: number): number {
  const row = sheet.addRow([])
  if (height) row.height = height
  values.forEach((value, rank) => {
    const cell = row.getCell(rank + 1)
    cell.value = typeof value === 'string' ? storedText(value) : value
    // Excel does not calculate in a cell formatted as text.
    cell.style = isFormula(value) && own[rank].numFmt === numberFormats.text ? styleOf('plain') : own[rank]
  })
  row.commit()
  return row.number
}

/** Spreadsheets do not all fit a row to its wrapped text, so its lines are reckoned from the width, in characters. */
const linesOf = (text: string, width: number): number =>
  text.split('\n').reduce((total, line) => total + (Math.ceil(line.length / width) || 1), 0)

/** Undefined where one line is enough. */
function heightOf(cells: Cell[], widths: number[]): number | undefined {
  const lines = cells.map(([value, format, look], rank) =>
    typeof value === 'string' && styleOf(format, look).alignment?.wrapText ? linesOf(value, widths[rank]) : 1,
  )
  return lines.some((count) => count > 1) ? LINE_POINTS * Math.max(...lines) : undefined
}

function addParagraph(sheet: Worksheet, widths: number[], text: string, look?: Look): void {
  const style = { ...styleOf('plain', look), alignment: wrapped }
  const scale = (style.font?.size ?? font.size) / font.size
  const lines = linesOf(text, widths.reduce((total, width) => total + width, 0) / scale)
  const row = sheet.addRow([storedText(text)])
  sheet.mergeCells(row.number, 1, row.number, widths.length)
  row.getCell(1).style = style
  row.height = LINE_POINTS * scale * lines
  row.commit()
}

/** A sheet that is laid out line by line. */
export interface Sheet {
  readonly name: string
  /** Gives the number of the row that it adds. */
  line(...cells: Cell[]): number
  /** Text across all the columns, on as many lines as it needs. */
  paragraph(text: string, look?: Look): void
}

export interface Heading {
  title: string
  format: Format
  width?: number
  /** `input` marks a column that the reader fills in. */
  look?: Look
}

export function refuseTooManyRows(rows: number): void {
  if (rows > MOST_ROWS) throw new Problem(tooManyRows(rows, MOST_ROWS))
}

export interface WorkbookWatch {
  signal?: AbortSignal
  onProgress?: (done: number, total: number) => void
}

type Writer = InstanceType<typeof ExcelJS.stream.xlsx.WorkbookWriter>

/** Sheets are written one after the other: starting one ends the one before. */
export class Book {
  private readonly writer: Writer
  private readonly stream: Writable
  private readonly watch: WorkbookWatch
  private current?: Worksheet

  constructor(writer: Writer, stream: Writable, watch: WorkbookWatch) {
    this.writer = writer
    this.stream = stream
    this.watch = watch
  }

  sheet(name: string, widths: number[], orientation: 'portrait' | 'landscape' = 'portrait'): Sheet {
    const sheet = this.start(name, widths, [{ showGridLines: false }], orientation)
    return {
      name,
      paragraph: (text, look) => addParagraph(sheet, widths, text, look),
      line: (...cells) =>
        addRow(
          sheet,
          cells.map(([value]) => value),
          cells.map(([, format, look]) => styleOf(format, look)),
          heightOf(cells, widths),
        ),
    }
  }

  /** One sheet of `size` rows under a header. It pauses now and then, so that the process stays responsive. */
  async table(name: string, headings: Heading[], size: number, rowAt: (index: number) => Value[]): Promise<void> {
    refuseTooManyRows(size)
    const widths = headings.map(({ width = 18 }) => width)
    const sheet = this.start(name, widths, [{ state: 'frozen', xSplit: 1, ySplit: 1 }], 'landscape')
    sheet.autoFilter = { from: { row: 1, column: 1 }, to: { row: size + 1, column: headings.length } }
    addRow(
      sheet,
      headings.map(({ title }) => title),
      headings.map(({ format }) => styleOf(format === 'text' ? 'text' : 'plain', 'header')),
      46,
    )
    const own = headings.map(({ format, look }) => styleOf(format, look))
    const rowsATurn = Math.ceil(CELLS_A_TURN / headings.length)
    for (let index = 0; index < size; index++) {
      addRow(sheet, rowAt(index), own)
      if (index % rowsATurn === 0) await this.pause()
      if (index % ROWS_A_REPORT === 0) this.watch.onProgress?.(index, size)
    }
  }

  /** Gives a name, for formulas to use, to some rows of one column. Columns count from 0, and rows as the sheet shows them. */
  name(name: string, sheet: string, column: number, first: number, last = first): void {
    const letter = columnLetter(column)
    this.writer.definedNames.add(`'${sheet}'!$${letter}$${first}:$${letter}$${last}`, name)
  }

  private start(
    name: string,
    widths: number[],
    views: AddWorksheetOptions['views'],
    orientation: 'portrait' | 'landscape',
  ): Worksheet {
    this.current?.commit()
    this.current = this.writer.addWorksheet(name, {
      views,
      pageSetup: { paperSize: 9, orientation, fitToPage: true, fitToHeight: 0 },
    })
    this.current.columns = widths.map((width) => ({ width }))
    return this.current
  }

  /** The library never waits for the disk. */
  async pause(): Promise<void> {
    await setImmediate()
    while (this.stream.writableNeedDrain && !this.watch.signal?.aborted) await setTimeout(1)
    stopIfAborted(this.watch.signal)
  }
}

export function writeWorkbook(file: string, watch: WorkbookWatch, fillIn: (book: Book) => Promise<void> | void): Promise<void> {
  return saveOutput({ path: file, kind: 'xlsx' }, async (stream) => {
    const writer = new ExcelJS.stream.xlsx.WorkbookWriter({ stream, useStyles: true, zip: { zlib: { level: 1 } } })
    writer.creator = writer.lastModifiedBy = 'Etalon'
    const broken = new AbortController()
    stream.once('close', () => broken.abort())
    await fillIn(new Book(writer, stream, { ...watch, signal: AbortSignal.any([broken.signal, watch.signal ?? broken.signal]) }))
    await writer.commit()
  })
}
