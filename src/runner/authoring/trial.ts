/** Runs a calculation that is still being written, to offer the figures and anomalies that a scenario could expect. */
import type { Reader } from '../../corpus/read/reader.ts'
import { currencyOf, resolveCalculation } from '../../corpus/resolve/calculation.ts'
import type { TrialRun } from '../../model/corpus/inventory.ts'
import type { CalculationSpec } from '../../model/corpus/inputs.ts'
import { rowAt } from '../../model/results/table.ts'
import { tally } from '../judge/anomalies.ts'
import { calculate } from '../pipelines.ts'

const EMPLOYEES_OFFERED = 50

function figuresIn(value: unknown, path: string[]): TrialRun['figures'] {
  if (typeof value === 'number') return [{ path, value }]
  if (typeof value !== 'object' || value === null) return []
  return Object.entries(value).flatMap(([key, item]) => figuresIn(item, [...path, key]))
}

export async function trialRun(reader: Reader, spec: CalculationSpec, file: string): Promise<TrialRun> {
  const { anomalies, output } = calculate(await resolveCalculation(spec, reader, file))
  const { counts, first } = tally(anomalies)
  const employees = output?.employees.ids
    .slice(0, EMPLOYEES_OFFERED)
    .flatMap((id, index) => figuresIn(rowAt(output.employees.columns, index), ['employees', id]))
  return {
    refused: !output,
    currency: currencyOf(spec),
    figures: [...figuresIn(output?.figures, []), ...(employees ?? [])],
    anomalyCounts: counts,
    anomalies: counts.map(({ code, severity }) => first.find((each) => each.code === code && each.severity === severity)!),
  }
}
