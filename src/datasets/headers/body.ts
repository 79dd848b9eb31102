import { tooManyCells } from '../../messages/datasets/files.ts'
import { cellText, isBlankRow, type Batch, type Cell } from '../cells/cell.ts'
import type { Context } from '../context.ts'
import type { Table } from './locate.ts'

/**
 * The rows under the header. In a text file, a separator inside an unquoted value moves every later value one column to the right:
 * the row is then longer than the header. `lastRead` is the last position that is read, and `isFigure` whether it holds dates or numbers.
 */
export async function* bodyOf(context: Context, table: Table, lastRead: number, isFigure: boolean): AsyncGenerator<Batch> {
  const { sheet, lastHeaderRow } = table
  const width = table.headers.length
  /** A longer row whose surplus is empty is shifted only if it can have lost an empty last cell. */
  let paddedRow = 0
  let endsBlank = false
  const refuse = (row: number): Error => context.problem(tooManyCells(row, sheet.separator!), row)

  for await (const whole of sheet.batches()) {
    const first = whole.numbers.findIndex((number) => number > lastHeaderRow)
    if (first < 0) continue
    const batch = first === 0 ? whole : { ...whole, rows: whole.rows.slice(first), numbers: whole.numbers.slice(first) }
    for (let index = 0; sheet.separator !== null && index < batch.rows.length; index++) {
      const cells = batch.rows[index]
      if (cells.length === width) endsBlank ||= cells[width - 1] === ''
      if (cells.length <= width || (isFigure && endsInRemark(cells, lastRead))) continue
      if (!isBlankRow(cells.slice(width)) || (sheet.separator === ',' && splitsNumber(cells, lastRead)))
        throw refuse(batch.numbers[index])
      if (cells[width - 1] !== '') paddedRow ||= batch.numbers[index]
    }
    if (paddedRow > 0 && endsBlank) throw refuse(paddedRow)
    yield batch
  }
}

/** A figure in its place with only words after it: whatever was split came later, and moved nothing that is read. */
function endsInRemark(cells: Cell[], lastRead: number): boolean {
  const [figure, next, ...others] = cells.slice(lastRead).map(cellText)
  const isNumeric = (text: string): boolean => /^[-+(]?\d/.test(text)
  return isNumeric(figure) && next !== '' && !isNumeric(next) && !others.some(isNumeric)
}

/** `368855,50` or `368,855` between commas. */
function splitsNumber(cells: Cell[], position: number): boolean {
  return /^[\d ]+,\d{2,3}(?:\.\d+)?$/.test(cells.slice(position, position + 2).join(','))
}
