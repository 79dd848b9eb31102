import { rangeTooWide } from '../../messages/datasets/pasted.ts'
import { cellText } from '../cells/cell.ts'
import type { Context } from '../context.ts'
import type { Sheet } from '../sheets/sheet.ts'

/** Every cell, in rows of one length. A blank row keeps its place, so that a column stays beside the rows that it belongs to. */
export async function rangeOf(sheet: Sheet): Promise<string[][]> {
  const given: string[][] = []
  for await (const { rows, numbers } of sheet.batches()) {
    for (const [index, cells] of rows.entries()) given[numbers[index] - 1] = cells.map(cellText)
  }
  const width = given.reduce((most, cells) => Math.max(most, cells.findLastIndex(Boolean) + 1), 0)
  return Array.from(given, (cells = []) => Array.from({ length: width }, (_, position) => cells[position] ?? ''))
}

/** What does not fit is refused whole, never cut. */
export function refuseWider(context: Context, [first = []]: string[][], room: number): void {
  if (first.length > room) throw context.problem(rangeTooWide(first.length, room))
}
