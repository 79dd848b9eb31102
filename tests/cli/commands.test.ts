import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'
import { etalon, signature } from '../support/command.ts'
import { green, inputs, kill, largeCensus, makeCorpus, oracle, scratch, shared } from '../support/corpus.ts'

const on =
  ({ root }) =>
  (...args) =>
    etalon([...args, '-C', root])
const positive = { assertions: [{ path: 'totals.dbo', op: 'gt', value: 0 }] }
const usual = (files) =>
  makeCorpus({
    ...shared,
    'scenarios/g.yaml': green({ tags: ['clôture'] }),
    'scenarios/k.yaml': kill,
    'oracles/k.yaml': oracle,
    ...files,
  })

describe('the exit status', () => {
  it('is 1 for an empty corpus', () => {
    const root = join(scratch(), 'new')
    expect(etalon(['init', root, '--empty']).status).toBe(0)
    expect(etalon(['run'], { cwd: root })).toMatchObject({ status: 1, stdout: expect.stringContaining('proves nothing') })
    expect(etalon(['check'], { cwd: root }).status).toBe(1)
  })

  it('is 2 for wrong usage or no corpus', () => {
    const call = on(usual())
    for (const args of [
      [],
      ['frob'],
      ['run', '--skip'],
      ['run', 'nobody'],
      ['run', '--type', 'red'],
      ['approve', 'g'],
      ['seal', 'K', '--by', ' ', '--reason', 'x'],
    ]) {
      expect(call(...args).status, args.join(' ')).toBe(2)
    }
    expect(etalon(['run'], { cwd: scratch() })).toMatchObject({ status: 2, stderr: expect.stringContaining('holds no corpus') })
  })
})

it('goes from nothing approved to a pass, and explains a move', () => {
  const corpus = usual()
  const call = on(corpus)
  expect(call('check')).toMatchObject({ status: 1, stdout: expect.stringMatching(/No golden is approved[^]*not sealed/) })
  expect(call('approve', 'g', ...signature).status).toBe(0)
  expect(call('run', '--tag', 'CLOTURE')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Accuracy not shown[^]*Partial campaign/),
  })
  expect(call('seal', 'K', ...signature).status).toBe(0)
  expect(call('check').status).toBe(0)
  expect(call('run')).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Proven by an independent oracle: 1 \(model-derived: 1\)[^]*Only frozen: 1/),
  })
  expect(call('run', '--lang', 'fr').stdout).toMatch(/Campagne réussie\. 2 scénarios réussis/)
  expect(call('diff', 'g').status).toBe(0)

  corpus.replace('bases/2025.yaml', '6%', '5%')
  expect(call('diff', 'g')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/Why\n {2}Discount rate: 6% → 5%[^]*What moved[^]*0012/),
  })
  expect(call('run', '--json').json()).toMatchObject({
    verdict: 'failed',
    partial: false,
    counts: { passed: 1, failed: 1, error: 0 },
    scenarios: [
      {
        id: 'g',
        file: 'scenarios/g.yaml',
        type: 'green',
        reference: 'IAS 19 §67',
        failures: [{ code: 'golden_moved' }],
        anomalies: [],
      },
      { id: 'k' },
    ],
  })
})

it('shows the result that assertions read, and a trace that adds up to it', () => {
  const call = on(usual())
  const { employees, totals } = call('show', 'g', '--json').json()
  expect(Object.values(employees).reduce((sum, { dbo }) => sum + dbo, 0)).toBeCloseTo(totals.dbo, 6)
  const { exits } = call('show', 'g', '--employee', '0012', '--json').json().traces[0]
  expect(exits.reduce((sum, { presentValue, share }) => sum + presentValue * share, 0)).toBeCloseTo(employees['0012'].dbo, 6)
  expect(call('show', 'k').stdout).toMatch(/Obligation \(DBO\) +5,000\.00/)
  expect(call('show', 'g', '--employee', '12')).toMatchObject({ status: 1, stderr: expect.stringContaining('no employee') })
})

it('keeps the report short when every row is wrong, with the full list on demand', () => {
  const call = on(usual({ 'datasets/2025.csv': largeCensus(3000).replace(/,2\d{5}$/gm, ',0') }))
  expect(call('run', 'g').stdout.split('\n').length).toBeLessThan(20)
  expect(call('show', 'g', '--all').stdout.split('\n').length).toBeGreaterThan(3000)
  expect(call('run', 'g', '--json').json().scenarios[0].anomalies).toHaveLength(3000)
})

it('stops a scenario at its time-out, and runs the next', () => {
  const slow = green({
    id: 'a',
    timeout: 0.001,
    inputs: { ...inputs, census: 'datasets/large.csv', sensitivities: true },
    expect: positive,
  })
  const corpus = makeCorpus({
    ...shared,
    'datasets/large.csv': largeCensus(50000),
    'scenarios/a.yaml': slow,
    'scenarios/g.yaml': green({ expect: positive }),
  })
  expect(on(corpus)('run', '--json').json().scenarios).toMatchObject([
    { status: 'error', failures: [{ code: 'timeout' }] },
    { status: 'passed' },
  ])
})

it('finds orphans and unused files that are wrong', () => {
  const { status, stdout } = on(
    usual({
      'golden/gone.json': '{}',
      'datasets/2025.yaml': 'decimal: .',
      'bases/unused.yaml': 'discount: 6',
      'requirements.yml': '[]',
    }),
  )('check')
  expect(status).toBe(1)
  for (const file of ['golden/gone.json', 'datasets/2025.yaml', 'bases/unused.yaml', 'requirements.yml'])
    expect(stdout).toContain(file)
})

it('lets no text of a corpus drive the terminal', () => {
  const { stdout } = on(usual({ 'scenarios/g.yaml': green({ title: 'a\u001b[2Jb' }) }))('run')
  expect(stdout).toContain('a [2Jb')
})

it('tells mistakes caught by a kill from those caught by a green, or missed', () => {
  const call = on(usual())
  call('approve', 'g', ...signature)
  call('seal', 'K', ...signature)
  const { status, json } = call('strength', '--json')
  const found = Object.fromEntries(json().mistakes.map(({ mistake, caught, exercised }) => [mistake, [caught, exercised]]))
  expect(found).toMatchObject({
    age_off_by_a_year: ['green', true],
    annual_read_as_monthly: ['kill', true],
    turnover_ignored: ['green', true],
    cap_dropped: ['missed', false],
  })
  expect(status).toBe(1)
})

it('makes a corpus of the examples that passes, and never over other files', () => {
  const root = join(scratch(), 'Clôture 2025')
  expect(etalon(['init', root]).status).toBe(0)
  expect(['.gitattributes', 'README.md'].map((file) => existsSync(join(root, file)))).toEqual([true, true])
  expect(etalon(['run', '-C', root]).status).toBe(0)
  const files = readdirSync(root, { recursive: true })
  expect(etalon(['init', root, '--empty'])).toMatchObject({ status: 1, stderr: expect.stringContaining('not empty') })
  expect(readdirSync(root, { recursive: true })).toEqual(files)
})

it('checks paths without asking for salaries', () => {
  const census = [{ id: 'A', birth_date: '1980-01-31', hire_date: '2010-01-31' }]
  const photos = ['2024-12-31', '2025-12-31'].map((date) => ({ census, date }))
  const expects = { assertions: [{ path: 'periods.0.totals.closing', op: 'equals', value: 1 }] }
  const call = on(makeCorpus({ 'scenarios/g.yaml': green({ pipeline: 'trajectoires', inputs: { photos }, expect: expects }) }))
  expect([call('check').status, call('run').status]).toEqual([0, 0])
})

it('runs hundreds of scenarios in order, each with its own verdict', () => {
  const salaries = Array.from({ length: 250 }, (_, index) => 1000 + index)
  const cases = salaries.map((monthly_salary) => ({
    name: `s${monthly_salary}`,
    inputs: { census: monthly_salary === 1100 ? 'datasets/absent.csv' : [{ ...oracle.inputs.census[0], monthly_salary }] },
    expect: {
      assertions: [{ path: 'totals.dbo', op: 'close_to', value: monthly_salary === 1200 ? 0 : 5 * monthly_salary, abs: 0.001 }],
    },
  }))
  const slow = { ...inputs, census: 'datasets/large.csv', sensitivities: true }
  const corpus = makeCorpus({
    ...shared,
    'datasets/large.csv': largeCensus(50000),
    'scenarios/a.yaml': 'id: [',
    'scenarios/b.yaml': green({ id: 'b', timeout: 0.001, inputs: slow, expect: positive, cases: [{ name: 'x' }, { name: 'y' }] }),
    'scenarios/g.yaml': green({ inputs: oracle.inputs, cases }),
  })
  const { scenarios } = on(corpus)('run', '--json').json()
  expect(scenarios.map(({ id }) => id)).toEqual(['a.yaml', 'b/x', 'b/y', ...cases.map(({ name }) => `g/${name}`)])
  expect(scenarios.flatMap(({ id, failures }) => failures.map(({ code }) => `${id} ${code}`))).toEqual([
    'a.yaml invalid_yaml',
    'b/x timeout',
    'b/y timeout',
    'g/s1100 file_missing',
    'g/s1200 assertion_failed',
  ])
})

it('refuses both manifests that share an id, though the first ran before the last was read', () => {
  const manifests = Array.from({ length: 600 }, (_, rank) => [
    `scenarios/${String(rank).padStart(3, '0')}.yaml`,
    green({ id: `g${rank % 599}`, expect: positive }),
  ])
  const { status, json } = on(makeCorpus({ ...shared, ...Object.fromEntries(manifests) }))('run', '--json')
  const stopped = json().scenarios.filter((scenario) => scenario.status !== 'passed')
  expect(stopped.map(({ file, failures }) => `${file} ${failures[0].code}`)).toEqual([
    'scenarios/000.yaml duplicate_scenario_id',
    'scenarios/599.yaml duplicate_scenario_id',
  ])
  expect([status, json().counts]).toEqual([1, { passed: 598, failed: 0, error: 2 }])
})
