import { remembering, type Batch, type Cell } from '../cells/cell.ts'
import { isPlainDate } from '../cells/dates.ts'
import type { Context } from '../context.ts'
import type { Table } from './locate.ts'
import type { Matcher } from './match.ts'
import { doubtOnRow, type Mapping } from './settle.ts'

/** The length of `1/2/25`. */
const SHORTEST_DATE = 6

/**
 * A column such as `Sortie` is passed over if its first cells hold no date, but the first leaver may be far down.
 * Gives the check, for each batch, that none of those columns turns out to hold one.
 */
export function lateDateCheck(
  context: Context,
  { headers, match }: Table,
  mapping: Mapping,
  matcher: Matcher,
): (batch: Batch) => void {
  const { found, doubts } = matcher.match(headers, [headers.map(() => '2000-01-31')])
  const watched = [...found, ...doubts].flatMap(([field, positions]) =>
    mapping.has(field) || context.isUnasked(field)
      ? []
      : positions.filter((position) => !match.used.has(position)).map((position) => ({ field, position })),
  )
  const isDateText = remembering(isPlainDate)
  const isDate = (cell: Cell): boolean =>
    typeof cell === 'string' ? cell.length >= SHORTEST_DATE && isDateText(cell) : cell.format.kind === 'date' && isPlainDate(cell)
  return ({ rows, numbers }) => {
    for (const { field, position } of watched) {
      const index = rows.findIndex((cells) => isDate(cells[position] ?? ''))
      if (index >= 0) throw doubtOnRow(context, headers, field, position, numbers[index])
    }
  }
}
