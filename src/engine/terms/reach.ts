/** Whether the stated terms and the employees meet: each entity needs terms, and what is stated must count. */
import type { Anomaly } from '../../model/results/anomaly.ts'
import { isoDay } from '../../model/day.ts'
import { EngineError } from '../../model/results/fault.ts'
import { byCodeUnit, fold } from '../../model/text.ts'
import { NOWHERE, placeOf, raise } from '../anomalies.ts'
import { checkCurrencies } from '../census/currencies.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { TermsBook } from './book.ts'

/** A photo with the terms of its date. */
export interface Dated {
  photo: CheckedPhoto
  book: TermsBook
}

const kinds = ['basis', 'plan'] as const

function unknownEntities(dates: Dated[]): Anomaly[] {
  const found = new Map<string, Anomaly>()
  for (const { photo, book } of dates) {
    for (const { name, key, headcount, firstRow } of photo.entities) {
      const lacking = kinds.filter((kind) => !book.of(key)[kind])
      if (lacking.length === 0 || found.has(key)) continue
      const details = { entity: name, headcount, terms: lacking.length === 1 ? lacking[0] : 'both', date: isoDay(photo.date) }
      found.set(key, raise('unknown_entity', { ...placeOf(photo.census, firstRow, 'entity'), employee: null }, details))
    }
  }
  return [...found.values()]
}

/** A category counts as used once any basis (or plan) that names it applies to one of its employees. */
function unusedCategories(dates: Dated[], kind: (typeof kinds)[number]): Anomaly[] {
  const stated = dates.flatMap(({ book: { terms } }) => [terms, ...Object.values(terms.entities ?? {})])
  const unused = new Map(stated.flatMap((terms) => Object.keys(terms[kind]?.categories ?? {})).map((name) => [fold(name), name]))
  for (const { photo } of dates) {
    const { entity, category } = photo.census
    for (const row of photo.classes.firstRows) {
      const key = photo.categoryKeys[category.codes[row]]
      if (!unused.has(key)) continue
      const applying = dates.map(({ book }) => book.of(photo.entityKeys[entity.codes[row]])[kind])
      if (applying.some((terms) => Object.keys(terms?.categories ?? {}).some((name) => fold(name) === key))) unused.delete(key)
    }
  }
  return [...unused.values()].toSorted(byCodeUnit).map((category) => raise('unused_category', NOWHERE, { category, terms: kind }))
}

/** What stands at both dates of a waterfall is one cause, and is reported once. */
export function checkTerms(dates: Dated[]): Anomaly[] {
  const converted = dates.some(({ book }) => book.statesExchangeRates)
  const currencies = converted ? [] : dates.flatMap(({ photo }) => checkCurrencies(photo)).slice(0, 1)
  const staffed = dates.every(({ photo }) => photo.census.size > 0)
  return [...unknownEntities(dates), ...currencies, ...(staffed ? kinds.flatMap((kind) => unusedCategories(dates, kind)) : [])]
}

/** A misspelt entity would otherwise be valued on the general terms, unseen. */
export function requireTermsUsed(dates: Dated[]): void {
  const staffed = new Map(dates.flatMap(({ photo }) => photo.entities.map(({ key, name }) => [key, name])))
  for (const { photo, book } of dates) {
    const entity = Object.keys(book.terms.entities ?? {}).find((name) => !staffed.has(fold(name)))
    if (entity !== undefined)
      throw new EngineError({ code: 'entity_matches_nobody', entity, known: [...staffed.values()].toSorted(byCodeUnit) })
    for (const kind of kinds) {
      const general = book.terms[kind]
      const reaches = (dated: Dated): boolean =>
        dated.book.terms[kind] === general && dated.photo.entities.some(({ key }) => dated.book.takesGeneral(key, kind))
      if (general && !dates.some(reaches))
        throw new EngineError({ code: 'terms_reach_nobody', terms: kind, date: isoDay(photo.date) })
    }
  }
}
