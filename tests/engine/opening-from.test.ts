/** A waterfall that opens on last year's approved scenario. */
import { expect, it } from 'vitest'
import { census, green, inputs } from '../support/corpus.ts'
import { approved, corpusWith, inspected, outcomeOf, verdictOf } from '../support/in-process.ts'

const golden = { golden: { abs: 0.01 } }
const tied = (
  id: string,
  from: string,
  year = 2026,
  expected: object = { assertions: [{ path: 'totals.opening', op: 'gt', value: 0 }] },
) => ({
  [`scenarios/${id}.yaml`]: green({
    id,
    pipeline: 'waterfall',
    inputs: { opening: { from }, closing: { census: 'datasets/later.csv', date: `${year}-12-31` } },
    expect: expected,
  }),
})
const corpusOf = (changes, files = tied('w', 'g')) => corpusWith(changes, { 'datasets/later.csv': census, ...files })
const totalsOf = async (corpus, id: string) => (await inspected(corpus, id)).result.output.figures.totals

it('opens at the approved figure, on the same terms', async () => {
  const corpus = corpusOf({})
  await approved(corpus, 'g')
  expect(await verdictOf(corpus, 'w')).toBe('passed')
  const [{ dbo, service_cost }, lines] = [await totalsOf(corpus, 'g'), await totalsOf(corpus, 'w')]
  expect(lines).toMatchObject({ opening: expect.closeTo(dbo, 6), service_cost: expect.closeTo(service_cost, 6), financial: 0 })
})

it('fails without a golden, whether none is approved or none is expected', async () => {
  const corpus = corpusOf({})
  expect(await verdictOf(corpus, 'w')).toBe('failed opening_not_approved')
  await approved(corpus, 'g')
  corpus.write('scenarios/g.yaml', green({ expect: { assertions: [{ path: 'totals.dbo', op: 'gt', value: 0 }] } }))
  expect(await verdictOf(corpus, 'w')).toBe('failed opening_not_approved')
})

it('fails on a golden that was edited', async () => {
  const corpus = corpusOf({})
  await approved(corpus, 'g')
  corpus.replace('golden/g.json', 'Etalon project', 'Someone else')
  expect(await verdictOf(corpus, 'w')).toBe('failed opening_not_approved')
})

it('names the entity whose opening moved, until last year is approved again', async () => {
  const corpus = corpusOf({})
  await approved(corpus, 'g')
  corpus.replace('datasets/2025.csv', '250000', '251000')
  expect((await outcomeOf(corpus, 'w')).failures).toMatchObject([
    { code: 'opening_not_approved', text: { en: expect.stringContaining('“SN”') } },
  ])
  await approved(corpus, 'g')
  expect(await verdictOf(corpus, 'w')).toBe('passed')
})

it('allows what last year’s tolerance allows', async () => {
  const corpus = corpusOf({ expect: { golden: { rel: '1%' } } })
  await approved(corpus, 'g')
  corpus.replace('datasets/2025.csv', '250000', '251000')
  expect(await verdictOf(corpus, 'w')).toBe('passed')
})

it('takes one case, with its basis, and asks which where none is named', async () => {
  const cases = [{ name: 'central' }, { name: 'low', inputs: { basis: { discount: '4%' } } }]
  const corpus = corpusOf({ inputs, cases }, { ...tied('w', 'g/low'), ...tied('vague', 'g') })
  await approved(corpus, 'g/low')
  expect(await verdictOf(corpus, 'w')).toBe('passed')
  expect(await totalsOf(corpus, 'w')).toMatchObject({
    opening: expect.closeTo((await totalsOf(corpus, 'g/low')).dbo, 6),
    financial: 0,
  })
  expect((await outcomeOf(corpus, 'vague')).failures).toMatchObject([
    { code: 'opening_unknown', text: { en: expect.stringContaining('g/central') } },
  ])
})

it('takes the closing of a waterfall', async () => {
  const corpus = corpusOf({}, { ...tied('w', 'g', 2026, golden), ...tied('next', 'w', 2027) })
  await approved(corpus, 'g')
  expect(await verdictOf(corpus, 'next')).toBe('failed opening_not_approved')
  await approved(corpus, 'w')
  expect(await verdictOf(corpus, 'next')).toBe('passed')
  expect((await totalsOf(corpus, 'next')).opening).toBeCloseTo((await totalsOf(corpus, 'w')).closing, 6)
})

it.each([
  ['a circle', { ...tied('w', 'v'), ...tied('v', 'w') }, 'error opening_unknown'],
  ['itself', tied('w', 'w'), 'error opening_unknown'],
  ['an unknown id', tied('w', 'h'), 'error opening_unknown'],
  ['a date that is not earlier', tied('w', 'g', 2025), 'error invalid_manifest'],
])('refuses %s', async (_title, files, verdict) => {
  expect(await verdictOf(corpusOf({}, files), 'w')).toBe(verdict)
})
