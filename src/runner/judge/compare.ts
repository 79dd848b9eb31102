/** Checks per-employee results against someone else's file. */
import { sum } from '../../engine/collections.ts'
import { comparison as say } from '../../messages/checks.ts'
import type { Comparison } from '../../model/datasets/dataset.ts'
import { Problem } from '../../model/failure.ts'
import type { ComparedColumn, ComparisonSummary, Some } from '../../model/results/outcome.ts'
import type { Employees } from '../../model/results/result.ts'
import { allowedGap, type CompareSpec } from '../../model/corpus/expect.ts'
import { cellAt, type Column, type Table } from '../../model/results/table.ts'
import { finder, gapsByBand, labelColumn, numberColumn, rankByGap } from '../gaps.ts'
import { verdict, type Verdict } from './verdict.ts'

const LARGEST_KEPT = 20

const some = (items: string[]): Some<string> => ({ count: items.length, first: items.slice(0, LARGEST_KEPT) })

interface Pairing {
  /** For each employee on both sides, the index on each. */
  ours: number[]
  theirs: number[]
  onlyOurs: string[]
  onlyTheirs: string[]
  twice: string[]
  unreadableRows: string[]
}

function pair(ids: string[], file: Comparison): Pairing {
  const pairing: Pairing = { ours: [], theirs: [], onlyOurs: [], onlyTheirs: [], twice: [], unreadableRows: [] }
  const find = finder(ids)
  const met = new Uint8Array(ids.length)
  const figures = Object.values(file.figures)
  file.ids.forEach((id, row) => {
    const index = find(id)
    if (id === '' || figures.some((values) => Number.isNaN(values[row]))) pairing.unreadableRows.push(String(file.rows[row]))
    else if (index < 0) pairing.onlyTheirs.push(id)
    else if (met[index]) pairing.twice.push(id)
    else {
      pairing.ours.push(index)
      pairing.theirs.push(row)
    }
    if (index >= 0) met[index] = 1
  })
  pairing.onlyOurs = ids.filter((_id, index) => !met[index])
  return pairing
}

function pick(values: Float64Array | undefined, indexes: number[]): Float64Array {
  return new Float64Array(indexes.length).map((_zero, row) => values?.[indexes[row]] ?? NaN)
}

export interface Compared extends Verdict {
  summary: ComparisonSummary
  table: Table
}

export function compare(spec: CompareSpec, file: Comparison, employees: Employees): Compared {
  const figures = new Map(
    Object.entries(employees.columns).flatMap(([name, column]) => (column.type === 'number' ? [[name, column.values]] : [])),
  )
  const pairing = pair(employees.ids, file)
  const ids = pairing.ours.map((index) => employees.ids[index])
  const [age, service] = ['age', 'service'].map((name) => pick(figures.get(name), pairing.ours))
  const table: Record<string, Column> = {
    entity: labelColumn(pairing.ours.map((index) => String(cellAt(employees.columns.entity, index) ?? ''))),
    age: numberColumn(age),
    service: numberColumn(service),
  }
  const columns = Object.entries(spec.columns).map(([field, header]): ComparedColumn => {
    if (!figures.has(field)) throw new Problem(say.unknownField(field, [...figures.keys()]))
    const [ours, theirs] = [pick(figures.get(field), pairing.ours), pick(file.figures[field], pairing.theirs)]
    const gaps = ours.map((value, row) => value - theirs[row])
    Object.assign(table, {
      [field]: numberColumn(ours),
      [`${field}.theirs`]: numberColumn(theirs),
      [`${field}.gap`]: numberColumn(gaps),
    })
    return {
      field,
      header,
      ours: sum(ours),
      theirs: sum(theirs),
      netGap: sum(gaps),
      grossGap: sum(gaps.map(Math.abs)),
      outsideTolerance: gaps.filter((gap, row) => !(Math.abs(gap) <= allowedGap(spec, theirs[row]))).length,
      largest: rankByGap(gaps)
        .slice(0, LARGEST_KEPT)
        .map((row) => ({ employee: ids[row], ours: ours[row], theirs: theirs[row], gap: gaps[row] })),
      byAge: gapsByBand(gaps, age),
      byService: gapsByBand(gaps, service),
    }
  })

  const sample = spec.sample ?? false
  const summary = {
    file: spec.file,
    sample,
    compared: ids.length,
    onlyOurs: some(pairing.onlyOurs),
    onlyTheirs: some(pairing.onlyTheirs),
    columns,
  }
  const outside = columns.reduce((count, column) => count + column.outsideTolerance, 0)
  const totalHolds = ({ netGap, theirs }: ComparedColumn): boolean =>
    spec.total_rel === undefined || Math.abs(netGap) <= allowedGap({ rel: spec.total_rel }, theirs)
  const check = {
    expected: say.expected(spec.file),
    actual: say.actual(ids.length, outside),
    tolerance: { abs: spec.abs, rel: spec.rel },
  }
  const judged = verdict({ kind: 'compare', ...check }, [
    pairing.unreadableRows.length > 0 && say.unreadable(spec.file, some(pairing.unreadableRows)),
    pairing.twice.length > 0 && say.twice(spec.file, some(pairing.twice)),
    !sample && summary.onlyOurs.count > 0 && say.onlyOurs(spec.file, summary.onlyOurs),
    summary.onlyTheirs.count > 0 && say.onlyTheirs(spec.file, summary.onlyTheirs),
    ids.length === 0 && say.nobody(spec.file),
    ...columns.map((column) => column.outsideTolerance > 0 && say.gap(column.header, column.outsideTolerance, column.largest[0])),
    ...columns.map((column) => !totalHolds(column) && say.total(column.header, column.ours, column.theirs)),
  ])
  return { ...judged, summary, table: { ids, columns: table } }
}
