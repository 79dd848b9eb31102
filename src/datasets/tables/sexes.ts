/** Which columns of a mortality table hold what, and for whom. */
import * as say from '../../messages/datasets/tables.ts'
import type { Choice } from '../../model/datasets/preview.ts'
import type { Cell } from '../cells/cell.ts'
import { readNumber } from '../cells/numbers.ts'
import type { Context } from '../context.ts'
import type { Table } from '../headers/locate.ts'
import { referenceTo } from '../headers/match.ts'
import { headerWords } from '../headers/words.ts'

/** Actuaries write a man's age `x`, and a woman's `y`. */
export const isOfWomen = (header: string): boolean =>
  /\b(?:f|t[gvd]?f\d*|[lq]y|[lq]xf|fem\w*|wom[ae]n)\b/.test(headerWords(header))
const isOfMen = (header: string): boolean =>
  /\b(?:[hm]|t[gvd]?h\d*|[lq]x[hm]|hommes?|masc\w*|males?|m[ae]n)\b/.test(headerWords(header))

/** Men first, where the headers tell. */
export function menFirst(positions: number[], headers: string[]): number[] {
  const rank = (position: number): number => Number(isOfWomen(headers[position] ?? '')) - Number(isOfMen(headers[position] ?? ''))
  return positions.toSorted((a, b) => rank(a) - rank(b))
}

export const numbersIn = (rows: Cell[][], position: number): number[] =>
  rows.map((cells) => readNumber(cells[position] ?? '')?.value ?? NaN)

/** Survivors fall with age, and death rates mostly rise. `undefined` for a column with too few figures. */
export function fieldHeld(numbers: number[]): 'lx' | 'qx' | undefined {
  const figures = numbers.filter((each) => each > 0)
  if (figures.length < 2) return undefined
  const rises = figures.filter((each, index) => each > figures[index - 1]).length
  return 2 * rises < figures.filter((each, index) => each < figures[index - 1]).length ? 'lx' : 'qx'
}

/** The ways to read these columns that their first cells allow: two of them for the two sexes, or one for everybody. */
export function tableChoices({ settings }: Context, { head, headers, lastHeaderRow }: Table, positions: number[]): Choice[] {
  const body = head.rows.filter((_, index) => head.numbers[index] > lastHeaderRow)
  const { lx: _lx, qx: _qx, ...others } = settings.columns ?? {}
  const choice = (field: 'lx' | 'qx', read: number[]): Choice => {
    const names = read.map((position) => referenceTo(position, headers))
    return { label: say.readTable(field, names), patch: { columns: { ...others, [field]: names } } }
  }
  const groups = (['lx', 'qx'] as const).map((field) => ({
    field,
    held: positions.filter((position) => fieldHeld(numbersIn(body, position)) === field),
  }))
  const pairs = groups.flatMap(({ field, held }) => {
    const sexed = held.length === 2 ? held : held.filter((position) => isOfMen(headers[position]) || isOfWomen(headers[position]))
    return sexed.length === 2 ? [choice(field, menFirst(sexed, headers))] : []
  })
  return [...pairs, ...groups.flatMap(({ field, held }) => held.map((position) => choice(field, [position])))]
}
