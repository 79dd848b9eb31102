import { NO_DAY, type Day } from '../../model/day.ts'
import type { Context } from '../context.ts'
import type { Table } from '../headers/locate.ts'
import type { Matcher } from '../headers/match.ts'
import type { Mapping } from '../headers/settle.ts'
import type { Columns } from '../people/columns.ts'
import type { DayColumn } from '../people/days.ts'
import { NEVER } from './watched.ts'

/** What a column that is not read is held against. */
export interface Inquiry {
  context: Context
  table: Table
  mapping: Mapping
  matcher: Matcher
  columns: Columns
}

/** As much as rows that are written in a manifest have. */
export type Headed = Pick<Inquiry, 'context' | 'columns'> & { table: Pick<Table, 'headers'> }

export const headerAt = ({ table }: Headed, position: number): string => table.headers[position] ?? ''

/** What gives each row's exit date, or `NO_DAY`. */
export function exitsOf({ columns }: Inquiry): (index: number) => Day {
  const exit = columns.byField.get('exit_date') as DayColumn | undefined
  return (index) => (exit?.has(index) && exit.at(index) < NEVER ? exit.at(index) : NO_DAY)
}

/** Tells the rows that stay and have no exit date: whatever else the file says of them, they would be valued. */
export function inService(inquiry: Inquiry): (index: number) => boolean {
  const [{ dropped }, exitAt] = [inquiry.columns, exitsOf(inquiry)]
  return (index) => dropped[index] === 0 && exitAt(index) === NO_DAY
}

/** Whether the user has already picked, among the columns that fit a field, another than this one. */
export function isPassedOver(inquiry: Inquiry, position: number, field: string): boolean {
  return inquiry.matcher.names.has(field) && inquiry.matcher.knows(headerAt(inquiry, position), field)
}
