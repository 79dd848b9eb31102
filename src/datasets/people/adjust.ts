import type { Adjustment, Field } from '../../model/datasets/dataset.ts'
import { foreignField } from '../../messages/datasets/columns.ts'
import * as say from '../../messages/datasets/values.ts'
import type { Context } from '../context.ts'
import type { Column } from './column.ts'

/** The rows that corrections and exclusions are looked up in. */
interface Columns {
  id: { ids: string[] }
  rows: ArrayLike<number>
  byField: Map<string, Column>
  indexOfRow(row: number): number
  isSomebody(index: number): boolean
}

interface Change {
  kind: Adjustment['kind']
  index: number
  reason: string
  cells: [field: string, text: string][]
}

/** The settings' corrections and exclusions, each tied to the one row that it names. */
export class Changes {
  private readonly context: Context
  private readonly columns: Columns
  private readonly changes: Change[] = []
  readonly excluded = new Set<number>()
  private readonly corrected = new Map<number, Set<string>>()

  constructor(context: Context, columns: Columns) {
    this.context = context
    this.columns = columns
    const { corrections = [], exclude = [] } = context.settings
    const indexes = new Map(
      [...corrections, ...exclude].map(({ employee }): [string | undefined, number[]] => [employee?.normalize(), []]),
    )
    if (indexes.size > 0) columns.id.ids.forEach((id, index) => indexes.get(id)?.push(index))

    const find = (key: say.ChangeKey, { employee, row }: say.Target): number => {
      const byRow = row === undefined ? undefined : columns.indexOfRow(row)
      const named = employee === undefined ? [byRow!] : indexes.get(employee.normalize())!
      const matches = named.filter((index) => row === undefined || columns.rows[index] === row)
      if (matches.length === 0) throw context.problem(say.matchesNothing(key, { employee, row }))
      if (matches.length > 1)
        throw context.problem(
          say.matchesSeveral(
            key,
            employee!,
            matches.map((index) => columns.rows[index]),
          ),
        )
      const id = columns.id.ids[matches[0]]
      if (employee === undefined && id !== '' && columns.isSomebody(matches[0])) {
        const entries = context.settings[key]!.map((each) => (each.row === row ? { employee: id, ...each } : each))
        const choice = { label: say.rowIsOf(row!, id), patch: { [key]: entries } }
        throw context.question(say.rowAlone(key, row!), key, [choice], row, { employee: '…', row })
      }
      return matches[0]
    }
    for (const { employee, row, reason, ...cells } of corrections) {
      const index = find('corrections', { employee, row })
      const written = Object.entries(cells).filter(
        (cell): cell is [string, string] => cell[1] !== undefined && !context.isUnasked(cell[0]),
      )
      if (written.length === 0) continue
      const fields = this.corrected.get(index) ?? new Set()
      for (const [field] of written) {
        if (!columns.byField.has(field)) throw context.problem(foreignField(field, 'corrections'))
        if (fields.has(cellOf(field))) throw context.problem(say.changedTwice('corrections', columns.rows[index]))
        fields.add(cellOf(field))
      }
      this.corrected.set(index, fields)
      this.changes.push({ kind: 'corrected', index, reason, cells: written })
    }
    for (const { reason, ...target } of exclude) {
      const index = find('exclude', target)
      if (this.excluded.has(index)) throw context.problem(say.changedTwice('exclude', columns.rows[index]))
      this.excluded.add(index)
      this.changes.push({ kind: 'excluded', index, reason, cells: [] })
    }
  }

  touches(index: number): boolean {
    return this.excluded.has(index) || this.corrected.has(index)
  }

  /** Whether the file's own cell will stand. */
  leaves(field: string, index: number): boolean {
    return !this.excluded.has(index) && !this.corrected.get(index)?.has(cellOf(field))
  }

  /** Corrects the columns, which must be settled. The list follows the file, so the order of the settings changes nothing. */
  apply(): Adjustment[] {
    const { context, columns } = this
    const made = this.changes.map(({ kind, index, reason, cells }) => {
      const changes = cells.map(([field, text]) => {
        const column = columns.byField.get(field)!
        const before = column.show(index)
        if (!column.correct(index, text)) throw context.problem(say.unreadableCorrection(field, text))
        return { field: field as Field, before, after: column.show(index) }
      })
      return { kind, index, reason, changes: changes.toSorted((a, b) => (a.field < b.field ? -1 : 1)) }
    })
    return made
      .toSorted((a, b) => a.index - b.index)
      .map(({ index, ...rest }) => ({
        ...rest,
        employee: columns.id.ids[index] || null,
        file: context.path,
        row: columns.rows[index],
      }))
  }
}

/** A salary is one cell, by the month or by the year. */
function cellOf(field: string): string {
  return field === 'annual_salary' ? 'monthly_salary' : field
}
