/** One employee's figures and traces, always from the same files as the table that led to them. */
import { isBroken } from '../../model/corpus/scenario.ts'
import type { EmployeeView } from '../../model/ipc/results.ts'
import { remembered } from '../../model/remembered.ts'
import type { Employees } from '../../model/results/result.ts'
import { rowAt } from '../../model/results/table.ts'
import type { Trace } from '../../model/results/trace.ts'
import { attempt } from '../../messages/failures.ts'
import { unwrap } from '../../model/failure.ts'
import type { Workspace } from '../workspace/workspace.ts'

const traced = new WeakMap<Employees, Map<string, Trace[]>>()

export async function employeeView(workspace: Workspace, id: string, employee: string): Promise<EmployeeView> {
  const { outcome, result, isStale } = await workspace.inspections.get(id)
  const employees = result?.output?.employees
  const index = employees?.ids.indexOf(employee) ?? -1
  if (!employees || index < 0) return { outcome, isStale, cells: null, origin: null, traces: [] }

  const known = remembered(traced, employees, () => new Map<string, Trace[]>())
  const entry = workspace.entry(id)
  if (!isStale && !known.has(employee) && !isBroken(entry)) {
    const traces = await attempt(() => workspace.runner.trace(workspace.corpus, entry, employee))
    // A trace is worked out from the files as they are now, so it counts only if they are still those of the result.
    workspace.rescan()
    const now = await workspace.inspections.get(id)
    if (!now.isStale && now.result === result) known.set(employee, unwrap(traces))
    return employeeView(workspace, id, employee)
  }
  const { files, file, row } = employees.origin
  const origin = { file: files[file[index]], row: row[index] }
  return { outcome, isStale, cells: rowAt(employees.columns, index), origin, traces: known.get(employee) ?? [] }
}
