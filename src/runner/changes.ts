/** Changes what the engine is given, throughout a calculation: at every date, and in every entity and category. */
import { isDeepStrictEqual } from 'node:util'
import type { Census, Movements, Photo } from '../model/datasets/dataset.ts'
import { dayOfMonth, daysInMonth, makeDay, monthOf, yearOf, type Day } from '../model/day.ts'
import { movementsOf, photoPathsOf, photosOf, type Calculation, type PhotoPath } from '../model/pipelines.ts'
import { remembered } from '../model/remembered.ts'
import type { Benefit, BenefitScale, EntityTerms, StatedAssumptions, StatedRules, Valuation } from '../model/terms/terms.ts'

export type Change<T> = (value: T) => T
export type Alteration = Change<Calculation>

function mapValues<T, R extends Partial<Record<string, T>> | undefined>(record: R, change: Change<T>): R {
  return (record && Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value as T)]))) as R
}

/** One change for each distinct value, so that what two dates share stays shared. */
function once<T>(change: Change<T>): Change<T> {
  const done = new Map<T, T>()
  return (value) => remembered(done, value, () => change(value))
}

function placed(holder: object, [key, ...deeper]: PhotoPath, photo: Photo): object {
  if (key === undefined) return { ...holder, ...photo }
  return Object.assign(Array.isArray(holder) ? [] : {}, holder, { [key]: placed(Reflect.get(holder, key), deeper, photo) })
}

export function withPhotos(calculation: Calculation, photos: Photo[]): Calculation {
  const paths = photoPathsOf(calculation)
  const inputs = photos.reduce((holder: object, photo, rank) => placed(holder, paths[rank], photo), calculation.inputs)
  return { ...calculation, inputs } as Calculation
}

/** A census that nothing changes stays the same object, so that it is not checked and hashed again. */
function withColumns(census: Census, columns: Partial<Census>): Census {
  const isSame = Object.entries(columns).every(([key, column]) => isDeepStrictEqual(column, census[key as keyof Census]))
  return isSame ? census : { ...census, ...columns }
}

export const inCensus =
  (change: (census: Census) => Partial<Census>): Alteration =>
  (calculation) =>
    withPhotos(
      calculation,
      photosOf(calculation).map((photo) => ({ ...photo, census: withColumns(photo.census, change(photo.census)) })),
    )

function yearsEarlier(day: Day, years: number): Day {
  const [year, month] = [yearOf(day) - years, monthOf(day)]
  return day > 0 ? makeDay(year, month, Math.min(dayOfMonth(day), daysInMonth(year, month))) : day
}

export const olderBy = (years: number): Alteration =>
  inCensus(({ birthDate }) => ({ birthDate: birthDate.map((day) => yearsEarlier(day, years)) }))

export const withMoreService = (years: number): Alteration =>
  inCensus(({ serviceDate, hireDate }) => ({
    serviceDate: serviceDate.map((day, row) => yearsEarlier(day || hireDate[row], years)),
  }))

/** Moves the retirement that each row states, whether as an age or as a date. */
export const retiringLaterBy = (years: number): Alteration =>
  inCensus(({ extra }) => ({
    extra: extra && {
      ...extra,
      ...(extra.retirement_age && { retirement_age: extra.retirement_age.map((age) => age + years) }),
      ...(extra.retirement_date && { retirement_date: extra.retirement_date.map((day) => yearsEarlier(day, -years)) }),
    },
  }))

export const inTerms =
  <K extends keyof EntityTerms>(key: K, change: (value: NonNullable<EntityTerms[K]>) => EntityTerms[K]): Alteration =>
  (calculation) => {
    const changeValue = once<EntityTerms[K]>((value) => value && change(value))
    const changeOwn = <T extends EntityTerms>(terms: T): T => ({ ...terms, [key]: changeValue(terms[key]) })
    const changeEntities = once<Valuation['entities']>((entities) => mapValues(entities, changeOwn<EntityTerms>))
    return withPhotos(
      calculation,
      photosOf(calculation).map((photo: Valuation) => ({ ...changeOwn(photo), entities: changeEntities(photo.entities) })),
    )
  }

/** Changes the general keys of a basis or a plan, and those of each category. */
function inVariants<T extends object>(
  terms: T & { categories?: Record<string, Partial<T>> },
  change: Change<Partial<T>>,
): typeof terms {
  return { ...terms, ...change(terms), categories: mapValues(terms.categories, change) }
}

type KeyChange<T, K extends keyof T> = (value: NonNullable<T[K]>) => T[K]

/** Changes a key wherever it is stated. */
const inKey =
  <T, K extends keyof T>(key: K, change: KeyChange<T, K>): Change<Partial<T>> =>
  (own) =>
    own[key] === undefined ? own : { ...own, [key]: change(own[key]!) }

export const inAssumption = <K extends keyof StatedAssumptions>(key: K, change: KeyChange<StatedAssumptions, K>): Alteration =>
  inTerms('basis', (basis) => inVariants<StatedAssumptions>(basis, inKey(key, change)))

export const inRule = <K extends keyof StatedRules>(key: K, change: KeyChange<StatedRules, K>): Alteration =>
  inTerms('plan', (plan) => inVariants<StatedRules>(plan, inKey(key, change)))

export const inBenefits = (change: (benefit: Benefit) => Partial<Benefit>): Alteration =>
  inRule('benefits', (benefits) => mapValues(benefits, (benefit: Benefit) => ({ ...benefit, ...change(benefit) })))

/** Each benefit's scale, and each of its parts. */
export function inScales(change: Change<BenefitScale>): Alteration {
  function deep(scale: BenefitScale): BenefitScale {
    const changed = { ...scale, ...change(scale) }
    return { ...changed, best_of: changed.best_of?.map(deep), sum_of: changed.sum_of?.map(deep) }
  }
  return inBenefits(deep)
}

export const inTurn =
  (...alterations: Alteration[]): Alteration =>
  (calculation) =>
    alterations.reduce((altered, alter) => alter(altered), calculation)

export function inMovements(calculation: Calculation, change: (movements: Movements) => Partial<Movements>): Calculation {
  const movements = movementsOf(calculation)
  if (!movements) return calculation
  return { ...calculation, inputs: { ...calculation.inputs, movements: { ...movements, ...change(movements) } } } as Calculation
}
