import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { waterfall } from '../../src/engine/index.ts'
import { parseDay } from '../../src/model/day.ts'
import { waterfallLines } from '../../src/model/results/result.ts'
import { anchorsOf, anyKind, anyPeople, anyTerms, draws, expectClose, expectFigures, grid, termsFor } from './arbitraries.ts'
import { employee, raised, yearEnd, type Row } from './builders.ts'
import { assetLines, bookings, experienceOf, isPlans, nextYear, totalOf, type Career, type Year } from './waterfall-reference.ts'

const afresh = { hire_date: '2025-07-15', retirement_age: '', retirement_date: '' }
const elsewhere = (row: Row) => ({ entity: row.entity === 'SN' ? 'CI' : 'SN' })
const leaves = (kind: string) => (row: Row) => ({ before: row, move: { kind } })

/** Each takes a row at the opening and at the closing. */
const fates: Record<string, (before: Row, after: Row) => Partial<Career>> = {
  stays: (before, after) => ({ before, after, keeps: true }),
  'changes category': (before, after) => ({ before, after: { ...after, category: 'cadre' }, keeps: true }),
  'gets an award': (before, after) => ({ before, after, keeps: true, move: { kind: 'award' } }),
  ...Object.fromEntries(['withdrawal', 'death', 'retirement', 'curtailment', 'disposal'].map((kind) => [kind, leaves(kind)])),
  enters: (_before, after) => ({ after: { ...after, ...afresh } }),
  'is acquired': (_before, after) => ({ after, move: { kind: 'acquisition', paid: '' } }),
  transfers: (before, after) => ({
    before,
    after: { ...after, ...elsewhere(before) },
    keeps: true,
    move: { kind: 'transfer', portable: 'true' },
  }),
  'transfers afresh': (before, after) => ({
    before,
    after: { ...after, ...afresh, ...elsewhere(before) },
    move: { kind: 'transfer', portable: 'false' },
  }),
  'is rehired': (before, after) => ({ before, after: { ...after, ...afresh }, move: { kind: 'withdrawal' } }),
}

const amount = grid(0, 30_000, 0.01)
const anyFund = fc.record({ opening: amount, contributions: amount, benefits_paid: amount, closing: amount })
const anyEvent = fc.record({
  fate: fc.noBias(fc.constantFrom(...Object.keys(fates))),
  date: fc.constantFrom('2025-01-01', '2025-03-31', '2025-07-01'),
  raise: grid(0.95, 1.1, 100),
})

/** A year in the life of a group. Two people never move, so that the general terms and Senegal's both count. */
const anyYear = (most: number): fc.Arbitrary<Year> =>
  fc
    .record({
      rows: anyPeople(most),
      events: fc.array(anyEvent, { minLength: most, maxLength: most }),
      terms: anyKind.chain((kind) => fc.record({ opening: anyTerms(kind), closing: anyTerms(kind) })),
      date: fc.constantFrom('2025-12-31', '2025-09-30', '2026-06-15'),
      classify: fc.record(
        { attribution: fc.constantFrom('method', 'plan'), retirement_age: fc.constantFrom('demographic', 'plan') },
        { requiredKeys: [] },
      ),
      other_payments: fc.constantFrom('excluded', 'benefits'),
      assets: fc.oneof(fc.constant(undefined), fc.record({ SN: anyFund, CI: anyFund }, { requiredKeys: ['SN'] })),
    })
    .map(({ rows, events, terms, ...rest }) => {
      const careers = [...rows, ...anchorsOf(rows)].map((row, rank): Career => {
        const { fate, date, raise } = rank < rows.length ? events[rank] : { ...events[0], fate: 'stays' }
        const { move, ...career } = fates[fate](row, { ...row, monthly_salary: Number(row.monthly_salary) * raise })
        return {
          id: String(row.id),
          keeps: false,
          ...career,
          move: move && { id: row.id, date, paid: 100 * (rank + 1), ...move },
        }
      })
      return { careers, ...terms, ...rest }
    })

function run({ careers, date, ...given }: Year, change = (rows: Row[]) => rows) {
  const [before, after, movements] = ['before', 'after', 'move'].map((part) =>
    change(careers.flatMap((career) => career[part] ?? [])),
  )
  const inputs = yearEnd(before, after, { ...given, movements })
  return waterfall({ ...inputs, closing: { ...inputs.closing, date: parseDay(date) } })
}

const largest = (lines: object) => 1e4 + Math.max(...Object.values(lines).map(Math.abs))
const expectLines = (actual, expected, label = '') => expectFigures(actual, expected, 10 * largest(expected), label)

describe('the waterfall against a direct implementation', () => {
  it('gives every line of each employee, each entity and the group, with plan assets', () => {
    fc.assert(
      fc.property(anyYear(4), (year) => {
        const result = run(year)
        const { totals, entities } = result.output!.figures
        const booked = year.careers.flatMap((career) => {
          const own = bookings(year, career)
          expectLines(
            employee(result, career.id),
            totalOf(
              year,
              own.map(([, lines]) => lines),
            ),
            career.id,
          )
          return own
        })
        const names = [...new Set(booked.map(([entity]) => entity))]
        expect(Object.keys(entities).toSorted()).toEqual(names.toSorted())
        if (year.assets) for (const name of names) booked.push([name, assetLines(year, name)])
        const linesOf = (name?: string) => booked.filter(([entity]) => !name || entity === name).map(([, lines]) => lines)
        for (const name of names) expectLines(entities[name], totalOf(year, linesOf(name)), name)
        const expected = totalOf(year, linesOf())
        expectLines(totals, expected)
        expect(Object.keys(totals).toSorted()).toEqual(Object.keys(expected).toSorted())
      }),
      draws(70),
    )
  })

  it('gives next year’s forecast, and the payments by maturity', () => {
    fc.assert(
      fc.property(anyYear(3), (year) => {
        const { figures } = run(year).output!
        for (const [group, expected] of Object.entries(nextYear(year))) {
          expect(Object.keys(figures[group]).toSorted()).toEqual(Object.keys(expected).toSorted())
          expectLines(figures[group], expected, group)
        }
      }),
      draws(40),
    )
  })

  it('sets what happened against what was expected, by age band', () => {
    fc.assert(
      fc.property(anyYear(8), (year) => {
        const { totals, by_age: bands } = run(year).output!.figures.experience
        expectFigures(totals, experienceOf(year), 1)
        for (const [band, actual] of Object.entries(bands)) expectFigures(actual, experienceOf(year, Number(band)), 1, band)
        expect(Object.values(bands).reduce((count, { headcount }) => count + headcount, 0)).toBe(totals.headcount)
      }),
      draws(60),
    )
  })

  it('refuses each payment that the plan does not make, until told where it goes', () => {
    fc.assert(
      fc.property(anyYear(8), (year) => {
        const outside = year.careers.filter(
          ({ before, move }) => before && move && !isPlans(termsFor(year.opening, before).plan, move.kind),
        )
        const found = raised(run({ ...year, other_payments: undefined })).filter((code) =>
          code.startsWith('payment_outside_plan'),
        )
        expect(found).toEqual(outside.map(({ id }) => `payment_outside_plan ${id}`).toSorted())
      }),
      draws(40),
    )
  })
})

describe('whatever happens in a year', () => {
  it('transfers net to zero, employees add up to the totals, and headcounts reconcile', () => {
    fc.assert(
      fc.property(anyYear(25), (year) => {
        const result = run({ ...year, assets: undefined })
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
      draws(40),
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
      draws(30),
    )
  })

  it('unchanged terms give no change of method, assumption or plan', () => {
    fc.assert(
      fc.property(anyYear(15), (year) => {
        const { basis, plan } = year.opening
        // A sum of money that was expected to rise, and did not, is an amendment.
        const opening = {
          plan,
          basis: { ...basis!, indexation: 0, categories: { cadre: { ...basis!.categories!.cadre, indexation: 0 } } },
        }
        const { totals } = run({ ...year, opening, closing: structuredClone(opening) }).output!.figures
        expect(totals).toMatchObject({ method_change: 0, demographic: 0, financial: 0, past_service_cost: 0 })
      }),
      draws(30),
    )
  })

  it('doubling every exchange rate doubles every amount', () => {
    const converted = (terms, rate: number) => ({
      ...terms,
      entities: { CI: { exchange_rate: rate }, SN: { ...terms.entities.SN, exchange_rate: 1.25 * rate } },
    })
    const inCI = (rows: Row[]) => rows.map((row) => (row.entity === 'CM' ? { ...row, entity: 'CI' } : row))
    fc.assert(
      fc.property(anyYear(15), (year) => {
        const [once, twice] = [1, 2].map(
          (rate) =>
            run({ ...year, opening: converted(year.opening, rate), closing: converted(year.closing, rate) }, inCI).output!.figures
              .totals,
        )
        for (const line of Object.keys(once)) expectClose(twice[line], 2 * once[line], largest(once), line)
      }),
      draws(30),
    )
  })
})
