/** Matches a golden's employees with a result's by id: whose figures moved, and whose data changed. */
import type { GoldenHead, GoldenRow } from '../../corpus/approvals/golden.ts'
import type { DataChange } from '../../model/results/diff.ts'
import type { Employees } from '../../model/results/result.ts'
import { allowedGap, type Tolerance } from '../../model/corpus/expect.ts'
import { cellAt, type Cell, type Column } from '../../model/results/table.ts'
import { finder } from '../gaps.ts'

const CHANGES_KEPT = 200

/** By column, as everyone may move. A number is `NaN` where there is none. */
export class Movers {
  readonly ids: string[] = []
  readonly change: ('moved' | 'added' | 'missing')[] = []
  readonly entity: string[] = []
  readonly age: number[] = []
  readonly before: number[] = []
  readonly after: number[] = []
  /** 0 within the tolerance, so that the noise of rounding is neither ranked nor charted. */
  readonly gap: number[] = []
  readonly fields: string[] = []
}

/** The names of the fields that moved. Movers share the few lists that there are. */
class FieldList {
  readonly text: string
  private readonly longer: FieldList[] = []

  constructor(text = '') {
    this.text = text
  }

  with({ name, place }: Shared): FieldList {
    return (this.longer[place] ??= new FieldList(this.text ? `${this.text}, ${name}` : name))
  }
}

export interface EmployeeChanges {
  movers: Movers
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
  const movers = new Movers()
  const changes: EmployeeChanges = { movers, changed: 0, first: [], movedAlone: 0 }
  const [entity, age, ranked] = ['entity', 'age', field].map((name) => outputs.find((output) => output.name === name))

  const addMover = (change: Movers['change'][number], row: GoldenRow | null, index: number, fields = ''): void => {
    const before = figure(cellThen(ranked, row))
    const after = figure(cellNow(ranked, index))
    movers.ids.push(index < 0 ? row![0] : now.ids[index])
    movers.change.push(change)
    movers.entity.push(String(cellNow(entity, index) ?? cellThen(entity, row) ?? ''))
    movers.age.push(figure(cellNow(age, index) ?? cellThen(age, row)))
    movers.before.push(before)
    movers.after.push(after)
    movers.gap.push(sameCell(before, after, tolerance) ? 0 : (after || 0) - (before || 0))
    movers.fields.push(fields)
  }

  const noField = new FieldList()
  const find = finder(now.ids)
  const met = new Uint8Array(now.ids.length)
  for (const row of rows) {
    const index = find(row[0])
    if (index < 0 || met[index]) {
      addMover('missing', row, -1)
      continue
    }
    met[index] = 1
    let moved = noField
    for (const output of outputs) {
      if (!sameCell(row[output.place], cellAt(output.column, index), tolerance)) moved = moved.with(output)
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
    else if (moved.text) changes.movedAlone++
    if (moved.text) addMover('moved', row, index, moved.text)
  }
  met.forEach((found, index) => {
    if (!found) addMover('added', null, index)
  })
  return changes
}
