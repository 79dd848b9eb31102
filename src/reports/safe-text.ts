/** What comes from a data file is private, unless it is known to be safe. This says what is. */
import { inBoth } from '../messages/format.ts'
import { headerLeftOut, noteLeftOut } from '../messages/reports/privacy.ts'
import type { ReadingNote } from '../model/datasets/dataset.ts'

export const HIDDEN = '…'

/** An id too short and too plain to be a name, a footer or a bank number: `B`, `CI`, `0012`, `EMP-0012`. */
export const isCode = (id: string): boolean =>
  id.length <= 2 || (id.length <= 12 && (/\d/.test(id) ? !/[\s@]|\p{L}{5}/u.test(id) : /^[A-Z]{3}$/.test(id)))

export const isIsoDay = (text: string): boolean => /^\d{2,4}-\d\d-\d\d$/.test(text)

/** What a cell held before it was corrected may be anything, unless it is written as its field's values are. */
export function isValueOf(field: string, text: string): boolean {
  if (text === '') return true
  if (field.endsWith('date')) return isIsoDay(text)
  if (/salary|paid|rate|_age/.test(field)) return /^-?\d{1,9}(\.\d+)?$/.test(text)
  return field.endsWith('id') ? isCode(text) : /^[A-Z]{1,3}$/.test(text)
}

/** Notes that give only row numbers, choices, totals, and the names of what is read. */
const safeNotes = new Set([
  'sheet',
  'header_row',
  'totals_row',
  'repeated_header',
  'remark_row',
  'hidden_rows',
  'merged_cells',
  'empty_entity',
  'unasked_column',
  'entity_without_employees',
  'entity_renamed',
  'date_order',
  'swapped_dates',
  'serial_dates',
  'decimal_mark',
  'evening_dates',
  'rows_kept',
  'block_skipped',
  'salary_period',
  'scale',
  'converted',
  'both_sexes',
  'excluded_row',
  'survivors',
  'rate_unit',
  'term_unit',
  'compare_total_row',
])

/** What may stand in a header's row without naming a column. */
const personal = [
  // An e-mail address, a bank or telephone number, a whole sentence.
  /@|(?:\d[ .]?){7}|.{61}/u,
  // `M. Koné`, `Édité par Awa`, `KONÉ Awa`, `Awa KONÉ`.
  /(?<!\p{L})(?:M\.|(?:Mme|Mlle|Mrs?|Ms|Dr)\.?|Monsieur|Madame|par|by)[\s:]+\p{Lu}/u,
  /^(?:[\p{Lu}'’-]{4,}(?: \p{Lu}[\p{Ll}-]+)+|\p{Lu}[\p{Ll}-]+ [\p{Lu}'’-]{5,})$/u,
]

export function safeNote(note: ReadingNote): ReadingNote {
  const { code, file, text } = note
  if (safeNotes.has(code)) return note
  if (code !== 'unread_columns') return { code, file, text: noteLeftOut }
  const listed = inBoth((language) =>
    text[language].replace(/[“«]\s?(.*?)\s?[”»](?=, |\.$)/gu, (quoted, header: string) =>
      personal.some((form) => form.test(header)) ? headerLeftOut[language] : quoted,
    ),
  )
  return { code, file, text: listed }
}

/** The same plain data, with each text in it changed. What holds no changed text is given back itself. */
export function mapTexts<T>(value: T, change: (text: string, key: string) => string, key = ''): T {
  if (typeof value === 'string') return change(value, key) as T
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) {
    const items = value.map((item: unknown) => mapTexts(item, change, key))
    return items.every((item, rank) => item === value[rank]) ? value : (items as T)
  }
  let mapped = value
  for (const name in value) {
    const item = mapTexts(value[name], change, name)
    if (Object.is(item, value[name])) continue
    if (mapped === value) mapped = { ...value }
    mapped[name] = item
  }
  return mapped
}
