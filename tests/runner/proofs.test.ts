import { describe, expect, it } from 'vitest'
import { accuracyCaveat, wordOutcome } from '../../src/messages/proofs.ts'
import { assuranceOf } from '../../src/model/results/outcome.ts'
import { inputs, kill, makeCorpus, oracle } from '../support/corpus.ts'
import { approved, corpusWith, outcomeOf, sealed, verdictOf } from '../support/in-process.ts'

/** Two employees, whose obligations are 5,000 and 15,000: see `oracle`. */
const [first] = oracle.inputs.census
const two = { ...oracle.inputs, census: [first, { ...first, id: 'B', monthly_salary: 3000 }] }
const expecting = (expectation, theirs = 'A,5000\nB,15000') =>
  corpusWith({ inputs: two, expect: expectation }, { 'datasets/theirs.csv': `id,dbo\n${theirs}\n` })
const compare = { file: 'datasets/theirs.csv', key: 'id', columns: { dbo: 'dbo' }, abs: 1 }
const source = 'Report 2025'
const dbo = { path: 'totals.dbo', value: 20000, abs: 1 }

describe('an absolute tolerance', () => {
  const close = (path, value) => (abs) => ({ assertions: [{ path, op: 'close_to', value, abs }] })
  it.each([
    ['a total', close('totals.service_cost', 2000), 2000],
    ['one employee', close('employees.B.dbo', 15000), 1500],
    ['an employee below the mean', close('employees.A.dbo', 5000), 1000],
    ['an age', close('employees.A.age', 50), 5],
    ['a headcount', close('totals.headcount', 2), 1],
    ['a comparison', (abs) => ({ compare: { ...compare, abs } }), 1000],
    ['a reported figure', (abs) => ({ reported: { source, figures: [{ ...dbo, abs }] } }), 2000],
  ])('on %s has a limit', async (_name, expectation, widest) => {
    expect(await verdictOf(expecting(expectation(widest - 0.01)))).toBe('passed')
    expect(await verdictOf(expecting(expectation(widest + 0.01)))).toBe('failed tolerance_too_wide')
  })

  it('must hold one amount of a proof to its own size', async () => {
    const loose = { path: 'totals.service_cost', value: 1000, abs: 1500 }
    expect(await verdictOf(expecting({ reported: { source, figures: [loose] } }))).toBe('failed tolerance_too_wide')
    expect(await verdictOf(expecting({ reported: { source, figures: [dbo, { ...loose, value: 2000 }] } }))).toBe('passed')
    const costs = (abs) => expecting({ compare: { ...compare, columns: { service_cost: 'dbo' }, abs } }, 'A,500\nB,1500')
    expect([await verdictOf(costs(99)), await verdictOf(costs(101))]).toEqual(['passed', 'failed tolerance_too_wide'])
    const assertions = [{ ...loose, op: 'close_to' }]
    const corpus = makeCorpus({ 'oracles/K.yaml': { ...oracle, inputs: two, assertions }, 'scenarios/k.yaml': kill })
    await sealed(corpus)
    expect(await verdictOf(corpus)).toBe('failed tolerance_too_wide')
  })

  it('on a golden has a limit, in a waterfall too', async () => {
    const sides = { opening: { ...inputs, date: '2024-12-31' }, closing: { census: inputs.census, date: inputs.date } }
    for (const changes of [{}, { pipeline: 'waterfall', inputs: sides }]) {
      const corpus = corpusWith({ ...changes, expect: { golden: { abs: 1e7 } } })
      await approved(corpus)
      expect(await verdictOf(corpus)).toBe('failed tolerance_too_wide')
    }
  })
})

describe('an oracle', () => {
  it.each([
    [
      [
        { path: 'totals.headcount', op: 'equals', value: 1 },
        { path: 'totals.dbo', op: 'gt', value: 0 },
      ],
      /pin no amount/,
    ],
    [oracle.assertions, /^$/],
  ])('of %j shows accuracy only if it pins an amount', async (assertions, caveat) => {
    const corpus = makeCorpus({ 'oracles/K.yaml': { ...oracle, assertions }, 'scenarios/k.yaml': kill })
    await sealed(corpus)
    const assurance = assuranceOf([await outcomeOf(corpus)])
    expect(assurance.proven).toBe(1)
    expect(accuracyCaveat(assurance)?.en ?? '').toMatch(caveat)
  })

  it.each([
    [{ source: 'TODO' }, /source.*says nothing/],
    [{ source: 'TODO: find the page' }, /source.*says nothing/],
    [{ derivation: 'À renseigner plus tard' }, /derivation.*says nothing/],
    [{ derivation: ' - ' }, /derivation.*says nothing/],
    [{ assertions: [{ path: 'totals.dbo', op: 'gte', value: 0 }] }, /must pin/],
    [{ assertions: [{ path: 'anomalies.length', op: 'equals', value: 0 }] }, /must pin/],
    [{ assertions: [{ path: 'employees.A.entity', op: 'equals', value: 'all' }] }, /must pin/],
  ])('with %j cannot be sealed', async (changes, message) => {
    const corpus = makeCorpus({ 'oracles/K.yaml': { ...oracle, ...changes }, 'scenarios/k.yaml': kill })
    await expect(sealed(corpus)).rejects.toMatchObject({ failures: [{ text: { en: expect.stringMatching(message) } }] })
    expect(await verdictOf(corpus)).toMatch(/^error/)
  })
})

it.each([
  [{ source, figures: [dbo] }, 'passed'],
  [{ source, figures: [dbo, { path: 'totals.service_cost', value: 2100, rel: '1%' }] }, 'failed reported_gap assertion_failed'],
  [{ source, figures: [{ ...dbo, path: 'totals.dob' }] }, 'failed reported_gap path_not_found'],
  [{ source, figures: [{ path: 'totals.dbo', value: 20000 }] }, 'error invalid_manifest'],
  [{ source, figures: [{ ...dbo, rel: '11%' }] }, 'error invalid_manifest'],
  [{ source, figures: [{ path: 'totals.payroll', value: 48000, abs: 0 }] }, 'error invalid_manifest'],
  [{ source, figures: [{ path: 'employees.A.dbo', value: 5000, abs: 1 }] }, 'error invalid_manifest'],
  [{ source: 'To come to 20,000, the report adds both', figures: [dbo] }, 'passed'],
  [{ source: 'n/a', figures: [dbo] }, 'error invalid_manifest'],
])('reported totals %j are %s', async (reported, wanted) => expect(await verdictOf(expecting({ reported }))).toBe(wanted))

it.each([
  [{ age: 'dbo' }, 'error invalid_manifest'],
  [{ interest_cost: 'dbo' }, 'failed compare_no_amount'],
])('a comparison of %j alone is %s', async (columns, wanted) =>
  expect(await verdictOf(expecting({ compare: { ...compare, columns } }, 'A,0\nB,0'))).toBe(wanted),
)

it.each([
  [{ assertions: [{ ...dbo, op: 'close_to' }] }, undefined, 'Checked by assertions', /not shown/],
  [{ golden: { abs: 0 } }, undefined, 'Only frozen', /not shown/],
  [{ reported: { source, figures: [dbo] } }, undefined, 'Reperformed in total', /in part/],
  [
    { compare: { ...compare, sample: true } },
    'A,5000',
    'Reperformed on a sample: 1 of 2 employees, 25% of the obligation',
    /in part/,
  ],
  [{ compare: { ...compare, sample: true } }, undefined, 'Reperformed', /^$/],
])('a pass of %j says what it shows', async (expectation, theirs, name, caveat) => {
  const corpus = expecting(expectation, theirs)
  if (expectation.golden) await approved(corpus)
  const outcome = await outcomeOf(corpus)
  expect(wordOutcome(outcome).en).toBe(name)
  expect(accuracyCaveat(assuranceOf([outcome]))?.en ?? '').toMatch(caveat)
})
