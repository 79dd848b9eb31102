import { copyFileSync, existsSync, symlinkSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { goldenPath } from '../../src/corpus/approvals/golden.ts'
import { sha256 } from '../../src/corpus/hash.ts'
import { wordCause } from '../../src/messages/diff.ts'
import { census, green, inputs, largeCensus } from '../support/corpus.ts'
import { approved, corpusWith, inspected, outcomeOf, verdictOf } from '../support/in-process.ts'

const GOLDEN = 'golden/g.json'

async function frozen(changes, files) {
  const corpus = corpusWith(changes, files)
  await approved(corpus)
  expect(await verdictOf(corpus)).toBe('passed')
  return corpus
}

/** Stands for a golden that another version of the engine wrote. */
function rewriteGolden(corpus, before, after) {
  corpus.replace(GOLDEN, before, after)
  const body = corpus.read(GOLDEN).replace(/^.*\n/, '')
  corpus.write(GOLDEN, `{"format":1,"sha256":"${sha256(body)}",\n${body}`)
}

const diffOf = async (corpus) => (await inspected(corpus)).diff

describe('a golden', () => {
  it('is never written by a run', async () => {
    const corpus = corpusWith({})
    expect(await verdictOf(corpus)).toBe('failed golden_missing')
    expect(existsSync(corpus.path('golden'))).toBe(false)
  })

  it('is JSON with one employee a line, however many', async () => {
    const corpus = await frozen({}, { 'datasets/2025.csv': largeCensus(4321) })
    expect(JSON.parse(corpus.read(GOLDEN)).employees).toHaveLength(4321)
    expect(corpus.read(GOLDEN).match(/^\["E/gm)).toHaveLength(4321)
  })

  it('survives Windows line ends and another order of rows', async () => {
    const corpus = await frozen()
    corpus.replace(GOLDEN, /\n/g, '\r\n')
    corpus.replace('datasets/2025.csv', /(0012.*\n)([^]*)/, '$2$1')
    expect(await verdictOf(corpus)).toBe('passed')
  })

  it.each([
    ['a figure', '400000', '400001'],
    ['an approval', 'Etalon project', 'Someone else'],
    ['its end', /\["C"[^]*/, ''],
    ['everything', /[^]*/, ''],
  ])('with %s changed by hand is detected, and can be approved again', async (_name, before, after) => {
    const corpus = await frozen()
    corpus.replace(GOLDEN, before, after)
    expect(await verdictOf(corpus)).toBe('failed golden_edited')
    expect(await approved(corpus)).toMatchObject({ afterEdit: true })
    expect(await verdictOf(corpus)).toBe('passed')
  })

  it('does not carry a damaged history into the next approval', async () => {
    const corpus = await frozen()
    corpus.replace(GOLDEN, '"approvals": [', '"approvals": [null, {},')
    await approved(corpus)
    expect((await outcomeOf(corpus)).golden.approvals.map(({ by }) => by)).toEqual(['Etalon project', 'Etalon project'])
  })

  it('that cannot be reached is an error, and is not said to be missing', async () => {
    const corpus = corpusWith({})
    symlinkSync(corpus.path('golden'), corpus.path('golden'), 'junction')
    expect(await verdictOf(corpus)).toBe('error file_unreadable')
  })

  it('cannot be borrowed from another scenario', async () => {
    const corpus = await frozen()
    corpus.write('scenarios/h.yaml', green({ id: 'h' }))
    copyFileSync(corpus.path(GOLDEN), corpus.path('golden/h.json'))
    expect(await verdictOf(corpus, 'h')).toBe('failed golden_edited')
  })

  it('has a name that Windows allows', () => {
    expect(['con', 'NUL.2025', 'a/b', 'console'].map(goldenPath)).toEqual(
      ['+con', '+NUL.2025', 'a+b', 'console'].map((name) => `golden/${name}.json`),
    )
  })
})

describe('a diff', () => {
  it('names the assumption with both values, then the largest gaps', async () => {
    const corpus = await frozen()
    corpus.replace('bases/2025.yaml', 'discount: 6%', 'discount: 5,5 %')
    const diff = await diffOf(corpus)
    expect(diff.causes.map((cause) => wordCause(cause, 'fr'))).toEqual(['Taux d’actualisation : 6\u00a0% → 5,5\u00a0%'])
    expect(diff.figures[0].path).toEqual(['totals', 'dbo'])
    expect(diff.movers.ids).toEqual(['0012', 'B.2', 'C'])
    for (const groups of [diff.gapByEntity, diff.gapByAge]) {
      expect(groups.reduce((sum, { gap }) => sum + gap, 0)).toBeCloseTo(diff.figures[0].after - diff.figures[0].before, 6)
    }
  })

  it('names a value that is gone beside the table that took its place', async () => {
    const corpus = await frozen()
    corpus.replace('bases/2025.yaml', 'turnover: 2%', 'turnover: {by_age: {18: 3%}}')
    corpus.replace('bases/2025.yaml', 'retirement_age: 60', 'retirement_age: 62')
    const paths = (await diffOf(corpus)).causes.map(({ path }) => path.slice(1).join('.'))
    expect(paths).toEqual(['turnover', 'turnover.by_age.18', 'retirement_age'])
  })

  it('lists the rows of a table in order, whether they came or went', async () => {
    const corpus = await frozen()
    corpus.replace('bases/2025.yaml', 'turnover: 2%', 'turnover: {by_age: {18: 3%, 30: 2%}}')
    await approved(corpus)
    corpus.replace('bases/2025.yaml', '30: 2%', '40: 2%')
    expect((await diffOf(corpus)).causes.map(({ path }) => path.at(-1))).toEqual(['30', '40'])
  })

  it('names another table once', async () => {
    const corpus = await frozen()
    corpus.replace('bases/2025.yaml', 'cima-f', 'cima-h')
    expect((await diffOf(corpus)).causes).toEqual([
      { kind: 'assumption', path: ['basis', 'mortality', 'table'], before: 'cima-f', after: 'cima-h' },
    ])
  })

  it('names the employees whose data changed, with their row', async () => {
    const corpus = await frozen()
    corpus.write('datasets/2025.csv', census.replace('250000', '260000').replace('\nC,', '\nD,'))
    const first = [{ employee: 'B.2', field: 'monthly_salary', before: 250000, after: 260000, file: 'datasets/2025.csv', row: 3 }]
    expect((await diffOf(corpus)).causes).toEqual([
      { kind: 'data', files: ['datasets/2025.csv'], changed: 1, added: 1, missing: 1, first },
    ])
  })

  it('blames the engine for the same inputs and another output, even beside a change of data', async () => {
    const corpus = await frozen()
    const { employees, head } = JSON.parse(corpus.read(GOLDEN))
    const dbo = employees[0][1 + head.fields.indexOf('dbo')]
    rewriteGolden(corpus, `,${dbo},`, `,${dbo + 1},`)
    expect((await diffOf(corpus)).causes).toEqual([{ kind: 'engine' }])
    corpus.replace('datasets/2025.csv', '250000', '260000')
    expect((await diffOf(corpus)).causes.map(({ kind }) => kind)).toEqual(['engine', 'data'])
  })

  it('fails on a field or an anomaly on one side only', async () => {
    const corpus = await frozen()
    corpus.write('datasets/2025.csv.yaml', { corrections: [{ employee: 'C', sex: 'F', reason: 'Confirmed' }] })
    expect(await diffOf(corpus)).toMatchObject({
      state: 'moved',
      figures: [],
      anomalies: { added: 1, missing: 0 },
      causes: [{ kind: 'data' }],
    })
    await approved(corpus)
    rewriteGolden(corpus, /"fields": \[([^\]]*)"pvfb"/, '"fields": [$1"other"')
    expect(await diffOf(corpus)).toMatchObject({ state: 'moved', fields: { added: ['pvfb'], missing: ['other'] } })
  })

  it('lets amounts move within the tolerance, but never a person', async () => {
    const corpus = await frozen({ expect: { golden: { abs: 1e5 } } })
    corpus.replace('bases/2025.yaml', '6%', '5.9%')
    expect(await verdictOf(corpus)).toBe('passed')
    corpus.replace('datasets/2025.csv', /C,CI.*\n/, '')
    expect((await diffOf(corpus)).figures[0]).toEqual({ path: ['totals', 'headcount'], before: 3, after: 2 })
  })

  it('points each change to the file that holds it', async () => {
    const opening = { ...inputs, date: '2024-12-31' }
    const closing = { census: 'datasets/next.csv', date: inputs.date }
    const corpus = await frozen(
      { pipeline: 'waterfall', inputs: { opening, closing, movements: 'datasets/moves.csv' } },
      {
        'datasets/next.csv': census.replace(/C,CI.*\n/, ''),
        'datasets/moves.csv': 'id,date,kind,paid\nC,2025-06-30,retirement,7\n',
      },
    )
    corpus.replace('datasets/2025.csv', '400000', '390000')
    corpus.replace('datasets/next.csv', '250000', '260000')
    corpus.replace('datasets/moves.csv', ',7', ',8')
    expect((await diffOf(corpus)).causes[0].first.map(({ field, file, row }) => [field, file, row])).toEqual([
      ['opening.monthly_salary', 'datasets/2025.csv', 2],
      ['closing.monthly_salary', 'datasets/next.csv', 3],
      ['movements', 'datasets/moves.csv', 2],
    ])
  })

  it('works for paths and waterfalls, and groups them by cause', async () => {
    const [opening, closing] = [
      { ...inputs, date: '2024-12-31' },
      { census: 'datasets/next.csv', date: inputs.date },
    ]
    const next = { 'datasets/next.csv': census }
    const waterfall = await frozen({ pipeline: 'waterfall', inputs: { opening, closing } }, next)
    const valuation = await frozen()
    for (const corpus of [waterfall, valuation]) corpus.replace('bases/2025.yaml', '6%', '5%')
    expect((await diffOf(waterfall)).causeKey).toBe((await diffOf(valuation)).causeKey)

    const photos = [{ census: opening.census, date: opening.date }, closing]
    const paths = await frozen({ pipeline: 'trajectoires', inputs: { photos, portable_service: true } }, next)
    paths.replace('datasets/next.csv', 'C,CI', 'C,SN')
    expect(await diffOf(paths)).toMatchObject({
      movers: { ids: ['C'] },
      causes: [{ kind: 'data', files: ['datasets/next.csv'], changed: 1 }],
    })
  })
})

describe('approving', () => {
  it('keeps the history, and the golden that it replaces', async () => {
    const corpus = await frozen()
    const first = corpus.read(GOLDEN)
    expect(await approved(corpus)).toBeNull()
    corpus.replace('bases/2025.yaml', '6%', '5%')
    const { superseded } = await approved(corpus)
    expect(corpus.read(superseded)).toBe(first)
    expect(await outcomeOf(corpus)).toMatchObject({
      status: 'passed',
      golden: { approvals: [{ by: 'Etalon project' }, { superseded }] },
    })
  })

  it('approves exactly what was shown, or nothing', async () => {
    const corpus = await frozen()
    corpus.replace('bases/2025.yaml', '6%', '5%')
    const [{ digest }, before] = [await diffOf(corpus), corpus.read(GOLDEN)]
    corpus.replace('bases/2025.yaml', '5%', '4%')
    await expect(approved(corpus, 'g', digest)).rejects.toThrow(/changed after they were shown/)
    expect(corpus.read(GOLDEN)).toBe(before)
    corpus.replace('bases/2025.yaml', '4%', '5%')
    expect(await approved(corpus, 'g', digest)).not.toBeNull()
  })

  it('refuses a refusal, and a scenario that expects no golden', async () => {
    await expect(approved(corpusWith({}, { 'datasets/2025.csv': census.replace('180000', '0') }))).rejects.toThrow(
      /Inputs refused/,
    )
    await expect(approved(corpusWith({ expect: { assertions: [{ path: 'totals.dbo', op: 'gt', value: 0 }] } }))).rejects.toThrow(
      /expects no golden/,
    )
  })
})

it('a fingerprint follows values and the golden, not how they are written', async () => {
  const corpus = corpusWith({})
  const fingerprint = async () => (await outcomeOf(corpus)).fingerprint
  const first = await fingerprint()
  corpus.replace('bases/2025.yaml', 'discount: 6%', '# Reviewed\ndiscount: 0.06')
  expect(await fingerprint()).toBe(first)
  await approved(corpus)
  const second = await fingerprint()
  corpus.replace('datasets/2025.csv', '180000', '180001')
  expect(new Set([first, second, await fingerprint()]).size).toBe(3)
})
