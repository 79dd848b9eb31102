import { describe, expect, it } from 'vitest'
import { census, inputs } from '../support/corpus.ts'
import { corpusWith, outcomeOf, verdictOf } from '../support/in-process.ts'

describe('an assertion', () => {
  it.each([
    [{ path: 'totals.headcount', op: 'equals', value: 3 }, 'passed'],
    [{ path: 'totals.payroll', op: 'equals', value: '9 960 000' }, 'passed'],
    [{ path: 'totals.headcount', op: 'equals', value: 'three' }, 'failed assertion_failed'],
    [{ path: 'totals.headcount', op: 'close_to', value: 4, abs: 1 }, 'passed'],
    [{ path: 'totals.headcount', op: 'close_to', value: 4, abs: 0.99, rel: '10%' }, 'failed assertion_failed'],
    [{ path: 'totals.headcount', op: 'lt', value: 3 }, 'failed assertion_failed'],
    [{ path: 'totals.headcount', op: 'lte', value: 3 }, 'passed'],
    [{ path: 'totals.headcount', op: 'gt', value: 3 }, 'failed assertion_failed'],
    [{ path: 'totals.headcount', op: 'gte', value: 3 }, 'passed'],
    [{ path: 'totals.headcount', op: 'between', value: [3, 4] }, 'passed'],
    [{ path: 'totals.headcount', op: 'between', value: [1, 2] }, 'failed assertion_failed'],
    [{ path: ['employees', 'B.2', 'entity'], op: 'equals', value: 'SN' }, 'passed'],
    [{ path: 'employees.0012.entity', op: 'gte', value: 0 }, 'failed assertion_failed'],
    [{ path: 'employees.12.dbo', op: 'gte', value: 0 }, 'failed path_not_found'],
    [{ path: 'entities.ci.headcount', op: 'equals', value: 2 }, 'passed'],
    [{ path: 'entities.length', op: 'equals', value: 2 }, 'passed'],
    [{ path: 'employees.length', op: 'equals', value: 3 }, 'passed'],
    [{ path: 'anomalies.length', op: 'equals', value: 0 }, 'passed'],
    [{ path: 'anomalies.0.code', op: 'equals', value: 'null' }, 'failed path_not_found'],
    [{ path: 'totals', op: 'gte', value: 0 }, 'failed path_not_found'],
    [{ path: 'totals.constructor.length', op: 'gte', value: 0 }, 'failed path_not_found'],
    [{ path: 'sensitivities.discount_up.dbo', op: 'gte', value: 0 }, 'failed path_not_found'],
  ])('%j is %s', async (assertion, wanted) => {
    expect(await verdictOf(corpusWith({ expect: { assertions: [assertion] } }))).toBe(wanted)
  })
})

describe('a red', () => {
  const twice = census + census.split('\n')[1] + '\n'
  const code = 'duplicate_id'
  it.each([
    [twice, { code, employee: '0012', count: 1, severity: 'blocking', must_mention: ['0012'] }, 'passed'],
    [twice, { code, must_mention: ['MATRICULE'], must_not_mention: ['12'] }, 'passed'],
    [twice, { code, must_mention: ['12'] }, 'failed anomaly_not_matched'],
    [twice, { code, must_not_mention: ['0012'] }, 'failed anomaly_not_matched'],
    [twice, { code, count: 2 }, 'failed anomaly_not_matched'],
    [twice, { code, employee: '12' }, 'failed anomaly_not_matched'],
    [twice.replace('180000', '0'), { code }, 'failed unexpected_anomaly'],
    [census, { code }, 'failed not_refused anomaly_not_matched'],
    [census.replace('1976', '1960'), { code: 'past_retirement_age' }, 'failed not_refused'],
    ['id;Salaire\n"', { code }, /^error /],
  ])('%#: %2$j', async (file, anomaly, wanted) => {
    expect(await verdictOf(corpusWith({ type: 'red', expect: { anomalies: [anomaly] } }, { 'datasets/2025.csv': file }))).toMatch(
      typeof wanted === 'string' ? new RegExp(`^${wanted}$`) : wanted,
    )
  })
})

describe('a green', () => {
  const assertions = [{ path: 'anomalies.length', op: 'gt', value: 0 }]

  it('fails on refused inputs, whatever it asserts', async () => {
    expect(await verdictOf(corpusWith({ expect: { assertions } }, { 'datasets/2025.csv': census.replace('180000', '') }))).toBe(
      'failed refused',
    )
  })

  it('fails on a warning that it rules out', async () => {
    const corpus = corpusWith(
      { expect: { assertions, no_anomalies: ['past_retirement_age'] } },
      { 'datasets/2025.csv': census.replace('1976', '1960') },
    )
    expect(await verdictOf(corpus)).toBe('failed anomaly_forbidden')
  })

  it('fails on an acknowledgement that matches nothing', async () => {
    const photos = ['2024-12-31', '2025-12-31'].map((date) => ({ census: inputs.census, date }))
    const expects = { assertions: [{ path: 'periods.0.totals.closing', op: 'equals', value: 3 }] }
    const corpus = corpusWith({
      pipeline: 'trajectoires',
      inputs: { photos, acknowledge: [{ code: 'sex_changed', reason: 'Typing error' }] },
      expect: expects,
    })
    expect(await verdictOf(corpus)).toBe('failed acknowledgement_unmatched')
  })
})

it('tells of a group’s file that is renamed or holds nobody, and gives each file’s own notes once', async () => {
  const [header, row] = census.split('\n')
  const corpus = corpusWith(
    { inputs: { ...inputs, census: { files: { CIV: 'datasets/ci.csv', SN: 'datasets/sn.csv' }, ids: 'group' } } },
    { 'datasets/ci.csv': `${header}\n${row}\nTotal,,,,,,400000\n`, 'datasets/sn.csv': `${header}\n` },
  )
  const { notes } = await outcomeOf(corpus)
  expect(notes.map(({ file, code }) => `${file} ${code}`)).toEqual([
    'datasets/ci.csv totals_row',
    'datasets/ci.csv entity_renamed',
    'datasets/sn.csv entity_without_employees',
  ])
})
