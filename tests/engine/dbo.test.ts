import { describe, expect, it } from 'vitest'
import { dbo, trace } from '../../src/engine/index.ts'
import type { Benefit, Counting } from '../../src/model/terms/terms.ts'
import { basis, employee, faultOf, lifeTable, person, plan, raised, valuing } from './builders.ts'

const valueOf = (changes, terms = {}) => employee(dbo(valuing([person('A', changes)], terms)), 'A')

describe('IAS 19 §68, the worked example', () => {
  // 1% of final salary for each year; 10,000 in year 1, rising 7%; leaves at the end of year 5; discounted at 10%.
  const rules = plan({ benefits: { retirement: { bands: { 0: 0.12 }, attribution: 'formula' } } })
  const terms = { plan: rules, basis: basis({ discount: 0.1, salary_growth: 0.07 }) }

  it.each([
    [1, 89, 9, 98],
    [2, 196, 20, 108],
    [3, 324, 33, 119],
    [4, 476, 48, 131],
  ])('closes year %i at %i, within the standard’s rounding', (year, obligation, interest, serviceCost) => {
    const salary = (10_000 * 1.07 ** (year - 1)) / 12
    const figures = valueOf(
      { birth_date: `${1970 - year}-12-31`, hire_date: `${2025 - year}-12-31`, monthly_salary: salary },
      terms,
    )
    expect(Math.abs(figures.dbo - obligation)).toBeLessThan(1.5)
    expect(Math.abs(figures.interest_cost - interest)).toBeLessThan(1)
    expect(Math.abs(figures.service_cost - serviceCost)).toBeLessThan(1)
  })
})

describe('m, for someone with 20 years of service who retires with 30', () => {
  const exitOf = (benefit: Benefit, service: Counting = 'exact') =>
    trace(valuing([person('A')], { plan: { service, benefits: { retirement: benefit } } }), 'A')!.exits[0]

  it.each([
    ['a scale that still rises', { bands: { 0: 1 } }, 'exact', 30],
    ['a cap', { bands: { 0: 0.4 }, max_months: 6.5 }, 'exact', 16.25],
    ['a cap, in completed years', { bands: { 0: 0.4 }, max_months: 6.5 }, 'completed_years', 17],
    ['a cap, in completed months', { bands: { 0: 0.7 }, max_months: 9 }, 'completed_months', 155 / 12],
    ['a cap met on the very year', { bands: { 0: 0.1 }, max_months: 1.2 }, 'completed_years', 12],
    ['a band of zero', { bands: { 0: 1, 12: 0 } }, 'exact', 12],
    ['a plateau that ends on the day', { bands: { 0: 1, 12: 0, 30: 1 } }, 'exact', 12],
    ['a plateau that is over', { bands: { 0: 1, 12: 0, 29: 1 } }, 'exact', 30],
    ['the last step reached', { steps: { 10: 1, 25: 2, 35: 3 } }, 'exact', 25],
    ['a step that adds nothing', { steps: { 10: 2, 25: 2 } }, 'exact', 10],
    ['a minimum service past the cap', { bands: { 0: 1 }, max_months: 5, min_service: 8 }, 'exact', 8],
    ['a minimum that needs service', { bands: { 0: 0.1 }, min_months: 4, min_service: 2 }, 'exact', 2],
    ['a minimum that needs none', { bands: { 0: 0.1 }, min_months: 4 }, 'exact', 30],
    [
      'the first of the best to get there',
      { best_of: [{ steps: { 22: 6 } }, { bands: { 0: 0.4 }, max_months: 6 }] },
      'exact',
      15,
    ],
  ] as const)('follows %s', (_, scale, counting, m) => {
    const [last, first] = (['ifric-2021', 'first-years'] as const).map((attribution) =>
      exitOf({ ...scale, attribution }, counting),
    )
    expect(last.vestingService).toBeCloseTo(m, 9)
    expect(last.share).toBeCloseTo(Math.max(0, (20 - (30 - m)) / m), 9)
    expect(first.share).toBeCloseTo(Math.min(1, 20 / m), 9)
  })

  it('has no say in the plan’s formula, which ignores min_service and counting for past service', () => {
    const benefit = { bands: { 0: 0.1, 25: 1 }, min_service: 22, attribution: 'formula' } as const
    expect(exitOf(benefit, 'completed_years').share).toBeCloseTo(2 / 7.5, 12)
  })
})

describe('exits', () => {
  it('survive as l(R) / l(x), with l linear between whole ages', () => {
    const mortality = { ...lifeTable(0, 0), first_age: 58, qx: [0.1, 0.2, 0.5] }
    const inputs = valuing([person('A', { birth_date: '1967-08-31' })], { basis: basis({ mortality, retirement_age: 60.25 }) })
    const { steps, exits } = trace(inputs, 'A')!
    expect(steps.map(({ to }) => to)).toEqual([59, 60, 60.25])
    expect(exits[0].probability).toBeCloseTo((72 - 36 / 4) / (100 - 10 / 3), 12)
  })

  it('share those whom death and withdrawal would both take, and add up to one', () => {
    const flat = { steps: { 0: 1 }, attribution: 'prorata' } as const
    const terms = {
      basis: basis({ mortality: { ...lifeTable(0, 0), first_age: 50, qx: [0.2] }, turnover: 0.5, retirement_age: 51 }),
      plan: plan({ benefits: { retirement: flat, death: flat, withdrawal: flat } }),
    }
    const { exits } = trace(valuing([person('A')], terms), 'A')!
    expect(exits.map(({ cause, t, probability }) => [cause, t, +probability.toFixed(12)])).toEqual([
      ['death', 0.5, 0.15],
      ['withdrawal', 0.5, 0.45],
      ['retirement', 1, 0.4],
    ])
  })

  it('read turnover at the service completed when each step starts, and the first rate below the first key', () => {
    const terms = { basis: basis({ turnover: { by_service: { 1: 0.3, 2: 0.2, 3: 0.1 } }, retirement_age: 54 }) }
    const { steps } = trace(valuing([person('A', { birth_date: '1975-08-31', hire_date: '2025-08-31' })], terms), 'A')!
    expect(steps.map(({ turnoverRate }) => turnoverRate)).toEqual([0.3, 0.3, 0.2, 0.1])
  })

  it('come at once past the retirement age, wholly earned and paid within the year', () => {
    const figures = valueOf({ birth_date: '1963-05-05' }, { basis: basis({ discount: 0.1, salary_growth: 0.05, turnover: 0.5 }) })
    expect(figures).toMatchObject({
      pvfb: 20_000,
      dbo: 20_000,
      service_cost: 0,
      interest_cost: 0,
      expected_payments: 20_000,
      duration: 0,
    })
  })

  it('give a share of 1 where there is no service at all', () => {
    const rules = plan({ benefits: { retirement: { steps: { 0: 2 }, attribution: 'ifric-2021' } } })
    expect(valueOf({ birth_date: '1965-12-31', hire_date: '2025-12-31' }, { plan: rules }).dbo).toBe(2000)
  })
})

describe('age and service', () => {
  it.each([
    ['completed', '1975-01-01', 50],
    ['nearest', '1975-07-01', 50],
    ['nearest', '1975-06-30', 51],
  ] as const)('are %s for %s: %i', (rounding, date, whole) => {
    const terms = { basis: basis({ age_rounding: rounding, service_rounding: rounding }) }
    expect(valueOf({ birth_date: date, hire_date: date.replace('1975', '2005') }, terms)).toMatchObject({
      age: whole,
      service: whole - 30,
    })
  })

  it('round an exact half up', () => {
    const terms = { basis: basis({ age_rounding: 'nearest' }), date: 20251230 }
    expect(valueOf({ birth_date: '1975-06-30' }, terms).age).toBe(51)
  })

  it('run from the service date where there is one', () => {
    expect(valueOf({ service_date: '2000-12-31' }).service).toBe(25)
  })
})

describe('results', () => {
  it('put a payment at the very end of a year in that year, and list every year up to the last retirement', () => {
    const rows = [person('A', { birth_date: '1966-12-31' }), person('B', { birth_date: '1969-01-01' })]
    const { figures } = dbo(valuing(rows)).output!
    expect(figures.cash_flows.map(Math.round)).toEqual([21_000, 0, 0, 23_003])
    expect(figures.totals.expected_payments).toBe(21_000)
    const onDeath = plan({ benefits: { death: { steps: { 0: 1 }, attribution: 'prorata' } } })
    expect(dbo(valuing(rows, { plan: onDeath })).output!.figures.cash_flows).toEqual([0, 0, 0, 0])
  })

  it('convert salaries, sum by entity, and weight the duration by the obligation', () => {
    const rows = [person('A'), person('B', { entity: 'FR', monthly_salary: 5, birth_date: '1970-12-31' })]
    const { totals, entities } = dbo(valuing(rows, { entities: { fr: { exchange_rate: 600 } } })).output!.figures
    expect(entities.FR).toMatchObject({ headcount: 1, payroll: 36_000, dbo: 60_000, duration: 5 })
    expect(totals).toMatchObject({ headcount: 2, payroll: 48_000, dbo: 80_000, duration: 6.25 })
  })

  it('take an entity’s terms whole and a category’s key by key, whatever the spelling', () => {
    const general = basis({ charges: 0.5, categories: { ' CADRE supérieur': { retirement_age: 65 } } })
    const rows = [
      person('A', { category: 'Cadre Superieur' }),
      person('B', { category: 'Cadre Superieur', entity: "cote d'ivoire" }),
    ]
    const result = dbo(valuing(rows, { basis: general, entities: { 'Côte d’Ivoire': { basis: basis() } } }))
    expect(raised(result)).toEqual([])
    expect(employee(result, 'A')).toMatchObject({ pvfb: 52_500, duration: 15 })
    expect(employee(result, 'B')).toMatchObject({ pvfb: 30_000, duration: 10 })
  })

  it('keep any name as a plain key', () => {
    const rows = [person('__proto__', { entity: '__proto__', category: 'constructor' }), person('B', { entity: 'constructor' })]
    const { entities } = dbo(valuing(rows)).output!.figures
    expect(Object.entries(entities).map(([name, { dbo }]) => [name, dbo])).toEqual([
      ['__proto__', 20_000],
      ['constructor', 20_000],
    ])
  })

  it('carry the inputs and the place of those who are left in', () => {
    const { employees } = dbo(valuing([person('A', { exit_date: '2025-01-01' }), person('B', { monthly_salary: 7 })])).output!
    expect(employees.ids).toEqual(['B'])
    expect(employees.inputs.monthly_salary).toEqual({ type: 'number', values: Float64Array.of(7) })
    expect(employees.origin).toEqual({ files: ['2025.csv'], file: Int32Array.of(0), row: Int32Array.of(3) })
  })

  it('have no trace for a stranger, or where the valuation is refused', () => {
    expect(trace(valuing([person('A')]), 'Z')).toBeNull()
    expect(trace(valuing([person('A'), person('B', { monthly_salary: 0 })]), 'A')).toBeNull()
  })
})

describe('errors', () => {
  it('refuse a figure that is not finite', () => {
    const inputs = valuing([person('A'), person('B', { monthly_salary: 1e308 })])
    expect(faultOf(() => dbo(inputs))).toEqual({ code: 'not_finite', employee: 'B' })
  })

  it('name an entity that matches nobody, unless the census is refused', () => {
    const entities = { CIV: { plan: plan() } }
    expect(faultOf(() => dbo(valuing([person('A')], { entities })))).toEqual({
      code: 'entity_matches_nobody',
      entity: 'CIV',
      known: ['CI'],
    })
    expect(raised(dbo(valuing([person('A', { monthly_salary: 0 })], { entities })))).toEqual(['salary_not_positive A'])
  })

  it('name general terms that reach nobody, even where an entity names the same ones', () => {
    const shared = plan()
    const inputs = valuing([person('A')], { plan: shared, entities: { CI: { plan: shared } } })
    expect(faultOf(() => dbo(inputs))).toMatchObject({ code: 'terms_reach_nobody', terms: 'plan' })
  })

  it('name the file that lacks a column, once', () => {
    const { sex: _, ...sexless } = person('A')
    const { monthly_salary: __, ...unpaid } = person('A')
    const bySex = { basis: basis({ mortality: { M: lifeTable(0, 110), F: lifeTable(0, 110) } }) }
    expect(faultOf(() => dbo(valuing([sexless], bySex)))).toEqual({ code: 'column_missing', file: '2025.csv', field: 'sex' })
    expect(faultOf(() => dbo(valuing([unpaid])))).toMatchObject({ code: 'column_missing', field: 'monthly_salary' })
    expect(dbo(valuing([sexless], { basis: basis({ mortality: lifeTable(0, 110) }) })).output).not.toBeNull()
  })
})

it.each([{ min_months: 1 }, { min_service: 2 / 3 }])(
  'owes exactly nothing on the day of hire by IFRIC 2021, with %j',
  (limit) => {
    const rows = Array.from({ length: 700 }, (_, day) =>
      person(`E${day}`, { birth_date: new Date(Date.UTC(1993, 0, day)).toISOString().slice(0, 10), hire_date: '2025-12-31' }),
    )
    for (const service of ['exact', 'completed_months'] as const) {
      const rules = plan({ service, benefits: { withdrawal: { bands: { 0: 0.3 }, attribution: 'ifric-2021', ...limit } } })
      const { totals } = dbo(valuing(rows, { plan: rules, basis: basis({ turnover: 0.05 }) })).output!.figures
      expect([totals.dbo, totals.duration, totals.pvfb > 0]).toEqual([0, 0, true])
    }
  },
)
