/** The date that a census most likely stands at. It only fills in a field, which the user can change. */
import { dayOf, readDateText } from '../../datasets/cells/dates.ts'
import { censusAt } from '../../datasets/index.ts'
import { baseName } from '../../model/corpus/authored.ts'
import type { Census } from '../../model/datasets/dataset.ts'
import type { Preview } from '../../model/datasets/preview.ts'
import { dayOfMonth, daysInMonth, makeDay, monthOf, yearOf, type Day } from '../../model/day.ts'

const dates =
  /(\b(?:au|at|as of)[\s:]+)?(?<!\d)(\d\d?(?:[-/._]\d\d?[-/._]|\s\p{L}+\.?\s)20\d\d|20\d\d([-._]?)\d\d\3\d\d)(?!\d)/giu

/** `isStated` after words such as "au" and "as at". */
function datesIn(text: string): { day: Day; isStated: boolean }[] {
  return [...text.matchAll(dates)]
    .map(([, lead, date]) => ({ day: dayOf(readDateText(date.replaceAll('_', '-'), false)), isStated: lead !== undefined }))
    .filter(({ day }) => day > 0)
}

const endsMonth = (day: Day): boolean => dayOfMonth(day) === daysInMonth(yearOf(day), monthOf(day))

/**
 * The month's end that the titles or the name state. Any other date there is that of the export, which was made for the nearest
 * year's end. Failing both, the end of the year in the name, or of the last year in which anyone was hired.
 */
export function likelyDate(census: Census, { rawRows, headerRow, sheet }: Preview, file: string): Day {
  const titles = rawRows.filter(({ row }) => row < (headerRow ?? 0)).map(({ cells }) => cells.join(' '))
  const found = [...titles, sheet ?? '', baseName(file)].flatMap(datesIn)
  const closings = found.filter(({ day }) => endsMonth(day))
  const closing = closings.find(({ isStated }) => isStated) ?? closings.find(({ day }) => monthOf(day) % 3 === 0)
  if (closing) return closing.day
  const exported = found.at(-1)?.day
  if (exported) return makeDay(yearOf(exported) - Number(monthOf(exported) <= 6), 12, 31)

  const named = baseName(file)
    .match(/(?<!\d)20\d\d(?!\d)/g)
    ?.at(-1)
  const thisYear = new Date().getFullYear()
  const hired = censusAt(census, makeDay(thisYear, 12, 31)).hireDate.reduce(
    (latest, day) => (yearOf(day) <= thisYear ? Math.max(latest, yearOf(day)) : latest),
    0,
  )
  return makeDay(Number(named ?? (hired || thisYear)), 12, 31)
}
