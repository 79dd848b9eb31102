/** Matches a golden's employees with a result's by id: whose figures moved, and whose data changed. */
import type { GoldenHead, GoldenRow } from '../../corpus/approvals/golden.ts'
import { remembered } from '../../model/remembered.ts'
import type { DataChange } from '../../model/results/diff.ts'
import type { Employees } from '../../model/results/result.ts'
import { allowedGap, type Tolerance } from '../../model/corpus/expect.ts'
import { cellAt, type Cell, type Column } from '../../model/results/table.ts'
import { finder } from '../gaps.ts'

const CHANGES_KEPT = 200

export interface Mover {
  id: string
  change: 'moved' | 'added' | 'missing'
  entity: string
  /** `NaN` where there is none. */
  age: number
  before: number
  after: number
  /** 0 within the tolerance, so that the noise of rounding is neither ranked nor charted. */
  gap: number
  fields: string
}

export interface EmployeeChanges {
  movers: Mover[]
  /** How many had their data changed, with the first changes. */
  changed: number
  first: DataChange[]
  /** How many moved although their data did not. */
  movedAlone: number
}

export function sameCell(before: Cell | boolean, after: Cell | boolean, tolerance: Tolerance): boolean {
  if (before === after) return true
  if (typeof before === 'number' && typeof after === 'number') return Math.abs(after - before) <= allowedGap(tolerance, before)
  return Array.isArray(before) && JSON.stringify(before) === JSON.stringify(after)
}

interface Shared {
  name: string
  column: Column
  /** Its place in a golden's row. */
  place: number
}

function shared(names: string[], columns: Record<string, Column>, offset: number): Shared[] {
  return names.flatMap((name, index) =>
    Object.hasOwn(columns, name) ? [{ name, column: columns[name], place: offset + index }] : [],
  )
}

const cellThen = (output: Shared | undefined, row: GoldenRow | null): Cell => (output && row ? row[output.place] : null)
const cellNow = (output: Shared | undefined, index: number): Cell => (output && index >= 0 ? cellAt(output.column, index) : null)
const figure = (cell: Cell): number => (typeof cell === 'number' ? cell : NaN)
const exactly: Tolerance = {}

export function diffEmployees(
  head: GoldenHead,
  rows: Iterable<GoldenRow>,
  now: Employees,
  tolerance: Tolerance,
  field: string | null,
): EmployeeChanges {
  const outputs = shared(head.fields, now.columns, 1)
  const inputs = shared(head.data, now.inputs, 1 + head.fields.length)
  const changes: EmployeeChanges = { movers: [], changed: 0, first: [], movedAlone: 0 }
  const [entity, age, ranked] = ['entity', 'age', field].map((name) => outputs.find((output) => output.name === name))

  /** Movers share the few lists of fields that there are. */
  const fieldLists = new Map<string, string>()
  const addMover = (change: Mover['change'], row: GoldenRow | null, index: number, moved = ''): void => {
    const [before, after] = [figure(cellThen(ranked, row)), figure(cellNow(ranked, index))]
    changes.movers.push({
      id: index < 0 ? row![0] : now.ids[index],
      change,
      entity: String(cellNow(entity, index) ?? cellThen(entity, row) ?? ''),
      age: figure(cellNow(age, index) ?? cellThen(age, row)),
      before,
      after,
      gap: sameCell(before, after, tolerance) ? 0 : (after || 0) - (before || 0),
      fields: remembered(fieldLists, moved, () => moved),
    })
  }

  const find = finder(now.ids)
  const met = new Uint8Array(now.ids.length)
  for (const row of rows) {
    const index = find(row[0])
    if (index < 0 || met[index]) {
      addMover('missing', row, -1)
      continue
    }
    met[index] = 1
    let moved = ''
    for (const { name, column, place } of outputs) {
      if (!sameCell(row[place], cellAt(column, index), tolerance)) moved += moved ? `, ${name}` : name
    }
    let changed = false
    for (const { name, column, place } of inputs) {
      const after = cellAt(column, index)
      if (sameCell(row[place], after, exactly)) continue
      changed = true
      if (changes.first.length === CHANGES_KEPT) break
      const { files, file, row: rowNumbers } = now.origin
      changes.first.push({
        employee: row[0],
        field: name,
        before: row[place],
        after,
        file: files[file[index]],
        row: rowNumbers[index],
      })
    }
    if (changed) changes.changed++
    else if (moved) changes.movedAlone++
    if (moved) addMover('moved', row, index, moved)
  }
  met.forEach((found, index) => {
    if (!found) addMover('added', null, index)
  })
  return changes
}
