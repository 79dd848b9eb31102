/** Dates in a column that is not read, held against each row's own. */
import { earlierDates, laterDates } from '../../messages/datasets/unread.ts'
import { yearOf, type Day } from '../../model/day.ts'
import { dayOf, EITHER_ORDER, formOf, swapDayAndMonth } from '../cells/dates.ts'
import { columnName, ignoreChoice, readChoice } from '../headers/settle.ts'
import type { DayColumn } from '../people/days.ts'
import { headerAt, isPassedOver, type Inquiry } from './inquiry.ts'
import { headerSays } from './vocabulary.ts'
import type { Watched } from './watched.ts'

const YEAR = 1_00_00

/** A column under the field's own name, or named in the settings, is a forecast. One that only looks so may list the retired. */
export function mayMatter(inquiry: Inquiry, position: number): boolean {
  const header = headerAt(inquiry, position)
  const isCensus = inquiry.matcher.shape.kind === 'census'
  return isCensus && header !== 'retirement_date' && !headerSays('harmlessDate', header) && !headerSays('foreign', header)
}

/** Good enough to compare two days of one row. */
const inFull = (day: Day): Day => (day <= 0 || yearOf(day) >= 100 ? day : day + (yearOf(day) < 45 ? 2000 : 1900) * YEAR)

/** The day that most rows share, if there is one: those in service may all bear the date of the extract. */
function commonDay(days: Day[]): Day | undefined {
  let [leader, lead] = [0, 0]
  for (const day of days) {
    if (lead === 0) leader = day
    lead += day === leader ? 1 : -1
  }
  return days.filter((day) => day === leader).length > Math.max(2, days.length / 2) ? leader : undefined
}

/**
 * Only some people leave, and after they came: dates on some rows only, all after the hire, may be exits.
 * Dates in a working life that never follow the hire may be the start of service.
 */
export function askAboutDates(inquiry: Inquiry, watched: Watched): boolean {
  const { context, columns, mapping, table } = inquiry
  const { position } = watched
  const written = mayMatter(inquiry, position) && watched.dates()
  if (!written) return false
  const [birth, hire, exit] = ['birth_date', 'hire_date', 'exit_date'].map((field) => columns.byField.get(field) as DayColumn)
  const indexes: number[] = []
  let total = 0
  for (let index = 0; index < columns.size; index++) {
    if (columns.dropped[index] || !hire.has(index)) continue
    total++
    if (written[index] > 0) indexes.push(index)
  }
  const days = indexes.map((index) => {
    const isSwapped = columns.dateOrder === 'mdy' && formOf(written[index]) === EITHER_ORDER
    return inFull(isSwapped ? swapDayAndMonth(dayOf(written[index])) : dayOf(written[index]))
  })
  const where = (holds: (day: Day, index: number) => boolean): number[] =>
    indexes.filter((index, rank) => holds(days[rank], index))
  const isMost = (some: number[]): boolean => some.length >= 0.8 * indexes.length
  const ask = (field: 'exit_date' | 'service_date', telling: number[]): void => {
    if (telling.length === 0 || isPassedOver(inquiry, position, field)) return
    const row = columns.rows[telling[0]]
    const wording = (field === 'exit_date' ? laterDates : earlierDates)(columnName(table.headers, position), telling.length, row)
    const read = readChoice(context, table.headers, field, ...(mapping.get(field) ?? []), position)
    throw context.question(wording, 'columns', [read, ignoreChoice(context, table.headers, [position])], row)
  }

  const usual = indexes.length === total ? commonDay(days) : undefined
  if ((indexes.length < total || usual) && isMost(where((day, index) => day >= inFull(hire.at(index))))) {
    const isExit = (day: Day, index: number): boolean =>
      day >= inFull(hire.at(index)) && !(usual && day >= usual) && day !== inFull(hire.at(index)) && !exit.has(index)
    ask('exit_date', where(isExit))
  }
  const isEarlier = (day: Day, index: number): boolean =>
    day <= inFull(hire.at(index)) && day >= inFull(birth.at(index)) + 14 * YEAR
  if (!mapping.has('service_date') && isMost(where(isEarlier)))
    ask(
      'service_date',
      where((day, index) => isEarlier(day, index) && day < inFull(hire.at(index))),
    )
  return true
}
