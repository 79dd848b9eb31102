import { countCodes } from '../model/datasets/dataset.ts'
import { byCodeUnit } from '../model/text.ts'

export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const list = map.get(key)
  if (list) list.push(value)
  else map.set(key, [value])
}

/** A record that is safe for any name, in an order that owes nothing to the order of rows. */
export function byName<V>(entries: [string, V][]): Record<string, V> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => byCodeUnit(a, b)))
}

export function zeros<K extends string>(keys: readonly K[]): Record<K, number> {
  return Object.fromEntries(keys.map((key) => [key, 0])) as Record<K, number>
}

/** Fills `target` with `values` at each of `indexes`, and with `absent` where an index is -1. */
export function gather<T extends Float64Array | Int32Array | Uint8Array>(
  target: T,
  values: T,
  indexes: ArrayLike<number>,
  absent = 0,
): T {
  for (let at = 0; at < indexes.length; at++) target[at] = indexes[at] < 0 ? absent : values[indexes[at]]
  return target
}

/** Rows sorted into classes: `classOf` holds each row's class, and `firstRows` one row of each class. */
export interface Classes {
  classOf: Int32Array
  firstRows: number[]
}

/** Classes of the rows that share both codes. `second` stays below `secondCount`. */
export function classify(first: Int32Array, second: Int32Array, secondCount: number): Classes {
  const classOf = new Int32Array(first.length)
  const firstRows: number[] = []
  const known: number[] = []
  for (let row = 0; row < first.length; row++) {
    classOf[row] = known[first[row] * secondCount + second[row]] ??= firstRows.push(row) - 1
  }
  return { classOf, firstRows }
}

export function everyRow(size: number): Int32Array {
  const rows = new Int32Array(size)
  for (let row = 0; row < size; row++) rows[row] = row
  return rows
}

/** Writes each row at the `next` place of its part. */
function place(rows: Int32Array, next: Int32Array, classOf: Int32Array, partOfClass: Int32Array): void {
  for (let row = 0; row < classOf.length; row++) {
    const part = partOfClass[classOf[row]]
    if (part >= 0) rows[next[part]++] = row
  }
}

/** The rows of each part, in order. A class whose part is -1 is in none. */
export function partition(classOf: Int32Array, partOfClass: number[], parts: number): Int32Array[] {
  if (parts === 1 && partOfClass.every((part) => part === 0)) return [everyRow(classOf.length)]
  const starts = new Int32Array(parts + 1)
  countCodes(classOf, partOfClass.length).forEach((size, rank) => {
    if (partOfClass[rank] >= 0) starts[partOfClass[rank] + 1] += size
  })
  for (let part = 1; part <= parts; part++) starts[part] += starts[part - 1]
  const rows = new Int32Array(starts[parts])
  place(rows, starts.slice(), classOf, Int32Array.from(partOfClass))
  return Array.from({ length: parts }, (_, part) => rows.subarray(starts[part], starts[part + 1]))
}

export function sum(values: Float64Array): number {
  let total = 0
  for (let row = 0; row < values.length; row++) total += values[row]
  return total
}
