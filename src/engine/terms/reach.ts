/** Whether the stated terms and the employees meet: each entity needs terms, and what is stated must count. */
import type { Anomaly } from '../../model/results/anomaly.ts'
import { isoDay } from '../../model/day.ts'
import { EngineError } from '../../model/results/fault.ts'
import { byCodeUnit, fold } from '../../model/text.ts'
import { placeOf, raise } from '../anomalies.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { TermsBook } from './book.ts'

/** A photo with the terms of its date. */
export interface Dated {
  photo: CheckedPhoto
  book: TermsBook
}

export const termKinds = ['basis', 'plan'] as const
export type TermKind = (typeof termKinds)[number]

export function unknownEntities(dates: Dated[]): Anomaly[] {
  const found = new Map<string, Anomaly>()
  for (const { photo, book } of dates) {
    for (const { name, key, headcount, firstRow } of photo.entities) {
      const lacking = termKinds.filter((kind) => !book.of(key)[kind])
      if (lacking.length === 0 || found.has(key)) continue
      const details = { entity: name, headcount, terms: lacking.length === 1 ? lacking[0] : 'both', date: isoDay(photo.date) }
      found.set(key, raise('unknown_entity', { ...placeOf(photo.census, firstRow, 'entity'), employee: null }, details))
    }
  }
  return [...found.values()]
}

/** A misspelt entity would otherwise be valued on the general terms, unseen. */
export function requireTermsUsed(dates: Dated[]): void {
  const staffed = new Map(dates.flatMap(({ photo }) => photo.entities.map(({ key, name }) => [key, name])))
  for (const { photo, book } of dates) {
    const entity = Object.keys(book.terms.entities ?? {}).find((name) => !staffed.has(fold(name)))
    if (entity !== undefined)
      throw new EngineError({ code: 'entity_matches_nobody', entity, known: [...staffed.values()].toSorted(byCodeUnit) })
    for (const kind of termKinds) {
      const general = book.terms[kind]
      const reaches = (dated: Dated): boolean =>
        dated.book.terms[kind] === general && dated.photo.entities.some(({ key }) => dated.book.takesGeneral(key, kind))
      if (general && !dates.some(reaches))
        throw new EngineError({ code: 'terms_reach_nobody', terms: kind, date: isoDay(photo.date) })
    }
  }
}
