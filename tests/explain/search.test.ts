import { describe, expect, it } from 'vitest'
import { dbo } from '../../src/engine/index.ts'
import { candidatesFor } from '../../src/runner/explain/candidates.ts'
import { shorten } from '../../src/runner/explain/shorten.ts'
import { draws } from '../engine/arbitraries.ts'
import { lifeTable, valuing } from '../engine/builders.ts'
import { explained, figuresOf, ourBasis, panelFor, people, planOn, plantGap, seeded } from './planting.ts'

const rows = people(120)
const ours = figuresOf(rows)
const stepsOf = ({ steps }) => Object.fromEntries(steps.map(({ key, to }) => [key, to]))

function times(figures, factorOf) {
  const factors = rows.map(factorOf)
  return figures.map((column) => column.map((figure, row) => Math.round(figure * factors[row] * 100) / 100))
}

it('explains nine planted gaps in ten, with no more steps than were planted', () => {
  const { seed, numRuns } = draws(12)
  const missed = Array.from({ length: numRuns }, (_, draw) => plantGap(seed * 60 + draw, 120)).filter((gap) => {
    const { verdict, steps, outliers } = explained(gap.rows, gap.figures)
    const isShort = verdict === 'explained' && steps.length <= Object.keys(gap.changes).length
    return !isShort || outliers.some(({ employee }) => !gap.outliers.includes(employee))
  })
  expect(missed.length, JSON.stringify(missed.map(({ changes }) => Object.keys(changes)))).toBeLessThanOrEqual(numRuns / 10)
}, 1_800_000)

describe('a bridge', () => {
  const theirRows = rows.map((row) => ({ ...row }))
  theirRows[7].monthly_salary *= 12
  theirRows[30].monthly_salary *= 1.3
  theirRows[50].hire_date = `${Number(rows[50].hire_date.slice(0, 4)) - 1}${rows[50].hire_date.slice(4)}`
  const theirs = figuresOf(theirRows, { age_rounding: 'nearest', discount: 0.0475 })
  const found = explained(rows, theirs)
  const total = (changes) => figuresOf(rows, changes)[0].reduce((sum, figure) => sum + figure, 0)

  it('prices each step on those before it, and adds up to their figure', () => {
    expect(found.steps).toMatchObject([
      { key: 'basis.discount', to: 0.0475, kind: 'assumption' },
      { key: 'basis.age_rounding', to: 'nearest', kind: 'method' },
    ])
    expect(found.steps[0].effect).toBeCloseTo(total({ discount: 0.0475 }) - total({}), -1)
    for (const [field, { ours: start, theirs: end, outliers, unexplained }] of Object.entries(found.columns)) {
      const stepped = found.steps.reduce((sum, { effects }) => sum + effects[field], 0)
      expect(start + stepped + outliers + unexplained.net).toBeCloseTo(end, 3)
      expect(unexplained.gross).toBeLessThan(1)
    }
  })

  it('names each outlier with the data that would give their figures', () => {
    expect(Object.fromEntries(found.outliers.map(({ employee, cause }) => [employee, cause]))).toEqual({
      E7: { kind: 'salary', ratio: 12 },
      E30: { kind: 'salary', ratio: 1.3 },
      E50: { kind: 'service', years: 1 },
    })
  })

  it('is the same each time', () => {
    expect(explained(rows, theirs)).toEqual(found)
  })
})

it('gives a newcomer no cause that their dates rule out', () => {
  const staff = rows.with(3, { ...rows[3], birth_date: '2002-05-01', hire_date: '2025-03-01' })
  const theirs = figuresOf(staff).map((column) => column.with(3, 0))
  expect(explained(staff, theirs).outliers).toMatchObject([{ employee: 'E3', cause: { kind: 'salary', ratio: 0 } }])
})

it('finds nothing to explain where the figures agree', () => {
  expect(explained(rows, ours)).toMatchObject({ verdict: 'explained', isTolerated: false, steps: [], outliers: [] })
})

it('says when two changes fit equally, and leads with the rounder', () => {
  const { steps } = explained(rows, figuresOf(rows, { salary_growth: 0.02 }, ['dbo']), { fields: ['dbo'] })
  expect(steps).toMatchObject([{ key: 'basis.salary_growth', to: 0.02, alternatives: [{ key: 'basis.discount' }] }])
})

it.each([
  ['one rate in the place of a table', { turnover: 0.02 }, { 'basis.turnover': 0.02 }],
  ['an age in whole years', { retirement_age: 65, charges: 0.255 }, { 'basis.retirement_age': 65, 'basis.charges': 0.255 }],
])('finds %s from the obligation alone, to the unit', (_name, changes, steps) => {
  const theirs = figuresOf(rows, changes, ['dbo']).map((column) => column.map(Math.round))
  expect(stepsOf(explained(rows, theirs, { fields: ['dbo'], tolerance: { abs: 1 } }))).toEqual(steps)
})

it('does not take a service cost at the start of the year for falling salaries that are not discounted', () => {
  const [changes, fields] = [{ discount: 0.04, salary_growth: 0.015, service_cost_at: 'start' }, ['dbo', 'service_cost']]
  const steps = stepsOf(explained(rows, figuresOf(rows, changes, fields), { fields }))
  expect(steps['basis.service_cost_at']).toBe('start')
})

it('prefers a method and a round rate to one rate of many decimals', () => {
  const { steps } = explained(rows, figuresOf(rows, { charges: 0.18, raises: 'lagged' }))
  expect(steps).toMatchObject([{ key: 'basis.charges', to: 0.18 }, { key: 'basis.raises' }])
})

it('drops two changes that undo each other', () => {
  const panel = panelFor(rows, ours)
  const candidates = candidatesFor(panel.calculation)
  const earlier = candidates.dials.find(({ key }) => key === 'basis.retirement_age').at(61)
  const later = candidates.changes.find(({ mistake }) => mistake === 'retirement_off_by_a_year')
  expect(shorten(panel, candidates, panel.fit([earlier, later])).changes).toEqual([])
})

it('finds a change that touches nobody in its first sample', () => {
  const many = people(1500)
  const rounded = { age_rounding: 'completed', service_rounding: 'completed' }
  const found = explained(many, figuresOf(many, { ...rounded, day_count: 'days-365' }), {
    terms: { basis: { ...ourBasis, ...rounded } },
  })
  expect([stepsOf(found), found.outliers]).toEqual([{ 'basis.day_count': 'days-365' }, []])
})

it('shifts a whole curve, and tells a general value from a category’s', () => {
  const staff = rows.map((row, rank) => ({ ...row, category: rank % 3 ? 'agent' : 'cadre' }))
  const basis = { ...ourBasis, discount: { curve: { 1: 0.04, 10: 0.05 } }, categories: { cadre: { retirement_age: 65 } } }
  const theirs = figuresOf(staff, { ...basis, discount: { curve: { 1: 0.0425, 10: 0.0525 } }, retirement_age: 60 })
  expect(explained(staff, theirs, { terms: { basis } }).steps).toMatchObject([
    { key: 'basis.discount', shift: 0.0025, to: { curve: { 1: 0.0425, 10: 0.0525 } } },
    { key: 'basis.retirement_age', to: 60, generalOnly: true },
  ])
})

describe('it does not invent', () => {
  const random = seeded(5)
  const { service } = dbo(valuing(rows, { basis: ourBasis, plan: planOn() })).output.employees.columns
  const senior = (_row, rank) => (service.values[rank] > 20 ? 1.15 : 1)

  it.each([
    ['noise', times(ours, () => 1.02 + 0.1 * (random() - 0.5))],
    ['a rule that it cannot express', times(ours, senior)],
    ['a rule for one sex', times(ours, ({ sex }) => (sex === 'F' ? 1.03 : 1))],
    ['a table of turnover that it does not have', figuresOf(rows, { turnover: { by_service: { 0: 0.15, 3: 0.06, 10: 0.02 } } })],
    ['a mortality table that it does not have', figuresOf(rows, { mortality: lifeTable(0, 105) })],
  ])('a step for %s', (_name, theirs) => {
    expect(explained(rows, theirs)).toMatchObject({ verdict: 'unexplained', steps: [] })
  })

  it('an explanation for what a wide tolerance lets pass', () => {
    const found = explained(
      rows,
      times(ours, (_row, rank) => (service.values[rank] > 20 ? 1.04 : 1)),
      { tolerance: { rel: 0.05 } },
    )
    expect(found).toMatchObject({ verdict: 'explained', isTolerated: true, steps: [], outliers: [] })
  })

  it('a cause for an outlier, however wide the tolerance', () => {
    const [theirs] = times(ours, (_row, rank) => (rank === 9 ? 1.1537 : 1))
    const { steps, outliers } = explained(rows, [theirs], { fields: ['dbo'], tolerance: { rel: 0.05 } })
    expect([steps, outliers]).toMatchObject([[], [{ employee: 'E9', cause: null }]])
  })

  it('but keeps what is real beside it, and says where the rest lies', () => {
    const found = explained(rows, times(figuresOf(rows, { raises: 'lagged' }), senior))
    expect(stepsOf(found)).toEqual({ 'basis.raises': 'lagged' })
    expect(found.verdict).not.toBe('explained')
    expect(found.rest.byService.filter(({ gap }) => Math.abs(gap) > 1)[0].key).toBe('20')
  })
})
