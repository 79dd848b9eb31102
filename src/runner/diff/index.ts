/** The one golden-master diff, for verdicts, the terminal and the app. */
import { describe, essence } from '../../corpus/resolve/description.ts'
import type { Golden } from '../../corpus/approvals/golden.ts'
import { hashOf } from '../../corpus/hash.ts'
import { newSha256 } from '../../datasets/canonical/sha256.ts'
import type { Anomaly } from '../../model/results/anomaly.ts'
import type { AnomalyMark, DiffSummary, GoldenDiff, MovedFigure } from '../../model/results/diff.ts'
import { unitAt } from '../../model/results/fields.ts'
import { isHeadline } from '../../model/results/figures.ts'
import { rankedField } from '../../model/results/moves.ts'
import type { Result } from '../../model/results/result.ts'
import type { Column } from '../../model/results/table.ts'
import type { Tolerance } from '../../model/corpus/expect.ts'
import { about, type Calculation } from '../../model/pipelines.ts'
import { gapsByBand, gapsByName, labelColumn, numberColumn, rankByGap } from '../gaps.ts'
import { causesOf } from './causes.ts'
import { diffEmployees, Movers, sameCell } from './employees.ts'
import { changedLeaves } from './leaves.ts'
import { placeChanges } from './places.ts'
import { StoredView } from './stored.ts'

export type Accepted = Result & { output: NonNullable<Result['output']> }

export const marksOf = (anomalies: Anomaly[]): AnomalyMark[] =>
  anomalies.map(({ code, severity, employee }) => ({ code, severity, employee }))

/** The marks of `all` beyond those of `others`, repeats counted. */
function surplus(all: AnomalyMark[], others: AnomalyMark[]): AnomalyMark[] {
  const keyOf = ({ code, severity, employee }: AnomalyMark): string => `${code} ${severity} ${employee}`
  const left = new Map<string, number>()
  for (const mark of others) left.set(keyOf(mark), (left.get(keyOf(mark)) ?? 0) + 1)
  return all.filter((mark) => {
    const count = left.get(keyOf(mark)) ?? 0
    left.set(keyOf(mark), count - 1)
    return count <= 0
  })
}

const rank = ({ path }: MovedFigure): number =>
  path[0] === 'totals' ? (isHeadline(path[1]) ? 0 : 1) : path[0] === 'entities' ? 2 : 3

/** A tolerance in money would hide a person, or a whole point of a rate. */
function toleranceAt(path: string[], tolerance: Tolerance): Tolerance {
  const unit = unitAt(path)
  return unit === 'count' ? {} : unit === 'rate' || unit === 'factor' ? { abs: 1e-9, rel: tolerance.rel } : tolerance
}

export function movedFigures(before: unknown, after: unknown, tolerance: Tolerance): MovedFigure[] {
  const changes = changedLeaves(before, after, (a, b, path) => sameCell(a, b, toleranceAt(path, tolerance))) as MovedFigure[]
  return changes.toSorted((a, b) => rank(a) - rank(b))
}

/** What left the lines of an older golden went to lines that it did not have. They explain a move, and never make one. */
function withNewLines(moved: MovedFigure[], view: StoredView, { output }: Accepted, tolerance: Tolerance): MovedFigure[] {
  if (moved.length === 0 || !('totals' in output.figures)) return moved
  const blank = view.blankLines()
  const filled = Object.entries(output.figures.totals).filter(([line]) => line in blank)
  return [...movedFigures({ totals: blank }, { totals: Object.fromEntries(filled) }, tolerance), ...moved]
}

/** A verdict needs only the summary. The rest is sorted and grouped by `detail` when someone looks. */
export interface Difference {
  summary: DiffSummary
  field: GoldenDiff['field']
  movers: Movers
  anomalyChanges: GoldenDiff['anomalyChanges']
}

export function diffGolden(golden: Golden, calculation: Calculation, result: Accepted, tolerance: Tolerance): Difference {
  if (golden.state !== 'intact') {
    const nothing = {
      figures: [],
      employees: { moved: 0, added: 0, missing: 0 },
      fields: { added: [], missing: [] },
      anomalies: { added: 0, missing: 0 },
    }
    return {
      summary: { state: golden.state, causes: [], causeKey: golden.state, ...nothing },
      field: about(calculation.pipeline).headline,
      movers: new Movers(),
      anomalyChanges: { added: [], missing: [] },
    }
  }
  const { head } = golden
  const view = new StoredView(calculation.pipeline, head.knows)
  const figures = movedFigures(head.figures, view.figures(result.output.figures), tolerance)
  const field = rankedField(calculation.pipeline, figures)
  const employees = { ...result.output.employees, columns: view.fields(result.output.employees.columns) }
  const changes = diffEmployees(head, golden.rows(), employees, tolerance, field)
  const marks = marksOf(view.anomalies(result.anomalies))
  const anomalyChanges = { added: surplus(marks, head.anomalies), missing: surplus(head.anomalies, marks) }
  const fields = Object.keys(employees.columns)
  const counts = { moved: 0, added: 0, missing: 0 }
  for (const change of changes.movers.change) counts[change]++
  const moved = {
    figures,
    employees: counts,
    fields: {
      added: fields.filter((name) => !head.fields.includes(name)),
      missing: head.fields.filter((name) => !fields.includes(name)),
    },
    anomalies: { added: anomalyChanges.added.length, missing: anomalyChanges.missing.length },
  }
  const lists = [
    moved.figures,
    changes.movers.ids,
    moved.fields.added,
    moved.fields.missing,
    anomalyChanges.added,
    anomalyChanges.missing,
  ]
  const same = lists.every((list) => list.length === 0)
  const first = placeChanges(changes.first, calculation)
  const causes = same
    ? []
    : causesOf(head.inputs, describe(calculation), {
        ...moved,
        changes: { ...changes, first },
        anomalyChanges,
        hasNewInputs: Object.keys(employees.inputs).some((name) => !head.data.includes(name)),
        mends: view.mendsOf(calculation),
      })
  // The same edit of a shared basis stands under `opening` in one scenario and at the top in another.
  const gist = causes.map((cause) =>
    JSON.stringify(
      cause.kind === 'assumption'
        ? [cause.path.filter((key) => key !== 'opening' && key !== 'closing'), cause.before, cause.after]
        : cause.kind === 'data'
          ? cause.files
          : cause,
    ),
  )
  const causeKey = hashOf([...new Set(gist)].toSorted()).slice(0, 16)
  return {
    summary: {
      state: same ? 'same' : 'moved',
      causes,
      causeKey,
      ...moved,
      figures: withNewLines(figures, view, result, tolerance),
      unfrozen: view.unfrozen,
    },
    field,
    movers: changes.movers,
    anomalyChanges,
  }
}

/** Identifies an output, to the last bit, with the inputs that gave it. */
export function outputHash(calculation: Calculation, { anomalies, output }: Accepted): string {
  const hash = newSha256().update(hashOf([essence(describe(calculation)), output.figures]))
  hash.update(JSON.stringify([marksOf(anomalies), output.employees.ids]))
  for (const [name, column] of Object.entries(output.employees.columns)) {
    if (column.type === 'label') hash.update(JSON.stringify([name, column.labels])).update(column.codes)
    else hash.update(name).update(column.type === 'events' ? JSON.stringify([...column.values]) : column.values)
  }
  return hash.digest('hex')
}

export const digestOf = (output: string, golden: Golden): string =>
  hashOf([output, golden.state !== 'missing' && golden.checksum])

/** `most` cuts the list of movers short, and nothing else. */
export function detail({ summary, field, movers, anomalyChanges }: Difference, digest: string | null, most?: number): GoldenDiff {
  const gaps = field ? new Float64Array(movers.gap) : new Float64Array(movers.ids.length).fill(NaN)
  const order = rankByGap(gaps, most)
  const texts = (values: string[]): string[] => order.map((rank) => values[rank])
  const numbers = (values: ArrayLike<number>): Column => numberColumn(new Float64Array(order.map((rank) => values[rank])))
  const columns = {
    change: labelColumn(texts(movers.change)),
    entity: labelColumn(texts(movers.entity)),
    age: numbers(movers.age),
    before: numbers(movers.before),
    after: numbers(movers.after),
    gap: numbers(gaps),
    fields: labelColumn(texts(movers.fields)),
  }
  return {
    ...summary,
    field,
    movers: { ids: texts(movers.ids), columns },
    gapByEntity: gapsByName(gaps, movers.entity),
    gapByAge: gapsByBand(gaps, movers.age),
    anomalyChanges,
    digest,
  }
}
