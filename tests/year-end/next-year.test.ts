import { cpSync, mkdirSync, readdirSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { lastYearOf } from '../../src/corpus/edit/last-year.ts'
import { startNextYear, startOf } from '../../src/corpus/edit/next-year.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { basis, green, makeCorpus, plan } from '../support/corpus.ts'
import { approved, outcomeOf, verdictOf } from '../support/in-process.ts'
import { company, fund, side, waterfall as waterfallOf } from './corpus.ts'

function lastYear(files, id) {
  const corpus = openCorpus(files.root)
  return lastYearOf(corpus, listScenarios(corpus), id, (wanted) => outcomeOf(files, wanted))
}

async function start(files, id, answers = {}) {
  const last = await lastYear(files, id)
  return startNextYear(openCorpus(files.root), last, { ...startOf(last, 'en').answers, ...answers }, 'en')
}

const data = (year) => ({ census: `datasets/${year}.csv`, movements: `datasets/m${year}.csv` })
const listed = ({ root }) => readdirSync(root, { recursive: true }).toSorted()
const typed = (values) => Object.fromEntries(Object.entries(values).map(([key, value]) => [key, String(value)]))

async function approvedValuation(inputs = {}, changes = {}) {
  const corpus = company({ 'scenarios/v.yaml': green({ id: 'co-2024', inputs: { ...side(2024), ...inputs }, ...changes }) })
  await approved(corpus)
  return corpus
}

it('writes a valuation and a waterfall that share the copied basis, and leaves last year alone', async () => {
  const corpus = await approvedValuation({ currency: 'XOF' })
  const started = await start(corpus, 'co-2024', data(2025))
  expect(started).toEqual({ valuation: 'co-2025', waterfall: 'co-2025-waterfall', bases: ['bases/2025-2.yaml'] })
  const before = await outcomeOf(corpus, 'co-2025')
  corpus.replace(started.bases[0], '6%', '4%')
  const [valuation, waterfall] = [await outcomeOf(corpus, 'co-2025'), await outcomeOf(corpus, 'co-2025-waterfall')]
  expect(waterfall.figures.totals.closing).toBeCloseTo(valuation.figures.totals.dbo, 4)
  expect(waterfall.figures.totals.financial).toBeCloseTo(valuation.figures.totals.dbo - before.figures.totals.dbo, 4)
  expect(waterfall.figures.totals.financial).toBeGreaterThan(1000)
  expect([waterfall.currency, Object.keys(waterfall.figures.sensitivities).length]).toEqual(['XOF', 10])
  expect(waterfall.checks.find(({ kind }) => kind === 'opening').passed).toBe(true)
  expect(await verdictOf(corpus, 'co-2024')).toBe('passed')
})

describe.each(['co-2025', 'co-2025-waterfall'])('a second year, started from %s', (picked) => {
  it('is tied to the waterfall, and opens on its closing assets', async () => {
    const corpus = await approvedValuation()
    await start(corpus, 'co-2024', { ...data(2025), assets: { all: typed(fund) } })
    for (const id of ['co-2025', 'co-2025-waterfall']) await approved(corpus, id)
    const { from, answers } = startOf(await lastYear(corpus, picked), 'en')
    expect([from, answers.date, answers.assets]).toEqual(['co-2025-waterfall', '2026-12-31', { all: { opening: '2640000.7' } }])
    const assets = { all: { ...answers.assets.all, contributions: '0', benefits_paid: '2000000', closing: '700000' } }
    const { valuation, waterfall } = await start(corpus, picked, { ...data(2026), assets })
    expect([valuation, waterfall]).toEqual(['co-2026', 'co-2026-waterfall'])
    await approved(corpus, waterfall)
    const [prior, year] = [await outcomeOf(corpus, from), await outcomeOf(corpus, waterfall)]
    expect(year.status).toBe('passed')
    expect(year.figures.totals.net_opening).toBeCloseTo(prior.figures.totals.net_closing, 4)
  })
})

it('takes nothing from the waterfall of another plan for the same people', async () => {
  const corpus = company({
    'scenarios/v.yaml': green({ inputs: { ...side(2025), plan: { awards: { at: { 20: 1 } } } } }),
    'scenarios/w.yaml': waterfallOf({ assets: { all: fund } }),
  })
  for (const id of ['g', 'w']) await approved(corpus, id)
  const { from, answers } = startOf(await lastYear(corpus, 'g'), 'en')
  expect([from, answers.assets]).toEqual(['g', undefined])
})

it('gives files to terms that were written in place or changed by a case, with the same values', async () => {
  const own = {
    ...basis,
    discount: '27%',
    turnover: { by_age: { 18: '7%', 40: '0.35%' } },
    mortality: { table: 'cima-f', shift: 2 },
  }
  const corpus = await approvedValuation(
    { basis: own, plan },
    { cases: [{ name: 'low', inputs: { basis: { salary_growth: '1.1%' } } }] },
  )
  const { valuation, bases } = await start(corpus, 'co-2024/low', data(2025))
  expect(parse(corpus.read(bases[0]))).toMatchObject({ discount: '27%', salary_growth: '1.1%', turnover: own.turnover })
  const [[before], [after]] = [(await outcomeOf(corpus, 'co-2024/low')).terms, (await outcomeOf(corpus, valuation)).terms]
  expect({ ...after, date: before.date }).toEqual(before)
  expect(corpus.read(`scenarios/${valuation}.yaml`)).toContain('plan: plans/co-2025-low.yaml')
})

it('copies each entity’s basis in a group', async () => {
  const corpus = makeCorpus()
  cpSync('validation', corpus.root, { recursive: true })
  const { bases, valuation } = await start(corpus, 'groupe-2025', { census: 'datasets/multi-entites/groupe-2025.csv' })
  expect(bases.toSorted()).toEqual(['ci', 'fr', 'ml'].map((name) => `bases/groupe/${name}-2026.yaml`))
  const [before, after] = [await outcomeOf(corpus, 'groupe-2025'), await outcomeOf(corpus, valuation)]
  expect(after.terms[0].entities).toEqual(before.terms[0].entities)
})

describe('it writes nothing', () => {
  it.each([
    ['for a date that is not later', { date: '2024-12-31' }],
    ['for an id that is taken', { waterfall: 'CO-2024' }],
    ['for one id given twice', { waterfall: 'co-2025' }],
    ['for assets that are not whole', { assets: { all: { opening: '1' } } }],
  ])('%s', async (_, answers) => {
    const corpus = await approvedValuation()
    const before = listed(corpus)
    await expect(start(corpus, 'co-2024', { ...data(2025), ...answers })).rejects.toThrow()
    expect(listed(corpus)).toEqual(before)
  })

  it('where the last file cannot be written', async () => {
    const corpus = await approvedValuation()
    const last = await lastYear(corpus, 'co-2024')
    mkdirSync(corpus.path('scenarios/co-2025-waterfall.yaml'))
    const before = listed(corpus)
    await expect(
      startNextYear(openCorpus(corpus.root), last, { ...startOf(last, 'en').answers, ...data(2025) }, 'en'),
    ).rejects.toThrow()
    expect(listed(corpus)).toEqual(before)
  })
})

it('says why it cannot start', async () => {
  const why = (corpus) => lastYear(corpus, 'g').catch(({ failures }) => failures[0].text.en)
  const corpus = company({ 'scenarios/g.yaml': green({ inputs: side(2024) }) })
  expect(await why(corpus)).toContain('awaits its approval')
  await approved(corpus)
  corpus.replace('bases/2024.yaml', '6%', '5%')
  expect(await why(corpus)).toContain('does not give its approved figure')
  const assertions = [{ path: 'totals.dbo', op: 'gt', value: 0 }]
  expect(await why(company({ 'scenarios/g.yaml': green({ inputs: side(2024), expect: { assertions } }) }))).toContain(
    'has no golden',
  )
})
