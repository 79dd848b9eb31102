/** A workbook written as a stream, in which text is never anything but text. */
import type { Writable } from 'node:stream'
import { setImmediate, setTimeout } from 'node:timers/promises'
import type { CellValue, Style, Worksheet } from 'exceljs'
import WorkbookWriter from 'exceljs/lib/stream/xlsx/workbook-writer.js'
import { tooManyRows } from '../../messages/reports/failures.ts'
import { Problem } from '../../model/failure.ts'
import { stopIfAborted, writeWhole } from '../output.ts'

/** Excel's limit, less the header. */
const MOST_ROWS = 1_048_575
const LONGEST_TEXT = 32_767
const ROWS_A_TURN = 500
const MOST_BYTES_WAITING = 2 ** 23

const numberFormats = {
  text: '@',
  plain: 'General',
  count: '#,##0',
  amount: '#,##0.00',
  years: '0.0000',
  factor: '0.000000',
  rate: '0.000%',
  day: 'yyyy-mm-dd',
}
export type Format = keyof typeof numberFormats

const fill = (argb: string): Style['fill'] => ({ type: 'pattern', pattern: 'solid', fgColor: { argb } })
const font = { name: 'Calibri', size: 11 }

const looks = {
  plain: {},
  strong: { font: { ...font, bold: true } },
  label: { font: { ...font, bold: true }, alignment: { horizontal: 'right' } },
  title: { font: { ...font, size: 14, bold: true } },
  note: { font: { ...font, italic: true, color: { argb: 'FF596273' } } },
  input: { font: { ...font, color: { argb: 'FF0000FF' } }, fill: fill('FFEAF1FB') },
  header: { font: { ...font, bold: true, color: { argb: 'FFFFFFFF' } }, fill: fill('FF23406E') },
} satisfies Record<string, Partial<Style>>
type Look = keyof typeof looks

const styles = new Map<string, Partial<Style>>()

/** The library works a style out once for each object that it meets, so cells share theirs. */
export function styleOf(format: Format, look: Look = 'plain'): Partial<Style> {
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
export type Styled = [value: Value, style: Partial<Style>]

export const isFormula = (value: Value): value is Formula => typeof value === 'object' && value !== null && 'formula' in value

/** A workbook spells `_xHHHH_` what XML cannot hold, so text that already looks like that has its own `_` spelt so too. */
const unstorable = /_(?=x[0-9A-Fa-f]{4}_)|[^\P{Cc}\n\t]|\p{Cs}|[\ufffe\uffff]/gu

function storedText(whole: string): CellValue {
  const plain = whole.slice(0, LONGEST_TEXT)
  const text = plain.replace(unstorable, (unit) => `_x${unit.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`)
  // LibreOffice reads that spelling only in rich text.
  return text === plain ? text : { richText: [{ text }] }
}

export function addRow(sheet: Worksheet, cells: Styled[], height?: number): number {
  const row = sheet.addRow([])
  if (height) row.height = height
  cells.forEach(([value, style], rank) => {
    const cell = row.getCell(rank + 1)
    cell.value = typeof value === 'string' ? storedText(value) : value
    cell.style = style
    if (!isFormula(value)) return
    // The library drops a result of 0 or of empty text, and Excel does not calculate in a cell formatted as text.
    cell.model.result = value.result
    if (style.numFmt === numberFormats.text) cell.style = styleOf('plain')
  })
  row.commit()
  return row.number
}

export interface Heading {
  title: string
  format: Format
  width?: number
}

export function refuseTooManyRows(rows: number): void {
  if (rows > MOST_ROWS) throw new Problem(tooManyRows(rows, MOST_ROWS))
}

export interface WorkbookWatch {
  signal?: AbortSignal
  onProgress?: (done: number, total: number) => void
}

/** The library never waits for its own compression, so rows would pile up in memory unless this is watched. */
const bytesWaiting = (sheet: Worksheet): number =>
  (sheet as unknown as { stream: { pipes: Writable[] } }).stream.pipes[0].writableLength

export class Book {
  readonly writer: InstanceType<typeof WorkbookWriter>
  private readonly watch: WorkbookWatch

  constructor(writer: InstanceType<typeof WorkbookWriter>, watch: WorkbookWatch) {
    this.writer = writer
    this.watch = watch
  }

  sheet(name: string, widths: number[], frozen = false): Worksheet {
    const sheet = this.writer.addWorksheet(name, {
      views: [frozen ? { state: 'frozen', xSplit: 1, ySplit: 1 } : { showGridLines: false }],
      pageSetup: { paperSize: 9, orientation: frozen ? 'landscape' : 'portrait', fitToPage: true, fitToHeight: 0 },
    })
    sheet.columns = widths.map((width) => ({ width }))
    return sheet
  }

  /** One sheet of `size` rows under a header. It pauses now and then, so that the process stays responsive. */
  async table(name: string, headings: Heading[], size: number, rowAt: (index: number) => Value[]): Promise<void> {
    const sheet = this.sheet(
      name,
      headings.map(({ width = 18 }) => width),
      true,
    )
    sheet.autoFilter = { from: { row: 1, column: 1 }, to: { row: size + 1, column: headings.length } }
    addRow(
      sheet,
      headings.map(({ title, format }) => [title, styleOf(format === 'text' ? 'text' : 'plain', 'header')]),
      46,
    )
    const own = headings.map(({ format }) => styleOf(format))
    for (let index = 0; index < size; index++) {
      addRow(
        sheet,
        rowAt(index).map((value, rank) => [value, own[rank]]),
      )
      if (index % ROWS_A_TURN > 0) continue
      await setImmediate()
      while (bytesWaiting(sheet) > MOST_BYTES_WAITING && !this.watch.signal?.aborted) await setTimeout(5)
      stopIfAborted(this.watch.signal)
      this.watch.onProgress?.(index, size)
    }
    sheet.commit()
  }
}

/** A package under the library still calls `new Buffer`, about which Node would warn the user once. */
function quietly<T>(make: () => T): T {
  const { noDeprecation } = process
  Reflect.set(process, 'noDeprecation', true)
  const made = make()
  Reflect.set(process, 'noDeprecation', noDeprecation)
  return made
}

export function writeWorkbook(file: string, watch: WorkbookWatch, fillIn: (book: Book) => Promise<void>): Promise<void> {
  return writeWhole(file, async (stream) => {
    const writer = quietly(() => new WorkbookWriter({ stream, useStyles: true, zip: { zlib: { level: 1 } } }))
    writer.creator = writer.lastModifiedBy = 'Etalon'
    const broken = new AbortController()
    stream.once('close', () => broken.abort())
    await fillIn(new Book(writer, { ...watch, signal: AbortSignal.any([broken.signal, watch.signal ?? broken.signal]) }))
    await writer.commit()
  })
}
