/** Holds the protocol to every kill and red that is shipped, and the suggestions to planted changes. */
import { readFileSync } from 'node:fs'
import Ajv from 'ajv'
import { describe, expect, it } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { meaningsOf } from '../../src/messages/exam/meanings.ts'
import { wordSuggestions } from '../../src/messages/exam/verdicts.ts'
import { putTo } from '../../src/model/examination/examinee.ts'
import { rowAt } from '../../src/model/results/table.ts'
import { mark } from '../../src/runner/examine/mark.ts'
import { replyIn } from '../../src/runner/examine/program.ts'
import { figuresAsked } from '../../src/runner/examine/question.ts'
import { suggest } from '../../src/runner/examine/suggest.ts'
import { examineTasks } from '../../src/runner/examine/tasks.ts'
import { judgeAssertion } from '../../src/runner/judge/assertions.ts'
import { calculate } from '../../src/runner/pipelines.ts'
import { prepare } from '../../src/runner/prepare.ts'
import { basis, census, green, inputs, makeCorpus, plan, shared } from '../support/corpus.ts'
import { examCorpus, examined, EXAMPLE } from './support.ts'

const [isQuestion, isAnswer] = ['question', 'answer'].map((name) =>
  new Ajv({ allowUnionTypes: true, validateFormats: false }).compile(
    JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8')),
  ),
)

const shipped = openCorpus('validation')
const scenarios = putTo('program', listScenarios(shipped))

function only({ root }, id) {
  const corpus = openCorpus(root)
  return [listScenarios(corpus).find((entry) => entry.id === id), new Reader(corpus)]
}

const preparedOf = (corpus) => prepare(...only(corpus, 'g'))

/** Answers with Etalon's engine, in an empty corpus that is given nothing but the question. */
async function answerTo(question) {
  const tables = {}
  const written = JSON.stringify(JSON.parse(question).inputs, (key, value) => {
    if (key === 'table') {
      const file = `tables/${Object.keys(tables).length}.csv`
      tables[file] = `age,qx\n${value.qx.map((rate, rank) => `${value.first_age + rank},${rate.toFixed(20)}\n`).join('')}`
      return file
    }
    return value
  })
  const percent = (_key, value) => (typeof value === 'number' && value > 0.05 && value <= 1 ? `${value * 100}%` : value)
  const manifest = green({ pipeline: JSON.parse(question).pipeline, inputs: JSON.parse(written) })
  const asRates = (key, value) => (['turnover', 'dismissal'].includes(key) ? JSON.parse(JSON.stringify(value, percent)) : value)
  const corpus = makeCorpus({ ...tables, 'scenarios/g.yaml': JSON.stringify(manifest, asRates) })
  const { anomalies, output } = calculate((await preparedOf(corpus)).calculation)
  const employees = output?.employees.ids.map((id, index) => [id, rowAt(output.employees.columns, index)])
  return JSON.stringify({ ...output?.figures, employees: employees && Object.fromEntries(employees), anomalies })
}

describe('a question', () => {
  it.each(scenarios.map((scenario) => [scenario.id, scenario]))(
    'is enough to answer %s, within both schemas',
    async (_id, scenario) => {
      const question = await examineTasks.ask(new Reader(shipped), scenario)
      expect(isQuestion(JSON.parse(question)), JSON.stringify(isQuestion.errors)).toBe(true)
      const answer = await answerTo(question)
      expect(isAnswer(JSON.parse(answer)), JSON.stringify(isAnswer.errors)).toBe(true)
      expect(await mark(scenario, new Reader(shipped), replyIn(answer))).toMatchObject({ status: 'passed', failures: [] })
      const prepared = await prepare(scenario, new Reader(shipped))
      const unexplained = figuresAsked(prepared).filter(
        ({ path }) => meaningsOf(prepared.calculation.pipeline, path).length === 0,
      )
      expect(scenario.type === 'kill' ? unexplained : []).toEqual([])
    },
  )

  it('writes out defaults, built-in plans and tables, and unreadable cells as typed, in ASCII', async () => {
    const given = { ...inputs, plan: 'ci-interprofessionnelle', sensitivities: true }
    const corpus = makeCorpus({
      ...shared,
      'datasets/2025.csv': census.replace('250000', 'à voir'),
      'scenarios/g.yaml': green({ inputs: given }),
    })
    const text = await examineTasks.ask(...only(corpus, 'g').toReversed())
    const question = JSON.parse(text)
    expect(text).toMatch(/^[ -~]+\n$/)
    expect(text).not.toMatch(/cima|interprofessionnelle|datasets|IAS/)
    expect(question.inputs).toMatchObject({
      census: [{ id: '0012', birth_date: '1976-03-14', monthly_salary: 400000 }, { monthly_salary: 'à voir' }, {}],
      basis: { discount: 0.06, day_count: 'months', mortality: { table: { first_age: 0 }, shift: 0, scale: 1 } },
      plan: { part_time: 'none', benefits: { retirement: { bands: { 0: 0.3 } } } },
      sensitivities: { discount: 0.005, mortality: 1 },
    })
    const changed = (change) => ({ ...question, inputs: { ...question.inputs, basis: { ...question.inputs.basis, ...change } } })
    expect(
      [{}, { discount: '6%' }, { raises: undefined }, { mortality: 'cima-f' }].map((change) => isQuestion(changed(change))),
    ).toEqual([true, false, false, false])
  })

  it('holds nothing of the oracle but its inputs', async () => {
    const text = await examineTasks.ask(...only(await examCorpus(), 'd').toReversed())
    expect(Object.keys(JSON.parse(text))).toEqual(['id', 'pipeline', 'inputs'])
    expect(text).not.toMatch(/Secret|3787|397\.|assertions|totals/)
  })
})

it('the example program is right on all the shipped scenarios that it attempts', () => {
  const { campaign, status } = examined({ root: 'validation' }, ['--program', `node "${EXAMPLE}"`])
  expect(campaign.scenarios.filter((one) => ['failed', 'error'].includes(one.status))).toEqual([])
  const passed = (type) => campaign.scenarios.filter((one) => one.type === type && one.status === 'passed').length
  expect([status, passed('kill') > 10, passed('red') > 4]).toEqual([0, true, true])
})

describe('suggestions', () => {
  const paths = [
    ['totals', 'dbo'],
    ['totals', 'service_cost'],
  ]

  /** For the figures of a calculation with those changes, as `alter` leaves them. */
  async function suggested(change, alter = (figure) => Number(figure.toFixed(2)), own = {}) {
    const [right, wrong] = await Promise.all(
      [{}, change].map(async (changed) => {
        const given = { ...inputs, basis: { ...basis, ...own, ...changed.basis }, plan: { ...plan, ...changed.plan } }
        return (await preparedOf(makeCorpus({ ...shared, 'scenarios/g.yaml': green({ inputs: given }) }))).calculation
      }),
    )
    const checks = paths.map((path, rank) => {
      const { check } = judgeAssertion({ path, op: 'close_to', value: 0, abs: 0.01 }, calculate(wrong))
      return { ...check, actual: alter(check.actual, rank) }
    })
    return suggest(right, checks)
  }
  const keysOf = (found) => found.map((changes) => changes.map(({ key, to }) => `${key}=${to}`).join(' '))

  it('name one change, or two', async () => {
    expect(keysOf(await suggested({ basis: { raises: 'start' } }))).toEqual(['basis.raises=start'])
    expect(keysOf(await suggested({ basis: { turnover: 0 } }))).toEqual(['basis.turnover=0'])
    expect(keysOf(await suggested({ basis: { age_rounding: 'nearest' }, plan: { service: 'completed_years' } }))).toEqual([
      'basis.age_rounding=nearest plan.service=completed_years',
    ])
  })

  it('say so when several fit', async () => {
    const several = await suggested({ basis: { decrements: 'shared' } }, undefined, { decrements: 'added' })
    expect(keysOf(several)).toEqual(['basis.decrements=shared', 'basis.decrements=death-first'])
    expect(wordSuggestions({ suggestions: several }, 'en')[0]).toContain('any of these 2')
  })

  it('name nothing that misses a figure, and solve for no rate', async () => {
    expect(await suggested({ basis: { raises: 'lagged' } }, (figure, rank) => figure + rank)).toEqual([])
    expect(await suggested({ basis: { discount: '5.5%' } })).toEqual([])
    for (const factor of [0.9, 0.99, 1.003, 1.01, 1.07]) expect(await suggested({}, (figure) => figure * factor)).toEqual([])
  })
})
