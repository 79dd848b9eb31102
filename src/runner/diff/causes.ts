/** Why an output moved: an assumption, the data, a mended fault or, with none of them, the engine itself. */
import type { Description } from '../../corpus/resolve/description.ts'
import type { Mend } from '../../messages/mends.ts'
import { about, type Pipeline } from '../../model/pipelines.ts'
import type { DiffCause, DiffSummary, GoldenDiff } from '../../model/results/diff.ts'
import { figureGroups } from '../../model/results/fields.ts'
import type { EmployeeChanges } from './employees.ts'
import { changedLeaves } from './leaves.ts'

function assumptionCauses(before: Description, after: Description): DiffCause[] {
  const changes = changedLeaves(before.assumptions, after.assumptions, (a, b) => a === b)
  const parent = (path: string[]): string => JSON.stringify(path.slice(0, -1))
  const renamed = new Set(changes.filter(({ path }) => path.at(-1) === 'table').map(({ path }) => parent(path)))
  // Another table's name says it all: its content, and the defaults of a table that came or went, would only be noise.
  return changes
    .filter(({ path, before: was, after: is }) => {
      const [key, value] = [path.at(-1), was === null ? is : is === null ? was : undefined]
      // Sensitivities that gain or lose their sizes were asked for all along.
      if (path.join() === 'sensitivities' && value === true) return false
      return (
        !renamed.has(parent(path)) || !(key === 'content' || (key === 'shift' && value === 0) || (key === 'scale' && value === 1))
      )
    })
    .map((change) => ({ kind: 'assumption', ...change }))
}

function changedFiles(before: Description, after: Description): string[] {
  const places = Object.keys({ ...before.datasets, ...after.datasets })
  const changed = places.filter((place) => before.datasets[place]?.fingerprint !== after.datasets[place]?.fingerprint)
  return [...new Set(changed.flatMap((place) => (after.datasets[place] ?? before.datasets[place]).files))]
}

interface Moved extends Pick<DiffSummary, 'figures' | 'employees' | 'fields' | 'anomalies'>, Pick<GoldenDiff, 'anomalyChanges'> {
  changes: EmployeeChanges
  /** True where the result rests on a column of the data that the golden did not record. */
  hasNewInputs: boolean
  mends: Mend[]
}

/** The name of each thing that moved: a field, a list of figures, a code of anomaly, or an employee who came or went. */
function movedNames({ figures, fields, changes, anomalyChanges }: Moved): string[] {
  const lists = new Set(changes.movers.fields.map((moved, rank) => moved || changes.movers.change[rank]))
  const names = [
    ...figures.map(({ path }) => (figureGroups[path[0]]?.holds === 'list' ? path[0] : path.at(-1)!)),
    ...[...lists].flatMap((list) => list.split(', ')),
    ...[...anomalyChanges.added, ...anomalyChanges.missing].map(({ code }) => code),
    ...fields.added,
    ...fields.missing,
  ]
  return [...new Set(names)]
}

const covers = ({ moves }: Mend, name: string): boolean => (moves as string[]).includes(name)

export function causesOf(before: Description, after: Description, moved: Moved): DiffCause[] {
  const { changes } = moved
  const causes = assumptionCauses(before, after)
  const files = changedFiles(before, after)
  const { added, missing } = moved.employees
  const names = moved.mends.length > 0 ? movedNames(moved) : []
  const mends = moved.mends.filter((mend) => names.some((name) => covers(mend, name)))
  const isMended = mends.length > 0 && names.every((name) => mends.some((mend) => covers(mend, name)))
  const peopleChanged = changes.changed + added + missing > 0
  // In a valuation an employee's figures rest on their own row alone, so other rows, or their order, explain nothing.
  const movedAlone =
    !about(after.assumptions.pipeline as Pipeline).links && changes.movedAlone > 0 && !(moved.hasNewInputs && files.length > 0)
  const engine = causes.length === 0 && movedAlone
  if (
    files.length > 0 &&
    (peopleChanged || moved.anomalies.added + moved.anomalies.missing > 0 || (causes.length === 0 && !engine))
  ) {
    causes.push({ kind: 'data', files, changed: changes.changed, added, missing, first: changes.first })
  }
  const alarm: DiffCause[] = (engine || causes.length === 0) && !isMended ? [{ kind: 'engine' }] : []
  return [...alarm, ...causes, ...mends.map(({ text }): DiffCause => ({ kind: 'mend', text }))]
}
