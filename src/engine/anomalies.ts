import { anomalySeverities, type Anomaly, type AnomalyCode } from '../model/results/anomaly.ts'
import { sourceOf, type Field, type Rows } from '../model/datasets/dataset.ts'
import { append } from './collections.ts'

export type Place = Pick<Anomaly, 'employee' | 'file' | 'row' | 'column'>
export type Details = Anomaly['details']

export const NOWHERE: Place = { employee: null, file: null, row: null, column: null }

export function raise(code: AnomalyCode, place: Place, details: Details = {}): Anomaly {
  return { code, severity: anomalySeverities[code], ...place, details }
}

/** The field as the row's file gives it: a salary may stand in a column of annual pay. */
export function fieldAt(dataset: Rows, index: number, field: Field): Field {
  if (field !== 'monthly_salary') return field
  const { headers } = sourceOf(dataset, index)
  return headers.monthly_salary === undefined && headers.annual_salary !== undefined ? 'annual_salary' : field
}

export function placeOf(dataset: Rows, index: number, field: Field): Place {
  const { file, headers, inline } = sourceOf(dataset, index)
  const given = fieldAt(dataset, index, field)
  return {
    employee: dataset.ids[index] || null,
    file,
    row: dataset.rows[index],
    column: headers[given] ?? (inline ? given : null),
  }
}

/** The second place that a message points to. */
export const otherPlace = ({ file, row }: Place): Details => ({ otherFile: file ?? '', otherRow: row ?? '' })
export const otherRow = (dataset: Rows, index: number): Details => otherPlace(placeOf(dataset, index, 'id'))

export function missingValue(dataset: Rows, index: number, field: Field): Anomaly {
  return raise('missing_value', placeOf(dataset, index, field), { field: fieldAt(dataset, index, field) })
}

/** One `invalid_value` for each cell that could not be read, by the index of its row. */
export function invalidValues(dataset: Rows): Map<number, Anomaly[]> {
  const byIndex = new Map<number, Anomaly[]>()
  for (const { index, field, text } of dataset.unreadable) {
    append(byIndex, index, raise('invalid_value', placeOf(dataset, index, field), { field, value: text }))
  }
  return byIndex
}

/** What the dataset's own settings correct or exclude. */
export function adjustmentsOf(dataset: Rows): Anomaly[] {
  return dataset.adjustments.map(({ kind, employee, file, row, reason, changes }) => {
    const headers = dataset.sources.find((source) => source.file === file)?.headers
    const column = changes.length === 1 ? (headers?.[changes[0].field] ?? null) : null
    const details = changes.flatMap(({ field, before, after }) => [
      [`before.${field}`, before],
      [`after.${field}`, after],
    ])
    return { ...raise(kind, { employee, file, row, column }, Object.fromEntries(details)), reason }
  })
}
