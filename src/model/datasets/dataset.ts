import type { Day } from '../day.ts'
import type { Scale } from '../values/values.ts'
import type { Text } from '../text.ts'

/** The columns of a census that are read only when a basis or a plan asks for them. */
export const extraFields = ['activity_rate', 'career_activity_rate', 'retirement_age', 'retirement_date'] as const
export type ExtraField = (typeof extraFields)[number]
export const isExtra = (field: string): field is ExtraField => extraFields.includes(field as ExtraField)

export const censusFields = [
  'id',
  'entity',
  'category',
  'sex',
  'birth_date',
  'hire_date',
  'service_date',
  'exit_date',
  'monthly_salary',
  'annual_salary',
  ...extraFields,
] as const
export const movementFields = ['id', 'date', 'kind', 'paid', 'charges_paid', 'entity', 'portable', 'new_id'] as const
export const tableFields = ['age', 'lx', 'qx', 'term', 'rate'] as const

export type CensusField = (typeof censusFields)[number]
export type MovementField = (typeof movementFields)[number]
export type Field = CensusField | MovementField | (typeof tableFields)[number]

export const dateOrders = ['dmy', 'mdy'] as const
export type DateOrder = (typeof dateOrders)[number]

/** Text with few distinct values: row `i` holds `labels[codes[i]]`. An empty cell is the label `''`. */
export interface Labels {
  codes: Int32Array
  labels: string[]
}

/** How many rows hold each code. */
export function countCodes(codes: Int32Array, kinds: number): Int32Array {
  const counts = new Int32Array(kinds)
  for (let row = 0; row < codes.length; row++) counts[codes[row]]++
  return counts
}

/** Columns of closed lists hold 0 for an empty cell, the 1-based rank in the list, or `UNREADABLE_CODE`. */
export const UNREADABLE_CODE = 255
export const sexes = ['M', 'F'] as const
export const movementKinds = [
  'hire',
  'transfer',
  'retirement',
  'death',
  'withdrawal',
  'curtailment',
  'disposal',
  'acquisition',
  'award',
] as const
export const answers = ['true', 'false'] as const

/** The entity of a census that names none. */
export const ONLY_ENTITY = 'all'

/** Something that the reader decided or left out. */
export interface ReadingNote {
  code: string
  file: string
  text: Text
}

export interface Source {
  file: string
  /** The header of each column that was read, as the file spells it. A field that is absent here has no column. */
  headers: Partial<Record<Field, string>>
  /** The index of this file's first row in the dataset. */
  start: number
  /** True where the rows are written in a manifest. */
  inline: boolean
}

export interface UnreadableCell {
  index: number
  field: Field
  text: string
}

/** A correction or exclusion that the dataset's settings made. The columns already reflect it. */
export interface Adjustment {
  kind: 'corrected' | 'excluded'
  employee: string | null
  file: string
  row: number
  reason: string
  changes: { field: Field; before: string; after: string }[]
}

/** What every dataset of people has. Dates hold `NO_DAY` or `UNREADABLE_DAY`, and numbers `NaN`, where there is no value. */
export interface Rows {
  size: number
  /** `''` where the cell is empty. */
  ids: string[]
  /** The row of each index as Excel numbers it. */
  rows: Int32Array
  /** In order of `start`; several where a group comes as one file an entity. */
  sources: Source[]
  /** In order of `index`. */
  unreadable: UnreadableCell[]
  adjustments: Adjustment[]
  notes: ReadingNote[]
}

export interface Census extends Rows {
  kind: 'census'
  /** Spellings that `fold` alike share one label, here and in `category`. Every label has a row. */
  entity: Labels
  category: Labels
  sex: Uint8Array
  birthDate: Int32Array
  hireDate: Int32Array
  /** `NO_DAY` where service runs from the hire date. */
  serviceDate: Int32Array
  exitDate: Int32Array
  /** An annual salary is divided by 12. */
  monthlySalary: Float64Array
  /** Exactly the fields that were asked for, whether the file has them or not. Absent where none was. */
  extra?: {
    activity_rate?: Float64Array
    career_activity_rate?: Float64Array
    retirement_age?: Float64Array
    retirement_date?: Int32Array
  }
}

export interface Movements extends Rows {
  kind: 'movements'
  date: Int32Array
  movement: Uint8Array
  paid: Float64Array
  chargesPaid: Float64Array
  entity: Labels
  portable: Uint8Array
  newId: Labels
}

/** Someone else's figures, by employee. */
export interface Comparison extends Rows {
  kind: 'comparison'
  /** By the result field that each column is compared with. */
  figures: Record<string, Float64Array>
}

export interface DeathRates {
  firstAge: number
  qx: number[]
}

export interface MortalityFile extends DeathRates {
  kind: 'mortality'
  /** Where the file has a column for each sex. The other rates are then those of men. */
  female?: DeathRates
  notes: ReadingNote[]
}

export interface CurveFile {
  kind: 'curve'
  curve: Scale
  notes: ReadingNote[]
}

export type Dataset = Census | Movements | Comparison | MortalityFile | CurveFile
export type DatasetKind = Dataset['kind']
export type DatasetOf<K extends DatasetKind> = Extract<Dataset, { kind: K }>

/** What a file is read as. `extra` is for a census: see `censusReading`. */
export type Reading =
  | { kind: Exclude<DatasetKind, 'comparison'>; extra?: ExtraField[] }
  | { kind: 'comparison'; key: string[]; columns: Record<string, string>; sheet?: string }

/** One reading for each set of fields, whatever their order. */
export function censusReading(asked: readonly string[] = []): { kind: 'census'; extra?: ExtraField[] } {
  const extra = extraFields.filter((field) => asked.includes(field))
  return extra.length > 0 ? { kind: 'census', extra } : { kind: 'census' }
}

export interface Photo {
  census: Census
  date: Day
}

export function sourceOf(dataset: Rows, index: number): Source {
  return dataset.sources.findLast((source) => source.start <= index) ?? dataset.sources[0]
}
