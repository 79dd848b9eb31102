import { cellText, detached, isBroken, isNothing, type Cell } from '../cells/cell.ts'

type Numbers = Int32Array | Float64Array | Uint8Array | Uint16Array

/** `values` with room for `size`, doubling so that a file is copied about once in all. */
export function withRoom<T extends Numbers>(values: T, size: number, empty = 0): T {
  if (size <= values.length) return values
  const grown = new (values.constructor as new (size: number) => T)(Math.max(size, values.length * 2))
  grown.set(values)
  if (empty !== 0) grown.fill(empty, values.length)
  return grown
}

/** The rows that stay: the first `size`, less the `dropped`, which are in order. */
export interface Kept {
  size: number
  dropped: number[]
}

export function keep<T extends Numbers>(values: T, { size, dropped }: Kept, empty = 0): T {
  const all = withRoom(values, size, empty)
  dropped.forEach((index, before) => all.copyWithin(index - before, index + 1, dropped[before + 1] ?? size))
  const kept = all.subarray(0, size - dropped.length)
  return (kept.length < 0.9 * all.length ? kept.slice() : kept) as T
}

/** One field's values as they are read. Each kind of column has its own loop over a batch, which keeps that loop fast. */
export abstract class Column<Values = unknown> {
  readonly field: string
  /** In the row; -1 where the file has no such column. */
  readonly position: number
  /** The text of the cells that cannot be read, by index. */
  readonly unreadable = new Map<number, string>()

  constructor(field: string, position: number) {
    this.field = field
    this.position = position
  }

  /** Reads a batch whose first row has the index `start`, making room for that many rows in all. */
  abstract read(rows: Cell[][], start: number, room: number): void
  /** The value as a manifest would write it, or `''`. */
  abstract value(index: number): string
  /** Replaces a value by one written as in a manifest; false if that cannot be read. */
  protected abstract write(index: number, text: string): boolean
  abstract finish(kept: Kept): Values

  has(index: number): boolean {
    return this.value(index) !== ''
  }

  show(index: number): string {
    return this.unreadable.get(index) ?? this.value(index)
  }

  correct(index: number, text: string): boolean {
    this.unreadable.delete(index)
    return this.write(index, text)
  }

  protected refuse(index: number, cell: Cell): void {
    this.unreadable.set(index, detached(cellText(cell).slice(0, 100)))
  }
}

/** What Excel leaves of a long number when it saves a CSV: its last digits are gone. */
const roundedByExcel = /^\d(?:[.,]\d+)?E\+\d\d$/i

/** An id or a name; `''` for an empty cell, and `null` for one that cannot be read. */
export function readName(cell: Cell): string | null {
  const text = cellText(cell)
  if (isBroken(text) || roundedByExcel.test(text)) return null
  return isNothing(text) ? '' : detached(text)
}

/** Whether there is nothing to tidy or to doubt: letters, a digit at least, and `-./_` past the start. */
function isPlainId(text: string): boolean {
  let hasDigit = false
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at)
    if (code >= 48 && code <= 57) hasDigit = true
    else if (!(code >= 65 && code <= 122) && !(code >= 45 && code <= 47 && at > 0)) return false
  }
  return hasDigit
}

export class IdColumn extends Column<string[]> {
  readonly ids: string[] = []

  read(rows: Cell[][], start: number): void {
    const { ids, position } = this
    for (let offset = 0; offset < rows.length; offset++) {
      const cell = rows[offset][position] ?? ''
      const id = typeof cell === 'string' && isPlainId(cell) ? detached(cell) : readName(cell)
      if (id === null) this.refuse(start + offset, cell)
      ids.push(id ?? '')
    }
  }

  value(index: number): string {
    return this.ids[index]
  }

  protected write(index: number, text: string): boolean {
    this.ids[index] = readName(text) ?? ''
    return this.ids[index] !== ''
  }

  finish({ dropped }: Kept): string[] {
    const { ids } = this
    dropped.forEach((index, before) => ids.copyWithin(index - before, index + 1, dropped[before + 1]))
    ids.length -= dropped.length
    return ids
  }
}
