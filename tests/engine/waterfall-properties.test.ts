import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { waterfall } from '../../src/engine/index.ts'
import { waterfallLines } from '../../src/model/results/result.ts'
import { anyBasis, anyPeople, anyPlan, draws, expectClose, termsFor } from './arbitraries.ts'
import { employee, raised, yearEnd, type Row } from './builders.ts'
import { valueDirectly } from './reference.ts'

const fates = ['stays', 'leaves', 'enters', 'transfers', 'transfers afresh', 'is rehired'] as const
const anyTerms = fc.record({
  basis: anyBasis,
  plan: anyPlan,
  entities: fc.record({ SN: fc.record({ basis: anyBasis, plan: anyPlan }) }),
})

/** A year in the life of a group. Two people never move, so that the general terms and Senegal's both count. */
const anyYear = (most: number) =>
  fc
    .record({
      rows: anyPeople(most),
      drawn: fc.array(fc.constantFrom(...fates), { minLength: most, maxLength: most }),
      opening: anyTerms,
      closing: anyTerms,
    })
    .map(({ rows, drawn, opening, closing }) => {
      const anchors = ['CI', 'SN'].map((entity) => ({ ...rows[0], id: entity, entity }))
      const people = [...rows, ...anchors].map((row, rank) => {
        const fate = rank < rows.length ? drawn[rank] : 'stays'
        const after: Row = { ...row, monthly_salary: Number(row.monthly_salary) * 1.04 }
        if (fate.startsWith('transfers')) after.entity = row.entity === 'SN' ? 'CI' : 'SN'
        if (['enters', 'transfers afresh', 'is rehired'].includes(fate)) after.hire_date = '2025-07-15'
        const kind = fate.startsWith('transfers') ? 'transfer' : 'withdrawal'
        const moves = ['stays', 'enters'].includes(fate)
          ? []
          : [{ id: row.id, date: '2025-07-01', kind, paid: 100 * rank, portable: String(fate === 'transfers') }]
        return { fate, before: fate === 'enters' ? [] : [row], after: fate === 'leaves' ? [] : [after], moves }
      })
      return { people, opening, closing }
    })

function run({ people, opening, closing }, change = (rows: Row[]) => rows) {
  const [before, after, movements] = ['before', 'after', 'moves'].map((part) => change(people.flatMap((one) => one[part])))
  return waterfall(yearEnd(before, after, { opening, closing, movements }))
}

function linesDirectly({ fate, before: [before], after: [after], moves }, { people, opening, closing }) {
  const terms = (given, entity, row) => {
    const { basis, plan } = given.entities[entity] ?? given
    return [termsFor(basis, row), termsFor(plan, row)]
  }
  const lines: Record<string, number> = {}
  const keeps = fate === 'stays' || fate === 'transfers'
  let expected = 0
  if (before) {
    const [basis, plan] = terms(opening, before.entity, before)
    const { dbo, service_cost, interest_cost } = valueDirectly(before, '2024-12-31', basis, plan).figures
    const paid = (moves[0]?.paid ?? 0) * (1 + basis.charges)
    expected = dbo + service_cost + interest_cost - paid
    Object.assign(lines, {
      opening: dbo,
      service_cost,
      interest_cost,
      benefits_paid: -paid,
      experience_leavers: keeps ? 0 : -expected,
    })
  }
  if (!after) return lines
  const origin = keeps ? before.entity : after.entity
  const existed = people.some((one) => one.before[0]?.entity === origin)
  const [oldBasis, oldPlan] = terms(existed ? opening : closing, origin, after)
  const [basis, plan] = terms(closing, after.entity, after)
  const { mortality, turnover, retirement_age, age_rounding, service_rounding } = basis
  const demographic = { ...oldBasis, mortality, turnover, retirement_age, age_rounding, service_rounding }
  const value = (assumptions, rules) => valueDirectly(after, '2025-12-31', assumptions, rules).figures.dbo
  const [A, D, F, C] = [value(oldBasis, oldPlan), value(demographic, oldPlan), value(basis, oldPlan), value(basis, plan)]
  if (fate === 'transfers') Object.assign(lines, { transfers_out: -A, transfers_in: A })
  return {
    ...lines,
    ...(keeps ? { experience_stayers: A - expected } : { new_entrants: A }),
    demographic: D - A,
    financial: F - D,
    past_service_cost: C - F,
    closing: C,
  }
}

const largest = (lines: object) => Math.max(...Object.values(lines).map(Math.abs))

describe('whatever happens in a year', () => {
  it('each employee’s lines are those of a direct implementation', () => {
    fc.assert(
      fc.property(anyYear(4), (year) => {
        const result = run(year)
        for (const one of year.people) {
          const expected = linesDirectly(one, year)
          const actual = employee(result, String((one.before[0] ?? one.after[0]).id))
          for (const line of waterfallLines.slice(0, -2))
            expectClose(actual[line], expected[line] ?? 0, 1e5 + largest(expected), line)
        }
      }),
      draws(30),
    )
  })

  it('transfers net to zero, employees add up to the totals, and headcounts reconcile', () => {
    fc.assert(
      fc.property(anyYear(25), (year) => {
        const result = run(year)
        const { totals, periods } = result.output!.figures
        expectClose(totals.transfers_in + totals.transfers_out, 0, totals.transfers_in)
        const rows = result.output!.employees.ids.map((id) => employee(result, id))
        for (const line of waterfallLines) {
          const added = rows.reduce((sum, row) => sum + row[line], 0)
          expectClose(added, totals[line], largest(totals), line)
        }
        for (const count of [periods[0].totals, ...Object.values(periods[0].entities)]) {
          expect(count.opening + count.hires - count.exits + count.transfers_in - count.transfers_out).toBe(count.closing)
        }
      }),
      draws(60),
    )
  })

  it('the order of rows changes nothing', () => {
    fc.assert(
      fc.property(anyYear(15), (year) => {
        const [forwards, backwards] = [run(year), run(year, (rows) => rows.toReversed())]
        for (const id of forwards.output!.employees.ids) expect(employee(backwards, id)).toEqual(employee(forwards, id))
        expect(JSON.stringify(backwards.output!.figures.periods)).toBe(JSON.stringify(forwards.output!.figures.periods))
        expect(raised(backwards)).toEqual(raised(forwards))
      }),
      draws(40),
    )
  })

  it('unchanged terms give no demographic or financial line, and no past service cost', () => {
    fc.assert(
      fc.property(anyYear(15), ({ people, opening: { basis, plan } }) => {
        const { totals } = run({ people, opening: { basis, plan }, closing: structuredClone({ basis, plan }) }).output!.figures
        expect(totals).toMatchObject({ demographic: 0, financial: 0, past_service_cost: 0 })
      }),
      draws(40),
    )
  })

  it('doubling salaries and payments doubles every amount', () => {
    const double = (rows: Row[]) =>
      rows.map((row) =>
        'paid' in row ? { ...row, paid: 2 * Number(row.paid) } : { ...row, monthly_salary: 2 * Number(row.monthly_salary) },
      )
    fc.assert(
      fc.property(anyYear(15), (year) => {
        const [once, twice] = [run(year), run(year, double)].map((result) => result.output!.figures.totals)
        for (const line of waterfallLines) expectClose(twice[line], 2 * once[line], largest(once), line)
      }),
      draws(40),
    )
  })
})
