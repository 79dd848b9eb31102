/** What amounts are counted in, where the file says it elsewhere than in their cells: thousands, or a period for each row. */
import * as say from '../../messages/datasets/unread.ts'
import { cellText } from '../cells/cell.ts'
import { referenceTo } from '../headers/match.ts'
import { columnName, ignoreChoice } from '../headers/settle.ts'
import { isMultiple, multipleIn } from '../headers/words.ts'
import type { AmountColumn } from '../people/amounts.ts'
import type { LabelColumn } from '../people/names.ts'
import { headerAt, type Inquiry } from './inquiry.ts'
import { headerSays, timesAYear } from './vocabulary.ts'
import type { Watched } from './watched.ts'

/** The mean of the amounts of some rows, by their logarithms, so that one director does not make it. */
export function typicalAmount({ values }: AmountColumn, size: number, counts: (index: number) => boolean): number {
  let [sum, count] = [0, 0]
  for (let index = 0; index < size && count < 2000; index++) {
    if (!(values[index] > 0 && counts(index))) continue
    sum += Math.log(values[index])
    count++
  }
  return Math.exp(sum / count)
}

/** `remarks` holds the cells of headings and footers, by index. */
export function settleScale(inquiry: Inquiry, remarks: Map<number, string[]>, watched: Watched[]): void {
  const { context, columns, table } = inquiry
  const { scale } = context.settings
  const amounts = columns.amounts.filter(({ field }) => !['age', 'service', 'duration'].includes(field))
  if (scale !== undefined) {
    if (amounts.length === 0) context.refuseIdle('scale')
    if (scale === 1) return
    for (const column of amounts) for (let index = 0; index < columns.size; index++) column.multiply(index, scale)
    context.note(say.scaleNote(scale))
    return
  }
  if (amounts.length === 0) return
  const { head, headerRow, lastHeaderRow } = table
  const isAbove = (row: number, position: number): boolean =>
    row < headerRow || (row <= lastHeaderRow && amounts.some((column) => column.position === position))
  const said = [
    { row: headerRow, texts: [table.sheet.name ?? ''] },
    ...head.rows.map((cells, rank) => ({
      row: head.numbers[rank],
      texts: cells.filter((_, at) => isAbove(head.numbers[rank], at)).map(cellText),
    })),
    ...head.rows.map((cells, rank) => ({
      row: head.numbers[rank],
      texts: amounts.flatMap(({ position }) => (typeof cells[position] === 'object' ? (cells[position].format.unit ?? []) : [])),
    })),
    ...[...remarks].map(([index, texts]) => ({ row: columns.rows[index], texts: columns.dropped[index] ? texts : [] })),
    ...watched.flatMap((column) =>
      column.isPartial || !column.holds(isMultiple)
        ? []
        : column
            .values((index) => !columns.dropped[index])
            .flatMap(({ text, first }) => (isMultiple(text) ? [{ row: columns.rows[first], texts: [text] }] : [])),
    ),
  ]
  for (const { row, texts } of said) {
    const multiple = texts.map(multipleIn).find(Boolean)
    if (multiple) throw context.question(say.inMultiples(multiple, row), 'scale', [multiple, 1].map(say.scaleChoice), row)
  }
}

const ownTimes = ({ field }: AmountColumn): number => (field === 'annual_salary' ? 1 : 12)

/** Brings each salary to the period of its column. One that is paid by the hour, or in words that are not known, is unreadable. */
export function applyPeriods({ context, columns, table }: Inquiry, periods: LabelColumn): void {
  if (columns.amounts.length === 0) context.refuseIdle('period')
  for (const salary of columns.amounts) {
    const factorAt = periods.reader((label) => (label === '' ? 1 : (timesAYear(label, true) ?? NaN) / ownTimes(salary)))
    for (let index = 0; index < columns.size; index++) {
      if (!salary.has(index) || factorAt(index) === 1) continue
      if (Number.isNaN(factorAt(index))) salary.spoil(index, `${salary.value(index)} (${periods.value(index)})`)
      else salary.multiply(index, factorAt(index))
    }
  }
  context.note(say.periodNote(columnName(table.headers, periods.position)))
}

/** How often people are paid says nothing against an annual salary, unless the salaries differ as the periods do. */
export function askAboutPeriods(inquiry: Inquiry, watched: Watched): void {
  const { context, columns, table } = inquiry
  const [salary] = columns.amounts
  const { position } = watched
  const hasLetters = headerSays('period', headerAt(inquiry, position))
  if (!salary || watched.isPartial || context.settings.period !== undefined) return
  if (!watched.holds((text) => timesAYear(text, hasLetters) !== undefined)) return
  const values = watched.values((index) => !columns.dropped[index] && salary.has(index)).filter(({ text }) => text !== '')
  if (values.length > 10) return
  const periods = values.map((held) => ({ ...held, times: timesAYear(held.text, hasLetters) }))
  const known = periods.filter(({ times }) => times !== undefined)
  const others = known.filter(({ times }) => times !== ownTimes(salary))
  if (others.length === 0 || known.length < periods.length / 2) return
  const levels = periods.map(({ code }) => typicalAmount(salary, columns.size, (index) => watched.codeAt(index) === code))
  const differ = Math.max(...levels) > 1.8 * Math.min(...levels)
  const contradicts = known.some(({ times }) => times === 1) || (ownTimes(salary) === 12 && periods.length === 1)
  if (!differ && !contradicts) return

  const row = columns.rows[Math.min(...others.map(({ first }) => first))]
  const column = columnName(table.headers, position)
  const read = { label: say.readPeriods(column), patch: { period: referenceTo(position, table.headers) } }
  throw context.question(say.periodColumn(column, row), 'period', [read, ignoreChoice(context, table.headers, [position])], row)
}
