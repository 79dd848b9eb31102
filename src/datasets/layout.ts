import {
  extraFields,
  isExtra,
  type Census,
  type Comparison,
  type Labels,
  type Movements,
  type Rows,
} from '../model/datasets/dataset.ts'
import type { CodeField } from './cells/codes.ts'

export type People = Census | Movements | Comparison

/** One column of a dataset, beside its ids. */
export type Stored =
  | { type: 'day'; field: string; values: Int32Array }
  | { type: 'amount'; field: string; values: Float64Array }
  | { type: 'code'; field: CodeField; values: Uint8Array }
  | { type: 'label'; field: string; values: Labels }

export type Slot = [field: string, property: string, type: Stored['type']]

/** Fingerprints follow this order, so it never changes. */
const layouts: Record<'census' | 'movements', Slot[]> = {
  census: [
    ['entity', 'entity', 'label'],
    ['category', 'category', 'label'],
    ['sex', 'sex', 'code'],
    ['birth_date', 'birthDate', 'day'],
    ['hire_date', 'hireDate', 'day'],
    ['service_date', 'serviceDate', 'day'],
    ['exit_date', 'exitDate', 'day'],
    ['monthly_salary', 'monthlySalary', 'amount'],
  ],
  movements: [
    ['date', 'date', 'day'],
    ['kind', 'movement', 'code'],
    ['paid', 'paid', 'amount'],
    ['charges_paid', 'chargesPaid', 'amount'],
    ['entity', 'entity', 'label'],
    ['portable', 'portable', 'code'],
    ['new_id', 'newId', 'label'],
  ],
}

/** `names` gives the columns of a comparison, or those of a census among which its optional ones are found. */
export function layoutOf(kind: People['kind'], names: readonly string[] = []): Slot[] {
  if (kind === 'comparison') return names.toSorted().map((figure) => [figure, figure, 'amount'])
  const extra = extraFields.filter((field) => kind === 'census' && names.includes(field))
  return [...layouts[kind], ...extra.map((field): Slot => [field, field, field === 'retirement_date' ? 'day' : 'amount'])]
}

export function columnsOf(dataset: People): Stored[] {
  const holder: Record<string, unknown> =
    dataset.kind === 'comparison' ? dataset.figures : { ...dataset, ...(dataset.kind === 'census' && dataset.extra) }
  return layoutOf(dataset.kind, Object.keys(holder)).map(
    ([field, property, type]) => ({ type, field, values: holder[property] }) as Stored,
  )
}

/** The reverse of `columnsOf`. */
export function assemble(kind: People['kind'], rows: Rows, layout: Slot[], values: Stored['values'][]): People {
  const columns = layout.map(([, property], rank) => [property, values[rank]] as const)
  if (kind === 'comparison') return { kind, ...rows, figures: Object.fromEntries(columns) } as People
  const extra = columns.filter(([property]) => isExtra(property))
  const usual = Object.fromEntries(columns.filter(([property]) => !isExtra(property)))
  return { kind, ...rows, ...usual, ...(extra.length > 0 && { extra: Object.fromEntries(extra) }) } as People
}
