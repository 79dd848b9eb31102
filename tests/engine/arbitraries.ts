/** Random people, bases and plans. Values sit on coarse grids, so that thresholds are often hit exactly. */
import fc from 'fast-check'
import { expect } from 'vitest'
import type { Basis, Benefit, Plan } from '../../src/model/terms/terms.ts'
import { lifeTable, type Row } from './builders.ts'

/** `ETALON_DRAWS=20 ETALON_SEED=7` tries twenty times as many other draws. */
export const draws = (count: number) => ({
  seed: Number(process.env.ETALON_SEED ?? 19),
  numRuns: count * Number(process.env.ETALON_DRAWS ?? 1),
})

export function expectClose(actual: number, expected: number, scale = Math.abs(expected), label = '') {
  if (!(Math.abs(actual - expected) <= 1e-8 * scale + 1e-9)) expect(actual, label).toBe(expected)
}

const grid = (low: number, high: number, perUnit: number) =>
  fc.noBias(fc.integer({ min: Math.round(low * perUnit), max: Math.round(high * perUnit) })).map((value) => value / perUnit)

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

/** In service by the end of 2023. */
const anyPerson = fc
  .record({
    entity: fc.constantFrom('CI', 'SN', 'CM'),
    category: fc.constantFrom('agent', 'cadre'),
    sex: fc.constantFrom('M', 'F'),
    birth_date: anyDay(1958, 2003),
    hire_date: anyDay(1980, 2023),
    monthly_salary: grid(500, 5000, 1),
  })
  .filter((row) => parseInt(row.hire_date) - parseInt(row.birth_date) > 15)

export const anyPeople = (most: number): fc.Arbitrary<Row[]> =>
  fc
    .array(anyPerson, { minLength: 1, maxLength: most, size: 'max' })
    .map((rows) => rows.map((row, index) => ({ id: `E${index}`, ...row })))

const financial = grid(-0.02, 0.1, 1000)
const leaving = fc.oneof({ weight: 6, arbitrary: grid(0, 0.2, 100) }, { weight: 1, arbitrary: fc.constantFrom(0, 0.95, 1) })
const table = fc.oneof(
  { weight: 1, arbitrary: fc.constant('none' as const) },
  {
    weight: 4,
    arbitrary: fc.record({ shift: grid(-3, 3, 1), scale: fc.constantFrom(1, 0.6, 10, 80) }).map((how) => lifeTable(5, 110, how)),
  },
)
const rounding = fc.constantFrom('exact' as const, 'exact', 'completed', 'nearest')
const retirementAge = fc.oneof(grid(55, 66, 1), grid(55, 66, 12))

export const anyBasis: fc.Arbitrary<Basis> = fc.record({
  discount: fc.oneof(financial, fc.record({ curve: scaleOf(grid(0, 30, 2), financial) })),
  salary_growth: fc.oneof(financial, fc.record({ by_age: scaleOf(grid(18, 60, 1), financial) })),
  turnover: fc.oneof(
    leaving,
    fc.record({ by_age: scaleOf(grid(18, 60, 2), leaving) }),
    fc.record({ by_service: scaleOf(grid(0, 25, 2), leaving) }),
  ),
  mortality: fc.oneof(table, fc.record({ M: table, F: table })),
  retirement_age: retirementAge,
  charges: grid(0, 0.5, 100),
  age_rounding: rounding,
  service_rounding: rounding,
  categories: fc.record({
    cadre: fc.record({ retirement_age: retirementAge, discount: financial, charges: grid(0, 0.5, 10) }, { requiredKeys: [] }),
  }),
})

const service = fc.oneof(grid(0, 30, 1), grid(0, 30, 5))
const bandRate = fc.oneof({ weight: 3, arbitrary: grid(0.05, 1, 20) }, { weight: 1, arbitrary: fc.constant(0) })
const bands = fc.tuple(bandRate, scaleOf(service, bandRate)).map(([first, later]) => ({ bands: { ...later, 0: first } }))
const steps = scaleOf(service, grid(0, 3, 2)).map((rises) => {
  let months = 0
  const keys = Object.keys(rises).toSorted((a, b) => Number(a) - Number(b))
  return { steps: Object.fromEntries(keys.map((key) => [key, (months += rises[key])])) }
})
const limits = fc.record(
  { min_service: grid(0, 12, 3), min_months: grid(0, 3, 2), max_months: grid(3, 14, 2), factor: grid(0, 2, 4) },
  { requiredKeys: [] },
)
const limited = (form: fc.Arbitrary<object>) => fc.tuple(form, limits).map(([scale, bounds]) => ({ ...scale, ...bounds }))
const bestOf = fc.record({ best_of: fc.array(limited(fc.oneof(bands, steps)), { minLength: 1, maxLength: 3 }) })

export const anyBenefit: fc.Arbitrary<Benefit> = fc
  .constantFrom('prorata', 'ifric-2021', 'first-years', 'formula')
  .chain((attribution) =>
    attribution === 'formula'
      ? limited(bands).map((scale) => ({ ...scale, min_months: undefined, attribution }))
      : limited(fc.oneof(bands, steps, bestOf)).map((scale) => ({ ...scale, attribution })),
  )

export const anyCounting = fc.constantFrom('exact', 'completed_months', 'completed_years')
const benefits = fc.oneof(
  fc.record({ retirement: anyBenefit, death: anyBenefit, withdrawal: anyBenefit }, { requiredKeys: [] }),
  // As most agreements are written: one scale, with other limits on withdrawal.
  fc.tuple(anyBenefit, limits).map(([benefit, own]) => {
    const withdrawal = { ...benefit, ...own, ...(benefit.attribution === 'formula' && { min_months: undefined }) }
    return { retirement: benefit, death: benefit, withdrawal }
  }),
)

export const anyPlan: fc.Arbitrary<Plan> = fc.record({
  service: anyCounting,
  benefits,
  categories: fc.record({ cadre: fc.record({ service: anyCounting, benefits }, { requiredKeys: [] }) }),
})

/** A category's keys replace the general ones. */
export const termsFor = <T extends Basis | Plan>(terms: T, row: Row): T => ({
  ...terms,
  ...terms.categories?.[String(row.category)],
})
