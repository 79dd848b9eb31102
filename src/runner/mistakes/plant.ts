/** Plants each typical mistake by changing what the engine is given. The engine has no hook for it. */
import type { Census } from '../../model/datasets/dataset.ts'
import type { Day } from '../../model/day.ts'
import { sortedScale } from '../../model/values/values.ts'
import type { Mistake } from '../../model/results/strength.ts'
import { about, movementsOf, photosOf, type Calculation } from '../../model/pipelines.ts'
import type { StatedAge } from '../../model/terms/basis.ts'
import { retiresByCensus, type Scale, type Valuation } from '../../model/terms/terms.ts'
import { fold } from '../../model/text.ts'
import {
  inAssumption,
  inBenefits,
  inCensus,
  inMovements,
  inRule,
  inScales,
  inTerms,
  inTurn,
  olderBy,
  retiringLaterBy,
  withMoreService,
  withPhotos,
  type Alteration,
} from '../changes.ts'

const yearLater = (scale?: Scale): Scale | undefined =>
  scale && Object.fromEntries(sortedScale(scale).map(([key, value]) => [key === 0 ? 0 : key + 1, value]))

/** Whoever changes entity starts their service afresh, and nothing says that it was portable. */
const loseSeniority: Alteration = (calculation) => {
  if (!about(calculation.pipeline).links) return calculation
  const renamed = new Set(movementsOf(calculation)?.newId.labels)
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

const keepOpeningBasis: Alteration = (calculation) => {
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

/** A single value, or the first of its table. */
const firstValue = (value: number | Record<string, Scale | undefined>): number =>
  typeof value === 'number' ? value : sortedScale(Object.values(value)[0]!)[0][1]

function yearOlder<T extends StatedAge | Scale>(ages: T): T {
  if (typeof ages === 'number') return (ages + 1) as T
  return Object.fromEntries(Object.entries(ages).map(([key, inner]) => [key, yearOlder(inner)])) as T
}

const nothingPaid = (amount: number): number => (Number.isNaN(amount) ? amount : 0)

const withoutCategories = <T extends object>(terms: T): T => ({ ...terms, categories: undefined })

export const plant: Record<Mistake, Alteration> = {
  age_off_by_a_year: olderBy(1),
  service_off_by_a_year: withMoreService(1),
  service_date_ignored: inCensus(({ size }) => ({ serviceDate: new Int32Array(size) })),
  turnover_ignored: inAssumption('turnover', () => 0),
  mortality_ignored: inAssumption('mortality', () => 'none'),
  tables_swapped: inAssumption('mortality', (tables) =>
    typeof tables === 'object' && 'M' in tables ? { M: tables.F, F: tables.M } : tables,
  ),
  band_moved: inScales(({ bands, steps }) => ({ bands: yearLater(bands), steps: yearLater(steps) })),
  wrong_attribution: inBenefits(({ attribution }) => ({ attribution: attribution === 'prorata' ? 'ifric-2021' : 'prorata' })),
  cap_dropped: inScales(() => ({ max_months: undefined })),
  minimum_service_dropped: inScales(() => ({ min_service: undefined })),
  charges_dropped: inAssumption('charges', () => 0),
  annual_read_as_monthly: inCensus(({ monthlySalary }) => ({ monthlySalary: monthlySalary.map((salary) => salary * 12) })),
  growth_ignored: inAssumption('salary_growth', () => 0),
  curve_flattened: inAssumption('discount', firstValue),
  retirement_off_by_a_year: inTurn(
    retiringLaterBy(1),
    inAssumption('retirement_age', (age) =>
      retiresByCensus(age) ? { ...age, otherwise: yearOlder(age.otherwise) } : yearOlder(age),
    ),
  ),
  categories_ignored: inTurn(inTerms('basis', withoutCategories), inTerms('plan', withoutCategories)),
  exchange_rate_ignored: inTerms('exchange_rate', () => 1),
  early_exits_unpaid: inRule('benefits', ({ retirement }) => (retirement ? { retirement } : {})),
  growth_flattened: inAssumption('salary_growth', firstValue),
  one_retirement_age: inAssumption('retirement_age', (age) => {
    const stated = retiresByCensus(age) ? age.otherwise : age
    return firstValue(typeof stated === 'object' && 'M' in stated ? stated.M : stated)
  }),
  charges_ceiling_dropped: inAssumption('charges', firstValue),
  dismissals_paid_as_resignations: inRule('benefits', ({ dismissal, ...others }) =>
    dismissal && others.withdrawal ? { ...others, dismissal: others.withdrawal } : others,
  ),
  indexation_ignored: inAssumption('indexation', () => 0),
  seniority_bonus_ignored: inRule('seniority_bonus', () => undefined),
  part_time_ignored: inRule('part_time', () => 'none'),
  money_cap_dropped: inTurn(
    inBenefits(() => ({ max_salary: undefined, max_amount: undefined })),
    inRule('awards', (awards) => ({ ...awards, max_salary: undefined })),
  ),
  salary_taken_for_fixed_sum: inTurn(
    inBenefits(() => ({ unit: undefined })),
    inRule('awards', (awards) => ({ ...awards, unit: undefined })),
  ),
  best_taken_for_sum: inScales(({ sum_of: added }) => (added ? { sum_of: undefined, best_of: added } : {})),
  nearest_year_counted_down: inRule('service', (counting) => (counting === 'nearest_years' ? 'completed_years' : counting)),
  last_award_dropped: inRule('awards', (awards) => ({ ...awards, at: Object.fromEntries(sortedScale(awards.at).slice(0, -1)) })),
  seniority_lost_on_transfer: loseSeniority,
  opening_basis_kept: keepOpeningBasis,
  payments_ignored: (calculation) =>
    inMovements(calculation, ({ paid, chargesPaid }) => ({
      paid: paid.map(nothingPaid),
      chargesPaid: chargesPaid.map(nothingPaid),
    })),
}
