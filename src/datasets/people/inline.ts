import {
  censusFields,
  movementFields,
  type Census,
  type CensusField,
  type ExtraField,
  type MovementField,
  type Movements,
} from '../../model/datasets/dataset.ts'
import { Problem } from '../../model/failure.ts'
import { twoSalariesInRow } from '../../messages/datasets/columns.ts'
import { unaskedNote } from '../../messages/datasets/notes.ts'
import { Context, Unsettled } from '../context.ts'
import { layoutOf, type People } from '../layout.ts'
import { settleCurrencies } from '../unread/currencies.ts'
import { Columns } from './columns.ts'

type Row = Partial<Record<string, string>>

/** `always` lists the fields that have a column even if no row gives them, so that their absence is an empty cell. */
function fromRows(
  kind: People['kind'],
  fields: readonly string[],
  always: string[],
  rows: Row[],
  file: string,
  extra: ExtraField[] = [],
): People {
  const context = new Context({ path: file, settings: { date_order: 'dmy' } }, extra)
  const written = fields.filter((field) => always.includes(field) || rows.some((row) => row[field] !== undefined))
  const given = written.filter((field) => !context.isUnasked(field))
  const notes = written.filter((field) => context.isUnasked(field)).map((field) => ({ ...unaskedNote(field), file }))
  const columns = new Columns(context, kind, layoutOf(kind, extra), new Map(given.map((field, position) => [field, position])))
  columns.add({ rows: rows.map((row) => given.map((field) => row[field] ?? '')), numbers: rows.map((_, index) => index + 1) })
  try {
    const headers = Object.fromEntries(given.map((field) => [field, field]))
    return {
      ...columns.finish(
        { file, headers, start: 0, inline: true },
        { convert: (stands) => settleCurrencies({ context, columns, table: { headers: given } }, [], stands) },
      ),
      notes,
    }
  } catch (error) {
    // A manifest has no settings to point to, and a row's rank is not one of its lines.
    throw error instanceof Unsettled ? new Problem({ code: error.failures[0].code, text: error.question.text, file }) : error
  }
}

export function censusFromRows(rows: Partial<Record<CensusField, string>>[], file: string, extra?: ExtraField[]): Census {
  const both = rows.findIndex((row) => row.monthly_salary?.trim() && row.annual_salary?.trim())
  if (both >= 0) throw new Problem({ ...twoSalariesInRow(both + 1), file })
  const salary = rows.some((row) => row.annual_salary !== undefined) ? 'annual_salary' : 'monthly_salary'
  return fromRows('census', censusFields, ['id', 'sex', 'birth_date', 'hire_date', salary], rows, file, extra) as Census
}

export function movementsFromRows(rows: Partial<Record<MovementField, string>>[], file: string): Movements {
  return fromRows('movements', movementFields, ['id', 'date', 'kind'], rows, file) as Movements
}
