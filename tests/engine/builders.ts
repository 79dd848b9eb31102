/** Inputs for the engine, written as plain rows. A cell that starts with `?` stands for one that could not be read. */
import type { Anomaly } from '../../src/model/results/anomaly.ts'
import {
  answers,
  extraFields,
  movementKinds,
  sexes,
  UNREADABLE_CODE,
  type Census,
  type Field,
  type Movements,
} from '../../src/model/datasets/dataset.ts'
import type { YearEndSpec } from '../../src/model/corpus/inputs.ts'
import { NO_DAY, parseDay, UNREADABLE_DAY } from '../../src/model/day.ts'
import { EngineError } from '../../src/model/results/fault.ts'
import type { Result } from '../../src/model/results/result.ts'
import { rowAt } from '../../src/model/results/table.ts'
import type { DboInputs, Linking, WaterfallInputs } from '../../src/model/pipelines.ts'
import type { Basis, LifeTable, Plan, Terms } from '../../src/model/terms/terms.ts'

export type Row = Partial<Record<Field, string | number>>

function columnsOf(rows: Row[], file: string) {
  const text = (row: Row, field: Field) => String(row[field] ?? '')
  const fields = [...new Set(rows.flatMap((row) => Object.keys(row) as Field[]))]
  const unreadable = rows.flatMap((row, index) =>
    fields.filter((field) => text(row, field).startsWith('?')).map((field) => ({ index, field, text: text(row, field) })),
  )
  const read = (field: Field, empty: number, bad: number, parse: (cell: string) => number) =>
    rows.map((row) => text(row, field)).map((cell) => (cell === '' ? empty : cell.startsWith('?') ? bad : parse(cell)))
  return {
    common: {
      size: rows.length,
      ids: rows.map((row) => text(row, 'id')),
      rows: Int32Array.from(rows, (_, index) => index + 2),
      sources: [{ file, headers: Object.fromEntries(fields.map((field) => [field, field])), start: 0, inline: false }],
      unreadable,
      adjustments: [],
      notes: [],
    },
    days: (field: Field) => Int32Array.from(read(field, NO_DAY, UNREADABLE_DAY, parseDay)),
    numbers: (field: Field) => Float64Array.from(read(field, NaN, NaN, Number)),
    codes: (field: Field, list: readonly string[]) =>
      Uint8Array.from(read(field, 0, UNREADABLE_CODE, (cell) => list.indexOf(cell) + 1)),
    labels(field: Field) {
      const labels = [...new Set(rows.map((row) => text(row, field)))]
      return { labels, codes: Int32Array.from(rows, (row) => labels.indexOf(text(row, field))) }
    },
  }
}

export function census(rows: Row[], file = 'census.csv'): Census {
  const { common, days, numbers, codes, labels } = columnsOf(rows, file)
  return {
    kind: 'census',
    ...common,
    entity: labels('entity'),
    category: labels('category'),
    sex: codes('sex', sexes),
    birthDate: days('birth_date'),
    hireDate: days('hire_date'),
    serviceDate: days('service_date'),
    exitDate: days('exit_date'),
    monthlySalary: numbers('monthly_salary'),
    ...(extraFields.some((field) => field in common.sources[0].headers) && {
      extra: {
        activity_rate: numbers('activity_rate'),
        career_activity_rate: numbers('career_activity_rate'),
        retirement_age: numbers('retirement_age'),
        retirement_date: days('retirement_date'),
      },
    }),
  }
}

export function movements(rows: Row[]): Movements {
  const { common, days, numbers, codes, labels } = columnsOf(rows, 'movements.csv')
  return {
    kind: 'movements',
    ...common,
    date: days('date'),
    movement: codes('kind', movementKinds),
    paid: numbers('paid'),
    chargesPaid: numbers('charges_paid'),
    entity: labels('entity'),
    portable: codes('portable', answers),
    newId: labels('new_id'),
  }
}

/** Aged exactly 50 at the end of 2025, with 20 years of service. */
export const person = (id: string, changes: Row = {}): Row => ({
  id,
  entity: 'CI',
  sex: 'F',
  birth_date: '1975-12-31',
  hire_date: '2005-12-31',
  monthly_salary: 1000,
  ...changes,
})

/** With nothing to discount, grow or survive, so that each test adds only what it is about. */
export const basis = (changes: Partial<Basis> = {}): Basis => ({
  discount: 0,
  salary_growth: 0,
  turnover: 0,
  mortality: 'none',
  retirement_age: 60,
  charges: 0,
  age_rounding: 'exact',
  service_rounding: 'exact',
  ...changes,
})

/** A month for each year, at retirement: on the plain basis, the DBO is service times salary. */
export const plan = (changes: Partial<Plan> = {}): Plan => ({
  service: 'exact',
  benefits: { retirement: { bands: { 0: 1 }, attribution: 'prorata' } },
  ...changes,
})

export function lifeTable(first: number, last: number, changes: Partial<LifeTable> = {}): LifeTable {
  const qx = Array.from({ length: last - first + 1 }, (_, index) => Math.min(1, 0.0004 * 1.08 ** (first + index - 14)))
  return { table: 'table.csv', first_age: first, qx, shift: 0, scale: 1, ...changes }
}

export const photo = (rows: Row[], date: string) => ({ census: census(rows, `${date.slice(0, 4)}.csv`), date: parseDay(date) })

export function valuing(rows: Row[], changes: Partial<DboInputs> = {}): DboInputs {
  return { ...photo(rows, '2025-12-31'), basis: basis(), plan: plan(), sensitivities: false, ...changes }
}

export type Links = Omit<Linking, 'movements'> & { movements?: Row[] }

export const linking = (links: Links): Linking => ({ ...links, movements: links.movements && movements(links.movements) })

/** The year 2025. The closing inherits the terms that it does not state. */
export function yearEnd(
  before: Row[],
  after: Row[],
  given: Links & YearEndSpec & { opening?: Terms; closing?: Terms } = {},
): WaterfallInputs {
  const { opening, closing, ...links } = given
  const terms = { basis: basis(), plan: plan(), ...opening }
  return {
    opening: { ...photo(before, '2024-12-31'), ...terms },
    closing: { ...photo(after, '2025-12-31'), ...terms, ...closing },
    ...linking(links),
  }
}

/** `code employee`, sorted. */
export const raised = ({ anomalies }: { anomalies: Anomaly[] }) =>
  anomalies.map(({ code, employee }) => (employee === null ? code : `${code} ${employee}`)).toSorted()

export function employee(result: Result, id: string) {
  const { ids, columns } = result.output!.employees
  if (!ids.includes(id)) throw new Error(`No employee ${id} among ${ids}`)
  return rowAt(columns, ids.indexOf(id)) as Record<string, number>
}

export function faultOf(calculate: () => unknown) {
  try {
    calculate()
  } catch (error) {
    if (error instanceof EngineError) return error.fault
    throw error
  }
  return null
}
