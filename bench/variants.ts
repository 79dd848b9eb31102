/** Each convention and each rule of a plan, as a change to the default terms. */
import { conventionKeys } from '../src/model/terms/conventions.ts'
import { planKeys } from '../src/model/terms/plan.ts'
import type { Key } from '../src/model/terms/key.ts'
import { basis, inputs, plan } from './terms.ts'

interface Change {
  basis?: object
  plan?: object
}

const { benefits } = plan('prorata')
const { retirement, withdrawal } = benefits
const indexed = { indexation: '2%' }

/** Three causes of exit, pro rata, with every other key at its default. */
export const changed = (change: Change): object => ({
  ...inputs,
  basis: { ...basis, ...change.basis },
  plan: { benefits, ...change.plan },
})

const onEachCause = (rules: object): object => ({
  benefits: Object.fromEntries(Object.entries(benefits).map(([cause, benefit]) => [cause, { ...benefit, ...rules }])),
})

function options(holder: keyof Change, keys: Record<string, Key>): Record<string, Change> {
  const others = Object.entries(keys).flatMap(([name, key]) =>
    Object.keys(key.options ?? {})
      .filter((option) => option !== key.default)
      .map((option) => [`\`${name}: ${option}\``, { [holder]: { [name]: option } }]),
  )
  return Object.fromEntries(others)
}

const bestOf = {
  bands: undefined,
  best_of: [
    { bands: retirement.bands },
    { steps: { 5: 2, 12: 4, 21: 7, 33: 11 } },
    { sum_of: [{ steps: { 2: 1 } }, { bands: { 0: '25%' } }] },
  ],
}
const ceilings = { max_salary: 500_000, max_amount: 9_000_000 }
const bonus = { seniority_bonus: Object.fromEntries(Array.from({ length: 24 }, (_, rank) => [rank + 2, `${rank + 2}%`])) }
const charges = { by_salary: { 0: '22%', 300_000: '12%', 1_200_000: '4%' } }
const byService = { by_service: { 0: '12%', 2: '7%', 5: '4%', 15: '1%' } }
const ofCohorts = { by_birth_year: { 1900: 60, 1972: 61.25, 1980: 62.5, 1990: 64 } }

export const awards: Change = { plan: { benefits: undefined, awards: { at: { 10: 0.5, 15: 1, 20: 1, 25: 1.5, 30: 2, 35: 3 } } } }

export const farFromDefault: Change = {
  basis: {
    ...indexed,
    charges,
    turnover: byService,
    retirement_age: { census: true, otherwise: ofCohorts },
    day_count: 'days-365.25',
    projection: 'anniversaries',
    exit_timing: 'end',
    decrements: 'death-first',
    raises: 'lagged',
    interest: 'mid-period',
  },
  plan: {
    ...bonus,
    service: 'completed_years',
    part_time: 'career',
    ...onEachCause({ ...bestOf, ...ceilings, attribution: 'first-years' }),
  },
}

export const variants: Record<string, Change> = {
  default: {},
  ...options('basis', conventionKeys),
  ...options('plan', planKeys),
  ...Object.fromEntries(
    ['ifric-2021', 'first-years', 'formula', 'last-years'].map((name) => [
      `\`attribution: ${name}\``,
      { plan: { benefits: plan(name).benefits } },
    ]),
  ),
  'turnover by service': { basis: { turnover: byService } },
  'salary growth by service': { basis: { salary_growth: byService } },
  'salary growth by year': { basis: { salary_growth: { by_year: { 2026: '6%', 2028: '4%', 2035: '2.5%' } } } },
  'retirement by sex and year of birth': { basis: { retirement_age: { M: ofCohorts, F: 60 } } },
  'retirement from the census': { basis: { retirement_age: { census: true, otherwise: 60 } } },
  'charges by salary': { basis: { ...indexed, charges } },
  dismissals: { basis: { dismissal: '1%' }, plan: { benefits: { ...benefits, dismissal: withdrawal } } },
  'a seniority bonus': { plan: bonus },
  'the best of several scales': { plan: onEachCause(bestOf) },
  'ceilings on salary and amount': { basis: indexed, plan: onEachCause(ceilings) },
  'a fixed unit': { basis: indexed, plan: onEachCause({ unit: 75_000 }) },
  awards,
  'many of these at once': farFromDefault,
}
