import type { Field } from '../../model/datasets/dataset.ts'
import { dataAsHeader, noHeader, oneColumn } from '../../messages/datasets/columns.ts'
import { garbledText, verbatim } from '../../messages/datasets/files.ts'
import { columnLetter } from '../cells/cell.ts'
import { readDate } from '../cells/dates.ts'
import type { Context } from '../context.ts'
import type { Table } from './locate.ts'
import type { Matcher } from './match.ts'

/** UTF-8 read as Windows-1252, the reverse, and the `é` of old Mac and DOS files. */
const garbled = /Ã[©¨ª´‰‚¢§®]|â€™|\ufffd|(?<=\p{L})[‚ŽÕ]/gu

/** Refuses a header that is spoilt as a whole. An unrecognised `SociÃ©tÃ©` would make one entity of a group. */
export function refuseGarbled(context: Context, { sheet, headers, headerRow, match }: Table, matcher: Matcher): void {
  const written = headers.filter((header) => header !== '')
  if (!match.fits && written.length === 1 && written[0].split(/[;,\t|]/).filter((each) => matcher.knows(each)).length > 1) {
    throw context.problem(oneColumn, headerRow)
  }
  const hidesField = (header: string): boolean =>
    header.search(garbled) >= 0 && ['e', 'a', ' '].some((letter) => matcher.knows(header.replace(garbled, letter)))
  const spoilt = headers.find((header, position) => !match.used.has(position) && hidesField(header))
  if (spoilt === undefined) return
  if (sheet.name !== null) throw context.question(garbledText(spoilt), 'columns', [], headerRow)
  const encodings = ['utf-8', 'macintosh', 'windows-1252'].filter((encoding) => encoding !== context.settings.encoding)
  const choices = encodings.map((encoding) => ({ label: verbatim(encoding), patch: { encoding } }))
  throw context.question(garbledText(spoilt), 'encoding', choices, headerRow)
}

/** Columns named by their letter fit any row, so in a file with no header the first row of data would pass for one. */
export function refuseDataAsHeader(context: Context, { headers, headerRow }: Table, mapping: Map<string, number[]>): void {
  const figures = [...mapping.values()].flat().filter((position) => /^\d[\d\s/.,:%-]*$/.test(headers[position]))
  // The settings may vouch for a header of numbers, but not for one that has a birth and a hire.
  const isSomebody = ['birth_date', 'hire_date'].every((field) =>
    mapping.get(field)?.some((at) => /\d\D+\d/.test(headers[at]) && readDate(headers[at]) > 0),
  )
  if (!isSomebody && (figures.length < 2 || context.settings.header_row !== undefined)) return
  const byLetter = [...mapping].map(([field, parts]) => [
    field as Field,
    parts.map((position) => `column ${columnLetter(position)}`),
  ])
  const choice = { label: noHeader, patch: { header_row: 0, columns: Object.fromEntries(byLetter) } }
  throw context.question(dataAsHeader(headerRow), 'header_row', [choice], headerRow)
}
