import { cpSync } from 'node:fs'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { goldenUnder, readGolden } from '../../src/corpus/approvals/golden.ts'
import { moveLines } from '../../src/messages/explain/move.ts'
import { isWorthPricing } from '../../src/model/results/move.ts'
import { priceMove } from '../../src/runner/diff/effects.ts'
import { basis, green, inputs, makeCorpus, plan } from '../support/corpus.ts'
import { approved, outcomeOf } from '../support/in-process.ts'
import { files, opened } from './gaps.ts'

const raised = { 'datasets/2025.csv': files['datasets/2025.csv'].replace(',207919', ',507919') }
const withBasis = (keys) => ({ 'bases/2025.yaml': { ...basis, ...keys } })
const table = (slope) => ['age,qx', ...Array.from({ length: 90 }, (_, n) => `${n + 10},${slope * (n + 1)}`)].join('\n')

/** Approves, then makes the edits one after another. Gives the priced move, and the totals that plain runs gave on the way. */
async function moved(edits, start = {}) {
  const corpus = makeCorpus({ ...files, 'scenarios/g.yaml': green(), ...start })
  await approved(corpus, 'g')
  const outcomes = [await outcomeOf(corpus, 'g')]
  for (const edit of edits) {
    for (const [file, content] of Object.entries(edit)) corpus.write(file, content)
    outcomes.push(await outcomeOf(corpus, 'g'))
  }
  const move = await priceMove(...opened(corpus), outcomes.at(-1).golden.diff.causes, outcomes.at(-1).figures)
  return { move, totals: outcomes.map(({ figures }) => figures.totals) }
}

function expectSteps({ move, totals }, labels) {
  expect(moveLines(move, 'dbo', 'en').map(({ label }) => label)).toEqual(['Approved', ...labels, 'Now'])
  for (const field of Object.keys(move.before)) {
    expect([move.before[field], move.after[field]]).toEqual([totals[0][field], totals.at(-1)[field]])
    move.steps.forEach(({ effects }, rank) =>
      expect(effects[field]).toBeCloseTo(totals[rank + 1][field] - totals[rank][field], 4),
    )
  }
}

it('gives the data and each assumption the effect that it has when they are changed in turn', async () => {
  const [discount, turnover] = [{ discount: '5%' }, { turnover: { by_age: { 18: '9%', 40: '1%' } } }]
  const found = await moved([
    raised,
    withBasis(discount),
    withBasis({ ...discount, ...turnover }),
    withBasis({ ...discount, ...turnover, mortality: { M: 'th-00-02', F: 'tf-00-02' } }),
    { 'plans/ci.yaml': { benefits: { retirement: { ...plan.benefits.retirement, attribution: 'last-years' } } } },
  ])
  expectSteps(found, ['Data', 'Discount rate', 'Turnover', 'Mortality', 'Plan › Retirement › Attribution'])
  expect(Object.keys(found.move.before)).toEqual(expect.arrayContaining(['dbo', 'service_cost', 'interest_cost']))
})

it('has no line for data that did not change, and prices a convention that was at its default', async () => {
  const found = await moved([withBasis({ charges: '10%' }), withBasis({ charges: '10%', raises: 'lagged' })])
  expectSteps(found, ['Employer’s charges', 'Timing of raises'])
})

it('leaves with the data a table whose former rates are gone', async () => {
  const own = { mortality: 'tables/own.csv' }
  const found = await moved([{ ...raised, 'tables/own.csv': table(0.0003) }, withBasis({ ...own, discount: '5%' })], {
    ...withBasis(own),
    'tables/own.csv': table(0.0001),
  })
  expectSteps(found, ['Data + Mortality', 'Discount rate'])
})

it('leaves a new date with a new census', async () => {
  const later = { ...raised, 'scenarios/g.yaml': green({ inputs: { ...inputs, date: '2026-06-30' } }) }
  expectSteps(await moved([later, withBasis({ discount: '5%' })]), ['Data + Date', 'Discount rate'])
})

it('prices together two changes that cannot be valued apart', async () => {
  const capped = { benefits: { retirement: { ...plan.benefits.retirement, max_salary: 300_000 } } }
  const found = await moved([raised, { ...withBasis({}), 'plans/ci.yaml': plan }], {
    ...withBasis({ indexation: '2%' }),
    'plans/ci.yaml': capped,
  })
  expectSteps(found, ['Data', 'Indexation of sums + Plan › Retirement › Ceiling on the monthly salary'])
})

it('says nothing of one table of rates, however many of its rows changed', async () => {
  expect((await moved([withBasis({ turnover: { by_age: { 18: '9%', 40: '1%' } } })])).move).toBeNull()
})

it('does not even price one table of rates, as it does two', async () => {
  const causesOf = async (keys) => {
    const corpus = makeCorpus({ ...files, 'scenarios/g.yaml': green() })
    await approved(corpus, 'g')
    corpus.write('bases/2025.yaml', { ...basis, ...keys })
    return (await outcomeOf(corpus, 'g')).golden.diff.causes
  }
  const discount = { curve: { 1: '3%', 10: '4%' } }
  expect(isWorthPricing(await causesOf({ discount }))).toBe(false)
  expect(isWorthPricing(await causesOf({ discount, salary_growth: { by_age: { 18: '5%', 40: '1%' } } }))).toBe(true)
})

it('prices every line of a waterfall, with a basis that both dates share as one change', async () => {
  const sides = { opening: { ...inputs, census: 'datasets/2024.csv' }, closing: { census: inputs.census, date: '2026-12-31' } }
  const start = {
    'datasets/2024.csv': files['datasets/2025.csv'],
    'scenarios/g.yaml': green({ pipeline: 'waterfall', inputs: sides }),
  }
  const found = await moved([raised, withBasis({ discount: '5%' }), withBasis({ discount: '5%', charges: '10%' })], start)
  expectSteps(found, ['Data', 'Discount rate', 'Employer’s charges'])
  expect(Object.keys(found.move.before).slice(0, 2)).toEqual(['closing', 'opening'])
})

it('prices a golden of 0.1.0, and blames the calculation for what no cause accounts for', async () => {
  const corpus = makeCorpus()
  cpSync('tests/fixtures/stored-0.1.0/corpus', corpus.root, { recursive: true })
  corpus.write('bases/2025.yaml', { ...parse(corpus.read('bases/2025.yaml')), salary_growth: '4.4%', charges: '33%' })
  const id = 'group-2025/central'
  const labels = async () => {
    const { golden, figures } = await outcomeOf(corpus, id)
    const move = await priceMove(...opened(corpus, id), golden.diff.causes, figures)
    return moveLines(move, 'dbo', 'en').map(({ label }) => label)
  }
  expect(await labels()).toEqual(['Approved', 'Salary growth', 'Employer’s charges', 'Now'])
  const golden = readGolden(corpus, id)
  golden.head.figures.totals.dbo += 1000
  corpus.write(golden.file, goldenUnder(id, golden))
  expect((await labels())[1]).toBe('The calculation itself')
})
