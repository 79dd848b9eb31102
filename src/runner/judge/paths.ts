/** A result as assertion paths and `show --json` see it. Employees and anomalies are put in that form only when they are reached. */
import { wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import type { Anomaly } from '../../model/results/anomaly.ts'
import { figureGroups } from '../../model/results/fields.ts'
import type { Result } from '../../model/results/result.ts'
import { rowAt } from '../../model/results/table.ts'
import { fold, type Language } from '../../model/text.ts'

export type AnomalyJson = Omit<Anomaly, 'details'> & { message: string }

export function anomalyJson(anomaly: Anomaly, language: Language): AnomalyJson {
  const { code, severity, employee, file, row, column, reason } = anomaly
  return { code, severity, employee, file, row, column, reason, message: wordAnomaly(anomaly, language) }
}

const indexIn = (key: string): number => (/^(0|[1-9]\d*)$/.test(key) ? Number(key) : -1)

function walk(start: unknown, path: string[]): unknown {
  return path.reduce((value: unknown, key, depth) => {
    if (typeof value !== 'object' || value === null) return undefined
    if (Array.isArray(value)) return key === 'length' ? value.length : value[indexIn(key)]
    const names = Object.keys(value)
    const name =
      names.includes(key) || figureGroups[path[depth - 1]]?.holds !== 'named' ? key : names.find((own) => fold(own) === fold(key))
    if (name !== undefined && names.includes(name)) return (value as Record<string, unknown>)[name]
    return key === 'length' ? names.length : undefined
  }, start)
}

/** Another party's result. `stated` is their answer, which holds only what they chose to give. */
export type Stated = Result & { stated?: object }

/** What a path leads to, or `undefined`. */
export function valueAt({ anomalies, output, stated }: Stated, path: string[]): unknown {
  if (stated) return walk(stated, path)
  const [group, key, ...rest] = path
  const counts = key === 'length' && rest.length === 0
  if (group === 'anomalies') {
    const anomaly = anomalies[indexIn(key)]
    return counts ? anomalies.length : anomaly && walk(anomalyJson(anomaly, 'en'), rest)
  }
  if (!output) return undefined
  if (group !== 'employees') return walk(output.figures, path)
  const { ids, columns } = output.employees
  const index = ids.indexOf(key)
  return counts ? ids.length : index < 0 ? undefined : walk(rowAt(columns, index), rest)
}
