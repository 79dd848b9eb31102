import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { dbo, trace, years } from '../../src/engine/index.ts'
import { parseDay } from '../../src/model/day.ts'
import { dboFields } from '../../src/model/results/result.ts'
import { monthsOfSalary } from '../../src/model/terms/scale.ts'
import type { Assumptions } from '../../src/model/terms/terms.ts'
import { anyBasis, anyBenefit, anyCounting, anyDay, anyPeople, anyPlan, draws, expectClose, termsFor } from './arbitraries.ts'
import { employee, photo, type Row } from './builders.ts'
import { benefitMonths, valueDirectly, yearsBetween } from './reference.ts'

const anyValuation = (most: number) =>
  fc.record({ rows: anyPeople(most), date: anyDay(2024, 2025), basis: anyBasis, plan: anyPlan })
const inputsOf = ({ rows, date, basis, plan }, sensitivities = false) => ({ ...photo(rows, date), basis, plan, sensitivities })

/** Applies a change to every number that is a rate, or a table's shift. */
function changed(value, change, key = null) {
  if (typeof value === 'number') return change(value, key)
  if (typeof value !== 'object' || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, changed(inner, change, name)]))
}

const shocks: Record<string, [keyof Assumptions, (sign: number) => (value: number, key: string) => number]> = {
  discount: ['discount', (sign) => (rate) => rate + sign * 0.005],
  salary: ['salary_growth', (sign) => (rate) => rate + sign * 0.005],
  turnover: ['turnover', (sign) => (rate) => Math.min(1, rate * (sign > 0 ? 1.1 : 0.9))],
  mortality: ['mortality', (sign) => (value, key) => (key === 'shift' ? value + sign : value)],
  retirement: ['retirement_age', (sign) => (age) => age + sign],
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

  it('gives every figure of every employee, and the cash flows', () => {
    fc.assert(
      fc.property(anyValuation(6), (drawn) => {
        const result = dbo(inputsOf(drawn))
        const flows: number[] = []
        for (const row of drawn.rows) {
          const expected = valueDirectly(row, drawn.date, termsFor(drawn.basis, row), termsFor(drawn.plan, row))
          const actual = employee(result, String(row.id))
          for (const field of ['age', 'service']) expectClose(actual[field], expected.figures[field], 0, field)
          for (const field of dboFields.filter((name) => name !== 'duration')) {
            expectClose(actual[field], expected.figures[field], expected.figures.pvfb, field)
          }
          expectClose(
            actual.duration * actual.dbo,
            expected.figures.duration * expected.figures.dbo,
            50 * actual.pvfb,
            'duration',
          )
          expected.flows.forEach((flow, year) => (flows[year] = (flows[year] ?? 0) + flow))
        }
        const { cash_flows } = result.output!.figures
        expect(cash_flows).toHaveLength(flows.length)
        flows.forEach((flow, year) => expectClose(cash_flows[year], flow))
      }),
      draws(250),
    )
  })

  it('gives each sensitivity as a plain valuation with that one change', () => {
    fc.assert(
      fc.property(anyValuation(8), (valuation) => {
        // People born on one day are valued together.
        const twins = valuation.rows.map((row, index) => ({
          ...row,
          id: `T${index}`,
          sex: index % 2 ? row.sex : 'F',
          hire_date: '2023-12-31',
          monthly_salary: 700,
        }))
        const drawn = { ...valuation, rows: [...valuation.rows, ...twins] }
        const { sensitivities, totals } = dbo(inputsOf(drawn, true)).output!.figures
        expect(Object.keys(sensitivities!)).toHaveLength(10)
        for (const [name, { dbo: actual }] of Object.entries(sensitivities!)) {
          const [factor, way] = name.split('_')
          const [key, change] = shocks[factor]
          const shock = (terms) =>
            key in terms ? { ...terms, [key]: changed(terms[key], change(way === 'up' ? 1 : -1)) } : terms
          const basis = { ...shock(drawn.basis), categories: { cadre: shock(drawn.basis.categories!.cadre) } }
          const expected = dbo(inputsOf({ ...drawn, basis })).output!.figures.totals.dbo
          expectClose(actual, expected, expected + totals.dbo, name)
        }
      }),
      draws(60),
    )
  })
})

describe('whatever the basis and plan', () => {
  it('traces the very figures of the totals, with factors that multiply out', () => {
    fc.assert(
      fc.property(anyValuation(3), (drawn) => {
        const inputs = inputsOf(drawn)
        const id = String(drawn.rows.at(-1)!.id)
        const { totals, exits, steps, assumptions, monthlySalary, service } = trace(inputs, id)!
        expect(employee(dbo(inputs), id)).toMatchObject(totals)
        for (const exit of exits) {
          const { probability, months, growth, payment, discountRate, t, vestingService: m } = exit
          expectClose(payment, probability * months * monthlySalary * growth * (1 + assumptions.charges))
          expectClose(exit.presentValue, payment * (1 + discountRate) ** -t)
          expectClose(exit.dbo, exit.presentValue * exit.share)
          if (exit.attribution === 'first-years' && m > 1e-6) expectClose(exit.share, Math.min(1, service / m))
          if (exit.step !== null) expectClose(exit.age, (steps[exit.step].from + steps[exit.step].to) / 2)
        }
        const listed = exits.reduce((sum, exit) => sum + exit.dbo, 0)
        expectClose(listed, totals.dbo)
      }),
      draws(150),
    )
  })

  it('gives an employee the same figures to the last bit, alone or among others in any order', () => {
    fc.assert(
      fc.property(anyValuation(40), (drawn) => {
        // One birthday for all, so that they share whatever is tabulated.
        const rows: Row[] = drawn.rows.map((row) => ({ ...row, birth_date: `${String(row.birth_date).slice(0, 4)}-03-17` }))
        const [forwards, backwards, alone] = [rows, rows.toReversed(), rows.slice(-1)].map((some) =>
          dbo(inputsOf({ ...drawn, rows: some })),
        )
        for (const { id } of rows) expect(employee(backwards, String(id))).toEqual(employee(forwards, String(id)))
        const last = String(rows.at(-1)!.id)
        expect(employee(alone, last)).toEqual(employee(forwards, last))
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
