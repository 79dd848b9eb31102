import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { basis, green, inputs, plan } from '../support/corpus.ts'
import { approved, outcomeOf, verdictOf } from '../support/in-process.ts'
import { adopted, compare, corpusWithGap, explained, files } from './gaps.ts'

const nearest = { ...basis, age_rounding: 'nearest' }
const inYears = { ...plan, service: 'completed_years' }
const byCategory = { ...basis, categories: { cadre: { salary_growth: '4.5%' } } }
const discounted = (discount) => ({ basis: { ...basis, discount } })
const idsOf = ({ root }) => listScenarios(openCorpus(root)).map(({ id }) => id)
const lastCase = (corpus) => parse(corpus.read('scenarios/g.yaml')).cases.at(-1)

describe('the adopted case passes', () => {
  const dismissal = { bands: { 0: 0.5 }, min_service: 2, attribution: 'prorata' }
  const withDismissal = { benefits: { ...plan.benefits, dismissal } }
  it.each([
    ['a basis and a plan in files', {}, { basis: { ...nearest, discount: '5.5%' }, plan: inYears }],
    ['a built-in table', {}, { basis: { ...basis, mortality: { M: 'th-00-02', F: 'tf-00-02' } } }],
    [
      'a built-in plan',
      { plan: 'ci-interprofessionnelle' },
      {
        plan: {
          service: 'completed_years',
          benefits: { retirement: { bands: { 0: '30%', 5: '35%', 10: '40%' }, min_service: 1, attribution: 'prorata' } },
        },
      },
    ],
    [
      'a benefit on dismissal',
      { basis: { ...basis, dismissal: '1%' }, plan: withDismissal },
      { plan: { ...withDismissal, service: 'completed_years' } },
    ],
    [
      'a rate moved in every category',
      { basis: byCategory },
      { basis: { ...basis, salary_growth: '3.5%', categories: { cadre: { salary_growth: '5%' } } } },
    ],
    ['categories ignored', { basis: byCategory }, { basis }],
    [
      'an entity with its own plan',
      { entities: { SN: { plan: { benefits: { retirement: { bands: { 0: 0.25 }, attribution: 'prorata' } } } } } },
      {
        plan: inYears,
        entities: { SN: { plan: { ...inYears, benefits: { retirement: { bands: { 0: 0.25 }, attribution: 'prorata' } } } } },
      },
    ],
    [
      'a rate moved in entities that differ on it',
      { basis: undefined, entities: { CI: discounted('6%'), SN: discounted('7%') } },
      { entities: { CI: discounted('6.5%'), SN: discounted('7.5%') } },
    ],
  ])('with %s', async (_name, ours, theirs) => {
    const corpus = await corpusWithGap({ ours, theirs })
    const before = (await outcomeOf(corpus, 'g')).figures
    expect(await adopted(corpus)).toBe('g/explained')
    expect(await verdictOf(corpus, 'g/explained')).toBe('passed')
    const original = await outcomeOf(corpus, 'g/original')
    expect([original.status, original.figures]).toEqual(['failed', before])
  })

  it('but for its outliers', async () => {
    const corpus = await corpusWithGap({ theirs: { basis: nearest }, times: { E7: 12 } })
    const { comparison } = await outcomeOf(corpus, await adopted(corpus))
    expect(comparison.columns[0].largest.filter(({ isPast }) => isPast).map(({ employee }) => employee)).toEqual(['E7'])
    expect(lastCase(corpus).inputs).toEqual({ basis: { age_rounding: 'nearest' } })
  })
})

it.each([
  ['keys', { discount: '5%' }],
  ['a file', 'bases/low.yaml'],
])('adds to a case that gives its basis as %s, under a free name', async (_name, own) => {
  const cases = [{ name: 'low', inputs: { basis: own } }, { name: 'LOW-explained' }]
  const more = { 'bases/low.yaml': { ...basis, discount: '5%' } }
  const corpus = await corpusWithGap({ theirs: { basis: { ...nearest, discount: '5%' } }, manifest: { cases }, more })
  expect(await adopted(corpus, 'g/low')).toBe('g/low-explained-2')
  expect(idsOf(corpus)).toEqual(['g/low', 'g/LOW-explained', 'g/low-explained-2'])
  expect(await verdictOf(corpus, 'g/low-explained-2')).toBe('passed')
})

it('keeps the comments, the golden with its approvals, and the waterfall that opens from it', async () => {
  const next = { opening: { from: 'g' }, closing: { census: inputs.census, date: '2026-06-30' } }
  const corpus = await corpusWithGap({
    theirs: { basis: nearest },
    manifest: { expect: { compare, golden: { abs: 0.01 } } },
    more: { 'scenarios/next.yaml': green({ id: 'next', pipeline: 'waterfall', inputs: next }) },
  })
  corpus.replace('scenarios/g.yaml', 'inputs:', '# Reçu le 3 mars.\ninputs: # les nôtres')
  const [approval, text] = [await approved(corpus, 'g'), corpus.read('scenarios/g.yaml')]
  await approved(corpus, 'next')
  await adopted(corpus)
  expect(corpus.read('scenarios/g.yaml').startsWith(text)).toBe(true)
  expect(idsOf(corpus)).toEqual(['g/original', 'g/explained', 'next'])
  expect((await outcomeOf(corpus, 'g/original')).golden).toMatchObject({ approvals: [approval], diff: { state: 'same' } })
  expect([await verdictOf(corpus, 'g/explained'), await verdictOf(corpus, 'next')]).toEqual(['passed', 'passed'])
})

it('leaves a golden that was edited by hand as edited', async () => {
  const corpus = await corpusWithGap({ theirs: { basis: nearest }, manifest: { expect: { compare, golden: { abs: 0.01 } } } })
  await approved(corpus, 'g')
  corpus.replace('golden/g.json', '"E7"', '"E77"')
  await adopted(corpus)
  expect((await outcomeOf(corpus, 'g/original')).golden.diff.state).toBe('edited')
})

describe('nothing is written, and it says why', () => {
  it.each([
    ['where there is no step', {}, /nothing to adopt/],
    [
      'where a step is in the data',
      {
        theirs: { census: 'datasets/annual.csv' },
        more: { 'datasets/annual.csv': files['datasets/2025.csv'].replace(/\d{6}$/gm, (pay) => String(12 * pay)) },
      },
      /every employee’s data/,
    ],
    [
      'where the general basis and an entity’s would take different values',
      { ours: { entities: { SN: discounted('7%') } }, theirs: { ...discounted('6.5%'), entities: { SN: discounted('7.5%') } } },
      /would not give the figures/,
    ],
  ])('%s', async (_name, made, why) => {
    const corpus = await corpusWithGap(made)
    const [gap, text] = [await explained(corpus), corpus.read('scenarios/g.yaml')]
    expect(gap.obstacle.text.en).toMatch(why)
    await expect(adopted(corpus, 'g', gap)).rejects.toMatchObject({ failures: [gap.obstacle] })
    expect(corpus.read('scenarios/g.yaml')).toBe(text)
  })

  it('where a file has changed since the explanation', async () => {
    const corpus = await corpusWithGap({ theirs: { basis: nearest } })
    const gap = await explained(corpus)
    corpus.write('bases/2025.yaml', { ...basis, discount: '7%' })
    await expect(adopted(corpus, 'g', gap)).rejects.toMatchObject({ failures: [{ code: 'explain_again' }] })
    expect(idsOf(corpus)).toEqual(['g'])
  })
})
