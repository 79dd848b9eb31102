import { describe, expect, it } from 'vitest'
import { resultView } from '../../src/cli/views/result.ts'
import { wordCause, wordMovedFigure, wordPath } from '../../src/messages/diff.ts'
import { approvableOf } from '../../src/model/ipc/approvable.ts'
import { heldBy, subtotals } from '../../src/model/results/statement.ts'
import { movedFigures } from '../../src/runner/diff/index.ts'
import { changesBetween } from '../../src/service/history/compare.ts'
import { pageOfEmployees } from '../../src/service/results/employee-table.ts'
import { approved, inspected, outcomeOf } from '../support/in-process.ts'
import { company, fund, waterfall } from './corpus.ts'

const withWaterfall = (inputs = {}, files = {}) => company({ 'scenarios/w.yaml': waterfall(inputs), ...files })
const shown = (outcome) =>
  resultView(outcome, null, 'en')
    .map((line) => line.text ?? line)
    .join('\n')
const awards = { 'plans/ci.yaml': { awards: { at: { 20: 1, 30: 2 } } } }

describe('a waterfall whose opening moved and whose closing did not', () => {
  async function moved() {
    const corpus = withWaterfall()
    await approved(corpus)
    const before = await outcomeOf(corpus)
    corpus.replace('bases/2024.yaml', '6%', '3%')
    const inspection = await inspected(corpus)
    return { before, ...inspection, gap: inspection.outcome.figures.totals.opening - before.figures.totals.opening }
  }

  it('ranks and charts its employees by the opening', async () => {
    const { diff, gap } = await moved()
    expect(diff.field).toBe('opening')
    expect(diff.gapByEntity[0].gap).toBeCloseTo(gap, 2)
    expect([...diff.movers.columns.gap.values].every((own) => own > 1)).toBe(true)
  })

  it('shows whoever approves it the opening and both subtotals', async () => {
    const { outcome, diff } = await moved()
    const { before, after, others } = approvableOf(outcome, diff)
    expect(after).toBe(before)
    expect(others.map(({ path }) => path[1])).toEqual(['opening', 'profit_or_loss', 'remeasurements'])
  })

  it('is a change in the history', async () => {
    const { before, outcome, gap } = await moved()
    const [change] = changesBetween([before], [{ ...outcome, status: before.status }])
    expect([change.field, change.after.amount - change.before.amount]).toEqual(['opening', gap])
    expect(changesBetween([before], [before])).toEqual([])
  })
})

it('shows whoever approves a change of plan assets alone', async () => {
  const corpus = withWaterfall({ assets: { all: fund } })
  await approved(corpus)
  corpus.replace('scenarios/w.yaml', '2640000.7', '2740000.7')
  const { outcome, diff } = await inspected(corpus)
  expect(approvableOf(outcome, diff).others.map(({ path }) => path[1])).toContain('net_closing')
  expect(wordCause(diff.causes[0], 'en')).toBe('Plan assets › All employees › Closing assets: 2,640,000.7 → 2,740,000.7')
})

it('lets no tolerance in money hide a count, a rate or an expected number', () => {
  const [before, after] = [
    { deaths: 1, raise: 0.03, expected_deaths: 1.2 },
    { deaths: 2, raise: 0.035, expected_deaths: 1.3 },
  ].map((own) => ({ experience: { by_age: { 30: own } } }))
  expect(movedFigures(before, after, { abs: 100 }).map((figure) => wordMovedFigure(figure, 'en'))).toEqual([
    'Experience › by age › Ages\u00a030\u00a0to\u00a039 › Deaths: 1 → 2 (+1)',
    'Experience › by age › Ages\u00a030\u00a0to\u00a039 › Raise: 3% → 3.5%',
    'Experience › by age › Ages\u00a030\u00a0to\u00a039 › Expected deaths: 1.2 → 1.3 (+0.1)',
  ])
})

it('names every figure of a waterfall', async () => {
  const { figures } = await outcomeOf(withWaterfall({ assets: { all: fund }, sensitivities: { discount: '1%' } }))
  for (const { path } of movedFigures({}, figures, {})) expect(wordPath(path, 'fr'), path.join('.')).not.toMatch(/_|later/)
})

describe.each([
  ['benefits', {}],
  ['awards', awards],
])('under %s, with assets', (kind, files) => {
  it('lists in each subtotal exactly what it holds, and opens it on its employees', async () => {
    const { outcome, result } = await inspected(withWaterfall({ assets: { all: fund } }, files))
    const { totals } = outcome.figures
    const sum = (fields) => fields.reduce((total, field) => total + totals[field], 0)
    for (const line of subtotals) {
      const isLongTerm = kind === 'awards'
      const { added, less } = heldBy(line, totals, isLongTerm)
      expect(sum(added) - sum(less)).toBeCloseTo(totals[line], 1)
      const page = pageOfEmployees(result.output.employees, { line, isLongTerm, search: '', offset: 0, limit: 0 })
      expect(page.sum).toBeCloseTo(sum(added), 1)
    }
  })
})

it('shows plan assets and payments outside the plan apart, and neither in a simple waterfall', async () => {
  expect(shown(await outcomeOf(withWaterfall()))).not.toMatch(/assets|outside|Curtailments/i)
  const paid = { 'datasets/m2025.csv': 'id,date,kind,paid\nD,2025-06-30,withdrawal,700000\n' }
  const text = shown(await outcomeOf(withWaterfall({ assets: { all: fund }, other_payments: 'excluded' }, paid)))
  expect(text).toMatch(/Outside the waterfall.*\n.*\n +Paid outside the plan +700,000\.00/)
  expect(text).toMatch(/Profit or loss = service cost \+ interest cost − interest income/)
  expect(text).toMatch(/Closing net liability[^]*are booked apart[^]*Ages\s40\sto\s49/)
})
