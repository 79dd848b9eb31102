import type { DatasetKind, Field, ReadingNote } from './dataset.ts'
import type { Failure } from '../failure.ts'
import type { DatasetSettings } from './settings.ts'
import type { Text } from '../text.ts'

export type PreviewKind = Exclude<DatasetKind, 'comparison'>

export interface Choice {
  label: Text
  /** Save `{ ...settings, ...patch }`: each key of the patch already holds what the settings had under it, and `undefined` removes it. */
  patch: DatasetSettings
}

/** What the file cannot say for itself, with the answers that would settle it. */
export interface Question {
  key: keyof DatasetSettings
  text: Text
  choices: Choice[]
  /** An answer that is a number to type, which goes under `key` with that name. */
  entry?: { label: Text; name: string }
}

export interface PreviewColumn {
  /** `A`, `B`, … */
  letter: string
  header: string
  /** What names this column in the settings' `columns` and `ignore`: its header, or `column F` where that is blank or repeated. */
  reference: string
  field: Field | null
  /** The setting that reads it, where it is no field's. */
  setting?: 'keep' | 'period'
}

/** A value of a closed list, such as a sex of `1`, that the settings' `values` can give a meaning to. */
export interface UnknownValue {
  field: Field
  value: string
  count: number
  choices: Choice[]
}

/** A file as it will be read, as far as reading got. */
export interface Preview {
  kind: PreviewKind
  /** The fields that a column of this kind of file can be mapped to. */
  fields: { field: Field; required: boolean }[]
  /** Empty for a text file. */
  sheets: { name: string; hidden: boolean }[]
  sheet: string | null
  /** The first rows that are not blank, titles and header included, each with the number that Excel gives it. */
  rawRows: { row: number; cells: string[] }[]
  headerRow: number | null
  /** One for each position in the `cells` of `rawRows`. */
  columns: PreviewColumn[]
  /** The first rows as they are read: dates as `2025-12-31`, amounts as numbers, salaries by the month. Empty if reading failed. */
  readRows: ReadRow[]
  /** The number of rows that are read; `null` if reading failed. */
  size: number | null
  notes: ReadingNote[]
  /** Why the file cannot be read as it stands. */
  failures: Failure[]
  /** Where a setting would mend the first failure. */
  question: Question | null
  unknownValues: UnknownValue[]
}

/** A preview of which nothing is read yet. */
export const blankPreview = (kind: Pick<Preview, 'kind' | 'fields'>, notes: ReadingNote[]): Preview => ({
  ...kind,
  sheets: [],
  sheet: null,
  rawRows: [],
  headerRow: null,
  columns: [],
  readRows: [],
  size: null,
  notes,
  failures: [],
  question: null,
  unknownValues: [],
})

export interface ReadRow {
  /** `null` in a mortality table or a curve. */
  row: number | null
  /** An empty cell is absent. A year written with two digits stays so, as in `66-07-25`, until a scenario's date settles it. */
  cells: Partial<Record<Field | 'qy', string | number>>
  /** The fields whose cell is the file's text, which cannot be read. */
  unreadable: Field[]
}
