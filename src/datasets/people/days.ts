import { dateOrders, type DateOrder } from '../../model/datasets/dataset.ts'
import { dayOfMonth, isoDay, monthOf, NO_DAY, UNREADABLE_DAY, yearOf, type Day } from '../../model/day.ts'
import * as say from '../../messages/datasets/values.ts'
import { remembering, type Cell } from '../cells/cell.ts'
import {
  DATE_CELL,
  DAY_FIRST,
  dayAfter,
  dayOf,
  EITHER_ORDER,
  formOf,
  isEvening,
  isPlaceholder,
  MONTH_FIRST,
  readCommonDate,
  readDateNumber,
  readDateText,
  SERIAL,
  swapDayAndMonth,
  type WrittenDay,
} from '../cells/dates.ts'
import type { Context } from '../context.ts'
import { Column, keep, withRoom, type Kept } from './column.ts'

/** `2025-12-31`, or `25-12-31` while the century is not settled. */
export function dayText(day: Day): string {
  return isoDay(day).slice(yearOf(day) < 100 ? 2 : 0)
}

export class DayColumn extends Column<Int32Array> {
  /** Each with the way it was written, until `settle`. */
  private days = new Int32Array(0)
  /** One bit for each way that is met. */
  private forms = 0
  /** The way that the settings rule out. */
  private readonly refused: number
  private readonly from1904: boolean
  /** Whether most rows may have no such date. A birth in 1900 is left to be found implausible. */
  private readonly isOptional: boolean
  /** The indexes of the cells that `isEvening`. */
  readonly evenings: number[] = []
  private readonly readText: (text: string) => WrittenDay

  constructor({ settings, from1904 }: Context, field: string, position: number) {
    super(field, position)
    this.isOptional = ['service_date', 'exit_date', 'retirement_date'].includes(field)
    this.refused = settings.date_order === undefined ? -1 : settings.date_order === 'dmy' ? MONTH_FIRST : DAY_FIRST
    this.from1904 = settings.date_system === undefined ? from1904 : settings.date_system === '1904'
    this.readText = remembering((text) => readDateText(text, this.from1904))
  }

  read(rows: Cell[][], start: number, room: number): void {
    const days = (this.days = withRoom(this.days, room))
    let { forms } = this
    for (let offset = 0; offset < rows.length; offset++) {
      const cell = rows[offset][this.position] ?? ''
      if (cell === '') continue
      let written = typeof cell === 'string' ? readCommonDate(cell) : readDateNumber(cell, this.from1904)
      if (written <= 0 && typeof cell === 'string') written = this.readText(cell)
      if (written === UNREADABLE_DAY || formOf(written) === this.refused) {
        written = UNREADABLE_DAY
        this.refuse(start + offset, cell)
      }
      if (this.isOptional && isPlaceholder(dayOf(written))) written = NO_DAY
      if (written > 0 && isEvening(cell)) this.evenings.push(start + offset)
      forms |= 1 << formOf(written)
      days[start + offset] = written
    }
    this.forms = forms
  }

  /** The first cell written that way among those that count, or -1. */
  first(form: number, counts: (index: number) => boolean): number {
    return this.forms & (1 << form) ? this.days.findIndex((written, index) => formOf(written) === form && counts(index)) : -1
  }

  /** A cell that has its year last, with its parts in the order of the file. */
  asWritten(index: number): string {
    const [day, month, year] = dayText(dayOf(this.days[index])).split('-').toReversed()
    return (formOf(this.days[index]) === MONTH_FIRST ? [month, day, year] : [day, month, year]).join('/')
  }

  /**
   * Excel, given dates in the order that it does not expect, swaps those that it can and leaves the others as text.
   * The mark of it is that no date cell has a day above 12, and every text has.
   */
  looksSwapped(): boolean {
    const texts = (1 << DAY_FIRST) | (1 << MONTH_FIRST)
    if (!(this.forms & texts) || this.forms & ((1 << EITHER_ORDER) | (1 << SERIAL)) || !this.canSwap()) return false
    const cells = this.days.filter((written) => formOf(written) === DATE_CELL).map(dayOf)
    return cells.length >= 4 && cells.some((day) => dayOfMonth(day) > 1 && dayOfMonth(day) !== monthOf(day))
  }

  private canSwap(): boolean {
    return this.forms & (1 << DATE_CELL)
      ? this.days.every((each) => formOf(each) !== DATE_CELL || dayOfMonth(dayOf(each)) <= 12)
      : false
  }

  settle(order: DateOrder | undefined, swapCells: boolean, isDayEarly: boolean): void {
    this.settleOrder(order, swapCells)
    if (isDayEarly) for (const index of this.evenings) this.days[index] = dayAfter(this.days[index])
  }

  private settleOrder(order: DateOrder | undefined, swapCells: boolean): void {
    if (this.forms <= 1) return
    const swapped = (order === 'mdy' ? 1 << EITHER_ORDER : 0) | (swapCells && this.canSwap() ? 1 << DATE_CELL : 0)
    const { days } = this
    for (let index = 0; index < days.length; index++) {
      days[index] = swapped & (1 << formOf(days[index])) ? swapDayAndMonth(dayOf(days[index])) : dayOf(days[index])
    }
  }

  /** Whether some of its dates are bare numbers. */
  get hasSerials(): boolean {
    return (this.forms & (1 << SERIAL)) !== 0
  }

  /** Once settled. */
  at(index: number): Day {
    return this.days[index] ?? NO_DAY
  }

  /** Takes the earlier date of each row, where the settings name several columns for one field. */
  absorb(other: DayColumn): void {
    other.days.forEach((day, index) => {
      if (day !== NO_DAY && (this.days[index] === NO_DAY || day < this.days[index])) this.days[index] = day
    })
    for (const [index, text] of other.unreadable) this.unreadable.set(index, text)
  }

  override has(index: number): boolean {
    return this.days[index] > 0
  }

  value(index: number): string {
    return this.has(index) ? dayText(dayOf(this.days[index])) : ''
  }

  protected write(index: number, text: string): boolean {
    const written = readDateText(text, false)
    this.days = withRoom(this.days, index + 1)
    this.days[index] = dayOf(written)
    return written !== UNREADABLE_DAY && formOf(written) !== MONTH_FIRST && formOf(written) !== SERIAL
  }

  finish(kept: Kept): Int32Array {
    return keep(this.days, kept)
  }
}

/** Decides, for the whole file, what `03/04/1990` means. `counts` is false for a cell that will be corrected or left out. */
export function settleDays(
  context: Context,
  columns: DayColumn[],
  rows: Int32Array,
  counts: (field: string, index: number) => boolean,
): DateOrder | undefined {
  const example = (form: number): say.Example | undefined => {
    for (const column of columns) {
      const index = column.first(form, (each) => counts(column.field, each))
      if (index >= 0) return { text: column.asWritten(index), row: rows[index] }
    }
  }
  const [either, dayFirst, monthFirst] = [EITHER_ORDER, DAY_FIRST, MONTH_FIRST].map(example)
  const choices = (): ReturnType<typeof say.orderChoice>[] => dateOrders.map(say.orderChoice)
  if (dayFirst && monthFirst)
    throw context.question(say.bothOrders(dayFirst, monthFirst), 'date_order', choices(), monthFirst.row)
  const { date_order: stated, swapped_dates: swapCells, date_system: system, day_early: isDayEarly } = context.settings
  const order = stated ?? (dayFirst ? 'dmy' : monthFirst ? 'mdy' : context.corpusDateOrder)
  if (either && !order) throw context.question(say.eitherOrder(either), 'date_order', choices(), either.row)
  if (either && order) context.note(say.orderNote(order, stated ? 'settings' : (dayFirst ?? monthFirst ?? 'corpus')))

  const suspect = swapCells === undefined && columns.find((column) => column.looksSwapped())
  if (suspect) throw context.question(say.swappedDates(suspect.field), 'swapped_dates', [true, false].map(say.swapChoice))
  if (swapCells) context.note(say.swappedNote)
  if (example(SERIAL)) context.note(say.serialNote(system))
  const late = columns.flatMap(({ field, evenings }) => evenings.find((index) => counts(field, index)) ?? [])
  if (late.length > 0 && isDayEarly === undefined)
    throw context.question(say.eveningDates(rows[late[0]]), 'day_early', [true, false].map(say.dayEarlyChoice), rows[late[0]])
  if (isDayEarly) context.note(say.dayEarlyNote)
  if (isDayEarly && columns.every(({ evenings }) => evenings.length === 0)) context.refuseIdle('day_early')
  for (const column of columns) column.settle(order, swapCells ?? false, isDayEarly ?? false)
  return order
}
