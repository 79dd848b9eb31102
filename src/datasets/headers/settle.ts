import type { Field } from '../../model/datasets/dataset.ts'
import type { Choice } from '../../model/datasets/preview.ts'
import type { DatasetSettings } from '../../model/datasets/settings.ts'
import * as say from '../../messages/datasets/columns.ts'
import { hiddenSheet, notATable, sheetChoice, sheetsAlike, type Wording } from '../../messages/datasets/files.ts'
import { headerRowNote, sheetNote, unaskedNote, unreadNote } from '../../messages/datasets/notes.ts'
import { columnLetter } from '../cells/cell.ts'
import type { Context } from '../context.ts'
import type { Sheet } from '../sheets/sheet.ts'
import { tableChoices } from '../tables/sexes.ts'
import { refuseDataAsHeader, refuseGarbled } from './guards.ts'
import type { Located, Table } from './locate.ts'
import { refuseIdleSettings } from './idle.ts'
import { referenceTo, type Matcher } from './match.ts'

/** The positions that each field is read from: several where the settings join columns. */
export type Mapping = Map<string, number[]>

/** Turns the best guess at a table into a certainty, or into the question that stands in its way. */
export function settleColumns(context: Context, sheets: Sheet[], { table, rivals }: Located, matcher: Matcher): Mapping {
  const { settings } = context
  const { sheet, headerRow } = table
  if (rivals.length > 0) {
    const names = rivals.map((rival) => rival.sheet.name!)
    throw context.question(names.length > 1 ? sheetsAlike(names) : hiddenSheet(names[0]), 'sheet', names.map(sheetChoice))
  }
  if (table.head.rows.length === 0) throw context.problem(notATable('empty'))
  if (headerRow === 0 && settings.header_row)
    throw context.question(say.blankHeaderRow(settings.header_row), 'header_row', [], settings.header_row)
  refuseGarbled(context, table, matcher)
  const mapping = mapColumns(context, table, matcher)
  refuseDataAsHeader(context, table, mapping)
  refuseIdleSettings(context, table, matcher.shape.kind)
  if (sheet.name !== null && sheets.length > 1) context.note(sheetNote(sheet.name, sheets.length))
  if (table.head.numbers[0] < headerRow || table.lastHeaderRow > headerRow)
    context.note(headerRowNote(headerRow, table.lastHeaderRow))
  return mapping
}

export const columnName = (headers: string[], position: number): say.ColumnName => ({
  letter: columnLetter(position),
  header: headers[position] ?? '',
})

export function noteUnread(context: Context, headers: string[], positions: number[]): void {
  if (positions.length > 0) context.note(unreadNote(positions.map((position) => columnName(headers, position))))
}

/** The fields for which several columns are several dates or amounts, and not the parts of one text. */
export const combines = (field: string): boolean => /^(?:exit_date|service_date|\w+_salary|paid|charges_paid)$/.test(field)

export function readChoice({ settings }: Context, headers: string[], field: string, ...positions: number[]): Choice {
  const columns = positions.map((position) => columnName(headers, position))
  const others = Object.entries(settings.columns ?? {}).filter(
    ([each]) => !(each.endsWith('_salary') && field.endsWith('_salary')),
  )
  return {
    label: columns.length > 1 ? say.readTogether(columns, field) : say.readAs(columns[0], field),
    patch: { columns: { ...Object.fromEntries(others), [field]: positions.map((position) => referenceTo(position, headers)) } },
  }
}

export const ignoreChoice = ({ settings }: Context, headers: string[], positions: number[]): Choice => ({
  label: say.readNone,
  patch: { ignore: [...(settings.ignore ?? []), ...positions.map((position) => referenceTo(position, headers))] },
})

/** Asks whether a column that was passed over is a field's, on the evidence of one row. */
export function doubtOnRow(context: Context, headers: string[], field: string, position: number, row: number): Error {
  const choices = [readChoice(context, headers, field, position), ignoreChoice(context, headers, [position])]
  return context.question(say.doubtfulColumn(field, [columnName(headers, position)]), 'columns', choices, row)
}

function mapColumns(context: Context, table: Table, { shape, names }: Matcher): Mapping {
  const { headers, headerRow, match } = table
  const describe = (position: number): say.ColumnName => columnName(headers, position)
  const choice = (field: string, position: number): Choice => readChoice(context, headers, field, position)
  const ask = (wording: Wording, choices: Choice[], example?: DatasetSettings): Error =>
    shape.kind === 'comparison'
      ? context.problem(say.inComparison(wording), headerRow)
      : context.question(wording, 'columns', choices, headerRow, example)

  const together = (field: string, positions: number[]): Choice[] => {
    if (field === 'lx' || field === 'qx') return positions.length === 2 ? tableChoices(context, table, positions).slice(0, 1) : []
    return combines(field) && positions.length > 1 ? [readChoice(context, headers, field, ...positions)] : []
  }

  const free = headers.flatMap((header, position) =>
    (header === '' && headerRow > 0) || match.used.has(position) ? [] : [position],
  )
  const askAmongFree = (wording: Wording, fields: string[]): Error => {
    // A row in which nothing is recognised may be an employee's, and is not quoted.
    const worded =
      match.score >= 1 && headerRow > 0 && free.length > 0 ? say.withFreeColumns(wording, free.map(describe)) : wording
    const likely = shape.kind === 'mortality' && fields[0] !== 'age' ? tableChoices(context, table, free) : []
    if (likely.length > 0) return ask(worded, likely)
    const choices = free.slice(0, 100).flatMap((position) => fields.map((field) => choice(field, position)))
    return ask(worded, choices, { columns: { [fields[0]]: ['…'] } })
  }

  const mapping: Mapping = new Map()
  const take = (field: string, positions: number[]): void => {
    if (!context.isUnasked(field)) mapping.set(field, positions)
    else for (const position of positions) context.note(unaskedNote(headers[position] || columnLetter(position)))
  }
  for (const [field, parts] of match.named) {
    if (shape.kind !== 'comparison' && !Object.hasOwn(shape.rules, field))
      throw context.problem(say.foreignField(field, 'columns'))
    for (const [rank, positions] of parts.entries()) {
      if (positions.length === 0) throw askAmongFree(say.unknownColumn(names.get(field)![rank], headerRow), [field])
      if (positions.length > 1)
        throw ask(
          say.columnsAlike(field, positions.map(describe)),
          positions.map((each) => choice(field, each)),
        )
    }
    take(field, parts.flat())
  }
  const missing = shape.required.filter((fields) => !fields.some((field) => mapping.has(field) || match.found.has(field)))
  if (missing.length > 0) throw askAmongFree(say.missingColumns(missing, match.score > 0 ? headerRow : null), missing[0])

  if (shape.alternatives.length > 0 && shape.alternatives.every((field) => mapping.has(field)))
    throw context.problem(say.twoSalaries)
  const rivalsOf = (field: string, columnsOf: Map<string, number[]>): [string, number][] =>
    (shape.alternatives.includes(field as Field) ? shape.alternatives : [field]).flatMap((each) =>
      (columnsOf.get(each) ?? []).map((position): [string, number] => [each, position]),
    )
  for (const [field, positions] of match.found) {
    const rivals = rivalsOf(field, match.found)
    if (rivals.length > 1 && !context.isUnasked(field)) {
      throw ask(
        say.columnsAlike(
          field,
          rivals.map(([, position]) => describe(position)),
        ),
        [...rivals.map((rival) => choice(...rival)), ...together(field, positions)],
      )
    }
    take(field, positions)
  }
  for (const [field, positions] of match.doubts) {
    if (context.isUnasked(field)) continue
    const isSalary = shape.alternatives.includes(field as Field)
    const wording = isSalary ? say.salaryPeriod(positions.map(describe)) : say.doubtfulColumn(field, positions.map(describe))
    const rivals = rivalsOf(field, match.doubts).toSorted((a, b) => a[1] - b[1])
    throw ask(wording, [
      ...rivals.map((rival) => choice(...rival)),
      ...(isSalary ? [] : together(field, positions)),
      ignoreChoice(context, headers, positions),
    ])
  }
  return mapping
}
