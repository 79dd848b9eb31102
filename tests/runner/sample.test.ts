import { expect, it, vi } from 'vitest'
import { mistakes } from '../../src/model/results/strength.ts'
import { tryMistake } from '../../src/runner/mistakes/notice.ts'
import { plant } from '../../src/runner/mistakes/plant.ts'
import * as sample from '../../src/runner/mistakes/sample.ts'
import { prepare } from '../../src/runner/prepare.ts'
import { opened } from '../explain/gaps.ts'
import { basis, largeCensus } from '../support/corpus.ts'
import { approved, corpusWith, verdictOf } from '../support/in-process.ts'

vi.mock('../../src/runner/mistakes/sample.ts', { spy: true })

/** One row in ten is drawn, from the first. */
const people = largeCensus(10_000)
const withExits = (left: (row: number) => boolean) =>
  people
    .trimEnd()
    .split('\n')
    .map((line, rank) => `${line},${rank === 0 ? 'exit_date' : left(rank - 1) ? '2025-06-30' : ''}`)
    .join('\n')

const cases = {
  'a narrow tolerance': { expected: { turnover_ignored: 'noticed', cap_dropped: 'unaltered' } },
  'a tolerance that hides some mistakes': {
    golden: { rel: '10%', abs: 1000 },
    expected: { annual_read_as_monthly: 'noticed', mortality_ignored: 'unnoticed' },
    terms: { mortality: { table: 'cima-f', scale: 0.1 } },
  },
  'a category that nobody drawn is in': {
    census: people.replace('E7,CI,agent', 'E7,CI,cadre'),
    terms: { categories: { cadre: { retirement_age: 63 } } },
    expected: { categories_ignored: 'noticed' },
  },
  'someone outside it whom a mistake gets refused': {
    census: people.replace(/E7,.*/, 'E7,CI,agent,F,2000-01-01,2014-06-01,200000'),
    expected: { service_off_by_a_year: 'unnoticed' },
  },
  'only leavers drawn': { census: withExits((row) => row % 10 === 0), expected: { turnover_ignored: 'noticed' } },
}

it.each(Object.entries(cases))(
  'says of each mistake what valuing everyone says, with %s',
  async (_, { census = people, golden = { abs: 0.01 }, terms = {}, expected }) => {
    const corpus = corpusWith({ expect: { golden } }, { 'datasets/2025.csv': census, 'bases/2025.yaml': { ...basis, ...terms } })
    await approved(corpus, 'g')
    expect(await verdictOf(corpus)).toBe('passed')
    const noticings = async () => {
      const [scenario, reader] = opened(corpus)
      const found = {}
      for (const mistake of mistakes) found[mistake] = await tryMistake(scenario, reader, mistake)
      return found
    }
    vi.mocked(sample.isWorthSampling).mockReset()
    vi.mocked(sample.movesSample).mockClear()
    const sampled = await noticings()
    expect(sample.movesSample).toHaveBeenCalled()
    vi.mocked(sample.isWorthSampling).mockReturnValue(false)
    expect(sampled).toEqual(await noticings())
    expect(sampled).toMatchObject(expected)
  },
)

it('is not trusted where a salary outside it might overflow, as a workbook’s can', async () => {
  const [scenario, reader] = opened(corpusWith({}, { 'datasets/2025.csv': people }))
  const { calculation } = await prepare(scenario, reader)
  const moves = (id) => sample.movesSample(id, reader, calculation, plant.annual_read_as_monthly, { abs: 0.01 })
  expect(moves('ordinary')).toBe(true)
  calculation.inputs.census.monthlySalary[7] = 1e306
  expect(moves('absurd')).toBe(false)
})
