import { EngineError } from '../model/results/fault.ts'

/** A figure that is not finite is an error, never a result. Any employee's would reach a total, so totals alone are read. */
export function requireFinite(totals: number[], ids: string[], columns: Float64Array[]): void {
  if (totals.every(Number.isFinite)) return
  const employee = ids.find((_, row) => columns.some((column) => !Number.isFinite(column[row])))
  throw new EngineError({ code: 'not_finite', employee: employee ?? null })
}
