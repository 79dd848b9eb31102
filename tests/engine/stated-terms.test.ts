/** Terms as users write them in a corpus. */
import { describe, expect, it } from 'vitest'
import { conventions } from './arbitraries.ts'
import { basis, inputs, kill, makeCorpus, oracle, plan } from '../support/corpus.ts'
import { approved, corpusWith, inspected, outcomeOf, sealed, verdictOf } from '../support/in-process.ts'

const asserting = { assertions: [{ path: 'totals.dbo', op: 'gt', value: 0 }] }
const stating = (changes) => corpusWith({ inputs: { ...inputs, ...changes }, expect: asserting })
const paying = (scale, cause = 'retirement') => ({ plan: { benefits: { [cause]: { ...scale, attribution: 'prorata' } } } })

async function expectRefusal(changes, ...words: string[]) {
  const { status, failures } = await outcomeOf(stating(changes))
  expect([status, failures.length]).toEqual(['error', 1])
  for (const word of words) for (const text of Object.values(failures[0].text)) expect(text).toContain(word)
}

describe('a value that reads two ways', () => {
  it.each(['discount', 'salary_growth', 'indexation'])('is a bare %s above 0.2', async (key) => {
    await expectRefusal({ basis: { ...basis, [key]: 0.35 } }, key, '35')
    for (const rate of [0.2, '35%']) expect(await verdictOf(stating({ basis: { ...basis, [key]: rate } }))).toBe('passed')
  })

  const indexed = { ...basis, indexation: 0 }

  it.each(['max_amount', 'max_salary', 'unit'])('is a %s with a point before three digits, or a percent sign', async (key) => {
    const stated = (sum) => ({ basis: indexed, ...paying({ bands: { 0: 1 }, [key]: sum }) })
    await expectRefusal(stated('20.000'), key, '20000', '20.0000')
    await expectRefusal(stated('50%'), key, '50%')
    for (const sum of ['20.0000', '20 000', '1500.250']) expect(await verdictOf(stating(stated(sum)))).toBe('passed')
  })

  it('is a ceiling on charges with a point before three digits', async () => {
    await expectRefusal({ basis: { ...indexed, charges: { by_salary: { 0: '40%', '72.000': '30%' } } } }, 'by_salary', '72000')
  })

  it('is a first slice of charges above 0, which may be keyed by its ceiling', async () => {
    await expectRefusal({ basis: { ...indexed, charges: { by_salary: { 72000: '40%', 144000: '20%' } } } }, 'by_salary', '72000')
  })

  it('is a year with a fraction, which would take effect only the year after', async () => {
    await expectRefusal({ basis: { ...basis, retirement_age: { by_birth_year: { 1955: 62, 1961.67: 62.25 } } } }, '1961.67')
    await expectRefusal({ basis: { ...basis, salary_growth: { by_year: { 2026.5: '2%' } } } }, '2026.5')
  })

  it('is a ceiling of 0, which may mean none', async () => {
    await expectRefusal({ basis: indexed, ...paying({ bands: { 0: 1 }, max_amount: 0 }) }, 'max_amount')
  })

  it('is an award above 24 with no fixed sum', async () => {
    const awarding = (awards) => ({ basis: indexed, plan: { awards } })
    await expectRefusal(awarding({ at: { 30: 1000 } }), '1000', 'unit')
    for (const awards of [{ at: { 30: 24 } }, { at: { 30: 1000 }, unit: 1 }])
      expect(await verdictOf(stating(awarding(awards)))).toBe('passed')
  })

  it('is a factor above 10', async () => {
    await expectRefusal(paying({ bands: { 0: 1 }, factor: 50 }), 'factor', '50')
    expect(await verdictOf(stating(paying({ bands: { 0: 1 }, factor: 10 })))).toBe('passed')
  })
})

describe('a built-in plan’s name among several scales', () => {
  const own = { steps: { 0: 8 } }
  const counting = (service, scale, more = {}) => ({ plan: { ...paying(scale).plan, service, ...more } })

  it.each(['best_of', 'sum_of'])('stands in %s for its scale, with its limits', async (form) => {
    const written = { bands: { 0: '1/4', 10: '1/3' }, min_service: '8/12' }
    const figuresOf = async (part) =>
      (await inspected(stating(counting('completed_months', { [form]: [part, own] })))).result.output.figures
    const named = await figuresOf('fr-mise-a-la-retraite')
    expect(named).toEqual(await figuresOf(written))
    expect(named.totals.dbo).toBeGreaterThan((await figuresOf({ steps: { 0: 0 } })).totals.dbo)
  })

  it('is refused where the plan, or one of its categories, counts service otherwise than it does', async () => {
    const legal = { sum_of: [{ best_of: ['fr-syntec', 'fr-mise-a-la-retraite'] }, own] }
    const inYears = { categories: { cadre: { service: 'completed_years' } } }
    await expectRefusal(counting(undefined, legal), 'fr-mise-a-la-retraite', 'completed_months', 'exact')
    await expectRefusal(counting('completed_months', legal, inYears), 'fr-mise-a-la-retraite', 'completed_years')
    expect(await verdictOf(stating(counting('completed_months', legal)))).toBe('passed')
  })

  it('is refused where it is misspelt, or pays nothing on that cause', async () => {
    await expectRefusal(paying({ best_of: ['fr-syntek', own] }), 'fr-syntek', 'fr-syntec')
    await expectRefusal(paying({ best_of: ['fr-syntec', own] }, 'death'), 'fr-syntec')
  })
})

describe('a key stated at its default', () => {
  const defaults = Object.fromEntries(Object.entries(conventions).map(([key, [first]]) => [key, first]))

  it('leaves a seal intact, where another option breaks it', async () => {
    const corpus = makeCorpus({ 'oracles/K.yaml': oracle, 'scenarios/k.yaml': kill })
    await sealed(corpus)
    const lines = Object.entries(defaults).map(([key, option]) => `    ${key}: ${option}\n`)
    corpus.replace('oracles/K.yaml', '  basis:\n', `  basis:\n${lines.join('')}`)
    corpus.replace('oracles/K.yaml', '  plan:\n', '  plan:\n    part_time: none\n')
    expect(await verdictOf(corpus)).toBe('passed')
    corpus.replace('oracles/K.yaml', 'raises: continuous', 'raises: end')
    expect(await verdictOf(corpus)).toBe('failed seal_broken')
  })

  it('leaves a golden with nothing to approve, and is no cause of a move', async () => {
    const corpus = corpusWith({})
    await approved(corpus)
    corpus.write('bases/2025.yaml', { ...basis, ...defaults })
    corpus.write('plans/ci.yaml', { ...plan, part_time: 'none' })
    expect(await verdictOf(corpus)).toBe('passed')
    expect(await approved(corpus)).toBeNull()
    corpus.replace('bases/2025.yaml', 'raises: continuous', 'raises: end')
    const { causes } = (await outcomeOf(corpus)).golden.diff
    expect(causes).toMatchObject([{ kind: 'assumption', path: ['basis', 'raises'], after: 'end' }])
  })
})
