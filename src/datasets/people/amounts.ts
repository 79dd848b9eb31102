import { decimalChoice, decimalNote, eitherNumber } from '../../messages/datasets/values.ts'
import { cellText, numberIn, type Cell } from '../cells/cell.ts'
import { marks, readNumber, type Mark } from '../cells/numbers.ts'
import type { Context } from '../context.ts'
import { Column, keep, withRoom, type Kept } from './column.ts'

/** Sixteen digits are a bank number in the wrong column, whatever the currency. */
const NO_AMOUNT = 1e15

export class AmountColumn extends Column<Float64Array> {
  values = new Float64Array(0)
  /** The column that gives the same amount for another period, and what converts its values. */
  twin: { column: AmountColumn; convert: (value: number) => number } | null = null
  /** The indexes of the cells such as `1,234`, by the mark that they hold. */
  private readonly either: Record<Mark, number[]> = { ',': [], '.': [] }
  /** How many other cells show each mark to be the decimal one. */
  private commas = 0
  private points = 0
  /** The currencies that cells show, and each row's 1-based rank among them. Empty while no cell shows one. */
  readonly currencies: string[] = []
  private currencyRanks = new Uint8Array(0)

  read(rows: Cell[][], start: number, room: number): void {
    const values = (this.values = withRoom(this.values, room, NaN))
    for (let offset = 0; offset < rows.length; offset++) {
      const cell = rows[offset][this.position] ?? ''
      // Most cells are digits alone, and fifteen of them are exact.
      const whole = typeof cell === 'string' && cell !== '' && cell.length <= 15 ? numberIn(cell, 0, cell.length) : -1
      values[start + offset] = whole >= 0 ? whole : this.readOther(start + offset, cell)
    }
  }

  private readOther(index: number, cell: Cell): number {
    const written = readNumber(cell)
    if (written === null || written.per !== 1 || Math.abs(written.value) >= NO_AMOUNT) {
      this.refuse(index, cell)
      return NaN
    }
    if (written.currency) {
      this.currencyRanks = withRoom(this.currencyRanks, this.values.length)
      this.currencyRanks[index] = this.currencies.indexOf(written.currency) + 1 || this.currencies.push(written.currency)
    }
    if (written.either) this.either[written.mark!].push(index)
    else if (written.mark === ',') this.commas++
    else if (written.mark === '.') this.points++
    return written.value
  }

  private shownMark(): Mark | undefined {
    if (this.commas > 0 === this.points > 0) return undefined
    const mark = this.commas > 0 ? ',' : '.'
    // One mistyped `350,00` among many `350,000` must not divide them all by a thousand.
    return this.either[mark].length > 30 * (this.commas + this.points) ? undefined : mark
  }

  /** Decides what `1,234` means. `counts` is false for a cell that will be corrected or left out. */
  settle(context: Context, header: string, rows: Int32Array, counts: (index: number) => boolean): void {
    const decimal = context.settings.decimal ?? this.shownMark()
    const mark = marks.find((each) => this.either[each].some(counts))
    if (mark && !decimal) {
      const index = this.either[mark].find(counts)!
      const text = String(Math.abs(this.values[index])).replace(/(?=\d{3}$)/, mark)
      throw context.question(
        eitherNumber(header, text, rows[index]),
        'decimal',
        marks.map((each) => decimalChoice(each, text)),
        rows[index],
      )
    }
    if (!decimal) return
    if (mark) context.note(decimalNote(header, decimal, context.settings.decimal !== undefined))
    for (const index of this.either[decimal]) this.values[index] /= 1000
  }

  currencyAt(index: number): string | undefined {
    const rank = this.currencyRanks[index]
    return rank > 0 ? this.currencies[rank - 1] : undefined
  }

  /** Fifteen digits undo the rounding of the product, so that 640.1 thousands are exactly 640,100. */
  multiply(index: number, factor: number): void {
    const product = this.values[index] * factor
    this.values[index] = Number.isInteger(product) ? product : Number(product.toPrecision(15))
  }

  spoil(index: number, text: string): void {
    this.values[index] = NaN
    this.refuse(index, text)
  }

  /** Adds another column, where the settings name several for one field. */
  absorb(other: AmountColumn): void {
    other.values.forEach((value, index) => {
      if (other.has(index) && !this.unreadable.has(index)) this.values[index] = (this.values[index] || 0) + value
    })
    for (const [index, text] of other.unreadable) this.spoil(index, text)
  }

  override show(index: number): string {
    return this.twin?.column.unreadable.get(index) ?? super.show(index)
  }

  override has(index: number): boolean {
    return index < this.values.length && !Number.isNaN(this.values[index])
  }

  value(index: number): string {
    if (this.has(index)) return String(this.values[index])
    return this.twin?.column.has(index) ? String(this.twin.convert(this.twin.column.values[index])) : ''
  }

  protected write(index: number, text: string): boolean {
    const written = readNumber(cellText(text))
    this.values = withRoom(this.values, index + 1, NaN)
    this.values[index] = written?.value ?? NaN
    if (this.twin) {
      this.twin.column.values.fill(NaN, index, index + 1)
      this.twin.column.unreadable.delete(index)
    }
    return written !== null && !written.either && written.per === 1
  }

  finish(kept: Kept): Float64Array {
    const values = keep(this.values, kept, NaN)
    if (!this.twin || this.twin.column.values.length === 0) return values
    const { convert } = this.twin
    const others = keep(this.twin.column.values, kept, NaN)
    return values.map((value, index) => (Number.isNaN(value) ? convert(others[index]) : value))
  }
}
