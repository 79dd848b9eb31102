import { isExtra, ONLY_ENTITY, type Field, type Source, type UnreadableCell } from '../../model/datasets/dataset.ts'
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
  private readonly context: Context
  private readonly kind: People['kind']
  private readonly layout: Slot[]

  constructor(context: Context, kind: People['kind'], layout: Slot[], positions: Map<string, number>) {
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
    this.read = [...this.byField.values()].filter((column) => column.position >= 0)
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

  /** `strays` gives the rows that are nobody, by index, once the amounts are settled. */
  finish(source: Source, strays: () => Map<number, Stray> = () => new Map()): People {
    const { context, rows } = this
    const changes = new Changes(context, this)
    for (const column of [...this.amounts, ...this.read.filter((each) => each instanceof RateColumn)]) {
      const header = source.headers[column.field as Field] ?? column.field
      column.settle(context, header, rows, (index) => changes.leaves(column.field, index))
    }
    const nobody = new Map([...strays()].filter(([index]) => !changes.touches(index)).toSorted((a, b) => a[0] - b[0]))
    settleDays(context, this.days, rows, (field, index) => changes.leaves(field, index) && !nobody.has(index))
    for (const stray of new Set(nobody.values())) {
      context.note(
        leftOutNote(
          stray,
          [...nobody].flatMap(([index, each]) => (each === stray ? [rows[index]] : [])),
        ),
      )
    }
    const adjustments = changes.apply()

    const kept: Kept = { size: this.size, dropped: [...nobody.keys(), ...changes.excluded].toSorted((a, b) => a - b) }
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
