/** Where the checks of a plan, a retirement, a payment or a fund start and stop, and the errors of terms that lack a part. */
import { describe, expect, it } from 'vitest'
import { dbo, waterfall } from '../../src/engine/index.ts'
import { basis, employee, faultOf, person, plan, raised, valuing, yearEnd, type Row } from './builders.ts'

const [A, B] = [person('A'), person('B', { sex: 'M' })]
const benefit = (more = {}) => ({ bands: { 0: 1 }, attribution: 'prorata' as const, ...more })
const paying = (benefits, rules = {}) => plan({ benefits, ...rules })
const awards = { service: 'exact' as const, awards: { at: { 25: 1 } } }
const byCensus = basis({ retirement_age: { census: true, otherwise: 60 } })
const fund = (opening: number, closing: number) => ({ opening, contributions: 0, benefits_paid: 0, closing })

describe('a retirement that the census states', () => {
  it.each<[Row, string[]]>([
    [{ retirement_date: '2005-12-30' }, ['implausible_retirement A']],
    [{ retirement_date: '2005-12-31' }, []],
    [{ retirement_date: '2075-12-31' }, []],
    [{ retirement_date: '2076-01-01' }, ['implausible_retirement A']],
    [{ retirement_age: 30 }, ['past_retirement_age A']],
    [{ retirement_age: 100.1 }, ['implausible_retirement A']],
    [{ retirement_age: 20, retirement_date: '2030-12-31' }, []],
  ])('as %j raises %j', (stated, anomalies) => {
    expect(raised(dbo(valuing([person('A', stated)], { basis: byCensus })))).toEqual(anomalies)
  })

  it.each([{}, { day_count: 'days-365' }, { day_count: 'calendar-years' }, { age_rounding: 'nearest' }] as const)(
    'may be the 100th birthday, and no later, under %j',
    (conventions) => {
      const retiring = (retirement_date) =>
        valuing([person('A', { birth_date: '1976-02-15', retirement_date })], { basis: { ...byCensus, ...conventions } })
      expect(raised(dbo(retiring('2076-02-15')))).toEqual([])
      expect(raised(dbo(retiring('2076-02-16')))).toEqual(['implausible_retirement A'])
    },
  )

  it('is not looked at unless the basis asks', () => {
    expect(raised(dbo(valuing([person('A', { retirement_age: 20 })])))).toEqual([])
  })
})

// A and B have 20 years of service, and retire with 30.
describe('a vested right', () => {
  const last = (cap: number) => benefit({ max_months: cap, attribution: 'ifric-2021' })

  it.each([
    ['is deferred by one unearning year', { retirement: last(29), withdrawal: benefit() }, 1],
    ['is not deferred by less than a year', { retirement: last(29.1), withdrawal: benefit() }, 0],
    ['is covered where past service has earned as much', { retirement: last(15), withdrawal: benefit({ max_months: 5 }) }, 0],
    ['is deferred once it is worth more', { retirement: last(15), withdrawal: benefit({ max_months: 5.1 }) }, 1],
    ['does not exist before the minimum service', { retirement: last(15), withdrawal: benefit({ min_service: 21 }) }, 0],
    ['is not made by a benefit on death', { retirement: last(15), death: benefit() }, 0],
    ['is deferred by the benefit on withdrawal itself', { withdrawal: last(15) }, 1],
    ['is reported once for two benefits', { retirement: last(15), withdrawal: last(15) }, 1],
  ])('%s', (_title, benefits, count) => {
    expect(dbo(valuing([A, B], { plan: paying(benefits) })).anomalies).toMatchObject(
      Array(count).fill({ code: 'vested_right_deferred' }),
    )
  })

  // On 1,000 a month. Past service has earned a third of 15 months on retirement, or a sixth of 12.
  it.each([
    ['15 small sums', { unit: 100 }, { max_months: 1 }, [{ vested: 1, earned: expect.closeTo(0.5) }]],
    ['15 months', {}, { unit: 100 }, []],
    ['15 months', {}, { max_amount: 4000 }, []],
    ['15 months', {}, { max_amount: 6000 }, [{ vested: 6, earned: expect.closeTo(5) }]],
    ['a ceiling of 12 months', { max_amount: 12_000 }, { max_months: 2.2 }, [{ vested: 2.2, earned: expect.closeTo(2) }]],
  ])('is weighed in money: %s, %j, against %j', (_title, retirement, withdrawal, found) => {
    const benefits = { retirement: { ...last(15), ...retirement }, withdrawal: benefit(withdrawal) }
    const { anomalies } = dbo(valuing([A], { basis: basis({ indexation: 0 }), plan: paying(benefits) }))
    expect(anomalies.map(({ details }) => details)).toMatchObject(found)
  })

  it('is reported once for each plan, whatever the entities and dates that share it', () => {
    const [general, own] = [15, 16].map((cap) => paying({ withdrawal: last(cap) }))
    const rows = [A, { ...B, entity: 'SN' }, person('C', { entity: 'CM' })]
    const result = waterfall(yearEnd(rows, rows, { opening: { plan: general, entities: { CM: { plan: own } } } }))
    expect(raised(result)).toEqual([expect.stringMatching(/^vested_right_deferred [AB]/), 'vested_right_deferred C'])
  })
})

it.each([
  [{ bands: { 0: 0.4, 5: 0.45, 10: 0.51 } }, ['back_loaded']],
  [{ bands: { 0: 0, 5: 0.1 } }, ['back_loaded']],
  [{ bands: { 0: 1, 5: 0.5 }, min_service: 3 }, []],
  [{ bands: { 0: 0.4, 10: 1 }, max_months: 4 }, []],
  [{ bands: { 0: 0.4, 10: 1 }, attribution: 'prorata' }, []],
])('the formula of %j raises %j', (scale, anomalies) => {
  expect(raised(dbo(valuing([A], { plan: paying({ retirement: benefit({ attribution: 'formula', ...scale }) }) })))).toEqual(
    anomalies,
  )
})

describe('a payment outside the plan', () => {
  const paid = (move: Row, given = {}) =>
    waterfall(
      yearEnd([A, B], [A], { movements: [{ id: 'B', date: '2025-06-30', kind: 'withdrawal', paid: 100, ...move }], ...given }),
    )

  it('is judged on the opening plan', () => {
    const wider = { plan: paying({ retirement: benefit(), withdrawal: benefit() }) }
    expect(raised(paid({}, { closing: wider }))).toEqual(['payment_outside_plan B'])
    expect(raised(paid({}, { opening: wider, closing: { plan: plan() } }))).toEqual([])
  })

  it('keeps its own charges when it is set aside', () => {
    const result = paid({ charges_paid: 7 }, { other_payments: 'excluded' })
    expect(employee(result, 'B')).toMatchObject({ paid_outside_plan: 107, experience_leavers: -20_000 })
    expect(result.output!.figures.classification).toEqual({ other_payments: 'excluded' })
  })
})

describe('a surplus', () => {
  const funded = (assets) => waterfall(yearEnd([A, { ...B, entity: 'SN' }], [A, { ...B, entity: 'SN' }], { assets }))

  it('counts at the opening too', () => {
    expect(funded({ CI: fund(19_001, 0) }).anomalies).toMatchObject([
      { code: 'surplus', details: { side: 'opening', surplus: 1 } },
    ])
  })

  it('is not offset by another entity’s deficit', () => {
    const result = funded({ ci: fund(0, 25_000) })
    expect(raised(result)).toEqual(['surplus'])
    expect(result.output!.figures.totals.net_closing).toBeCloseTo(15_000, 6)
  })
})

describe('terms that lack a part', () => {
  const faultWith = (terms, rows = [A]) => faultOf(() => dbo(valuing(rows, terms)))

  it.each([
    ['max_salary', { plan: paying({ retirement: benefit({ max_salary: 900 }) }) }],
    ['max_amount', { plan: paying({ death: benefit({ max_amount: 900 }) }) }],
    ['unit', { plan: { awards: { at: { 25: 1 }, unit: 500 } } }],
    ['by_salary', { basis: basis({ charges: { by_salary: { 0: 0.4, 9000: 0.2 } } }) }],
  ])('need an indexation for %s, even of 0', (key, terms) => {
    expect(faultWith(terms)).toEqual({ code: 'indexation_missing', key })
    expect(faultWith({ ...terms, basis: basis({ ...terms.basis, indexation: 0 }) })).toBeNull()
  })

  it('need a rate of dismissal for each category that has a benefit on dismissal', () => {
    const terms = { plan: paying({ dismissal: benefit() }), basis: basis({ categories: { cadre: { dismissal: 0 } } }) }
    const cadre = { ...A, category: 'cadre' }
    expect(faultWith(terms, [cadre])).toBeNull()
    expect(faultWith(terms, [cadre, { ...B, category: 'agent' }])).toEqual({ code: 'dismissal_rate_missing' })
  })

  it.each([
    ['part_time', { plan: plan({ part_time: 'career' }) }, { career_activity_rate: '' }],
    ['retirement_age', { basis: byCensus }, { retirement_date: '' }],
  ])('need one of the columns that %s reads, even empty', (key, terms, column) => {
    expect(faultWith(terms)).toEqual({ code: 'column_not_found', file: '2025.csv', key })
    expect(faultWith(terms, [{ ...A, ...column }])).toBeNull()
  })

  it('keep awards and benefits apart in a waterfall, across entities and dates', () => {
    const rows = [A, { ...B, entity: 'SN' }]
    for (const given of [{ opening: { entities: { SN: { plan: awards } } } }, { closing: { plan: awards } }]) {
      expect(faultOf(() => waterfall(yearEnd(rows, rows, given)))).toEqual({ code: 'awards_mixed' })
    }
  })

  it('give assets only to an entity that has people', () => {
    const fault = faultOf(() => waterfall(yearEnd([A], [A], { assets: { CIV: fund(1, 1) } })))
    expect(fault).toEqual({ code: 'assets_match_nobody', entity: 'CIV', known: ['CI'] })
  })
})

it('expects the raise that leaves no experience, where the rate changes on a birthday in the period', () => {
  const turning50 = person('A', { birth_date: '1975-03-31' })
  const opening = { basis: basis({ salary_growth: { by_age: { 0: 0.08, 50: 0.02 } } }) }
  const growth = 1.08 ** 0.25 * 1.02 ** 0.75
  const { totals, experience } = waterfall(yearEnd([turning50], [{ ...turning50, monthly_salary: 1000 * growth }], { opening }))
    .output!.figures
  expect(totals.experience_stayers).toBeCloseTo(0, 6)
  expect(experience.totals.expected_raise).toBeCloseTo(growth - 1, 9)
})

describe('an amendment that drops a rule', () => {
  const linesOf = (opening, closing) => waterfall(yearEnd([A], [A], { opening, closing })).output!.figures.totals

  it('is no change of assumption where the indexation goes with the last sum of money', () => {
    const opening = { basis: basis({ indexation: 0.02 }), plan: paying({ retirement: benefit({ unit: 500 }) }) }
    const totals = linesOf(opening, { basis: basis(), plan: plan() })
    expect(totals.financial).toBeCloseTo(0, 6)
    expect(totals.past_service_cost).toBeCloseTo(20_000 - 20 * 500 * 1.02 ** 11, 6)
  })

  it('still values part time on the opening plan', () => {
    const rows = [person('A', { career_activity_rate: 0.4 })]
    const given = { opening: { plan: plan({ part_time: 'career' }) }, closing: { plan: plan() } }
    expect(waterfall(yearEnd(rows, rows, given)).output!.figures.totals.past_service_cost).toBeCloseTo(20_000 * (1 - 18 / 30), 6)
  })
})
