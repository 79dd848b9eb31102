import { describe, expect, it } from 'vitest'
import { census, inputs } from '../support/corpus.ts'
import { corpusWith, inspected, outcomeOf, verdictOf } from '../support/in-process.ts'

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

describe('a comparison', () => {
  async function comparing(rewrite, options) {
    const { ids, columns } = (await inspected(corpusWith({}))).result.output.employees
    const rows = rewrite(ids.map((id, index) => [id, columns.dbo.values[index]]))
    const file = [
      'Matricule;Engagement',
      ...rows.map(([id, dbo]) => `${id};${typeof dbo === 'number' ? dbo.toFixed(2) : dbo}`),
    ].join('\n')
    const compare = { file: 'datasets/theirs.csv', key: 'Matricule', columns: { dbo: 'Engagement' }, abs: 10, ...options }
    return corpusWith({ expect: { compare } }, { 'datasets/theirs.csv': file })
  }
  const shifted =
    (...gaps) =>
    (rows) =>
      rows.map(([id, dbo], index) => [id, dbo + gaps[index]])

  it.each([
    ['the same figures in another order', (rows) => rows.toReversed(), {}, 'passed'],
    ['gaps that cancel out', shifted(11, -11, 0), {}, 'failed compare_gap'],
    ['small gaps that add up', shifted(9, 9, 9), { total_rel: 1e-6 }, 'failed compare_total'],
    ['an employee left out', (rows) => rows.slice(1), {}, 'failed compare_missing'],
    ['a sample', (rows) => rows.slice(1), { sample: true }, 'passed'],
    ['a sample with a stranger', (rows) => [...rows, ['Z', 1]], { sample: true }, 'failed compare_unknown'],
    ['a sample of nobody', () => [], { sample: true }, 'failed compare_empty'],
    ['an id twice', (rows) => [...rows, rows[0]], {}, 'failed compare_duplicate'],
    ['an unreadable figure', (rows) => [['0012', '#N/A'], ...rows.slice(1)], { sample: true }, 'failed compare_unreadable'],
    ['a field that results lack', (rows) => rows, { columns: { dob: 'Engagement' } }, 'error compare_field_unknown'],
  ])('of %s', async (_name, rewrite, options, wanted) => expect(await verdictOf(await comparing(rewrite, options))).toBe(wanted))

  it('gives net and gross gaps, the largest first', async () => {
    const [column] = (await outcomeOf(await comparing(shifted(100, -300, 0)))).comparison.columns
    expect([column.netGap, column.grossGap].map(Math.round)).toEqual([200, 400])
    expect(column.largest.map(({ employee }) => employee)).toEqual(['B.2', '0012', 'C'])
    expect(column.byAge.map(({ key }) => key)).toEqual(['30', '35', '45'])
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
