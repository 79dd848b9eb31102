/** Dates in a column that is not read, held against each row's own. */
import { earlierDates, laterDates } from '../../messages/datasets/unread.ts'
import { NO_DAY, yearOf, type Day } from '../../model/day.ts'
import { dayOf, EITHER_ORDER, formOf, swapDayAndMonth } from '../cells/dates.ts'
import { columnName, ignoreChoice, readChoice } from '../headers/settle.ts'
import type { DayColumn } from '../people/days.ts'
import { exitsOf, headerAt, isPassedOver, type Inquiry } from './inquiry.ts'
import { headerSays } from './vocabulary.ts'
import { NEVER, type Watched } from './watched.ts'

const YEAR = 1_00_00

/** A column under the field's own name is a forecast of retirements. One that only looks so may list the retired. */
export function mayMatter(inquiry: Inquiry, position: number): boolean {
  const header = headerAt(inquiry, position)
  if (inquiry.matcher.shape.kind !== 'census' || header === 'retirement_date' || headerSays('foreign', header)) return false
  return headerSays('endOfContract', header) || !headerSays('harmlessDate', header)
}

/** Good enough to compare two days of one row. */
const inFull = (day: Day): Day => (day <= 0 || yearOf(day) >= 100 ? day : day + (yearOf(day) < 45 ? 2000 : 1900) * YEAR)

/** The day that most rows share, if there is one: those in service may all bear the date of the extract. */
function commonDay(days: Int32Array, count: number): Day | undefined {
  let [leader, lead] = [0, 0]
  for (const day of days) {
    if (day === NO_DAY) continue
    if (lead === 0) leader = day
    lead += day === leader ? 1 : -1
  }
  return rowsWhere(days, (day) => day === leader).count > Math.max(2, count / 2) ? leader : undefined
}

interface Found {
  count: number
  first: number
}

function rowsWhere(days: Int32Array, holds: (day: Day, index: number) => boolean): Found {
  const found = { count: 0, first: -1 }
  for (let index = days.length - 1; index >= 0; index--) {
    if (days[index] === NO_DAY || !holds(days[index], index)) continue
    found.count++
    found.first = index
  }
  return found
}

/**
 * Only some people leave, and after they came: dates on some rows only, all after the hire, may be exits.
 * Dates in a working life that never follow the hire may be the start of service.
 */
export function askAboutDates(inquiry: Inquiry, watched: Watched): void {
  const { context, columns, mapping, table } = inquiry
  const { position } = watched
  const written = mayMatter(inquiry, position) && watched.dates()
  if (!written) return
  const [birth, hire] = ['birth_date', 'hire_date'].map((field) => columns.byField.get(field) as DayColumn)
  const days = new Int32Array(columns.size)
  let [hired, dated] = [0, 0]
  for (let index = 0; index < columns.size; index++) {
    if (columns.dropped[index] || !hire.has(index)) continue
    hired++
    if (!(written[index] > 0)) continue
    dated++
    const isSwapped = columns.dateOrder === 'mdy' && formOf(written[index]) === EITHER_ORDER
    days[index] = inFull(isSwapped ? swapDayAndMonth(dayOf(written[index])) : dayOf(written[index]))
  }
  const ask = (field: 'exit_date' | 'service_date', { count, first }: Found): void => {
    if (count === 0 || isPassedOver(inquiry, position, field)) return
    const row = columns.rows[first]
    const wording = (field === 'exit_date' ? laterDates : earlierDates)(columnName(table.headers, position), count, row)
    const read = readChoice(context, table.headers, field, ...(mapping.get(field) ?? []), position)
    const { found, doubts } = table.match
    const mayForecast =
      !mapping.has('retirement_date') && [found, doubts].some((each) => each.get('retirement_date')?.includes(position))
    const forecast = mayForecast ? [readChoice(context, table.headers, 'retirement_date', position)] : []
    throw context.question(wording, 'columns', [read, ...forecast, ignoreChoice(context, table.headers, [position])], row)
  }
  const hireAt = (index: number): Day => inFull(hire.at(index))
  const earlier = rowsWhere(days, (day, index) => day < hireAt(index))

  const usual = dated === hired ? commonDay(days, dated) : NEVER
  if (usual && earlier.count <= dated / 5) {
    const exitAt = exitsOf(inquiry)
    // A date a little before the exit that is read is a notice, and changes nothing.
    const isSooner = (day: Day, exit: Day): boolean => exit === NO_DAY || yearOf(day) < yearOf(inFull(exit))
    ask(
      'exit_date',
      rowsWhere(days, (day, index) => day > hireAt(index) && day < usual && isSooner(day, exitAt(index))),
    )
  }
  if (mapping.has('service_date') || earlier.count === 0) return
  const isStart = (day: Day, index: number): boolean => day <= hireAt(index) && day >= inFull(birth.at(index)) + 14 * YEAR
  if (rowsWhere(days, isStart).count >= 0.8 * dated) ask('service_date', earlier)
}
