import { describe, expect, it } from 'vitest'
import { dbo, waterfall } from '../../src/engine/index.ts'
import { SLICE_ROWS } from '../../src/engine/valuation/sharing/slices.ts'
import { Helper, spreadOver } from '../../src/runner/threads/helpers.ts'
import { basis, employee, lifeTable, person, photo, plan, valuing } from '../engine/builders.ts'

const script = new URL('../../out/cli/helper.js', import.meta.url)

/** Answers before this thread can do the work in its place. */
class Awaited extends Helper {
  answers = 0

  give(turn, work) {
    super.give(turn, work)
    for (const until = Date.now() + 60_000; turn.output === undefined && Date.now() < until;) this.collect()
    if (turn.output) this.answers++
  }
}

const day = (year, rank) => new Date(Date.UTC(year, 0, 1 + (rank % 366))).toISOString().slice(0, 10)

/** Two profiles of several slices each. One in five was born on 1 January, as where birthdays are unknown. */
const people = Array.from({ length: 3.3 * SLICE_ROWS }, (_, rank) =>
  person(`E${rank}`, {
    entity: rank % 3 === 0 ? 'SN' : 'CI',
    sex: rank % 7 < 3 ? 'M' : 'F',
    birth_date: day(1968 + (rank % 23), rank % 5 === 0 ? 0 : rank * 31),
    hire_date: day(2011 + (rank % 13), rank * 17),
    monthly_salary: 1000 + (rank % 997),
    retirement_age: rank % 11 === 0 ? 63 : '',
  }),
)
const scale = { bands: { 0: 0.3, 5: 0.35 }, attribution: 'prorata' }
const assumed = {
  discount: 0.05,
  salary_growth: 0.03,
  turnover: { by_service: { 0: 0.1, 5: 0.02 } },
  mortality: lifeTable(0, 110),
}
const terms = {
  basis: basis(assumed),
  plan: plan({ benefits: { retirement: scale, withdrawal: scale } }),
  entities: { SN: { basis: basis({ ...assumed, retirement_age: { census: true, otherwise: 62 } }), exchange_rate: 1.5 } },
}
const inputs = valuing(people, { ...terms, sensitivities: true })
const alone = dbo(inputs)

/** Comparing so many figures one by one is slow. */
const bitsOf = ({ output: { figures, employees } }) => ({
  figures,
  columns: Object.values(employees.columns).map(({ values }) =>
    values?.buffer ? Buffer.from(values.buffer).toString('base64') : values,
  ),
})

describe('a census of several slices', () => {
  it('gives each employee the figures that they have in a small census', () => {
    const some = people.filter((_, rank) => rank % 331 === 0 || rank === people.length - 1)
    const few = dbo(valuing(some, terms))
    expect(some.map(({ id }) => employee(alone, id))).toEqual(some.map(({ id }) => employee(few, id)))
  })

  it('adds up to its parts', () => {
    const parts = [0, 1, 2, 3].map((part) => {
      const rows = people.filter((_, rank) => rank % 4 === part)
      return dbo(valuing(rows, { ...terms, sensitivities: true })).output.figures
    })
    const listed = ({ cash_flows, sensitivities }) => [...Object.values(sensitivities).map((each) => each.dbo), ...cash_flows]
    const whole = listed(alone.output.figures)
    expect(whole).toHaveLength(Math.max(...parts.map((part) => listed(part).length)))
    whole.forEach((figure, rank) => {
      expect(parts.reduce((sum, part) => sum + (listed(part)[rank] ?? 0), 0) / figure).toBeCloseTo(1, 11)
    })
  })
})

describe('the figures are those of one thread, to the last bit', () => {
  it('where a helper values every slice', () => {
    const helper = new Awaited(script)
    expect(bitsOf(dbo(inputs, spreadOver([helper])))).toEqual(bitsOf(alone))
    expect(helper.answers).toBe(10)
  })

  it('with three helpers, whose late answers to one valuation come in during the next', () => {
    const spread = spreadOver([new Helper(script), new Helper(script), new Helper(script)])
    for (const rows of [people, people.slice(SLICE_ROWS), people]) {
      const each = valuing(rows, { ...terms, sensitivities: true })
      expect(bitsOf(dbo(each, spread))).toEqual(bitsOf(dbo(each)))
    }
  })

  it('with a helper that dies', () => {
    const dying = new Helper(new URL('data:text/javascript,throw new Error()'))
    expect(bitsOf(dbo(inputs, spreadOver([dying])))).toEqual(bitsOf(alone))
  })

  it('in a waterfall', () => {
    const year = {
      opening: { ...photo(people, '2024-12-31'), ...terms },
      closing: { ...photo(people, '2025-12-31'), ...terms, basis: basis({ ...assumed, discount: 0.04 }) },
    }
    const helper = new Awaited(script)
    expect(bitsOf(waterfall(year, spreadOver([helper])))).toEqual(bitsOf(waterfall(year)))
    expect(helper.answers).toBeGreaterThan(10)
  })
})
