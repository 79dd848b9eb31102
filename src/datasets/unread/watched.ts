import { NO_DAY, type Day } from '../../model/day.ts'
import { cellText, detached, isNoValue, remembering, type Cell } from '../cells/cell.ts'
import { dayOf, formOf, isPlaceholder, readCommonDate, readDate, SERIAL, type WrittenDay } from '../cells/dates.ts'
import { withRoom } from '../people/column.ts'

/** Past so many values, a column that has a new one every other row is no status. Any column is let go at the second number. */
const MANY_VALUES = 250
const MOST_VALUES = 20_000

/** From here on, a date says that there is none. */
export const NEVER: Day = 2099_00_00

/** One of a column's values, with the rows that hold it. */
export interface Held {
  cell: Cell
  /** `''` for every way of writing nothing. */
  text: string
  code: number
  count: number
  /** The index of the first. */
  first: number
}

interface Dating {
  /** Whether dates in this column could change a figure. */
  matters(): boolean
  /** Whether the file writes its dates as bare numbers. */
  hasSerials(): boolean
}

/** A date, if the cell plainly is one. Software marks "no date" with the first or the last day of its calendar. */
function dateIn(cell: Cell, hasSerials: boolean): WrittenDay {
  const written = readDate(cell)
  if (written <= 0 || (formOf(written) === SERIAL && !hasSerials)) return written === NO_DAY ? NO_DAY : -1
  return isPlaceholder(dayOf(written)) || dayOf(written) >= NEVER ? NO_DAY : written
}

/**
 * A column that is not read, kept at the cost of one look-up a cell: its distinct values, and which of them each row holds.
 * Names and amounts are soon let go, having shown what they are. Dates are kept to the end.
 */
export class Watched {
  readonly position: number
  /** How many rows the codes cover. */
  size = 0
  private readonly cells: Cell[] = ['']
  private readonly known = new Map<string | number, number>()
  private codes = new Uint16Array(0)
  private isFull = false
  /** Once a column of dates is full. */
  private days: Int32Array | undefined
  private readonly dating: Dating
  private readonly dateIn = (cell: Cell): WrittenDay => dateIn(cell, this.dating.hasSerials())
  private readonly dateInText = remembering(this.dateIn)

  constructor(position: number, dating: Dating) {
    this.position = position
    this.dating = dating
  }

  /** Whether the codes stop short of the last row. */
  get isPartial(): boolean {
    return this.isFull
  }

  get isEmpty(): boolean {
    return this.cells.length === 1
  }

  read(rows: Cell[][], start: number): void {
    if (!this.isFull) this.readCodes(rows, start)
    else if (this.days) this.readDays(rows, start)
  }

  private readCodes(rows: Cell[][], start: number): void {
    const { cells, known, position } = this
    const codes = (this.codes = withRoom(this.codes, start + rows.length))
    let code = 0
    for (let offset = 0; offset < rows.length; offset++) {
      const cell = rows[offset][position] ?? ''
      if (cell === '') continue
      // Most cells repeat the one above, and comparing costs less than looking up.
      if (cell !== cells[code]) {
        const key = typeof cell === 'string' ? cell : cell.value
        code = known.get(key) ?? cells.push(typeof cell === 'string' ? detached(cell) : cell) - 1
        if (code === cells.length - 1) known.set(key, code)
      }
      codes[start + offset] = code
    }
    this.size = start + rows.length
    this.isFull = cells.length > MOST_VALUES || (cells.length > MANY_VALUES && cells.length > this.size / 2)
    if (!this.isFull) return
    this.known.clear()
    if (this.dating.matters()) this.days = this.dates()
  }

  private readDays(rows: Cell[][], start: number): void {
    const days = (this.days = withRoom(this.days!, start + rows.length))
    for (let offset = 0; offset < rows.length; offset++) {
      const cell = rows[offset][this.position] ?? ''
      if (cell === '') continue
      const common = typeof cell === 'string' ? readCommonDate(cell) : 0
      const isUsual = common > 0 && dayOf(common) > 1902_00_00 && dayOf(common) < NEVER
      days[start + offset] = isUsual ? common : typeof cell === 'string' ? this.dateInText(cell) : this.dateIn(cell)
    }
  }

  /** Whether any cell passes a test, which costs nothing like a pass over the rows. */
  holds(test: (text: string) => boolean): boolean {
    return this.cells.some((cell) => cell !== '' && test(cellText(cell)))
  }

  codeAt(index: number): number {
    return this.codes[index]
  }

  /** The values of the rows that count, the commonest first. */
  values(counts: (index: number) => boolean): Held[] {
    const held = this.cells.map((cell, code): Held => ({ cell, text: '', code, count: 0, first: -1 }))
    for (let index = this.size - 1; index >= 0; index--) {
      if (!counts(index)) continue
      held[this.codes[index]].count++
      held[this.codes[index]].first = index
    }
    const text = (cell: Cell): string => (isNoValue(cellText(cell)) ? '' : cellText(cell))
    return held
      .flatMap((each) => (each.count > 0 ? [{ ...each, text: text(each.cell) }] : []))
      .toSorted((a, b) => b.count - a.count)
  }

  /** Each row's date, 0 or less where it has none, if this is a column of dates. A few words may stand among them, but no number. */
  dates(): Int32Array | undefined {
    if (this.days) return this.days
    const written = this.cells.map((cell) =>
      typeof cell !== 'string' || /\d/.test(cell) ? this.dateIn(cell) : cell === '' ? NO_DAY : -1,
    )
    const others = this.cells.filter((_, code) => written[code] < 0)
    const count = written.filter((each) => each > 0).length
    const numbers = others.filter((cell) => /^[\d\s.,]+$/.test(cellText(cell))).length
    if (count === 0 || others.length > 3 + count / 5 || numbers > count / 5) return undefined
    return Int32Array.from(this.codes.subarray(0, this.size), (code) => written[code])
  }
}
