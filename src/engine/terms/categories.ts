/** Where terms differ by category, it must be plain which of them apply to each employee, and each category must count. */
import { isBlocking, type Anomaly } from '../../model/results/anomaly.ts'
import { remembered } from '../../model/remembered.ts'
import { byCodeUnit, fold } from '../../model/text.ts'
import type { Findings } from '../careers/acknowledgements.ts'
import { NOWHERE, placeOf, raise } from '../anomalies.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { TermsBook } from './book.ts'
import { isNearMiss } from './near-miss.ts'
import { termKinds, type Dated, type TermKind } from './reach.ts'

const namesIn = (book: TermsBook, entity: string, kind: TermKind): string[] =>
  Object.keys(book.of(entity)[kind]?.categories ?? {})

/** The category of the terms that an employee of this one may belong to. For a blank, any will do. */
function candidateFor(category: string, names: string[], borne: Set<string>): string | undefined {
  if (names.some((name) => fold(name) === category)) return undefined
  return names.find((name) => category === '' || isNearMiss(category, fold(name), borne.has(fold(name))))
}

/** One anomaly for each entity that has blanks, and one for each near miss, at its first row. */
function unclearIn(photo: CheckedPhoto, books: TermsBook[]): Map<string, Anomaly> {
  const { census, classes, entityKeys, categoryKeys } = photo
  const borne = new Set(classes.firstRows.map((row) => categoryKeys[census.category.codes[row]]))
  const found = new Map<string, Anomaly>()
  const byClass = classes.firstRows.map((row) => {
    const [entity, category] = [census.entity.codes[row], census.category.codes[row]]
    const [doubt] = books.flatMap((book) =>
      termKinds.flatMap((terms) => {
        const key = candidateFor(categoryKeys[category], namesIn(book, entityKeys[entity], terms), borne)
        return key === undefined ? [] : { terms, key, headcount: 0 }
      }),
    )
    if (!doubt) return null
    const place = { ...placeOf(census, row, 'category'), employee: null }
    return categoryKeys[category] === ''
      ? remembered(found, `entity ${entityKeys[entity]}`, () =>
          raise('category_missing', place, { ...doubt, entity: census.entity.labels[entity] }),
        )
      : remembered(found, `category ${categoryKeys[category]}`, () =>
          raise('category_near_miss', place, { ...doubt, category: census.category.labels[category] }),
        )
  })
  if (found.size === 0) return found
  for (const own of classes.classOf) if (byClass[own]) (byClass[own].details.headcount as number)++
  return found
}

/** A waterfall values its closing photo on the opening terms too. A photo that is refused as it stands is mended first. */
function unclearCategories(dates: Dated[]): Anomaly[] {
  const found = new Map<string, Anomaly>()
  dates.forEach(({ photo }, rank) => {
    if (photo.anomalies.some(isBlocking)) return
    const books = dates.slice(0, rank + 1).map(({ book }) => book)
    for (const [subject, anomaly] of unclearIn(photo, books)) remembered(found, subject, () => anomaly)
  })
  return [...found.values()]
}

/** A category counts as used once any basis (or plan) that names it applies to one of its employees. */
function unusedCategories(dates: Dated[], kind: TermKind): Anomaly[] {
  const stated = dates.flatMap(({ book: { terms } }) => [terms, ...Object.values(terms.entities ?? {})])
  const unused = new Map(stated.flatMap((terms) => Object.keys(terms[kind]?.categories ?? {})).map((name) => [fold(name), name]))
  for (const { photo } of dates) {
    const { entity, category } = photo.census
    for (const row of photo.classes.firstRows) {
      const key = photo.categoryKeys[category.codes[row]]
      if (!unused.has(key)) continue
      const applying = dates.flatMap(({ book }) => namesIn(book, photo.entityKeys[entity.codes[row]], kind))
      if (applying.some((name) => fold(name) === key)) unused.delete(key)
    }
  }
  return [...unused.values()].toSorted(byCodeUnit).map((category) => raise('unused_category', NOWHERE, { category, terms: kind }))
}

export function checkCategories(dates: Dated[], findings: Findings): Anomaly[] {
  const unclear = unclearCategories(dates).map((anomaly) => findings.settle(anomaly))
  // A category may seem unused only because its people are the unclear ones.
  if (unclear.some(isBlocking) || dates.some(({ photo }) => photo.census.size === 0)) return unclear
  return [...unclear, ...termKinds.flatMap((kind) => unusedCategories(dates, kind))]
}
