/** Random people, bases and plans. Values sit on coarse grids, so that thresholds are often hit exactly. */
import fc from 'fast-check'
import { expect } from 'vitest'
import type { Basis, Benefit, Plan, Terms } from '../../src/model/terms/terms.ts'
import { lifeTable, type Row } from './builders.ts'

/** `ETALON_DRAWS=20 ETALON_SEED=7` tries twenty times as many other draws. */
export const draws = (count: number) => ({
  seed: Number(process.env.ETALON_SEED ?? 19),
  numRuns: count * Number(process.env.ETALON_DRAWS ?? 1),
})

export function expectClose(actual: number, expected: number, scale = Math.abs(expected), label = '') {
  if (!(Math.abs(actual - expected) <= 1e-8 * scale + 1e-9)) expect(actual, label).toBe(expected)
}

/** Every figure that `expected` names. A duration is weighed by its obligation, since a tiny one leaves it ill-defined. */
export function expectFigures(actual, expected, scale: number, label = '') {
  for (const [field, value] of Object.entries<number>(expected)) {
    const weight = field === 'duration' ? (expected.dbo ?? scale) / 50 : 1
    expectClose(actual[field] * weight, value * weight, ['age', 'service'].includes(field) ? 0 : scale, `${label} ${field}`)
  }
}

export const grid = (low: number, high: number, perUnit: number) =>
  fc.noBias(fc.integer({ min: Math.round(low * perUnit), max: Math.round(high * perUnit) })).map((value) => value / perUnit)

const someOf = (model: Record<string, fc.Arbitrary<unknown>>) => fc.record(model, { requiredKeys: [] })
const oneOf = <T>(...options: T[]) => fc.noBias(fc.constantFrom(...options))
const orEmpty = <T>(arbitrary: fc.Arbitrary<T>) => fc.oneof(arbitrary, fc.constant(''))

/** A few keys, as a category states them. */
const fewOf = (model: Record<string, fc.Arbitrary<unknown>>) =>
  fc
    .tuple(fc.record(model), fc.subarray(Object.keys(model), { maxLength: Math.min(4, Object.keys(model).length) }))
    .map(([all, keys]) => Object.fromEntries(keys.map((key) => [key, all[key]])))

const scaleOf = (keys: fc.Arbitrary<number>, values: fc.Arbitrary<number>) =>
  fc.array(fc.tuple(keys, values), { minLength: 1, maxLength: 4 }).map(Object.fromEntries)

export const anyDay = (firstYear: number, lastYear: number) =>
  fc
    .tuple(
      grid(firstYear, lastYear, 1),
      fc.oneof(grid(1, 12, 1), fc.constantFrom(2, 6, 12)),
      fc.oneof(grid(1, 31, 1), grid(28, 31, 1)),
    )
    .map(([year, month, day]) =>
      new Date(Math.min(Date.UTC(year, month - 1, day), Date.UTC(year, month, 0))).toISOString().slice(0, 10),
    )

const retirementAge = fc.oneof(grid(55, 66, 1), grid(55, 66, 12))

/** In service by the end of 2023. */
const anyPerson = fc
  .record({
    entity: oneOf('CI', 'SN', 'CM'),
    category: oneOf('agent', 'cadre'),
    sex: oneOf('M', 'F'),
    birth_date: anyDay(1958, 2003),
    hire_date: anyDay(1980, 2023),
    monthly_salary: grid(500, 5000, 1),
    activity_rate: orEmpty(grid(0.2, 1, 10)),
    career_activity_rate: orEmpty(grid(0.2, 1, 10)),
    retirement_age: orEmpty(retirementAge),
    retirement_date: fc.oneof(fc.constant(''), orEmpty(anyDay(2024, 2045))),
  })
  .filter((row) => parseInt(row.hire_date) - parseInt(row.birth_date) > 15)
  .map((row) => (row.birth_date < '1972' && row.retirement_age ? { ...row, retirement_age: 68 } : row))

/** The engine works out once what people share, so many take the birth date, the birthday or the hire date of the first. */
export const anyPeople = (most: number): fc.Arbitrary<Row[]> =>
  fc
    .array(fc.tuple(anyPerson, oneOf('', 'birth', 'birth', 'birthday', 'both')), { minLength: 1, maxLength: most, size: 'max' })
    .map((drawn) =>
      drawn.map(([row, shares], index) => {
        const [[first]] = drawn
        const { birth_date, hire_date, retirement_age } = first
        const twin = {
          birth_date,
          retirement_age,
          hire_date: shares === 'both' || row.hire_date < hire_date ? hire_date : row.hire_date,
        }
        const birthday = { birth_date: row.birth_date.slice(0, 4) + birth_date.slice(4).replace('02-29', '02-28') }
        return { id: `E${index}`, ...row, ...(shares && (shares === 'birthday' ? birthday : twin)) }
      }),
    )

const financial = grid(-0.02, 0.1, 1000)
const leavingRate = fc.oneof({ weight: 8, arbitrary: grid(0, 0.2, 100) }, { weight: 1, arbitrary: oneOf(0, 0.95, 1) })
const leaving = fc.oneof(
  leavingRate,
  fc.record({ by_age: scaleOf(grid(18, 60, 2), leavingRate) }),
  fc.record({ by_service: scaleOf(grid(0, 25, 2), leavingRate) }),
)
const table = fc.oneof(
  { weight: 1, arbitrary: fc.constant('none' as const) },
  {
    weight: 4,
    arbitrary: fc.record({ shift: grid(-3, 3, 1), scale: oneOf(1, 1, 0.6, 10, 80) }).map((how) => lifeTable(0, 120, how)),
  },
)
const rounding = oneOf('exact', 'exact', 'completed', 'nearest')
const ageOfCohort = fc.oneof(retirementAge, fc.record({ by_birth_year: scaleOf(grid(1958, 2000, 1), retirementAge) }))
const statedAge = fc.oneof(retirementAge, ageOfCohort, fc.record({ M: ageOfCohort, F: ageOfCohort }))

const required = {
  discount: fc.oneof(financial, fc.record({ curve: scaleOf(grid(0, 30, 2), financial) })),
  salary_growth: fc.oneof(
    financial,
    fc.record({ by_age: scaleOf(grid(18, 60, 1), financial) }),
    fc.record({ by_service: scaleOf(grid(0, 30, 2), financial) }),
    fc.record({ by_year: scaleOf(grid(2023, 2035, 1), financial) }),
  ),
  turnover: leaving,
  mortality: fc.oneof(table, fc.record({ M: table, F: table })),
  retirement_age: fc.oneof(statedAge, statedAge, fc.record({ census: fc.constant(true), otherwise: statedAge })),
  charges: fc.oneof(grid(0, 0.5, 100), fc.record({ by_salary: scaleOf(grid(0, 80_000, 0.001), grid(0, 0.5, 100)) })),
  indexation: financial,
  age_rounding: rounding,
  service_rounding: rounding,
}

export const conventions = {
  day_count: ['months', 'days-365.25', 'days-365', 'calendar-years'],
  projection: ['birthdays', 'anniversaries'],
  exit_timing: ['middle', 'start', 'end'],
  decrements: ['shared', 'added', 'death-first'],
  raises: ['continuous', 'start', 'end', 'lagged'],
  service_cost_at: ['end', 'start'],
  interest: ['exact', 'opening', 'mid-period'],
}
const optional = {
  dismissal: leaving,
  ...Object.fromEntries(Object.entries(conventions).map(([key, options]) => [key, oneOf(...options)])),
}

const anyBasis = fc
  .tuple(fc.record(required), fc.oneof(fc.record(optional), fewOf(optional)), fewOf({ ...required, ...optional }))
  .map(([stated, more, cadre]) => ({ ...stated, ...more, categories: { cadre } }) as Basis)

const service = fc.oneof(grid(0, 30, 1), grid(0, 30, 5))
const bandRate = fc.oneof({ weight: 3, arbitrary: grid(0.05, 1, 20) }, { weight: 1, arbitrary: fc.constant(0) })
const bands = fc.tuple(bandRate, scaleOf(service, bandRate)).map(([first, later]) => ({ bands: { ...later, 0: first } }))
const steps = scaleOf(service, grid(0, 3, 2)).map((rises) => {
  let months = 0
  const keys = Object.keys(rises).toSorted((a, b) => Number(a) - Number(b))
  return { steps: Object.fromEntries(keys.map((key) => [key, (months += rises[key])])) }
})
const limits = fewOf({
  min_service: grid(0, 12, 3),
  min_months: grid(0, 3, 2),
  max_months: grid(3, 14, 2),
  factor: grid(0, 2, 4),
})
const merged = (...parts: fc.Arbitrary<object>[]) => fc.tuple(...parts).map((drawn) => Object.assign({}, ...drawn))
const several = (part: fc.Arbitrary<object>) =>
  fc
    .tuple(oneOf('best_of', 'sum_of'), fc.array(merged(part, limits), { minLength: 1, maxLength: 3 }))
    .map(([form, parts]) => ({ [form]: parts }))
const plainScale = fc.oneof(bands, steps)
const anyScale = fc.oneof(bands, steps, several(fc.oneof(bands, steps, plainScale, several(plainScale))))

const month = fc.oneof(
  fc.constant({}),
  fc.record({ unit: grid(100, 3000, 0.01) }),
  someOf({ max_salary: grid(1000, 6000, 0.01) }),
)
const money = merged(month, fewOf({ max_amount: grid(1000, 30_000, 0.001) }))

export const anyBenefit: fc.Arbitrary<Benefit> = oneOf('prorata', 'ifric-2021', 'first-years', 'formula', 'last-years').chain(
  (attribution) =>
    attribution === 'formula'
      ? merged(bands, limits, money, fc.constant({ min_months: undefined, attribution }))
      : merged(anyScale, limits, money, fc.constant({ attribution })),
)

export const anyCounting = oneOf('exact', 'completed_months', 'completed_years', 'nearest_years')
const benefits = fc.oneof(
  someOf({ retirement: anyBenefit, death: anyBenefit, withdrawal: anyBenefit, dismissal: anyBenefit }),
  // As most agreements are written: one scale, with other limits on withdrawal.
  fc.tuple(anyBenefit, limits).map(([benefit, own]) => {
    const withdrawal = { ...benefit, ...own, ...(benefit.attribution === 'formula' && { min_months: undefined }) }
    return { retirement: benefit, death: benefit, withdrawal, dismissal: benefit }
  }),
)
const awards = merged(fc.record({ at: scaleOf(fc.oneof(grid(1, 40, 1), grid(1, 40, 2)), grid(0.5, 3, 2)) }), month)
const rules = { seniority_bonus: scaleOf(service, grid(0, 0.3, 100)), part_time: oneOf('career', 'career', 'none') }

type PlanKind = 'benefits' | 'awards'
export const anyKind = oneOf<PlanKind>('benefits', 'benefits', 'benefits', 'awards')

function anyPlan(kind: PlanKind): fc.Arbitrary<Plan> {
  const stated = { service: anyCounting, [kind]: { benefits, awards }[kind] }
  return merged(fc.record(stated), fewOf(rules), fc.record({ categories: fc.record({ cadre: fewOf({ ...stated, ...rules }) }) }))
}

/** Changes the general keys of a basis or a plan, and those of its category. */
const inEachVariant = (terms, change) => ({ ...change(terms), categories: { cadre: change(terms.categories.cadre) } })

const inBenefits = (plan: Plan, change): Plan =>
  inEachVariant(plan, (own) => (own.benefits ? { ...own, benefits: change(own.benefits) } : own))

/** A basis, and a plan that pays on dismissal only if the basis has a rate for it. It may defer a vested right. */
export const anyStatedTerms = (kind: PlanKind) =>
  fc.record({ basis: anyBasis, plan: anyPlan(kind) }).map(({ basis, plan }) => ({
    basis,
    plan: basis.dismissal === undefined ? inBenefits(plan, ({ dismissal: _unpaid, ...others }) => others) : plan,
  }))

const unclaimed = (benefit: Benefit) =>
  benefit.attribution === 'ifric-2021' ? { ...benefit, attribution: 'last-years' } : benefit

/** Terms that are never refused. */
const acceptedTerms = (kind: PlanKind) =>
  anyStatedTerms(kind).map(({ basis, plan }) => ({
    basis,
    plan: inBenefits(plan, (own) =>
      own.withdrawal
        ? Object.fromEntries(Object.entries<Benefit>(own).map(([cause, benefit]) => [cause, unclaimed(benefit)]))
        : own,
    ),
  }))

/** General terms, and Senegal's own, in another currency. */
export const anyTerms = (kind: PlanKind): fc.Arbitrary<Terms> =>
  fc
    .tuple(acceptedTerms(kind), acceptedTerms(kind))
    .map(([general, own]) => ({ ...general, entities: { SN: { ...own, exchange_rate: 1.25 } } }))

/** Two more people, so that the general terms and Senegal's both reach someone. */
export const anchorsOf = ([first]: Row[]): Row[] => ['CI', 'SN'].map((entity) => ({ ...first, id: entity, entity }))

/** A category's keys replace the general ones. */
const ofCategory = <T extends Basis | Plan>(terms: T, row: Row): T => ({ ...terms, ...terms.categories?.[String(row.category)] })

/** The basis, plan and exchange rate that apply to a row, or would in another entity. */
export function termsFor(terms: Terms, row: Row, entity = row.entity) {
  const { basis = terms.basis, plan = terms.plan, exchange_rate: exchange = 1 } = terms.entities?.[entity!] ?? {}
  return { basis: ofCategory(basis!, row), plan: ofCategory(plan!, row), exchange }
}
