/** Holds the total rows of someone else's figures against the rows that they add up: the total is what gets booked. */
import { wrongTotal } from '../../messages/comparison.ts'
import type { Stray } from '../../messages/datasets/notes.ts'
import { isValued } from '../../model/corpus/expect.ts'
import type { Context } from '../context.ts'
import type { Columns } from './columns.ts'

/** The employees above some row. */
interface Running {
  count: number
  sum: number
}

interface Total {
  index: number
  value: number
  above: Running
}

/** The totals that are no sum, mean or count of a run of rows that starts or ends at them, or of all the rows. */
function unexplained(totals: Total[], all: Running, halfUnit: number): Total[] {
  const top: Running = { count: 0, sum: 0 }
  const gives = (value: number, from: Running, to: Running): boolean => {
    const [count, sum] = [to.count - from.count, to.sum - from.sum]
    // Each row may have been rounded after the total was worked out, and the total to the unit.
    const isSum = Math.abs(value - sum) <= 0.5 + count * halfUnit
    return count > 0 && (isSum || Math.abs(value - sum / count) <= 0.5 + halfUnit || value === count)
  }
  const bounds = [top, ...totals.map(({ above }) => above), all]
  const left = totals.filter(
    ({ value, above }) =>
      !gives(value, top, all) && !bounds.some((bound) => gives(value, bound, above) || gives(value, above, bound)),
  )
  // Totals by entity may stand together, under rows that are in another order.
  const together = left.reduce((sum, { value }) => sum + value, 0)
  return left.length > 1 && Math.abs(together - all.sum) <= left.length / 2 + all.count * halfUnit ? [] : left
}

/** Notes the first wrong total of each column. The amounts must be settled. */
export function noteWrongTotals(
  context: Context,
  columns: Columns,
  strays: Map<number, Stray>,
  headers: Record<string, string>,
): void {
  if (![...strays.values()].includes('total')) return
  const { rows, size, id } = columns
  const isExcluded = (index: number): boolean =>
    (context.settings.exclude ?? []).some(({ row, employee }) => (row ? row === rows[index] : employee === id.ids[index]))
  for (const { field, values } of columns.amounts.filter((column) => isValued([column.field]))) {
    const all: Running = { count: 0, sum: 0 }
    const totals: Total[] = []
    let halfUnit = 0.5
    for (let index = 0; index < size; index++) {
      const value = values[index]
      if (Number.isNaN(value)) continue
      if (!strays.has(index)) {
        all.count++
        all.sum += value
        if (!Number.isInteger(value)) halfUnit = 0.05
      } else if (strays.get(index) === 'total' && !isExcluded(index)) totals.push({ index, value, above: { ...all } })
    }
    const [wrong] = unexplained(totals, all, halfUnit)
    if (!wrong) continue
    const before = totals.findLast(({ above }) => above.count < wrong.above.count)
    const isSubtotal = wrong.above.count > 0 && (wrong.above.count < all.count || (before && wrong !== totals.at(-1)))
    const sum = isSubtotal ? wrong.above.sum - (before?.above.sum ?? 0) : all.sum
    context.note(wrongTotal(headers[field], rows[wrong.index], wrong.value, sum))
  }
}
