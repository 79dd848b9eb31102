/** Searches, sorts and pages a table of employees of any size. Only lists of indexes are made: no row is built until it is shown. */
import type { Sort } from '../../model/ipc/call.ts'
import type { EmployeePage, EmployeeQuery } from '../../model/ipc/results.ts'
import { waterfallFields, type WaterfallField } from '../../model/results/fields.ts'
import type { Employees, WaterfallLine } from '../../model/results/result.ts'
import { linesIn } from '../../model/results/statement.ts'
import { recordedMovements } from '../../model/results/movements.ts'
import { rowAt, type Column, type Table } from '../../model/results/table.ts'
import { byCodeUnit, fold } from '../../model/text.ts'

type View = Pick<EmployeeQuery, 'search' | 'sort' | 'entity' | 'line' | 'having'> & {
  /** Under awards, remeasurements go to profit or loss. */
  isLongTerm?: boolean
}

type Searched = Table & Partial<Pick<Employees, 'inputs'>>

interface Selection {
  columns: Record<string, Column>
  indexes: Uint32Array
  sum: number | null
}

function hasLabel(column: Column | undefined, matches: (label: string) => boolean): (index: number) => boolean {
  if (column?.type !== 'label') return () => false
  const hits = column.labels.map(matches)
  return (index) => hits[column.codes[index]]
}

function holder({ columns }: Table, having: View['having']): (index: number) => boolean {
  if (!having) return () => true
  const column = columns[having.column]
  if (column?.type === 'number') return (index) => !Number.isNaN(column.values[index])
  return hasLabel(column, (label) => label === having.label)
}

/** Each employee's part in a line. For one entity, someone transferred counts only for what is booked to it. */
function lineAmounts({ ids, columns }: Table, line: WaterfallLine, { entity, isLongTerm = false }: View): Float64Array {
  const amounts = new Float64Array(ids.length)
  for (const part of linesIn(line, isLongTerm)) {
    const column = columns[part]
    if (column?.type !== 'number') continue
    const side = columns[`${(waterfallFields[part] as WaterfallField).side ?? 'opening'}_entity`]
    const [isHere, isNowhere] = [entity, ''].map((name) => hasLabel(side, (label) => label === name))
    const isLatest = hasLabel(columns.entity, (label) => label === entity)
    const isBooked = (index: number): boolean => entity === undefined || isHere(index) || (isNowhere(index) && isLatest(index))
    for (let index = 0; index < ids.length; index++) if (isBooked(index)) amounts[index] += column.values[index] || 0
  }
  return amounts
}

/** A renumbered employee stays under their first id, and their movements name the later ones. */
const newIdsIn = (movements: string): string[] =>
  recordedMovements(movements).flatMap(({ details }) => details.flatMap(([field, id]) => (field === 'new_id' ? [id] : [])))

function searcher({ ids, columns, inputs }: Searched, search: string): (index: number) => boolean {
  const sought = fold(search)
  if (!sought) return () => true
  const inEntity = hasLabel(columns.entity, (label) => fold(label).includes(sought))
  const inNewId = hasLabel(inputs?.movements, (label) => newIdsIn(label).some((id) => fold(id).includes(sought)))
  // Folding a million ids would take seconds, and most need only their case ignored.
  const pattern = new RegExp(sought.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'), 'i')
  const unusual = /[^!-_a-~]/
  return (index) => inEntity(index) || inNewId(index) || pattern.test(unusual.test(ids[index]) ? fold(ids[index]) : ids[index])
}

/** Empty cells get `NaN`. */
function sortKeys(column: Column, size: number): ArrayLike<number> {
  if (column.type === 'events') return Float64Array.from({ length: size }, (_, index) => column.values.get(index)?.length ?? NaN)
  if (column.type !== 'label') return column.values
  const ranks = new Map(column.labels.toSorted(new Intl.Collator('fr').compare).map((label, rank) => [label, rank]))
  const byCode = column.labels.map((label) => (label ? ranks.get(label)! : NaN))
  return new Float64Array(column.codes).map((code) => byCode[code])
}

/** Empty cells come last either way, and ties keep the file's order. */
function sorted(indexes: number[], { ids, columns }: Table, { column, descending }: Sort): number[] {
  const sign = descending ? -1 : 1
  if (!Object.hasOwn(columns, column)) {
    // Padded, so that E9 comes before E10.
    const isEven = ids.every((id) => id.length === ids[0].length)
    const keys = isEven ? ids : ids.map((id) => id.replace(/\d+/g, (digits) => digits.padStart(12, '0')))
    return indexes.sort((a, b) => sign * byCodeUnit(keys[a], keys[b]))
  }
  const keys = sortKeys(columns[column], ids.length)
  const filled = indexes.filter((index) => !Number.isNaN(keys[index])).sort((a, b) => sign * (keys[a] - keys[b]))
  return filled.concat(indexes.filter((index) => Number.isNaN(keys[index])))
}

function select(table: Searched, view: View): Selection {
  const { search, sort, entity, line, having } = view
  const amounts = line && lineAmounts(table, line, view)
  const columns = amounts ? { ...table.columns, amount: { type: 'number', values: amounts } as const } : table.columns
  const sides = ['entity', 'opening_entity'].map((name) => hasLabel(table.columns[name], (label) => label === entity))
  const isFound = searcher(table, search)
  const has = holder(table, having)
  let indexes: number[] = []
  for (let index = 0; index < table.ids.length; index++) {
    const belongs = amounts ? amounts[index] !== 0 : entity === undefined || sides[0](index) || sides[1](index)
    if (belongs && has(index) && isFound(index)) indexes.push(index)
  }
  const sum = amounts ? indexes.reduce((total, index) => total + amounts[index], 0) : null
  if (sort) indexes = sorted(indexes, { ids: table.ids, columns }, sort)
  return { columns, indexes: Uint32Array.from(indexes), sum }
}

const lastSelections = new WeakMap<Table, Selection & { view: string }>()

export function pageOfEmployees(table: Searched, query: View & Pick<EmployeeQuery, 'offset' | 'limit'>): EmployeePage {
  const { search, sort, entity, line, having, offset, limit } = query
  const view = JSON.stringify([search, sort, entity, line, having])
  if (lastSelections.get(table)?.view !== view) lastSelections.set(table, { ...select(table, query), view })
  const { columns, indexes, sum } = lastSelections.get(table)!
  const rows = Array.from(indexes.subarray(offset, offset + limit), (index) => ({
    id: table.ids[index],
    cells: rowAt(columns, index),
  }))
  return { total: indexes.length, rows, sum }
}
