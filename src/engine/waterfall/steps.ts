/** The closing rows valued four times, moving from the opening terms to the closing ones in the order of IAS 19 §141. */
import type { Classification } from '../../model/pipelines.ts'
import { remembered } from '../../model/remembered.ts'
import { basisKeys } from '../../model/terms/basis.ts'
import { namesOf } from '../../model/terms/key.ts'
import type { Assumptions } from '../../model/terms/terms.ts'
import type { FollowedPeriod } from '../careers/careers.ts'
import { categoryKeyAt, entityKeyAt } from '../careers/span.ts'
import { Fate } from '../careers/stayers.ts'
import { classify } from '../collections.ts'
import { groupsOf, type Group, type Profile, type TermsBook } from '../terms/book.ts'
import type { Dated } from '../terms/reach.ts'
import type { Payroll } from '../valuation/payroll.ts'
import { revalue } from '../valuation/revaluation.ts'
import { years } from '../years.ts'
import { indexed, type Restatement } from './restatement.ts'

const stepNames = ['actual', 'demographic', 'financial', 'plan'] as const

/**
 * `actual` (A): the opening basis and plan. `demographic` (D): with the closing basis, but for its financial keys.
 * `financial` (F): with the whole closing basis. `plan` (C): with the closing plan too.
 */
export type Steps<T> = Record<(typeof stepNames)[number], T>

export const keepsService = (fate: number): boolean => fate === Fate.stayed || fate === Fate.transferred

/** For an entity with nobody in the opening photo, the closing terms stand for the opening ones. */
export function openingBooks(opening: Dated, closing: Dated): (entity: string) => TermsBook {
  const [before, after] = [opening, closing].map(({ photo }) => new Set(photo.entities.map(({ key }) => key)))
  return (entity) => (after.has(entity) && !before.has(entity) ? closing.book : opening.book)
}

const financialKeys = namesOf(basisKeys).filter((name) => basisKeys[name].step === 'financial')

function stepsBetween(before: Profile, after: Profile, judged: Classification): Steps<Profile> {
  const keeping = (names: (keyof Assumptions)[]): Profile => ({
    assumptions: { ...after.assumptions, ...Object.fromEntries(names.map((name) => [name, before.assumptions[name]])) },
    rules: before.rules,
  })
  // A retirement age that is classed with the plan changes only in the last step.
  const withPlan = judged.retirement_age === 'plan' ? (['retirement_age'] as const) : []
  // A closing basis with no sum of money left to index says nothing of those of the opening plan.
  const unstated = after.assumptions.indexation === undefined ? (['indexation'] as const) : []
  return {
    actual: before,
    demographic: keeping([...financialKeys, ...withPlan]),
    financial: keeping([...unstated, ...withPlan]),
    plan: after,
  }
}

/** Someone who keeps their service starts from the terms of their opening entity; an entrant, from those of the closing one. */
export function stepGroups(
  opening: Dated,
  closing: Dated,
  { previous, fates }: FollowedPeriod,
  restatement: Restatement,
  judged: Classification,
): Group<Steps<Profile>>[] {
  const { photo, book } = closing
  const bookOf = openingBooks(opening, closing)
  const period = years(opening.photo.date, photo.date)
  const origins = previous.map((row) => (row >= 0 && keepsService(fates[row]) ? opening.photo.census.entity.codes[row] + 1 : 0))
  const known = new Map<Profile, Map<Profile, Steps<Profile>>>()
  return groupsOf(classify(photo.classes.classOf, origins, opening.photo.entityKeys.length + 1), (row) => {
    const entity = origins[row] === 0 ? entityKeyAt(photo, row) : opening.photo.entityKeys[origins[row] - 1]
    const category = categoryKeyAt(photo, row)
    const after = book.profileAt(photo, row)
    if (!after) return null
    // Opening terms are lacking only in a waterfall that is refused, where the row is still checked on its closing ones.
    const stated = bookOf(entity) === book ? null : opening.book.profile(entity, category)
    const before = stated ? restatement.of(stated, entity, category) : after
    const fromBefore = remembered(known, before, () => new Map<Profile, Steps<Profile>>())
    return remembered(fromBefore, after, () => stepsBetween(stated ? indexed(before, period) : before, after, judged))
  })
}

/** Each closing row's DBO at each step. */
export function valueSteps(payroll: Payroll, groups: Group<Steps<Profile>>[]): Steps<Float64Array> {
  const profiles = groups.map(({ terms, rows }) => ({ terms: stepNames.map((step) => terms[step]), rows }))
  const { columns } = revalue(payroll, profiles, stepNames.length)
  return Object.fromEntries(stepNames.map((step, rank) => [step, columns[rank]])) as Steps<Float64Array>
}
