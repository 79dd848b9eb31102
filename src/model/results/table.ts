import type { Labels } from '../datasets/dataset.ts'
import { isoDay } from '../day.ts'

export const eventKinds = ['hire', 'exit', 'transfer', 'rehire'] as const

export interface CareerEvent {
  kind: (typeof eventKinds)[number]
  from: string | null
  to: string | null
  /** `2025-06-30`. */
  date: string | null
}

/** Where a row has no value, numbers hold `NaN`, days `NO_DAY` and labels `''`. Rows without events are not in the map. */
export type Column =
  | { type: 'number'; values: Float64Array }
  | { type: 'day'; values: Int32Array }
  | ({ type: 'label' } & Labels)
  | { type: 'events'; values: Map<number, CareerEvent[]> }

export type Cell = number | string | null | CareerEvent[]

/** One row an employee. */
export interface Table {
  ids: string[]
  columns: Record<string, Column>
}

export function cellAt(column: Column, index: number): Cell {
  switch (column.type) {
    case 'number':
      return Number.isNaN(column.values[index]) ? null : column.values[index]
    case 'day':
      return column.values[index] > 0 ? isoDay(column.values[index]) : null
    case 'label':
      return column.labels[column.codes[index]] || null
    case 'events':
      return column.values.get(index) ?? []
  }
}

export function rowAt(columns: Record<string, Column>, index: number): Record<string, Cell> {
  const row: Record<string, Cell> = {}
  for (const name in columns) row[name] = cellAt(columns[name], index)
  return row
}

/** Each row as a list: its id, then its cells. */
export function* listedRows(ids: string[], columns: Column[]): Generator<Cell[]> {
  for (let index = 0; index < ids.length; index++) {
    const row: Cell[] = [ids[index]]
    for (const column of columns) row.push(cellAt(column, index))
    yield row
  }
}
