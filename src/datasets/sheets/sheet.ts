import type { Batch } from '../cells/cell.ts'

/** Cells merged over several rows, by Excel's row numbers. */
interface Merge {
  position: number
  firstRow: number
  lastRow: number
}

export interface Sheet {
  /** `null` for a text file. */
  name: string | null
  hidden: boolean
  /** `null` in a workbook. */
  separator: string | null
  /** The rows that are not blank, from the top. A `glance` at the first of them overlooks broken quotes. */
  batches(glance?: boolean): Iterable<Batch> | AsyncIterable<Batch>
  /** Known once every batch is read, like `hiddenRows`. */
  merges: Merge[]
  hiddenRows: number[]
}
