/** Bases and plans in words: in the forms' tables, the trace and the causes of a diff. */
import { describe, expect, it } from 'vitest'
import { wordAssumption, wordPath } from '../../src/messages/diff.ts'
import { basisFacts, planFacts } from '../../src/messages/keys/facts.ts'
import { namedSensitivities } from '../../src/messages/keys/sensitivities.ts'
import { wordRow } from '../../src/messages/keys/tables.ts'
import { basisKeys } from '../../src/model/terms/basis.ts'
import { planKeys } from '../../src/model/terms/plan.ts'
import { etalon, signature } from '../support/command.ts'
import { basis, green, inputs, makeCorpus, shared } from '../support/corpus.ts'

const spaced = (text: string) => text.replace(/[\u00a0\u202f]/g, ' ')
const said = (facts) => Object.fromEntries(facts.map(([label, lines]) => [label, spaced(lines.join(' | '))]))

it.each([
  ['bands', 'months', { start: 0, value: 0.3, next: 5 }, 'fr', 'De la 1re à la 5e année : 0,3 mois par an'],
  ['bands', 'months', { start: 5, value: 0.35, next: 10 }, 'en', '6th to 10th year: 0.35 month a year'],
  ['bands', 'months', { start: 20, value: 2 }, 'en', 'From the 21st year on: 2 months a year'],
  ['by_year', 'rate', { start: 2026, value: 0.04, next: 2028, isFirst: true }, 'fr', 'Jusqu’en 2027 : 4 % par an'],
  ['by_birth_year', 'years', { start: 1962, value: 62.5, next: 1963 }, 'fr', 'Naissance en 1962 : 62,5 ans'],
  ['by_age', 'rate', { start: 20, value: 0.04, next: 30 }, 'en', 'From 20 to under 30 years of age: 4% a year'],
  ['by_service', 'rate', { start: 20, value: 0.04, next: 30 }, 'en', 'From 20 to under 30 years of service: 4% a year'],
  ['by_service', 'rate', { start: 20, value: 0.04 }, 'fr', 'Dès 20 ans d’ancienneté : 4 % par an'],
  ['by_salary', 'rate', { start: 144_000, value: 0.228 }, 'en', 'On the part above 144,000: 22.8%'],
])('reads a row of %s back in words', (form, unit, row, language, words) => {
  expect(spaced(wordRow(form, unit, row, language))).toBe(words)
})

it('states a basis with the conventions that are not the default, and a plan with its parts', () => {
  const retirement_age = { census: true, otherwise: { M: 62, F: { by_birth_year: { 1960: 60, 1965: 61 } } } }
  expect(said(basisFacts({ retirement_age, indexation: 0, day_count: 'months', raises: 'lagged' }, 'en'))).toEqual({
    'Retirement age':
      'From the census | Otherwise |   Men: 62 years |   Women |     Born until 1964: 60 years |     Born from 1965 on: 61 years',
    'Indexation of sums': '0%',
    Conventions: 'Timing of raises: last year’s salary',
  })
  const retirement = {
    sum_of: [{ steps: { 10: 1 } }, { bands: { 0: 0.2 }, max_months: 4 }],
    unit: 500,
    attribution: 'last-years',
  }
  expect(said(planFacts({ service: 'exact', benefits: { retirement } }, 'en'))).toEqual({
    'Benefit on retirement':
      'Sum of several | • From 10 years of service: 1 × the fixed sum in all | • Each year: 0.2 × the fixed sum a year |   Cap (months): 4 | Fixed sum: 500 | Attribution: last years, outside IFRIC',
  })
})

it('names each sensitivity with its size', () => {
  const sensitivities = { discount_up: { size: 0.0025 }, salary_down: {}, mortality_up: {}, retirement_down: { size: 2 } }
  expect(namedSensitivities({ sensitivities }, 'fr').map(([name]) => name)).toEqual([
    'Actualisation +0,25 point',
    'Salaires −0,5 point',
    'Mortalité vieillie d’un an',
    'Retraite 2 ans plus tôt',
  ])
})

describe('the cause of a diff', () => {
  const options = Object.entries({ basis: basisKeys, plan: planKeys }).flatMap(([kind, keys]) =>
    Object.entries(keys).flatMap(([name, key]) => Object.keys(key.options ?? {}).map((option) => [[kind, name], option, key])),
  )

  it('names every choice and its options, and the default where none was stored', () => {
    for (const [path, option, key] of options) {
      expect(wordPath(path, 'fr')).toContain(key.name.fr)
      expect(wordAssumption(path, option, 'fr')).toBe(key.options[option].name.fr)
      expect(wordAssumption(path, null, 'fr')).toBe(key.options[key.default].name.fr)
    }
  })

  it.each([
    ['basis.charges.by_salary.72000', 0.308, 'Employer’s charges › by band of salary › 72000: 30.8%'],
    ['basis.retirement_age.otherwise.F', 60, 'Retirement age › Otherwise › Women: 60'],
    ['basis.categories.discount.raises', null, 'discount › Timing of raises: not given'],
    ['basis.dismissal', 0.01, 'Dismissals: 1%'],
    ['plan.seniority_bonus.12', 0.15, 'Plan › Seniority bonus › 12: 15%'],
    ['plan.benefits.dismissal.max_amount', 2e6, 'Plan › Dismissal › Ceiling on the benefit: 2,000,000'],
    ['sensitivities.salary', null, 'Sensitivities › Salary growth: 0.5%'],
  ])('words %s', (dotted, value, words) => {
    const path = dotted.split('.')
    expect(`${wordPath(path, 'en')}: ${wordAssumption(path, value, 'en')}`).toBe(words)
  })
})

it('shows the terms, the columns that matter and the totals by category in the terminal', () => {
  const corpus = makeCorpus({ ...shared, 'scenarios/g.yaml': green({ inputs: { ...inputs, sensitivities: true } }) })
  const shown = (...words) => etalon([...words, '-C', corpus.root, '--lang', 'en']).stdout
  shown('approve', 'g', ...signature)
  expect(shown('show', 'g')).toMatch(/By category\n.*\n +agent +\d/)
  expect(shown('show', 'g', '--employee', '0012')).not.toMatch(/Rate of charges|Index|Bonus|Dismissals/)

  corpus.write('bases/2025.yaml', { ...basis, charges: { by_salary: { 0: '20%', 1e6: '5%' } }, indexation: '2%', raises: 'end' })
  corpus.replace('scenarios/g.yaml', 'sensitivities: true', 'sensitivities: {discount: 1%}')
  const trace = shown('show', 'g', '--employee', '0012')
  for (const words of [
    'On the part above 1,000,000: 5%',
    'Timing of raises: at the end of each year',
    'Index',
    'Rate of charges',
  ]) {
    expect(trace).toContain(words)
  }
  const diff = shown('diff', 'g')
  expect(diff).toContain('Timing of raises: Continuous → At the end of each year')
  expect(diff).toContain('Sensitivities › Discount: 0.5% → 1%')
  expect(diff).not.toContain('yes → not given')
})
