/** Checks per-employee results against someone else's file. */
import { sum } from '../../engine/collections.ts'
import { comparisonVerdicts as say, WRONG_TOTAL } from '../../messages/comparison.ts'
import { allowedGap, isValued, type CompareSpec } from '../../model/corpus/expect.ts'
import type { Comparison } from '../../model/datasets/dataset.ts'
import { Problem, type Failure } from '../../model/failure.ts'
import {
  matchStates,
  unmatchedKinds,
  type ComparedColumn,
  type ComparisonSummary,
  type MatchState,
  type Some,
} from '../../model/results/outcome.ts'
import type { Employees } from '../../model/results/result.ts'
import { cellAt, type Column, type Table } from '../../model/results/table.ts'
import { gapsByBand, labelColumn, numberColumn, rankByGap } from '../gaps.ts'
import { figuresAt, isWithin, pairEmployees, zerosApart, type Pairing, type Pairs } from './pairing.ts'
import { verdict, type Verdict } from './verdict.ts'

const LARGEST_KEPT = 20

const some = (items: string[]): Some<string> => ({ count: items.length, first: items.slice(0, LARGEST_KEPT) })

const sumAt = (values: Float64Array, indexes: number[]): number => sum(figuresAt(values, indexes).map((value) => value || 0))

function numbersOf({ columns }: Table, name: string): Float64Array | undefined {
  const column = Object.hasOwn(columns, name) ? columns[name] : undefined
  return column?.type === 'number' ? column.values : undefined
}

/** See `Inspection.compared`. */
function tableOf(spec: CompareSpec, file: Comparison, employees: Employees, pairing: Pairing): Table {
  const lists = [pairing.matched, ...unmatchedKinds.map((kind) => pairing[kind])]
  const all = (side: keyof Pairs): number[] => ([] as number[]).concat(...lists.map((pairs) => pairs[side]))
  const [indexes, rows] = [all('ours'), all('theirs')]
  const codeOf = (state: MatchState): number => matchStates.indexOf(state)
  const matched = pairing.matched.ours.length
  const codes = new Int32Array(rows.length).fill(codeOf('within'))
  let start = matched
  for (const kind of unmatchedKinds) codes.fill(codeOf(kind), start, (start += pairing[kind].ours.length))

  const columns: Record<string, Column> = {
    state: { type: 'label', codes, labels: [...matchStates] },
    row: numberColumn(figuresAt(new Float64Array(file.rows), rows)),
    entity: labelColumn(indexes.map((index) => (index < 0 ? '' : String(cellAt(employees.columns.entity, index) ?? '')))),
  }
  for (const name of ['age', 'service']) columns[name] = numberColumn(figuresAt(numbersOf(employees, name), indexes))
  for (const field of Object.keys(spec.columns)) {
    const [ours, theirs] = [figuresAt(numbersOf(employees, field), indexes), figuresAt(file.figures[field], rows)]
    const gaps = ours.map((value, row) => theirs[row] - value)
    const excess = new Float64Array(rows.length).fill(NaN)
    for (let row = 0; row < matched; row++) {
      if (isWithin(spec, ours[row], theirs[row])) continue
      codes[row] = codeOf('past')
      // Where we have no figure, the whole of theirs is in excess.
      excess[row] = Math.abs(gaps[row]) - allowedGap(spec, theirs[row]) || Math.abs(theirs[row])
    }
    columns[field] = numberColumn(ours)
    for (const [part, values] of Object.entries({ theirs, gap: gaps, excess })) columns[`${field}.${part}`] = numberColumn(values)
  }
  return { ids: indexes.map((index, rank) => (index < 0 ? file.ids[rows[rank]] : employees.ids[index])), columns }
}

function summaryOf(table: Table, field: string, matched: number): Omit<ComparedColumn, 'field' | 'header' | 'unmatched'> {
  const names = [field, `${field}.theirs`, `${field}.gap`, `${field}.excess`, 'age', 'service']
  const [ours, theirs, gaps, excess, age, service] = names.map((name) => numbersOf(table, name)!.subarray(0, matched))
  const isPast = (row: number): boolean => !Number.isNaN(excess[row])
  const ranked = rankByGap(gaps)
  const past = ranked.filter(isPast)
  const first = [...past.slice(0, LARGEST_KEPT), ...ranked.slice(0, LARGEST_KEPT).filter((row) => !isPast(row))]
  return {
    ours: sum(ours),
    theirs: sum(theirs),
    netGap: sum(gaps),
    grossGap: sum(gaps.map(Math.abs)),
    outsideTolerance: past.length,
    largest: first
      .slice(0, LARGEST_KEPT)
      .map((row) => ({ employee: table.ids[row], ours: ours[row], theirs: theirs[row], gap: gaps[row], isPast: isPast(row) })),
    byAge: gapsByBand(gaps, age),
    byService: gapsByBand(gaps, service),
  }
}

function columnFailures(spec: CompareSpec, columns: ComparedColumn[]): (Failure | false)[] {
  const { total_rel: rel } = spec
  return [
    ...columns.map((column) => column.outsideTolerance > 0 && say.gap(column.header, column.outsideTolerance, column.largest[0])),
    ...columns.map((column) => rel !== undefined && !isWithin({ rel }, column.ours, column.theirs) && say.total(column)),
  ]
}

export interface Compared extends Verdict {
  summary: ComparisonSummary
  table: Table
}

/** `headline` names the column that holds each employee's obligation. */
export function compare(spec: CompareSpec, file: Comparison, employees: Employees, headline: string | null): Compared {
  const known = Object.keys(employees.columns).filter((name) => numbersOf(employees, name))
  const stranger = Object.keys(spec.columns).find((field) => !known.includes(field))
  if (stranger !== undefined) throw new Problem(say.unknownField(stranger, known))

  const pairing = pairEmployees(employees.ids, file)
  const table = tableOf(spec, file, employees, pairing)
  const compared = pairing.matched.ours.length
  const columns = Object.entries(spec.columns).map(([field, header]): ComparedColumn => {
    const unmatched = unmatchedKinds.map((kind) => [
      kind,
      { ours: sumAt(numbersOf(employees, field)!, pairing[kind].ours), theirs: sumAt(file.figures[field], pairing[kind].theirs) },
    ])
    return { field, header, ...summaryOf(table, field, compared), unmatched: Object.fromEntries(unmatched) }
  })

  const theirIds = ({ theirs }: Pairs): string[] => theirs.map((row) => file.ids[row])
  const [onlyOurs, onlyTheirs] = [pairing.onlyOurs.ours.map((index) => employees.ids[index]), theirIds(pairing.onlyTheirs)]
  const unreadableRows = pairing.unreadable.theirs.map((row) => String(file.rows[row]))
  const obligations = numbersOf(employees, headline ?? '')
  const obligation = obligations ? sum(obligations) : 0
  const summary: ComparisonSummary = {
    file: spec.file,
    sample: spec.sample ?? false,
    compared,
    share: obligation > 0 ? sumAt(obligations!, pairing.matched.ours) / obligation : undefined,
    onlyOurs: some(onlyOurs),
    onlyTheirs: some(onlyTheirs),
    twice: { count: pairing.twice.theirs.length },
    unreadable: { count: unreadableRows.length },
    columns,
  }

  const zeros = zerosApart(onlyOurs, onlyTheirs)
  const holdsAmount = ({ field, ours, grossGap }: ComparedColumn): boolean => isValued([field]) && (ours !== 0 || grossGap !== 0)
  const outside = columns.reduce((count, column) => count + column.outsideTolerance, 0)
  const check = {
    expected: say.expected(spec.file),
    actual: say.actual(compared, outside),
    tolerance: { abs: spec.abs, rel: spec.rel },
  }
  const judged = verdict({ kind: 'compare', ...check }, [
    zeros.length > 0 && say.zeros(spec.file, zeros.length, zeros[0]),
    unreadableRows.length > 0 && say.unreadable(spec.file, some(unreadableRows)),
    summary.twice.count > 0 && say.twice(spec.file, some(theirIds(pairing.twice))),
    !summary.sample && onlyOurs.length > 0 && say.onlyOurs(spec.file, summary.onlyOurs),
    onlyTheirs.length > 0 && say.onlyTheirs(spec.file, summary.onlyTheirs),
    compared === 0 && say.nobody(spec.file),
    compared > 0 && obligation > 0 && !columns.some(holdsAmount) && say.nothing(spec.file),
    ...file.notes.filter(({ code }) => code === WRONG_TOTAL),
    ...columnFailures(spec, columns),
  ])
  return { ...judged, summary, table }
}
