/** Plants each typical mistake by changing what the engine is given. The engine has no hook for it. */
import type { Census, Movements, Photo } from '../../model/datasets/dataset.ts'
import { dayOfMonth, daysInMonth, makeDay, monthOf, yearOf, type Day } from '../../model/day.ts'
import { remembered } from '../../model/remembered.ts'
import { sortedScale } from '../../model/values/values.ts'
import type { Mistake } from '../../model/results/strength.ts'
import { photosOf, type Calculation } from '../../model/pipelines.ts'
import type { Assumptions, Benefit, BenefitScale, EntityTerms, PlanRules, Scale, Valuation } from '../../model/terms/terms.ts'
import { fold } from '../../model/text.ts'

type Change<T> = (value: T) => T
type Plant = Change<Calculation>

function mapValues<T, R extends Partial<Record<string, T>> | undefined>(record: R, change: Change<T>): R {
  return (record && Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value as T)]))) as R
}

/** One change for each distinct value, so that what two dates share stays shared. */
function once<T>(change: Change<T>): Change<T> {
  const done = new Map<T, T>()
  return (value) => remembered(done, value, () => change(value))
}

function withPhotos(calculation: Calculation, photos: Photo[]): Calculation {
  const { pipeline, inputs } = calculation
  const placed =
    pipeline === 'dbo' ? photos[0] : pipeline === 'waterfall' ? { opening: photos[0], closing: photos[1] } : { photos }
  return { pipeline, inputs: { ...inputs, ...placed } } as Calculation
}

const inCensus =
  (change: (census: Census) => Partial<Census>): Plant =>
  (calculation) =>
    withPhotos(
      calculation,
      photosOf(calculation).map((photo) => ({ ...photo, census: { ...photo.census, ...change(photo.census) } })),
    )

const inTerms =
  <K extends keyof EntityTerms>(key: K, change: (value: NonNullable<EntityTerms[K]>) => EntityTerms[K]): Plant =>
  (calculation) => {
    const changeValue = once<EntityTerms[K]>((value) => value && change(value))
    const changeOwn = <T extends EntityTerms>(terms: T): T => ({ ...terms, [key]: changeValue(terms[key]) })
    const changeEntities = once<Valuation['entities']>((entities) => mapValues(entities, changeOwn<EntityTerms>))
    return withPhotos(
      calculation,
      photosOf(calculation).map((photo: Valuation) => ({ ...changeOwn(photo), entities: changeEntities(photo.entities) })),
    )
  }

function inAssumption<K extends keyof Assumptions>(key: K, change: Change<Assumptions[K]>): Plant {
  const changeOwn = <T extends Partial<Assumptions>>(own: T): T =>
    own[key] === undefined ? own : { ...own, [key]: change(own[key] as Assumptions[K]) }
  return inTerms('basis', (basis) => ({
    ...changeOwn(basis),
    categories: mapValues(basis.categories, changeOwn<Partial<Assumptions>>),
  }))
}

function inBenefits(change: Change<PlanRules['benefits']>): Plant {
  const changeOwn = <T extends Partial<PlanRules>>(own: T): T => (own.benefits ? { ...own, benefits: change(own.benefits) } : own)
  return inTerms('plan', (plan) => ({
    ...changeOwn(plan),
    categories: mapValues(plan.categories, changeOwn<Partial<PlanRules>>),
  }))
}

function inScales(change: (scale: BenefitScale) => BenefitScale): Plant {
  const deep = <T extends BenefitScale>(scale: T): T => ({ ...scale, ...change(scale), best_of: scale.best_of?.map(deep) })
  return inBenefits((benefits) => mapValues(benefits, deep<Benefit>))
}

function inMovements(calculation: Calculation, change: (movements: Movements) => Partial<Movements>): Calculation {
  if (calculation.pipeline === 'dbo' || !calculation.inputs.movements) return calculation
  const { movements } = calculation.inputs
  return { ...calculation, inputs: { ...calculation.inputs, movements: { ...movements, ...change(movements) } } } as Calculation
}

function yearEarlier(day: Day): Day {
  const [year, month] = [yearOf(day) - 1, monthOf(day)]
  return day > 0 ? makeDay(year, month, Math.min(dayOfMonth(day), daysInMonth(year, month))) : day
}

const yearLater = (scale?: Scale): Scale | undefined =>
  scale && Object.fromEntries(sortedScale(scale).map(([key, value]) => [key === 0 ? 0 : key + 1, value]))

/** Whoever changes entity starts their service afresh, and nothing says that it was portable. */
const loseSeniority: Plant = (calculation) => {
  if (calculation.pipeline === 'dbo') return calculation
  const renamed = new Set(calculation.inputs.movements?.newId.labels)
  const entityAt = ({ entity }: Census, index: number): string => entity.labels[entity.codes[index]]
  const restarted = new Map<string, Day>()
  const photos = photosOf(calculation).map((photo, rank, all) => {
    if (rank === 0) return photo
    const [before, { census }] = [all[rank - 1].census, photo]
    const was = new Map(before.ids.map((id, index) => [id, entityAt(before, index)]))
    const serviceDate = census.serviceDate.map((day, index) => {
      const [id, entity] = [census.ids[index], entityAt(census, index)]
      const from = was.get(id)
      if (from === undefined ? renamed.has(id) : from !== entity && fold(from) !== fold(entity)) restarted.set(id, photo.date)
      return restarted.get(id) ?? day
    })
    return { ...photo, census: { ...census, serviceDate } }
  })
  if (restarted.size === 0) return calculation
  const { pipeline, inputs } = inMovements(withPhotos(calculation, photos), ({ size }) => ({ portable: new Uint8Array(size) }))
  return { pipeline, inputs: { ...inputs, portable_service: false } } as Calculation
}

const keepOpeningBasis: Plant = (calculation) => {
  if (calculation.pipeline !== 'waterfall') return calculation
  const { opening, closing } = calculation.inputs
  const entities = Object.entries(closing.entities ?? {}).map(([name, own]) => [
    name,
    { ...own, basis: opening.entities?.[name]?.basis ?? (own.basis && opening.basis) },
  ])
  const kept: Valuation = {
    ...closing,
    basis: closing.basis && opening.basis,
    entities: closing.entities && Object.fromEntries(entities),
  }
  return withPhotos(calculation, [opening, kept])
}

const nothingPaid = (amount: number): number => (Number.isNaN(amount) ? amount : 0)

const withoutCategories = <T extends object>(terms: T): T => ({ ...terms, categories: undefined })

export const plant: Record<Mistake, Plant> = {
  age_off_by_a_year: inCensus(({ birthDate }) => ({ birthDate: birthDate.map(yearEarlier) })),
  service_off_by_a_year: inCensus(({ serviceDate, hireDate }) => ({
    serviceDate: serviceDate.map((day, index) => yearEarlier(day || hireDate[index])),
  })),
  service_date_ignored: inCensus(({ size }) => ({ serviceDate: new Int32Array(size) })),
  turnover_ignored: inAssumption('turnover', () => 0),
  mortality_ignored: inAssumption('mortality', () => 'none'),
  tables_swapped: inAssumption('mortality', (tables) =>
    typeof tables === 'object' && 'M' in tables ? { M: tables.F, F: tables.M } : tables,
  ),
  band_moved: inScales(({ bands, steps }) => ({ bands: yearLater(bands), steps: yearLater(steps) })),
  wrong_attribution: inBenefits((benefits) =>
    mapValues(benefits, (benefit: Benefit): Benefit => ({
      ...benefit,
      attribution: benefit.attribution === 'prorata' ? 'ifric-2021' : 'prorata',
    })),
  ),
  cap_dropped: inScales(() => ({ max_months: undefined })),
  minimum_service_dropped: inScales(() => ({ min_service: undefined })),
  charges_dropped: inAssumption('charges', () => 0),
  annual_read_as_monthly: inCensus(({ monthlySalary }) => ({ monthlySalary: monthlySalary.map((salary) => salary * 12) })),
  growth_ignored: inAssumption('salary_growth', () => 0),
  curve_flattened: inAssumption('discount', (discount) =>
    typeof discount === 'number' ? discount : sortedScale(discount.curve)[0][1],
  ),
  retirement_off_by_a_year: inAssumption('retirement_age', (age) => age + 1),
  categories_ignored: (calculation) => inTerms('plan', withoutCategories)(inTerms('basis', withoutCategories)(calculation)),
  exchange_rate_ignored: inTerms('exchange_rate', () => 1),
  early_exits_unpaid: inBenefits(({ retirement }) => (retirement ? { retirement } : {})),
  seniority_lost_on_transfer: loseSeniority,
  opening_basis_kept: keepOpeningBasis,
  payments_ignored: (calculation) =>
    inMovements(calculation, ({ paid, chargesPaid }) => ({
      paid: paid.map(nothingPaid),
      chargesPaid: chargesPaid.map(nothingPaid),
    })),
}
