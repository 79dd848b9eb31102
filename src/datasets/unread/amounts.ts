/** Amounts in a column that is not read, held against the salary or the payment that is. */
import { secondPayment, secondSalary } from '../../messages/datasets/unread.ts'
import { readNumber } from '../cells/numbers.ts'
import { columnName, ignoreChoice, readChoice } from '../headers/settle.ts'
import { headerAt, isPassedOver, type Inquiry } from './inquiry.ts'
import { headerSays } from './vocabulary.ts'
import type { Watched } from './watched.ts'

/** So many rows tell how two columns of salaries stand to each other. */
const SAMPLE = 2000

/** What gives each row's amount, `NaN` where it has none, if this is a column of amounts. */
function amountsOf({ columns }: Inquiry, watched: Watched): ((index: number) => number) | undefined {
  if (!watched.holds((text) => /\d\d/.test(text))) return undefined
  const values = watched.values((index) => !columns.dropped[index]).filter(({ text }) => text !== '')
  const amounts = new Map<number, number>()
  for (const { cell, text, code } of values) {
    const written = readNumber(cell)
    // A leading zero makes it a code.
    if (written?.per === 1 && !/^0\d/.test(text)) amounts.set(code, written.value)
  }
  const holdsAmounts = amounts.size > 0 && amounts.size >= 0.8 * values.length
  return holdsAmounts ? (index) => (columns.dropped[index] ? NaN : (amounts.get(watched.codeAt(index)) ?? NaN)) : undefined
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length

function spread(values: number[]): number {
  const middle = mean(values)
  return Math.sqrt(mean(values.map((value) => (value - middle) ** 2)))
}

const yearIn = (header: string): number => Number(/(?<!\d)20\d\d(?!\d)/.exec(header)?.[0])

/** Another salary is one that its header calls so, or that rises and falls with the first at much the same level. */
export function askAboutSalary(inquiry: Inquiry, watched: Watched): void {
  const { context, columns, mapping, matcher, table } = inquiry
  const [salary] = columns.amounts
  const { position } = watched
  const header = headerAt(inquiry, position)
  if (!salary || headerSays('notTheSalary', header) || headerSays('foreign', header)) return
  const isNamed = headerSays('pay', header)
  if (!isNamed && headerSays('besideTheSalary', header)) return
  const { field } = salary
  // Whoever named one column as the salary has chosen.
  if (matcher.names.get(field)?.length === 1 || yearIn(header) < yearIn(headerAt(inquiry, salary.position))) return
  const amountAt = amountsOf(inquiry, watched)
  if (!amountAt) return
  const indexes: number[] = []
  for (let index = 0; index < watched.size && indexes.length < SAMPLE; index++) if (amountAt(index) > 0) indexes.push(index)
  const both = indexes.filter((index) => salary.values[index] > 0)
  const scale = context.settings.scale ?? 1
  const ratios = both.map((index) => Math.log((amountAt(index) * scale) / salary.values[index]))
  const [level, otherPeriod] = [mean(ratios), Math.log(field === 'monthly_salary' ? 12 : 1 / 12)]
  if ([0, otherPeriod].some((same) => ratios.every((ratio) => Math.abs(ratio - same) < 1e-3))) return
  const isNear = (expected: number): boolean => Math.abs(level - expected) < Math.log(2)
  const follows = both.length >= 3 && spread(ratios) < spread(both.map((index) => Math.log(salary.values[index]))) / 2
  if (!(isNamed ? level > Math.log(0.01) : follows && (isNear(0) || isNear(otherPeriod)))) return

  const other = field === 'monthly_salary' ? 'annual_salary' : 'monthly_salary'
  const choices = [
    readChoice(context, table.headers, isNear(otherPeriod) ? other : field, position),
    readChoice(context, table.headers, field, ...mapping.get(field)!, position),
    ignoreChoice(context, table.headers, [position]),
  ]
  throw context.question(
    secondSalary(columnName(table.headers, position), columnName(table.headers, salary.position)),
    'columns',
    choices,
  )
}

/** Another payment is one that its header calls so, or sums of some size that only some movements have. */
export function askAboutPayment(inquiry: Inquiry, watched: Watched): void {
  const { context, columns, mapping, table } = inquiry
  const { position } = watched
  const header = headerAt(inquiry, position)
  const field = headerSays('levies', header) ? 'charges_paid' : 'paid'
  const amountAt = !headerSays('notAPayment', header) && !isPassedOver(inquiry, position, field) && amountsOf(inquiry, watched)
  if (!amountAt) return
  const rows = [...Array(watched.size).keys()].filter((index) => !columns.dropped[index])
  const paying = rows.filter((index) => Math.abs(amountAt(index)) * (context.settings.scale ?? 1) >= 100)
  const read = columns.byField.get(field)!
  const isNamed = field === 'charges_paid' || headerSays('payment', header)
  if (paying.every((index) => String(amountAt(index)) === read.value(index)) || (!isNamed && paying.length === rows.length))
    return

  const known = mapping.get(field) ?? []
  const instead = readChoice(context, table.headers, field, position)
  const choices = [
    ...(known.length > 0 ? [readChoice(context, table.headers, field, ...known, position)] : []),
    { ...instead, patch: { ...instead.patch, ...(known.length > 0 && ignoreChoice(context, table.headers, known).patch) } },
    ignoreChoice(context, table.headers, [position]),
  ]
  const row = columns.rows[paying[0]]
  throw context.question(secondPayment(columnName(table.headers, position), row), 'columns', choices, row)
}
