/** Tells which of a question's numbers and dates are no longer on its sheet. Rows and columns may move, so only values are looked for. */
import { cellText, type NumberCell } from '../../../datasets/cells/cell.ts'
import { datumNames } from '../../../messages/exam/failures.ts'
import type { QuestionInputs } from '../../../model/examination/question.ts'

/** A spreadsheet may not keep a number's last digits. */
const roughly = (value: number): string => value.toPrecision(12)

export const datumIn = (cell: NumberCell): string => (cell.format.kind === 'date' ? cellText(cell) : roughly(cell.value))

/** Each under the nearest key that has a name. Mortality rates are on a sheet of their own. */
function dataOf(value: unknown, key: string): [key: string, datum: string][] {
  if (typeof value === 'number') return [[key, roughly(value)]]
  if (typeof value === 'string') return key.endsWith('date') ? [[key, value]] : []
  if (typeof value !== 'object' || value === null || key === 'mortality') return []
  const nameOf = (inner: string): string => (key !== 'sensitivities' && Object.hasOwn(datumNames, inner) ? inner : key)
  return Object.entries(value).flatMap(([inner, own]) => dataOf(own, nameOf(inner)))
}

export function alteredKeys(inputs: QuestionInputs, sheets: Set<string>[]): string[] {
  const gone = dataOf(inputs, '').filter(([, datum]) => !sheets.some((held) => held.has(datum)))
  return [...new Set(gone.map(([key]) => key))]
}
