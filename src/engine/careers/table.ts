/** The table of everyone in any photo. */
import type { Labels } from '../../model/datasets/dataset.ts'
import { isoDay, NO_DAY } from '../../model/day.ts'
import { remembered } from '../../model/remembered.ts'
import type { Employees } from '../../model/results/result.ts'
import type { Column } from '../../model/results/table.ts'
import { append, gather } from '../collections.ts'
import { inputColumns, originOf } from '../columns.ts'
import type { Careers } from './careers.ts'
import type { Move } from './moves.ts'
import { entrantMoves } from './pairing.ts'

/** Builds a column of labels, which is empty wherever none is set. */
export class LabelColumn {
  readonly codes: Int32Array
  private readonly known = new Map([['', 0]])

  constructor(size: number) {
    this.codes = new Int32Array(size)
  }

  codeOf(label: string): number {
    return remembered(this.known, label, () => this.known.size)
  }

  /** Sets each person who has a row to that row's label. */
  copy({ codes, labels }: Labels, rows: Int32Array): this {
    const own = labels.map((label) => this.codeOf(label))
    for (let person = 0; person < rows.length; person++) if (rows[person] >= 0) this.codes[person] = own[codes[rows[person]]]
    return this
  }

  done(): Column {
    return { type: 'label', codes: this.codes, labels: [...this.known.keys()] }
  }
}

/** Each person's entity in the latest of those photos that holds them. */
export function entityColumn({ photos, roster, entityNames }: Careers, ranks: number[]): LabelColumn {
  const column = new LabelColumn(roster.ids.length)
  for (const rank of ranks) {
    const { census, entityKeys } = photos[rank]
    column.copy({ codes: census.entity.codes, labels: entityKeys.map((key) => entityNames.get(key) ?? '') }, roster.rowsIn(rank))
  }
  return column
}

function byPerson(column: Column, rows: Int32Array): Column {
  if (column.type === 'number') return { ...column, values: gather(new Float64Array(rows.length), column.values, rows, NaN) }
  if (column.type === 'day') return { ...column, values: gather(new Int32Array(rows.length), column.values, rows, NO_DAY) }
  return column.type === 'label' ? new LabelColumn(rows.length).copy(column, rows).done() : column
}

const said = (field: string, value: string | number | boolean | undefined): string =>
  value === undefined || value === '' || Number.isNaN(value) ? '' : ` ${field}=${value}`

/** `2025-06-30 retirement paid=1500000`: all that a movement says. */
function described({ date, kind, paid, chargesPaid, entity, portable, newId }: Move): string {
  const amounts = said('paid', paid) + said('charges_paid', chargesPaid)
  return `${isoDay(date)} ${kind}${amounts}${said('entity', entity)}${said('portable', portable)}${said('new_id', newId)}`
}

/** `outsiders` are the people in no photo, with their movements. */
function movementsColumn({ periods, roster }: Careers, outsiders: Map<number, Move[]>): Column {
  const texts = new Map<number, string[]>()
  function note(person: number, moves: Move[]): void {
    for (const move of moves) append(texts, person, described(move))
  }
  periods.forEach((period, rank) => {
    period.movesByRow.forEach((moves, row) => note(roster.persons[rank][row], moves))
    for (const row of period.entrants) note(roster.persons[rank + 1][row], entrantMoves(period, row))
  })
  for (const [person, moves] of outsiders) note(person, moves)
  const column = new LabelColumn(roster.ids.length)
  for (const [person, own] of texts) column.codes[person] = column.codeOf(own.toSorted().join('; '))
  return column.done()
}

function latestOrigin({ photos, roster }: Careers, outsiders: Map<number, Move[]>): Employees['origin'] {
  const files = new Map<string, number>()
  const fileCode = (name: string): number => remembered(files, name, () => files.size)
  const [file, row] = [new Int32Array(roster.ids.length), new Int32Array(roster.ids.length)]
  photos.forEach(({ census }, rank) => {
    const own = originOf(census)
    const codes = own.files.map(fileCode)
    roster.persons[rank].forEach((person, index) => {
      file[person] = codes[own.file[index]]
      row[person] = own.row[index]
    })
  })
  for (const [person, [{ place }]] of outsiders) {
    file[person] = fileCode(place.file ?? '')
    row[person] = place.row ?? 0
  }
  return { files: [...files.keys()], file, row }
}

/** `prefixes` name each photo in the columns of inputs. */
export function peopleTable(
  careers: Careers,
  prefixes: string[],
  columns: Record<string, Column>,
  outsiders = new Map<number, Move[]>(),
): Employees {
  const inputs: Record<string, Column> = {}
  careers.photos.forEach(({ census }, rank) => {
    const rows = careers.roster.rowsIn(rank)
    for (const [field, column] of Object.entries(inputColumns(census)))
      inputs[`${prefixes[rank]}.${field}`] = byPerson(column, rows)
  })
  inputs.movements = movementsColumn(careers, outsiders)
  return { ids: careers.roster.ids, columns, inputs, origin: latestOrigin(careers, outsiders) }
}
