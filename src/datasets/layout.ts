import type { Census, Comparison, Labels, Movements, Rows } from '../model/datasets/dataset.ts'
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

/** `figures` names the columns of a comparison. */
export function layoutOf(kind: People['kind'], figures: string[] = []): Slot[] {
  return kind === 'comparison' ? figures.toSorted().map((figure) => [figure, figure, 'amount']) : layouts[kind]
}

export function columnsOf(dataset: People): Stored[] {
  const holder = (dataset.kind === 'comparison' ? dataset.figures : dataset) as Record<string, unknown>
  return layoutOf(dataset.kind, Object.keys(holder)).map(
    ([field, property, type]) => ({ type, field, values: holder[property] }) as Stored,
  )
}

/** The reverse of `columnsOf`. */
export function assemble(kind: People['kind'], rows: Rows, layout: Slot[], values: Stored['values'][]): People {
  const columns = Object.fromEntries(layout.map(([, property], rank) => [property, values[rank]]))
  return { kind, ...rows, ...(kind === 'comparison' ? { figures: columns } : columns) } as People
}
