import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Field } from '../../model/datasets/dataset.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import type { Language } from '../../model/text.ts'
import { formatDay, formatNumber, quoted } from '../format.ts'
import { fieldNames } from '../terms.ts'

/** The parts of one anomaly's message, in one language. Each function takes a key of its `details`. */
export interface Phrases {
  language: Language
  details: Anomaly['details']
  /** `Employee “A” (2025.csv, row 4)`: what opens most messages. */
  who: string
  /** The second row in question: `2024.csv, row 7`. */
  other: string
  /** The name of the field at fault, in lower case. */
  field: string
  name: (key: string) => string
  day: (key: string) => string
  number: (key: string) => string
  /** Rounded up, so that an age just past a limit does not read as the limit. */
  age: (key: string) => string
}

/** How a message goes in each language. One that can be acknowledged comes in two: what was found, and how to mend it. */
export type Wording = Record<Language, (phrases: Phrases) => string | [string, string]>

export const fieldName = (field: string | number, language: Language): string =>
  fieldNames[field as Field]?.[language].toLowerCase() ?? ''

function located(language: Language, file: string | number | null, row: string | number | null, column: string | null): string {
  const [rowWord, columnWord] = language === 'fr' ? ['ligne', 'colonne'] : ['row', 'column']
  return [file, row && `${rowWord} ${row}`, column && `${columnWord} ${quoted(column, language)}`].filter(Boolean).join(', ')
}

export function phrasesOf({ employee, file, row, column, details }: Anomaly, language: Language): Phrases {
  const where = located(language, file, row, column)
  const person = employee === null ? null : `${language === 'fr' ? 'Salarié' : 'Employee'} ${quoted(employee, language)}`
  return {
    language,
    details,
    who: person && where ? `${person} (${where})` : (person ?? where),
    other: located(language, details.otherFile, details.otherRow, null),
    field: fieldName(details.field, language),
    name: (key) => quoted(String(details[key]), language),
    day: (key) => formatDay(String(details[key]), language),
    number: (key) => formatNumber(Number(details[key]), language),
    age: (key) => formatNumber(Math.ceil(Number(details[key]) * 100 - EPSILON) / 100, language),
  }
}
