/** A later version stands here as this one, with entries added to its tables and to its results. */
import { cpSync, readFileSync } from 'node:fs'
import { unzipSync } from 'fflate'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { sha256 } from '../../src/corpus/hash.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { compareResults } from '../../src/evidence/results.ts'
import { wordCause, wordUnfrozen } from '../../src/messages/diff.ts'
import { mends } from '../../src/messages/mends.ts'
import { approvableOf } from '../../src/model/ipc/approvable.ts'
import { valuationFields, valuationGroups } from '../../src/model/results/fields.ts'
import { diffEmployees } from '../../src/runner/diff/employees.ts'
import { makeCorpus } from '../support/corpus.ts'
import { approved, inspected, verdictOf } from '../support/in-process.ts'

const later = vi.hoisted(() => ({ change: null }))

vi.mock('../../src/runner/pipelines.ts', async (original) => {
  const real = await original()
  const calculate = (calculation) => {
    const result = real.calculate(calculation)
    later.change?.(result, result.output.figures, result.output.employees)
    return result
  }
  return { ...real, calculate }
})

const ID = 'group-2025/central'
const GOLDEN = 'golden/group-2025+central.json'
const name = { fr: 'Nouveau', en: 'New' }

afterEach(() => {
  later.change = null
  delete valuationFields.added
  delete valuationGroups.sites
  delete mends.example
})

function storedCorpus() {
  const corpus = makeCorpus()
  cpSync('tests/fixtures/stored-0.1.0/corpus', corpus.root, { recursive: true })
  return corpus
}

const diffOf = async (corpus) => (await inspected(corpus, ID)).diff

const warn = (code) => (result) => result.anomalies.push({ code, severity: 'warning', employee: 'Z' })

function addFigures(value, site = 'North') {
  valuationFields.added = { name, unit: 'amount', since: '9.0.0' }
  valuationGroups.sites = { name, holds: 'named', since: '9.0.0' }
  later.change = (_result, figures, employees) => {
    for (const totals of [figures.totals, ...Object.values(figures.entities)]) totals.added = value
    figures.sites = { [site]: { dbo: 1 } }
    employees.columns.added = { type: 'number', values: new Float64Array(employees.ids.length).fill(value) }
  }
}

describe('a golden of 0.1.0', () => {
  it('does not move for a later field or group, and says that it does not freeze them', async () => {
    const corpus = storedCorpus()
    addFigures(1)
    const { outcome, diff } = await inspected(corpus, ID)
    expect([outcome.status, diff.state]).toEqual(['passed', 'same'])
    expect(diff.unfrozen.figures).toEqual(expect.arrayContaining(['added', 'sites']))
    expect(wordUnfrozen(diff.unfrozen, 'en')).toContain('Approve it again')
    expect(approvableOf(outcome, diff)).not.toBeNull()
  })

  it('does not move for a later kind of warning, until it is approved again', async () => {
    const corpus = storedCorpus()
    later.change = warn('salary_outlier')
    expect(await diffOf(corpus)).toMatchObject({ state: 'same', unfrozen: { anomalies: ['salary_outlier'] } })
    later.change = null
    await approved(corpus, ID)
    later.change = warn('salary_outlier')
    expect(await verdictOf(corpus, ID)).toBe('failed golden_moved')
  })

  it('keeps a later kind of warning out of the count of anomalies that its scenario asserts', async () => {
    const corpus = storedCorpus()
    const count = (await inspected(corpus, ID)).result.anomalies.length
    corpus.replace(
      'scenarios/group-2025.yaml',
      'totals.headcount, op: equals, value: 2',
      `anomalies.length, op: equals, value: ${count}`,
    )
    later.change = warn('salary_outlier')
    expect(await verdictOf(corpus, ID)).toBe('passed')
    await approved(corpus, ID)
    expect(await verdictOf(corpus, ID)).toBe('failed assertion_failed')
  })

  it('holds them once it is approved again: they may not move, come or go', async () => {
    const corpus = storedCorpus()
    addFigures(1)
    expect(await approved(corpus, ID)).not.toBeNull()
    expect(await diffOf(corpus)).toMatchObject({ state: 'same', unfrozen: undefined })
    expect(await approved(corpus, ID)).toBeNull()
    for (const change of [() => addFigures(2), () => addFigures(1, 'South'), () => (later.change = null)]) {
      change()
      expect(await verdictOf(corpus, ID)).toBe('failed golden_moved')
    }
  })

  it.each([
    ['a field that is declared nowhere', (_result, figures) => (figures.totals.stray = 1)],
    ['a group that is declared nowhere', (_result, figures) => (figures.strays = [1])],
    ['an entity that bears the name of a later field', (_result, figures) => (figures.entities.added = figures.totals)],
    ['a field that is gone', (_result, figures) => delete figures.totals.pvfb],
    ['a column that is gone', (_result, _figures, employees) => delete employees.columns.pvfb],
    ['a warning that it knew', warn('already_left')],
  ])('still moves for %s', async (_name, change) => {
    addFigures(1)
    later.change = change
    expect(await verdictOf(storedCorpus(), ID)).toBe('failed golden_moved')
  })

  it('puts a move down to the data where a column that it never recorded may explain it', async () => {
    const corpus = storedCorpus()
    corpus.replace('datasets/2025.csv', /(0012.*\n)([^]*)/, '$2$1')
    later.change = (_result, _figures, { columns, inputs }) => {
      columns.dbo.values[0] *= 2
      inputs.part_time = columns.dbo
    }
    expect((await diffOf(corpus)).causes.map(({ kind }) => kind)).toEqual(['data'])
  })

  it('cannot hide a figure that it holds by claiming not to know it', async () => {
    const corpus = storedCorpus()
    addFigures(1)
    await approved(corpus, ID)
    corpus.replace(GOLDEN, 'dbo.added', 'other')
    const body = corpus.read(GOLDEN).replace(/^.*\n/, '')
    corpus.write(GOLDEN, `{"format":1,"sha256":"${sha256(body)}",\n${body}`)
    expect(await verdictOf(corpus, ID)).toBe('failed golden_moved')
  })
})

describe('the results in an archive of 0.1.0', () => {
  async function discrepancies(knows?) {
    const stored = storedCorpus()
    const files = Object.entries(unzipSync(readFileSync('tests/fixtures/stored-0.1.0/evidence.zip')))
    stored.write('result.jsonl', files.find(([path]) => path.endsWith('-group-2025+central.jsonl'))[1])
    const corpus = openCorpus(stored.root)
    const results = [{ scenario: listScenarios(corpus).find(({ id }) => id === ID), file: 'result.jsonl' }]
    const found = await compareResults(new Reader(corpus), stored.root, results, knows)
    return [...new Set(found.discrepancies.first.map(({ path }) => path[0]))]
  }

  it('are replayed without later columns, unless the archive knew them', async () => {
    addFigures(1)
    expect(await discrepancies()).toEqual([])
    expect(await discrepancies(['dbo.added'])).toEqual(['employees'])
  })

  it('are replayed without a later kind of warning, but with every other', async () => {
    later.change = warn('salary_outlier')
    expect(await discrepancies()).toEqual([])
    expect(await discrepancies(['anomaly.salary_outlier'])).toEqual(['anomalies'])
    later.change = warn('already_left')
    expect(await discrepancies()).toEqual(['anomalies'])
  })
})

describe('a mended figure', () => {
  const kindsOf = async (corpus) => (await diffOf(corpus)).causes.map(({ kind }) => kind)
  function mend(fields, applies = true) {
    mends.example = { applies: () => applies, moves: ['pvfb'], text: { fr: 'C’était faux.', en: 'It was wrong.' } }
    later.change = (_result, figures, { columns }) => {
      for (const field of fields) {
        figures.totals[field] += 100
        columns[field].values[0] += 100
      }
    }
  }

  it('moves an older golden, which says why', async () => {
    const corpus = storedCorpus()
    mend(['pvfb'])
    expect(await verdictOf(corpus, ID)).toBe('failed golden_moved')
    expect((await diffOf(corpus)).causes.map((cause) => wordCause(cause, 'en'))).toEqual([
      'Mended in Etalon since the approval: It was wrong.',
    ])
  })

  it('excuses no other figure, no other inputs and no later golden', async () => {
    const corpus = storedCorpus()
    mend(['pvfb', 'dbo'])
    expect(await kindsOf(corpus)).toEqual(['engine', 'mend'])
    mend(['pvfb'], false)
    expect(await kindsOf(corpus)).toEqual(['engine'])
    mend([])
    await approved(corpus, ID)
    mend(['pvfb'])
    expect(await kindsOf(corpus)).toEqual(['engine'])
  })
})

it('names the fields that moved, however many there are', () => {
  const fields = Array.from({ length: 70 }, (_, rank) => `f${rank}`)
  const column = (field) => [field, { type: 'number', values: Float64Array.of(field === 'f33' || field === 'f69' ? 1 : 0) }]
  const now = { ids: ['A'], columns: Object.fromEntries(fields.map(column)), inputs: {} }
  const { movers } = diffEmployees({ fields, data: [] }, [['A', ...fields.map(() => 0)]], now, {}, null)
  expect(movers.fields).toEqual(['f33, f69'])
})
