/** Valuations of one employee that take in every convention and rule, alone and mixed. */
import fc from 'fast-check'
import { builtinLifeTable } from '../../../src/corpus/read/builtins.ts'
import { censusFromRows } from '../../../src/datasets/index.ts'
import { trace, waterfallTraces } from '../../../src/engine/index.ts'
import { conventionKeys } from '../../../src/model/terms/conventions.ts'
import { planKeys } from '../../../src/model/terms/plan.ts'
import { extraFieldsOf } from '../../../src/model/terms/terms.ts'

const table = (name, shift = 0, scale = 1) => ({ ...builtinLifeTable(name), shift, scale })
const optionsOf = (keys) =>
  Object.fromEntries(Object.entries(keys).flatMap(([name, { options }]) => (options ? [[name, Object.keys(options)]] : [])))
const cohorts = { by_birth_year: { 1964: 61, 1970: 62.5, 1990: 63.25 } }

/** The values that each key takes. The first makes the plainest case. */
const basisValues = {
  discount: [0.06, -0.005, { curve: { 1: 0.052, 10: 0.064, 20: 0.06 } }, { curve: { 5: 0.04 } }],
  salary_growth: [
    0.03,
    { by_age: { 35: 0.04, 52.5: 0.025 } },
    { by_service: { 2: 0.05, 12: 0.01, 23: 0.03 } },
    { by_year: { 2026: 0.04, 2028: 0.025, 2033: -0.01 } },
  ],
  turnover: [0.02, 0, { by_age: { 18: 0.08, 30: 0.04, 55: 0 } }, { by_service: { 0: 0.1, 3: 0.05, 22: 0.01 } }],
  dismissal: [undefined, 0.01, { by_age: { 18: 0, 52: 0.03, 59: 1 } }, { by_service: { 0: 0.02, 21: 0 } }],
  mortality: [table('td-88-90', -2, 0.8), 'none', { M: table('cima-h'), F: table('cima-f') }],
  retirement_age: [60, 62.25, cohorts, { M: 65, F: cohorts }, { M: cohorts, F: 58 }, { census: true, otherwise: cohorts }],
  charges: [0.18, 0, { by_salary: { 0: 0.398, 5e6: 0.308, 7e6: 0.228 } }, { by_salary: { 6e6: 0.2, 8e6: 0 } }],
  indexation: [0.015, 0],
  ...optionsOf(conventionKeys),
}
const planValues = { ...optionsOf(planKeys), seniority_bonus: [undefined, { 2: 0.05, 20: 0.1, 25.5: 0.2 }] }

const people = [
  { birth_date: '1976-03-14', hire_date: '2006-09-21', activity_rate: '0.8', career_activity_rate: '0.95' },
  { birth_date: '1995-01-31', hire_date: '2024-02-29', activity_rate: '0.5', retirement_date: '2055-10-17' },
  { birth_date: '1985-12-31', hire_date: '2025-12-31', retirement_age: '57.5' },
  { birth_date: '1962-06-30', hire_date: '1990-01-01', retirement_date: '2025-06-30' },
  { birth_date: '1966-02-28', hire_date: '2015-12-31', retirement_date: '2029-03-31' },
  { birth_date: '1972-12-31', hire_date: '2006-04-30' },
]

const bands = [{ 0: 0.3, 5: 0.35, 10: 0.4 }, { 0: 0, 2.5: 0.5, 12: 0, 20: 1 }, { 0: 0.25, 15: 0 }, { 0: 0.2 }].map((one) => ({
  bands: one,
}))
const steps = [{ 5: 1, 10: 2, 30: 2.5 }, { 0: 1, 20: 3 }, { 10: 2 }].map((one) => ({ steps: one }))
const months = [{}, { unit: 150_000 }, { max_salary: 450_000 }]
const milestones = { 1: 0.25, 10: 0.5, 19.3: 0, 20: 1, 30: 1.5, 45: 2 }

const firsts = (values) => Object.fromEntries(Object.entries(values).map(([key, [first]]) => [key, first]))
const paying = (benefit, causes = ['retirement', 'death', 'withdrawal']) => ({
  benefits: Object.fromEntries(causes.map((cause) => [cause, { attribution: 'prorata', ...benefit }])),
})

export const plainest = {
  person: people[0],
  date: 20251231,
  basis: firsts(basisValues),
  plan: { ...firsts(planValues), ...paying(bands[0]) },
}

const varied = (basis, plan = {}, more = {}) => ({
  ...plainest,
  basis: { ...plainest.basis, ...basis },
  plan: { ...plainest.plan, ...plan },
  ...more,
})
const others = (values) => Object.entries(values).flatMap(([key, [, ...rest]]) => rest.map((value) => ({ [key]: value })))
const byCensus = { retirement_age: basisValues.retirement_age.at(-1) }
const capped = (scale, max_months) => ({ ...scale, max_months })

export const alone = [
  plainest,
  ...others(basisValues).map((basis) => varied(basis)),
  ...others(planValues).map((plan) => varied({}, plan)),
  ...people.slice(1, 5).map((person) => varied(byCensus, {}, { person })),
  varied({ dismissal: 0.01 }, paying(bands[0], ['withdrawal', 'dismissal'])),
  varied({ dismissal: 1, decrements: 'added' }, paying(bands[0], ['death', 'dismissal'])),
  varied({ exit_timing: 'start', projection: 'anniversaries' }),
  varied({}, {}, { closing: 20260630 }),
  ...[
    { ...bands[0], attribution: 'ifric-2021' },
    { ...capped(bands[0], 6), attribution: 'last-years' },
    { ...steps[0], attribution: 'first-years' },
    { ...bands[0], unit: 150_000 },
    { ...bands[0], max_salary: 450_000 },
    ...['formula', 'first-years'].map((attribution) => ({ ...bands[0], max_amount: 3.5e6, attribution })),
    { best_of: [bands[3], steps[1]], attribution: 'last-years' },
    { sum_of: [capped(bands[0], 6), steps[1]], attribution: 'last-years' },
    { sum_of: [{ best_of: [bands[3], bands[2]] }, bands[0]], max_amount: 5e6, attribution: 'first-years' },
  ].map((benefit) => varied({}, paying(benefit))),
  varied({}, { service: 'nearest_years', ...paying({ ...steps[0], attribution: 'last-years' }) }),
  varied({}, { service: 'nearest_years', ...paying({ ...bands[0], attribution: 'formula' }) }, { person: people[4] }),
  ...months.map((month) => varied({}, { benefits: undefined, awards: { at: milestones, ...month } })),
  varied({ service_rounding: 'nearest' }, { benefits: undefined, awards: { at: milestones } }, { person: people[5] }),
]

const anyOf = (values) =>
  fc.record(Object.fromEntries(Object.entries(values).map(([key, all]) => [key, fc.constantFrom(...all)])))
const merged = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all))
const some = (keys) => fc.record(keys, { requiredKeys: [] })
const limits = some({
  min_service: fc.constantFrom(1, 12.5),
  max_months: fc.constantFrom(2, 6),
  factor: fc.constantFrom(0.25, 1.5),
})
const limited = (forms) => merged(forms, limits, some({ min_months: fc.constantFrom(0.5, 1.5) }))
const simple = limited(fc.constantFrom(...bands, ...steps))
const several = (scales) =>
  limited(
    fc
      .tuple(fc.constantFrom('best_of', 'sum_of'), fc.array(scales, { minLength: 2, maxLength: 3 }))
      .map(([form, parts]) => ({ [form]: parts })),
  )
const benefit = merged(
  fc.oneof(
    { weight: 1, arbitrary: merged(fc.constantFrom(...bands), limits, anyOf({ attribution: ['formula'] })) },
    {
      weight: 4,
      arbitrary: merged(
        fc.oneof(simple, several(simple), several(fc.oneof(simple, several(simple)))),
        anyOf({ attribution: ['prorata', 'last-years', 'first-years'] }),
      ),
    },
  ),
  fc.constantFrom(...months),
  some({ max_amount: fc.constantFrom(4e5, 2e6) }),
)
const payments = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.record({
      benefits: merged(fc.record({ retirement: benefit }), some({ death: benefit, withdrawal: benefit, dismissal: benefit })),
    }),
  },
  { weight: 1, arbitrary: fc.constantFrom(...months).map((month) => ({ awards: { at: milestones, ...month } })) },
)
const valuation = fc
  .record({
    person: fc.constantFrom(...people),
    date: fc.constantFrom(20251231, 20260228),
    closing: fc.constantFrom(undefined, undefined, 20260831, 20271231),
    basis: anyOf(basisValues),
    plan: merged(anyOf(planValues), payments),
  })
  .filter(({ basis, plan }) => basis.dismissal !== undefined || !plan.benefits?.dismissal)

export const mixed = (seed, numRuns) => fc.sample(valuation, { seed, numRuns, unbiased: true })

/** With a `closing` date, the period of the costs runs to it. */
export function traced({ person, closing, ...terms }) {
  const row = { id: 'A', sex: 'F', monthly_salary: '400000', activity_rate: '', retirement_age: '', ...person }
  const opening = {
    census: censusFromRows([row], 'rows', extraFieldsOf(terms)),
    ...terms,
    entities: { all: { exchange_rate: 2 } },
  }
  if (closing) return waterfallTraces({ opening, closing: { ...opening, date: closing } }, 'A').opening
  return trace({ ...opening, sensitivities: false }, 'A')
}
