import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { dbo, trace, years } from '../../src/engine/index.ts'
import { parseDay } from '../../src/model/day.ts'
import { conventionKeys } from '../../src/model/terms/conventions.ts'
import { monthsOfSalary } from '../../src/model/terms/scale.ts'
import {
  anchorsOf,
  anyBenefit,
  anyCounting,
  anyDay,
  anyKind,
  anyPeople,
  anyStatedTerms,
  anyTerms,
  conventions,
  draws,
  expectClose,
  expectFigures,
  grid,
  termsFor,
} from './arbitraries.ts'
import { employee, photo, raised, type Row } from './builders.ts'
import { addUp, benefitMonths, defersVestedRight, valueDirectly, yearsBetween } from './reference.ts'

const anyDate = fc.oneof(anyDay(2024, 2025), fc.constant('2025-12-31'))
const anyValuation = (most: number) =>
  fc.record({ rows: anyPeople(most).map((rows) => [...anchorsOf(rows), ...rows]), date: anyDate, terms: anyKind.chain(anyTerms) })
const inputsOf = ({ rows, date, terms }, sensitivities: boolean | object = false) => ({
  ...photo(rows, date),
  ...terms,
  sensitivities,
})

function directly({ date, terms }, row: Row, { later = 0, change = (_basis) => ({}) } = {}) {
  const { basis, plan, exchange } = termsFor(terms, row)
  return valueDirectly(row, date, { ...basis, ...change(basis) }, plan, { exchange, later })
}

/** Applies a change to every number that is not in a list. */
function changed(value, change, key = null) {
  if (typeof value === 'number') return change(value, key)
  if (typeof value !== 'object' || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, changed(inner, change, name)]))
}

const usualSizes = { discount: 0.005, salary: 0.005, turnover: 0.1, mortality: 1, retirement: 1 }
const anySizes = fc.record(
  {
    discount: grid(0.0025, 0.02, 400),
    salary: grid(0.0025, 0.02, 400),
    turnover: grid(0.1, 1, 10),
    mortality: grid(1, 5, 1),
    retirement: grid(0.25, 3, 4),
  },
  { requiredKeys: [] },
)

const inKeys = (keys: string[], change) => ({
  change: (basis) => Object.fromEntries(keys.map((key) => [key, changed(basis[key], change)])),
})

const shocks = {
  discount: (size) => inKeys(['discount'], (rate) => rate + size),
  salary: (size) => inKeys(['salary_growth'], (rate) => rate + size),
  turnover: (size) => inKeys(['turnover', 'dismissal'], (rate) => Math.min(1, rate * (1 + size))),
  mortality: (size) => inKeys(['mortality'], (value, key) => (key === 'shift' ? value + size : value)),
  retirement: (size) => ({ later: size }),
}

describe('the engine against a direct implementation', () => {
  it('measures the years between two days', () => {
    fc.assert(
      fc.property(anyDay(1995, 2001), anyDay(2002, 2004), (from, to) => {
        expect(years(parseDay(from), parseDay(to))).toBe(yearsBetween(from, to))
      }),
      draws(3000),
    )
  })

  it('gives the months of any scale', () => {
    fc.assert(
      fc.property(anyBenefit, anyCounting, (scale, counting) => {
        for (let tick = 0; tick < 35 * 15; tick += 2) {
          expectClose(monthsOfSalary(scale, counting, tick / 15), benefitMonths(scale, counting, tick / 15))
        }
      }),
      draws(100),
    )
  })

  it('is tried on every option of every convention', () => {
    const declared = Object.entries(conventionKeys).filter(([key]) => !key.endsWith('_rounding'))
    expect(Object.fromEntries(declared.map(([key, { options }]) => [key, Object.keys(options)]))).toEqual(conventions)
  })

  it('gives every figure of every employee, entity and category, and the cash flows', () => {
    fc.assert(
      fc.property(anyValuation(6), (drawn) => {
        const result = dbo(inputsOf(drawn))
        const valued = drawn.rows.map((row) => ({ row, ...directly(drawn, row) }))
        for (const { row, figures } of valued)
          expectFigures(employee(result, String(row.id)), figures, 1 + figures.pvfb, String(row.id))
        const { totals, entities, categories, cash_flows } = result.output!.figures
        const { flows, totals: expected } = addUp(valued)
        expectFigures(totals, expected, 1 + expected.pvfb)
        for (const [field, groups] of Object.entries({ entity: entities, category: categories })) {
          expect(Object.keys(groups).toSorted()).toEqual([...new Set(drawn.rows.map((row) => row[field]))].toSorted())
          for (const [name, actual] of Object.entries(groups)) {
            expectFigures(actual, addUp(valued.filter(({ row }) => row[field] === name)).totals, 1 + expected.pvfb, name)
          }
        }
        expect(cash_flows).toHaveLength(flows.length)
        flows.forEach((flow, year) => expectClose(cash_flows[year], flow, 1 + flow, `year ${year}`))
      }),
      draws(200),
    )
  })

  it('gives each sensitivity, of the usual size or a chosen one', () => {
    fc.assert(
      fc.property(anyValuation(3), fc.oneof(fc.constant(true), anySizes), (drawn, sizes) => {
        const { sensitivities, totals } = dbo(inputsOf(drawn, sizes)).output!.figures
        expect(Object.keys(sensitivities!)).toHaveLength(10)
        for (const [name, actual] of Object.entries(sensitivities!)) {
          const [factor, way] = name.split('_')
          const shock = shocks[factor]((way === 'up' ? 1 : -1) * (sizes[factor] ?? usualSizes[factor]))
          const expected = addUp(drawn.rows.map((row) => directly(drawn, row, shock))).totals
          expectClose(actual.dbo, expected.dbo, 1 + expected.pvfb + totals.dbo, name)
          expect(actual.size).toBe(sizes[factor])
        }
      }),
      draws(40),
    )
  })

  it('traces each payment, and the very figures of the totals', () => {
    fc.assert(
      fc.property(anyValuation(2), (drawn) => {
        const [inputs, row] = [inputsOf(drawn), drawn.rows.at(-1)!]
        const { totals, exits } = trace(inputs, String(row.id))!
        expect(employee(dbo(inputs), String(row.id))).toMatchObject(totals)
        const { exits: expected, figures } = directly(drawn, row)
        const paying = expected.filter(({ payment }) => payment > 1e-6)
        for (const { cause, due: _due, presentValue, dbo: earned, serviceCost, interestCost, ...factors } of paying) {
          const actual = exits.find(
            (exit) =>
              exit.cause === cause && Math.abs(exit.t - factors.t) < 1e-8 && Math.abs(exit.months - factors.months) < 1e-7,
          )!
          for (const [name, value] of Object.entries(factors)) expectClose(actual[name], value, 1 + value, `${cause} ${name}`)
          expectFigures(actual, { presentValue, dbo: earned, serviceCost, interestCost }, 1 + figures.pvfb, cause)
        }
        expectClose(
          exits.reduce((listed, exit) => listed + exit.dbo, 0),
          totals.dbo,
        )
      }),
      draws(120),
    )
  })

  it('refuses a plan exactly where it defers a vested right', () => {
    // A ceiling on the benefit also moves `m`, and has its own cases in edges.test.ts.
    const inMonths = (terms) => changed(terms, (value, key) => (key === 'max_amount' ? undefined : value))
    fc.assert(
      fc.property(anyPeople(3), anyDate, anyStatedTerms('benefits').map(inMonths), (rows, date, terms) => {
        const defers = rows.some((row) => defersVestedRight(row, date, termsFor(terms, row).basis, termsFor(terms, row).plan))
        const found = raised(dbo(inputsOf({ rows, date, terms }))).filter((code) => code.startsWith('vested_right_deferred'))
        expect(found).toHaveLength(Number(defers))
      }),
      draws(300),
    )
  })
})

describe('whatever the basis and plan', () => {
  it('gives an employee the same figures to the last bit, alone or in a crowd of their age in any order', () => {
    fc.assert(
      fc.property(anyPeople(30), anyDate, anyKind.chain(anyTerms), (people, date, { basis, plan }) => {
        // Two years of birth for all, each on their own birthday, so that they share whatever is tabulated.
        const [first] = people
        const rows = people.map((row, rank) => ({
          ...row,
          birth_date: `${parseInt(String(first.birth_date)) - (rank % 2)}${String(row.birth_date).slice(4).replace('02-29', '02-28')}`,
          hire_date: row.hire_date! < first.hire_date! ? first.hire_date : row.hire_date,
          retirement_age: row.retirement_age && 68 + (rank % 3),
        }))
        const valued = (some: Row[]) => dbo(inputsOf({ rows: some, date, terms: { basis, plan } }))
        const [forwards, backwards] = [valued(rows), valued(rows.toReversed())]
        for (const row of rows) {
          const alone = employee(valued([row]), String(row.id))
          for (const crowd of [forwards, backwards]) expect(employee(crowd, String(row.id))).toEqual(alone)
        }
        expect(Object.keys(backwards.output!.figures.entities)).toEqual(Object.keys(forwards.output!.figures.entities))
      }),
      draws(60),
    )
  })

  it('leaves its inputs as they were, and gives the same result from a census that it has seen', () => {
    fc.assert(
      fc.property(anyValuation(10), (drawn) => {
        const inputs = inputsOf(drawn, true)
        const untouched = structuredClone(inputs)
        dbo({ ...inputs, date: 20260630 })
        dbo(inputs)
        expect(dbo(inputs)).toEqual(dbo(structuredClone(untouched)))
        expect(inputs).toEqual(untouched)
      }),
      draws(15),
    )
  })
})
