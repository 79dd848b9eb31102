import fc from 'fast-check'
import { expect, test } from 'vitest'
import { pageOfEmployees } from '../../src/service/results/employee-table.ts'
import { waterfallLines } from '../../src/model/results/result.ts'
import { fold } from '../../src/model/text.ts'
import { forSpreadsheet } from '../../src/renderer/core/clipboard.ts'
import { labelColumn, numberColumn } from '../../src/runner/gaps.ts'
import { census } from '../support/corpus.ts'
import { corpusWith, inspected } from '../support/in-process.ts'

const all = { search: '', offset: 0, limit: 5000 }

const tableOf = (people: { id: string; entity: string; dbo: number }[]) => ({
  ids: people.map(({ id }) => id),
  columns: {
    entity: labelColumn(people.map(({ entity }) => entity)),
    dbo: numberColumn(Float64Array.from(people, ({ dbo }) => dbo)),
  },
})

test('pages of a searched and sorted table are those of a plain filter and sort', () => {
  const text = fc.string({ unit: fc.constantFrom(...'aAéÉe1.(’ '), maxLength: 4 })
  const person = fc.record({ id: text, entity: fc.constantFrom('Côte', 'Mali'), dbo: fc.constantFrom(NaN, -3, 0, 2, 10) })
  const property = fc.property(fc.array(person, { maxLength: 30 }), text, fc.boolean(), (people, search, descending) => {
    const found = people.filter(({ id, entity }) => [id, entity].some((name) => fold(name).includes(fold(search))))
    const key = ({ dbo }) => (Number.isNaN(dbo) ? 99 : descending ? -dbo : dbo)
    const table = tableOf(people)
    const page = (offset: number) => pageOfEmployees(table, { search, sort: { column: 'dbo', descending }, offset, limit: 10 })
    expect([0, 10, 20].flatMap((offset) => page(offset).rows.map(({ id }) => id))).toEqual(
      found.toSorted((a, b) => key(a) - key(b)).map(({ id }) => id),
    )
    expect(page(0).total).toBe(found.length)
  })
  fc.assert(property, { seed: 19, numRuns: 500 })
})

test('a renumbered employee is found by either id', async () => {
  const photos = ['2024', '2025'].map((year) => ({ census: `datasets/${year}.csv`, date: `${year}-12-31` }))
  const corpus = corpusWith(
    { pipeline: 'trajectoires', inputs: { photos, movements: 'datasets/moves.csv' } },
    {
      'datasets/2024.csv': census.replace('B.2', 'OLD7'),
      'datasets/2025.csv': census.replace('B.2,SN', 'NEW9,CI'),
      'datasets/moves.csv': 'id,date,kind,entity,portable,new_id\nOLD7,2025-06-30,transfer,CI,yes,NEW9\n',
    },
  )
  const { employees } = (await inspected(corpus)).result.output
  const found = (search: string) => pageOfEmployees(employees, { ...all, search }).rows.map(({ id }) => id)
  expect([found('old7'), found('new9'), found('transfer')]).toEqual([['OLD7'], ['OLD7'], []])
})

test('ids sort as people count', () => {
  const table = tableOf(['E10', 'E9', 'E100', 'A2'].map((id) => ({ id, entity: '', dbo: 0 })))
  const { rows } = pageOfEmployees(table, { ...all, sort: { column: 'id', descending: false } })
  expect(rows.map(({ id }) => id)).toEqual(['A2', 'E9', 'E10', 'E100'])
})

test.each(['groupe-variation-2024', 'groupe-variation-2025', 'K-WATERFALL-B'])(
  'the employees behind each line of %s add up to it',
  async (id) => {
    const { figures, employees } = (await inspected({ root: 'validation' }, id)).result.output
    for (const [entity, totals] of [[undefined, figures.totals], ...Object.entries(figures.entities)])
      for (const line of waterfallLines.filter((each) => each !== 'unexplained'))
        expect(pageOfEmployees(employees, { ...all, entity, line }).sum, `${entity} ${line}`).toBeCloseTo(totals[line], 4)
  },
)

test('the clipboard holds figures in the user’s format, and no text that a spreadsheet would run or split', () => {
  const { text, html } = forSpreadsheet([['=A1', ' +1', '-x', '@y', 'a\t=b\n=c', '"=d"', '0012', '<b>', -1.5, null]], 'fr')
  expect(text.split('\t')).toEqual(["'=A1", "' +1", "'-x", "'@y", 'a =b =c', `'"=d"`, '0012', '<b>', '-1,5', ''])
  expect(html).toMatch(/mso-number-format:"\\@"[^>]*>0012</)
  expect(html).not.toMatch(/<b>|>=/)
})
