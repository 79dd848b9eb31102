import type { Context } from '../context.ts'
import type { Table } from '../headers/locate.ts'
import type { Matcher } from '../headers/match.ts'
import type { Mapping } from '../headers/settle.ts'
import type { Columns } from '../people/columns.ts'

/** What a column that is not read is held against. */
export interface Inquiry {
  context: Context
  table: Table
  mapping: Mapping
  matcher: Matcher
  columns: Columns
}

export const headerAt = ({ table }: Inquiry, position: number): string => table.headers[position] ?? ''

/** Tells the rows that stay and have no exit date: whatever else the file says of them, they would be valued. */
export function inService({ columns }: Inquiry): (index: number) => boolean {
  const exit = columns.byField.get('exit_date')
  return (index) => columns.dropped[index] === 0 && !exit?.has(index)
}

/** Whether the user has already picked, among the columns that fit a field, another than this one. */
export function isPassedOver(inquiry: Inquiry, position: number, field: string): boolean {
  return inquiry.matcher.names.has(field) && inquiry.matcher.knows(headerAt(inquiry, position), field)
}
