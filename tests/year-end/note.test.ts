import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { waterfallMoves } from '../../src/model/results/result.ts'
import { accountTables } from '../../src/reports/note/accounts.ts'
import { noteOf } from '../../src/reports/note/note.ts'
import { disclosureOf } from '../../src/runner/disclosure.ts'
import { etalon } from '../support/command.ts'
import { basis, green } from '../support/corpus.ts'
import { approved, outcomeOf } from '../support/in-process.ts'
import { company, fund, movements, payroll, side, waterfall } from './corpus.ts'
import { figureOf, readDocument, readWorkbook } from './read-note.ts'

const sum = (values) => values.reduce((total, value) => total + value, 0)
const valueOf = ({ rows }, label) => rows.find((row) => row.label === label)?.values[0] ?? 0

describe('rounded tables', () => {
  /** Halves are where rounding goes wrong. */
  const amount = fc.oneof(
    fc.constant(0),
    fc.integer({ min: -20, max: 20 }).map((halves) => halves / 2),
    fc.integer({ min: -1e12, max: 1e12 }).map((thousandths) => thousandths / 1000),
  )
  const amounts = (names) => fc.record(Object.fromEntries(names.map((name) => [name, amount])))
  const assetMoves = ['interest_income', 'return_on_assets', 'contributions', 'paid_from_assets']
  const closed = (lines) => ({
    ...lines,
    closing: lines.opening + sum(waterfallMoves.map((line) => lines[line])),
    assets_closing: lines.assets_opening + sum(assetMoves.map((line) => lines[line])),
  })
  const figures = fc
    .tuple(
      fc.array(amounts(['opening', 'assets_opening', ...waterfallMoves, ...assetMoves]).map(closed), {
        minLength: 1,
        maxLength: 4,
      }),
      fc.boolean(),
    )
    .map(([entities, isLongTerm]) => ({
      totals: Object.fromEntries(Object.keys(entities[0]).map((line) => [line, sum(entities.map((own) => own[line]))])),
      entities: { ...entities },
      periods: [{ from: '2024-12-31', to: '2025-12-31' }],
      classification: isLongTerm ? { plan: 'awards' } : {},
    }))

  it('add up, agree with each other, close on the rounded balances, and stay near the result', () => {
    fc.assert(
      fc.property(figures, (year) => {
        const { totals } = year
        const { position, cost, reconciliations } = accountTables([year], 'en')
        const [obligation, assets, net] = reconciliations
        const balance = (line) => Math.round(totals[line]) || 0
        for (const { rows } of [...position, ...reconciliations]) {
          expect(rows.flatMap(({ values }) => values).every(Number.isInteger)).toBe(true)
          expect(sum(rows.slice(0, -1).map(({ values }) => values[0]))).toBe(rows.at(-1).values[0])
        }
        expect([valueOf(obligation, 'At the opening'), valueOf(obligation, 'At the closing')]).toEqual(
          ['opening', 'closing'].map(balance),
        )
        expect(position[0].rows.at(-1).values).toEqual(
          ['closing', 'opening'].map((end) => balance(end) - balance(`assets_${end}`)),
        )
        if (position[1]) expect(position[1].rows.at(-1).values).toEqual(['closing', 'opening'].map(balance))
        if (position[2]) expect(position[2].rows.at(-1).values).toEqual(position[0].rows.at(-1).values)
        for (const { label, values } of cost.rows.filter(({ adds }) => !adds))
          expect(values[0]).toBe(valueOf(obligation, label) - (assets ? valueOf(assets, label) : 0))
        expect(sum(cost.rows.flatMap(({ adds, values }) => (adds ? [] : values)))).toBe(cost.rows.at(-1).values[0])
        if (net) {
          expect(valueOf(assets, 'At the closing')).toBe(balance('assets_closing'))
          expect(valueOf(net, 'At the closing')).toBe(valueOf(position[0], 'Net liability (asset)'))
        }
        for (const [label, line] of Object.entries({
          'Current service cost': 'service_cost',
          'Benefits paid': 'benefits_paid',
          Disposals: 'disposals',
        }))
          expect(Math.abs(valueOf(obligation, label) - totals[line])).toBeLessThan(1.5)
      }),
      { seed: 19, numRuns: 400 },
    )
  })
})

async function note(files, id, language = 'en') {
  const corpus = openCorpus(files.root)
  const scenario = listScenarios(corpus).find((entry) => entry.id === id)
  return noteOf(await disclosureOf(scenario, new Reader(corpus)), 'Test', language)
}

const tablesOf = ({ parts }) => parts.flatMap(({ blocks }) => blocks.filter(({ kind }) => kind === 'figures'))

async function twoYears() {
  const assets = { all: { opening: fund.closing, contributions: 0, benefits_paid: 2_000_000, closing: 700_000 } }
  const closing = { census: 'datasets/2026.csv', date: '2026-12-31' }
  const corpus = company({
    'scenarios/w.yaml': waterfall({ assets: { all: fund } }),
    'scenarios/x.yaml': waterfall({ opening: { from: 'w' }, closing, movements: 'datasets/m2026.csv', assets }, { id: 'x' }),
  })
  for (const id of ['w', 'x']) await approved(corpus, id)
  return corpus
}

it('gives the result’s subtotals, with last year beside them and closing on this opening', async () => {
  const corpus = await twoYears()
  const [, cost, ...others] = tablesOf(await note(corpus, 'x'))
  for (const [column, id] of ['x', 'w'].entries()) {
    const { totals } = (await outcomeOf(corpus, id)).figures
    const [charged, remeasured] = cost.rows.filter(({ adds }) => adds).map(({ values }) => values[column])
    expect(Math.abs(charged - totals.profit_or_loss)).toBeLessThan(2)
    expect(Math.abs(remeasured - totals.remeasurements)).toBeLessThan(2)
  }
  for (const { rows } of others.slice(0, 3)) expect(rows.at(-1).values[1]).toBe(rows[0].values[0])
})

it('works out the usual sensitivities, and marks what the entity must complete', async () => {
  const made = await note(await twoYears(), 'x')
  const { rows } = tablesOf(made).find(({ title }) => title === 'Assumption changed')
  expect(rows).toHaveLength(10)
  const [shocked, effect] = rows[0].values
  expect([effect < 0, shocked - effect]).toEqual([true, tablesOf(made)[0].rows[0].values[0]])
  const text = JSON.stringify(made)
  for (const paragraph of ['§139(b)', '§142-143', '§147(a)', '§147(b)', 'at the usual sizes']) expect(text).toContain(paragraph)
  expect(text).not.toMatch(/DRAFT|not those of the previous closing/)
})

it('says so where the assets do not open where they closed, or where last year does not pass', async () => {
  const corpus = await twoYears()
  corpus.replace('scenarios/x.yaml', '2640000.7', '2500000')
  corpus.replace('bases/2024.yaml', '6%', '7%')
  expect(JSON.stringify((await note(corpus, 'x')).parts[0])).toMatch(
    /scenario w, which does not pass.*not those of the previous closing/,
  )
  expect((await outcomeOf(corpus, 'x')).failures).toContainEqual({
    code: 'opening_not_approved',
    text: expect.objectContaining({
      en: expect.stringContaining('assets were approved at 2,640,000.7. They open here at 2,500,000'),
    }),
  })
})

it('gives no opening terms to an entity that was bought, and says what its figures do not show', async () => {
  const inEntity = (year) =>
    payroll(year)
      .replace('id,', 'entity,id,')
      .replaceAll(/^(?=[A-D],)/gm, 'CI,')
  const closing = { ...side(2025), entities: { SN: { basis: { ...basis, discount: '8%' } } } }
  const corpus = company({
    'datasets/2024.csv': inEntity(2024),
    'datasets/2025.csv': `${inEntity(2025)}SN,E,F,1980-01-31,2010-01-31,300000\n`,
    'datasets/m2025.csv': `${movements[2025]}E,2025-06-30,acquisition,\n`,
    'scenarios/w.yaml': waterfall({ closing, assets: { CI: fund } }),
  })
  const made = await note(corpus, 'w')
  const rates = made.parts[1].blocks.flatMap(({ rows = [] }) => rows.filter(([label]) => label === 'Discount rate'))
  expect(rates.map((row) => row.slice(1))).toEqual([
    ['5.5%', '6%'],
    ['8%', '–'],
  ])
  expect(JSON.stringify(made.parts[3])).toMatch(/came or went with a business.*not held against an approved figure/)
})

it('has no other comprehensive income under awards', async () => {
  const corpus = company({ 'scenarios/w.yaml': waterfall(), 'plans/ci.yaml': { awards: { at: { 20: 1, 30: 2 } } } })
  const { rows } = tablesOf(await note(corpus, 'w'))[1]
  expect(rows.filter(({ adds }) => adds).map(({ paragraph }) => paragraph)).toEqual(['§156'])
  expect(Math.abs(rows.at(-1).values[0] - (await outcomeOf(corpus)).figures.totals.profit_or_loss)).toBeLessThan(2)
})

describe('etalon note', () => {
  it('writes the same figures as a document and as a workbook, whose totals are formulas', async () => {
    const corpus = await twoYears()
    const [docx, xlsx] = ['note.docx', 'note.xlsx'].map(corpus.path)
    expect(etalon(['note', 'x', docx, xlsx, '-C', corpus.root]).status).toBe(0)
    const closings = (rows) => rows.filter(([label]) => label === 'At the closing').map((row) => row.slice(2))
    const inDocument = closings(readDocument(docx).tables.flat()).map((row) => row.map(figureOf))
    const inWorkbook = closings(await readWorkbook(xlsx))
    expect(inDocument).toHaveLength(3)
    expect(inWorkbook.map((row) => row.map(({ result }) => result))).toEqual(inDocument)
    expect(inWorkbook[0][0].formula).toMatch(/^C\d+(\+C\d+)+$/)
  })

  it('fails for a scenario that does not pass, whose note says so before any figure', () => {
    const corpus = company({ 'scenarios/w.yaml': waterfall() })
    expect(etalon(['note', 'w', corpus.path('n.docx'), '-C', corpus.root, '--lang', 'fr']).status).toBe(1)
    expect(readDocument(corpus.path('n.docx')).text).toMatch(
      /^Avantages du personnel · PROJET, NON VALIDÉ.*Le scénario w ne réussit pas.*1\. Passif net/,
    )
  })

  it('writes nothing for a valuation, or under another extension', () => {
    const corpus = company({ 'scenarios/g.yaml': green({ inputs: side(2024) }) })
    expect(etalon(['note', 'g', corpus.path('n.docx'), '-C', corpus.root]).stderr).toContain('is not a waterfall')
    expect(etalon(['note', 'g', corpus.path('n.pdf'), '-C', corpus.root]).status).toBe(2)
    expect(() => readFileSync(corpus.path('n.docx'))).toThrow()
  })
})
