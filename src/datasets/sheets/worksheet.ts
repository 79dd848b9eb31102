import { datasetLimits } from '../../model/datasets/limits.ts'
import { notATable, pastLimit } from '../../messages/datasets/files.ts'
import { columnPosition, isBlankRow, type Batch, type Cell, type NumberFormat } from '../cells/cell.ts'
import { isoSerial } from '../cells/serial.ts'
import type { Context } from '../context.ts'
import { RichText, unescaped, type Attributes, type Parts, type XmlVisitor } from './parts.ts'
import type { Sheet } from './sheet.ts'

export interface Workbook {
  context: Context
  parts: Parts
  strings: string[]
  formats: NumberFormat[]
  general: NumberFormat
  /** Whether it asks to be calculated when opened, as the libraries do that store 0 for every formula. */
  recalculates: boolean
}

export function worksheet(workbook: Workbook, { name, hidden, path }: { name: string; hidden: boolean; path: string }): Sheet {
  const sheet: Sheet = {
    name,
    hidden,
    separator: null,
    merges: [],
    hiddenRows: [],
    async *batches() {
      sheet.merges = []
      sheet.hiddenRows = []
      const visitor = new RowVisitor(workbook, sheet)
      for await (const _ of workbook.parts.stream(path, visitor, 'unpackedBytes')) yield visitor.take()
    },
  }
  return sheet
}

class RowVisitor implements XmlVisitor {
  private readonly workbook: Workbook
  private readonly sheet: Sheet
  private readonly inline = new RichText()
  private batch: Batch = { rows: [], numbers: [] }
  private row = 0
  private rowIsHidden = false
  private cells: Cell[] = []
  private position = -1
  private cell: Attributes = {}
  private inside = ''
  private value = ''
  private hasValue = false
  private formula: string | null = null

  constructor(workbook: Workbook, sheet: Sheet) {
    this.workbook = workbook
    this.sheet = sheet
  }

  take(): Batch {
    const { batch } = this
    this.batch = { rows: [], numbers: [] }
    return batch
  }

  open(tag: string, attributes: () => Attributes): void {
    this.inside = tag
    if (tag === 'v') this.hasValue = true
    else if (tag === 'c') {
      this.cell = attributes()
      this.position = this.cell.r === undefined ? this.position + 1 : columnPosition(this.cell.r)
      this.value = ''
      this.hasValue = false
      this.formula = null
    } else if (tag === 'row') this.openRow(attributes())
    else if (tag === 'f') this.formula = ''
    else if (tag === 'mergeCell') this.merge(attributes().ref ?? '')
    else this.inline.open(tag)
  }

  text(text: string): void {
    if (this.inside === 'v') this.value += text
    else if (this.inside === 'f') this.formula += text
    else this.inline.add(text)
  }

  close(tag: string): void {
    this.inside = ''
    if (tag === 'v') return
    if (tag === 'c') this.closeCell()
    else if (tag !== 'row') this.inline.close(tag)
    else if (!isBlankRow(this.cells)) {
      this.batch.rows.push(this.cells)
      this.batch.numbers.push(this.row)
      if (this.rowIsHidden) this.sheet.hiddenRows.push(this.row)
    }
  }

  private openRow({ r, hidden }: Attributes): void {
    const row = r === undefined ? this.row + 1 : Number(r)
    if (!(row > this.row)) throw this.workbook.context.problem(notATable('damaged'))
    if (row > datasetLimits.rows) throw this.workbook.context.problem(pastLimit('rows'))
    this.row = row
    this.rowIsHidden = hidden === '1' || hidden === 'true'
    this.cells = []
    this.position = -1
  }

  private merge(range: string): void {
    const [firstRow, lastRow] = (range.match(/\d+/g) ?? []).map(Number)
    if (lastRow > firstRow) this.sheet.merges.push({ position: columnPosition(range), firstRow, lastRow })
  }

  private closeCell(): void {
    const cell = this.content()
    if (cell === '') return
    if (this.position >= datasetLimits.columns) throw this.workbook.context.problem(pastLimit('columns'), this.row)
    while (this.cells.length < this.position) this.cells.push('')
    this.cells[this.position] = cell
  }

  private content(): Cell {
    const { value, formula, workbook } = this
    const type = this.cell.t ?? 'n'
    if (type === 'inlineStr') return this.inline.take() || value
    if (formula !== null) {
      // A formula that gives an empty text has a value all the same, which is empty.
      const isEmptyText = type === 'str' && this.hasValue && !workbook.recalculates
      if (value === '' ? !isEmptyText : value === '0' && workbook.recalculates) return `=${formula || '…'}`
    }
    if (value === '') return ''
    if (type === 'n') {
      const number = Number(value)
      return Number.isFinite(number)
        ? { value: number, format: workbook.formats[Number(this.cell.s ?? 0)] ?? workbook.general }
        : value
    }
    if (type === 'b') return value === '1' || value === 'true' ? 'TRUE' : 'FALSE'
    if (type === 'd' && isoSerial(value) >= 0) return { value: isoSerial(value), format: { kind: 'date', from1904: false } }
    if (type !== 's') return unescaped(value)
    const shared = workbook.strings[Number(value)]
    if (shared === undefined) throw workbook.context.problem(notATable('damaged'))
    return shared
  }
}
