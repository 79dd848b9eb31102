/** Why an output moved: an assumption, the data, or, with neither, the engine itself. */
import type { Description } from '../../corpus/resolve/description.ts'
import { about, type Pipeline } from '../../model/pipelines.ts'
import type { DiffCause, DiffSummary } from '../../model/results/diff.ts'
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

export function causesOf(
  before: Description,
  after: Description,
  changes: EmployeeChanges,
  moved: Pick<DiffSummary, 'employees' | 'anomalies'>,
): DiffCause[] {
  const causes = assumptionCauses(before, after)
  const files = changedFiles(before, after)
  const { added, missing } = moved.employees
  const peopleChanged = changes.changed + added + missing > 0
  // In a valuation an employee's figures rest on their own row alone, so other rows, or their order, explain nothing.
  const engine = causes.length === 0 && !about(after.assumptions.pipeline as Pipeline).links && changes.movedAlone > 0
  if (
    files.length > 0 &&
    (peopleChanged || moved.anomalies.added + moved.anomalies.missing > 0 || (causes.length === 0 && !engine))
  ) {
    causes.push({ kind: 'data', files, changed: changes.changed, added, missing, first: changes.first })
  }
  return engine || causes.length === 0 ? [{ kind: 'engine' }, ...causes] : causes
}
