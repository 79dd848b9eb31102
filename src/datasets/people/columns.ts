import {
  isExtra,
  ONLY_ENTITY,
  type Adjustment,
  type DateOrder,
  type Field,
  type Source,
  type UnreadableCell,
} from '../../model/datasets/dataset.ts'
import { emptyEntityNote, leftOutNote, type Stray } from '../../messages/datasets/notes.ts'
import type { Batch } from '../cells/cell.ts'
import type { CodeField } from '../cells/codes.ts'
import type { Context } from '../context.ts'
import { assemble, type People, type Slot, type Stored } from '../layout.ts'
import { Changes } from './adjust.ts'
import { AmountColumn } from './amounts.ts'
import { IdColumn, keep, withRoom, type Column, type Kept } from './column.ts'
import { DayColumn, settleDays } from './days.ts'
import { AgeColumn, RateColumn } from './measures.ts'
import { CodeColumn, LabelColumn } from './names.ts'

/** How many of the sorted `values` are below `value`. */
function rankIn(values: ArrayLike<number>, size: number, value: number): number {
  let [low, high] = [0, size]
  while (low < high) {
    const middle = (low + high) >> 1
    if (values[middle] < value) low = middle + 1
    else high = middle
  }
  return low
}

/** What the rest of the file has to say of the columns, in the order in which it is heard. */
interface Review {
  /** The rows that are nobody, by index, once the amounts are settled. */
  strays?(): Map<number, Stray>
  /** Leaves rows out and changes units, before the corrections. `stands` is false for a cell that is corrected or left out. */
  convert?(stands: (field: string, index: number) => boolean): void
  /** Has the last word, on the corrected values. */
  check?(): void
}

/** A dataset of people while it is being read. */
export class Columns {
  readonly id: IdColumn
  readonly byField = new Map<string, Column>()
  /** The columns that the file has, and those of them that hold each type. */
  readonly read: Column[]
  readonly days: DayColumn[]
  readonly amounts: AmountColumn[]
  readonly codes: CodeColumn[]
  /** Excel's number for each index. */
  rows = new Int32Array(0)
  size = 0
  /** 1 for a row that is left out. Known from the start of `finish`. */
  dropped = new Uint8Array(0)
  dateOrder: DateOrder | undefined
  private readonly context: Context
  private readonly kind: People['kind']
  private readonly layout: Slot[]

  /** `further` gives the other columns of a field that has several dates or amounts. */
  constructor(
    context: Context,
    kind: People['kind'],
    layout: Slot[],
    positions: Map<string, number>,
    further: [field: string, position: number][] = [],
  ) {
    this.context = context
    this.kind = kind
    this.layout = layout
    const at = (field: string): number => positions.get(field) ?? -1
    this.id = new IdColumn('id', at('id'))
    this.byField.set('id', this.id)
    for (const [field, , type] of layout) {
      if (type === 'day') this.byField.set(field, new DayColumn(context, field, at(field)))
      else if (type === 'code') this.byField.set(field, new CodeColumn(context, field as CodeField, at(field)))
      else if (type === 'label') this.byField.set(field, new LabelColumn(context, field, at(field)))
      else if (field === 'retirement_age') this.byField.set(field, new AgeColumn(field, at(field)))
      else if (isExtra(field)) this.byField.set(field, new RateColumn(field, at(field)))
      else this.byField.set(field, new AmountColumn(field, at(field)))
    }
    if (kind === 'census') {
      const monthly = this.byField.get('monthly_salary') as AmountColumn
      const annual = new AmountColumn('annual_salary', at('annual_salary'))
      monthly.twin = { column: annual, convert: (salary) => salary / 12 }
      annual.twin = { column: monthly, convert: (salary) => salary * 12 }
      this.byField.set('annual_salary', annual)
    }
    const others = further.map(([field, position]) =>
      field.endsWith('date') ? new DayColumn(context, field, position) : new AmountColumn(field, position),
    )
    this.read = [...this.byField.values(), ...others].filter((column) => column.position >= 0)
    this.days = this.read.filter((column) => column instanceof DayColumn)
    this.amounts = this.read.filter((column) => column instanceof AmountColumn)
    this.codes = this.read.filter((column) => column instanceof CodeColumn)
  }

  add({ rows, numbers, expected = 0 }: Batch): void {
    const room = Math.max(expected, this.size + rows.length)
    for (const column of this.read) column.read(rows, this.size, room)
    this.rows = withRoom(this.rows, room)
    this.rows.set(numbers, this.size)
    this.size += rows.length
  }

  /** The index of the first row with that number or a later one. */
  indexOfRow(row: number): number {
    return rankIn(this.rows, this.size, row)
  }

  isSomebody(index: number): boolean {
    const telling = [...this.days, ...this.codes]
    return telling.length > 0 ? telling.some((column) => column.has(index)) : /\d/.test(this.id.ids[index])
  }

  /** Decides what the cells mean, and corrects them. */
  private settle(source: Source, review: Review): Adjustment[] {
    const { context, rows } = this
    const changes = new Changes(context, this)
    const dropped = (this.dropped = new Uint8Array(this.size))
    for (const index of changes.excluded) dropped[index] = 1
    for (const column of [...this.amounts, ...this.read.filter((each) => each instanceof RateColumn)]) {
      const header = source.headers[column.field as Field] ?? column.field
      column.settle(context, header, rows, (index) => changes.leaves(column.field, index))
    }
    const nobody = [...(review.strays?.() ?? [])].filter(([index]) => !changes.touches(index)).toSorted((a, b) => a[0] - b[0])
    for (const [index] of nobody) dropped[index] = 1
    const stands = (field: string, index: number): boolean => !dropped[index] && changes.leaves(field, index)
    this.dateOrder = settleDays(context, this.days, rows, stands)
    for (const stray of new Set(nobody.map(([, each]) => each))) {
      context.note(
        leftOutNote(
          stray,
          nobody.flatMap(([index, each]) => (each === stray ? [rows[index]] : [])),
        ),
      )
    }
    const others = this.read.filter((column) => this.byField.get(column.field) !== column)
    for (const other of others) if (other instanceof DayColumn) (this.byField.get(other.field) as DayColumn).absorb(other)
    review.convert?.(stands)
    for (const other of others) if (other instanceof AmountColumn) (this.byField.get(other.field) as AmountColumn).absorb(other)
    const adjustments = changes.apply()
    this.refuseIdleValues()
    review.check?.()
    return adjustments
  }

  private refuseIdleValues(): void {
    const { values = {} } = this.context.settings
    for (const field of this.size > 0 ? Object.keys(values) : []) {
      const column = this.byField.get(field) as CodeColumn | LabelColumn | undefined
      const rest = Object.fromEntries(Object.entries(values).filter(([each]) => each !== field))
      if (!column?.meanings.isUsed) this.context.refuseIdle('values', field, rest)
    }
  }

  finish(source: Source, review: Review = {}): People {
    const { context, rows } = this
    const adjustments = this.settle(source, review)
    const kept: Kept = { size: this.size, dropped: [] }
    for (let index = -1; (index = this.dropped.indexOf(1, index + 1)) >= 0;) kept.dropped.push(index)
    const unreadable = this.unreadable(kept.dropped)
    const values = this.layout.map(([field]) => this.byField.get(field)!.finish(kept) as Stored['values'])
    const ids = this.id.finish(kept)
    const common = {
      size: ids.length,
      ids,
      rows: keep(rows, kept),
      sources: [source],
      unreadable,
      adjustments,
      notes: context.notes,
    }
    const dataset = assemble(this.kind, common, this.layout, values)
    const namesNoEntity =
      dataset.kind === 'census' && dataset.entity.labels.join() === '' && unreadable.every(({ field }) => field !== 'entity')
    if (namesNoEntity) dataset.entity.labels.fill(ONLY_ENTITY)
    if (namesNoEntity && dataset.size > 0 && source.headers.entity) context.note(emptyEntityNote(source.headers.entity))
    return dataset
  }

  private unreadable(dropped: number[]): UnreadableCell[] {
    const cells: UnreadableCell[] = []
    for (const column of this.byField.values()) {
      for (const [index, text] of column.unreadable) {
        const before = rankIn(dropped, dropped.length, index)
        if (dropped[before] !== index) cells.push({ index: index - before, field: column.field as Field, text })
      }
    }
    return cells.sort((a, b) => a.index - b.index)
  }
}
