import type { Dataset } from '../../model/datasets/dataset.ts'
import { sortedScale } from '../../model/values/values.ts'
import { columnsOf } from '../layout.ts'
import { newSha256 } from './sha256.ts'

/** Seals rest on what follows. Any change to the bytes that are hashed needs a new version, and the old one kept. */
const VERSION = 'etalon dataset 1'

/** Lists are hashed as JSON, so many entries at a time. */
const BLOCK = 4096

/**
 * The SHA-256 of a dataset's values as they are interpreted: not of its file's name, form, headers or row numbers.
 * Columns are hashed as little-endian bytes, the order of every platform that Electron runs on.
 */
export function fingerprint(dataset: Dataset): string {
  const hash = newSha256()
  const add = (value: unknown): unknown => hash.update(`${JSON.stringify(value)}\n`)
  const addList = <T>(list: T[], plain: (block: T[]) => unknown[] = (block) => block): void => {
    add(list.length)
    for (let from = 0; from < list.length; from += BLOCK) add(plain(list.slice(from, from + BLOCK)))
  }
  add([VERSION, dataset.kind])
  if (dataset.kind === 'mortality') add([dataset, dataset.female].flatMap((rates) => (rates ? [rates.firstAge, rates.qx] : [])))
  else if (dataset.kind === 'curve') add(sortedScale(dataset.curve))
  else {
    addList(dataset.ids)
    for (const column of columnsOf(dataset)) {
      add(column.field)
      if (column.type === 'label') addList(column.values.labels)
      hash.update(
        column.type === 'label' ? column.values.codes : column.type === 'amount' ? withOneNaN(column.values) : column.values,
      )
    }
    addList(dataset.unreadable, (cells) => cells.map(({ index, field, text }) => [index, field, text]))
    addList(dataset.adjustments, (adjustments) =>
      adjustments.map(({ kind, employee, reason, changes }) => [
        kind,
        employee,
        reason,
        changes.map((each) => [each.field, each.before, each.after]),
      ]),
    )
  }
  return hash.digest('hex')
}

/** `NaN` has many bit patterns, and which one a calculation leaves depends on the processor. */
function withOneNaN(values: Float64Array): Float64Array | Uint32Array {
  let words: Uint32Array | undefined
  for (let index = 0; index < values.length; index++) {
    if (!Number.isNaN(values[index])) continue
    words ??= new Uint32Array(values.slice().buffer)
    words[2 * index] = 0
    words[2 * index + 1] = 0x7ff8_0000
  }
  return words ?? values
}
