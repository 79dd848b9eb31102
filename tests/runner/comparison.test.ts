import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { reconciliationOf } from '../../src/model/results/reconciliation.ts'
import { pairEmployees } from '../../src/runner/judge/pairing.ts'
import { pageOfEmployees } from '../../src/service/results/employee-table.ts'
import { oracle } from '../support/corpus.ts'
import { corpusWith, inspected, outcomeOf, verdictOf } from '../support/in-process.ts'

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
    [
      'ids that lost their zeros',
      (rows) => rows.map(([id, dbo]) => [id.replace(/^0+/, ''), dbo]),
      {},
      'failed compare_zeros compare_missing compare_unknown',
    ],
    ['a field that results lack', (rows) => rows, { columns: { dob: 'Engagement' } }, 'error compare_field_unknown'],
  ])('of %s', async (_name, rewrite, options, wanted) => expect(await verdictOf(await comparing(rewrite, options))).toBe(wanted))

  it('gives net and gross gaps, theirs less ours, the largest first', async () => {
    const [column] = (await outcomeOf(await comparing(shifted(100, -300, 0)))).comparison.columns
    expect([column.netGap, column.grossGap].map(Math.round)).toEqual([-200, 400])
    expect(column.largest.map(({ employee }) => employee)).toEqual(['B.2', '0012', 'C'])
    expect(column.byAge.map(({ key }) => key)).toEqual(['30', '35', '45'])
  })

  it('names the employee who is past a relative tolerance, though another has a larger gap', async () => {
    const factors = [1.009, 1.009, 1.02]
    const scaled = (rows) => rows.map(([id, dbo], index) => [id, dbo * factors[index]])
    const { outcome, compared } = await inspected(await comparing(scaled, { abs: undefined, rel: '1%' }))
    const { largest } = outcome.comparison.columns[0]
    expect(largest.map(({ employee, isPast }) => `${employee} ${isPast}`)).toEqual(['C true', '0012 false', 'B.2 false'])
    expect(Math.abs(largest[0].gap)).toBeLessThan(Math.abs(largest[1].gap))
    expect(outcome.failures[0].text.en).toContain('that of C:')
    const past = pageOfEmployees(compared, { search: '', offset: 0, limit: 9, having: { column: 'dbo.excess' } })
    expect(past.rows.map(({ id, cells }) => [id, cells.state])).toEqual([['C', 'past']])
    expect(past.rows[0].cells['dbo.excess']).toBeCloseTo(largest[0].ours * (0.02 - 0.0102), 1)
  })

  it('lists every row that it cannot match, with its amounts, and counts them in each side’s total', async () => {
    const strangers = Array.from({ length: 25 }, (_, rank) => [`Z${rank}`, 100])
    const rewrite = ([first, second]) => [first, [first[0], 7], [second[0], '#N/A'], ...strangers]
    const { outcome, compared } = await inspected(await comparing(rewrite))
    const listed = (label) =>
      pageOfEmployees(compared, { search: '', offset: 0, limit: 99, having: { column: 'state', label } }).rows.map(
        ({ id, cells }) => [id, cells.row, cells.dbo !== null, cells['dbo.theirs']],
      )
    expect(listed('onlyOurs')).toEqual([['C', null, true, null]])
    expect(listed('twice')).toEqual([['0012', 3, false, 7]])
    expect(listed('unreadable')).toEqual([['B.2', 4, true, null]])
    expect(listed('onlyTheirs')).toEqual(strangers.map(([id], rank) => [id, 5 + rank, false, 100]))
    const [column] = outcome.comparison.columns
    const { total } = reconciliationOf(outcome.comparison, column)
    expect(total.ours).toBeCloseTo(outcome.figures.totals.dbo, 6)
    expect(total.theirs).toBeCloseTo(column.theirs + 7 + 2500, 6)
  })
})

describe('a total row', () => {
  const people = ['A', 'B', 'C', 'D'].map((id) => ({ ...oracle.inputs.census[0], id }))
  const compare = { file: 'datasets/theirs.csv', key: 'id', columns: { dbo: 'dbo', age: 'age' }, abs: 1 }
  /** Each of the four employees is aged 50 and owed 5,000. */
  const verdictOn = (layout, files) => {
    const rows = layout.split('|').map((row) => (row.length === 1 ? `${row},5000,50` : `${row},51`))
    const changes = { inputs: { ...oracle.inputs, census: people }, expect: { compare } }
    return verdictOf(corpusWith(changes, { 'datasets/theirs.csv': ['id,dbo,age', ...rows].join('\n'), ...files }))
  }

  it.each([
    ['A|B|C|D|Total,20000', 'passed'],
    ['A|B|C|D|Total,20002', 'passed'],
    ['Total,20000|A|B|C|D', 'passed'],
    ['A|Total CI,5000|B|C|D|Total SN,15000|Total général,20000|Moyenne,5000', 'passed'],
    ['Total CI,5000|A|Total SN,15000|B|C|D', 'passed'],
    ['A|B|C|D|Total CI,10000|Total SN,10000|Total,20000', 'passed'],
    ['A|B|C|D|Total,20003', 'failed compare_total_row'],
    ['A|B|C|D|Total,15000', 'failed compare_total_row'],
    ['Total,12000|A|B|C|D', 'failed compare_total_row'],
    ['A|B|Total CI,11000|C|D|Total SN,10000|Total,20000', 'failed compare_total_row'],
    ['A|B|Total CI,10000|C|D|Total SN,10000|Total,21000', 'failed compare_total_row'],
  ])('in %s is %s', async (layout, wanted) => expect(await verdictOn(layout)).toBe(wanted))

  it('can be set aside with a reason', async () => {
    const settings = { exclude: [{ row: 6, employee: 'Total', reason: 'Includes another company' }] }
    expect(await verdictOn('A|B|C|D|Total,90000', { 'datasets/theirs.csv.yaml': settings })).toBe('passed')
  })
})

it('puts each employee and each row in exactly one list', () => {
  const ids = fc.constantFrom('', 'A', 'B', 'C', 'D', 'E')
  const rows = fc.array(fc.tuple(ids, fc.constantFrom(1, NaN)))
  const property = fc.property(fc.uniqueArray(ids.filter(Boolean)), rows, (ours, theirs) => {
    const file = { ids: theirs.map(([id]) => id), figures: { dbo: Float64Array.from(theirs, ([, dbo]) => dbo) } }
    const lists = Object.values(pairEmployees(ours, file))
    const met = (side) => lists.flatMap((pairs) => pairs[side].filter((index) => index >= 0)).toSorted((a, b) => a - b)
    expect([met('ours'), met('theirs')]).toEqual([[...ours.keys()], [...theirs.keys()]])
  })
  fc.assert(property, { seed: 19 })
})
