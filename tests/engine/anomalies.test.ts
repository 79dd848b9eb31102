/** Every anomaly code: a case that raises it and nothing else, its near miss, and its wording. */
import { describe, expect, it } from 'vitest'
import { checkCensus, dbo, trajectoires, waterfall } from '../../src/engine/index.ts'
import { wordAnomaly } from '../../src/messages/anomalies/anomalies.ts'
import { anomalyCodes, anomalySeverities, type AnomalyCode } from '../../src/model/results/anomaly.ts'
import type { Result } from '../../src/model/results/result.ts'
import { languages } from '../../src/model/text.ts'
import { basis, lifeTable, person, photo, plan, raised, valuing, yearEnd, type Links, type Row } from './builders.ts'

const A = person('A', { birth_date: '1980-01-01' })
const alone = (changes: Row, terms = {}) => dbo(valuing([A, person('B', changes)], terms))
const changing = (changes: Row, links: Links = {}) => waterfall(yearEnd([A, person('B')], [A, person('B', changes)], links))
const leaving = (movements?: Row[], ...entrants: Row[]) => waterfall(yearEnd([A, person('B')], [A, ...entrants], { movements }))
const move = (kind: string, changes: Row = {}): Row => ({ id: 'B', date: '2025-06-30', kind, paid: 0, ...changes })
const covering = (first: number, last: number) => ({ basis: basis({ mortality: lifeTable(first, last) }) })
const clean = alone({})
const byCategory = (category: string, key = 'cadre') =>
  dbo(valuing([person('A', { category })], { basis: basis({ categories: { [key]: { charges: 0.1 } } }) }))
const paid = (salary: number) => dbo(valuing([A, person('B'), person('C', { monthly_salary: salary })]))

const retiring = (changes: Row) => alone(changes, { basis: basis({ retirement_age: { census: true, otherwise: 60 } }) })
const paying = (benefits) => alone({}, { plan: plan({ benefits }) })
const capped = (attribution: string) => ({ bands: { 0: 1 }, max_months: 15, attribution })
const rising = (later: number) => paying({ retirement: { bands: { 0: 0.4, 10: later }, attribution: 'formula' } })
const funded = (closing: number) =>
  waterfall(yearEnd([A], [A], { assets: { CI: { opening: 0, contributions: 0, benefits_paid: 0, closing } } }))

function adjusted(kind: 'corrected' | 'excluded') {
  const inputs = valuing([A])
  const changes = kind === 'corrected' ? [{ field: 'hire_date' as const, before: '', after: '2009-03-01' }] : []
  inputs.census.adjustments = [{ kind, employee: 'B', file: '2025.csv', row: 3, reason: 'Confirmed by payroll', changes }]
  return dbo(inputs)
}

/** The result that raises the code, the near miss, and words that its English message must hold. */
const cases: Record<Exclude<AnomalyCode, 'does_not_close'>, [Result, Result, ...string[]]> = {
  missing_value: [alone({ birth_date: '' }), alone({ sex: '' }), '“B”', '2025.csv, row 3', 'birth date'],
  implausible_retirement: [retiring({ retirement_age: 29.9 }), retiring({ retirement_age: 100 }), '“B”', '29.9', '2005-12-31'],
  vested_right_deferred: [
    paying({ retirement: capped('ifric-2021'), withdrawal: capped('prorata') }),
    paying({ retirement: capped('last-years'), withdrawal: capped('prorata') }),
    '15 months',
    'first-years',
    'last-years',
  ],
  back_loaded: [rising(0.51), rising(0.5), '10 years', '0.51', '§70'],
  payment_outside_plan: [leaving([move('death', { paid: 1 })]), leaving([move('death')]), '“B”', 'other_payments'],
  surplus: [funded(20_500), funded(20_000), '“CI”', '500', '§64'],
  invalid_value: [alone({ sex: '?X' }), clean, '“?X”'],
  empty_census: [dbo(valuing([])), dbo(valuing([A])), '2025.csv'],
  duplicate_id: [alone({ id: 'A' }), alone({ id: 'a' }), 'row 2', 'row 3'],
  in_two_entities: [alone({ id: 'A', entity: 'SN' }), alone({ entity: 'SN' }), '“CI”', '“SN”'],
  hired_too_young: [
    alone({ service_date: '1989-12-30' }),
    alone({ birth_date: '1976-02-29', hire_date: '1990-02-28' }),
    'service date',
    '1989-12-30',
  ],
  hired_after_date: [
    alone({ hire_date: '2026-01-01', service_date: '2026-01-01' }),
    alone({ hire_date: '2025-12-31' }),
    '2026-01-01',
  ],
  salary_not_positive: [alone({ monthly_salary: 0 }), alone({ monthly_salary: 0.01 })],
  implausible_age: [
    alone({ birth_date: '1925-12-30' }),
    alone({ birth_date: '1925-12-31' }, { basis: basis({ retirement_age: 100 }) }),
    '1925-12-30',
  ],
  age_outside_table: [alone({ birth_date: '1981-01-01' }, covering(45, 59)), alone({}, covering(45, 59)), 'age 44', 'table.csv'],
  unknown_entity: [
    alone({ entity: 'SN' }, { basis: undefined, entities: { CI: { basis: basis() } } }),
    alone({}, { basis: undefined, entities: { ci: { basis: basis() } } }),
    '“SN”',
    'no basis',
  ],
  exit_before_hire: [alone({ exit_date: '2005-12-30' }), alone({ exit_date: '2026-01-01' }), '2005-12-30', '2005-12-31'],
  mixed_currencies: [
    alone({ entity: 'FR', monthly_salary: 19.99 }),
    alone({ entity: 'FR', monthly_salary: 20 }),
    '19.99',
    '1,000',
  ],
  already_left: [alone({ exit_date: '2025-12-31', monthly_salary: '' }), alone({ exit_date: '2026-01-01' })],
  past_retirement_age: [alone({ birth_date: '1965-12-30' }), alone({ birth_date: '1965-12-31' })],
  category_missing: [byCategory(''), byCategory('cadre'), '1 employee of “CI”', '{code: category_missing, entity: "CI", reason'],
  category_near_miss: [byCategory('Cadres'), byCategory('CADRE'), '2025.csv, row 2', 'values: {category: {"Cadres": "cadre"}}'],
  salary_outlier: [paid(20001), paid(20000), '“C”', '20,001', '1,000'],
  unused_category: [byCategory('agent'), byCategory('CADRE'), '“cadre”'],
  corrected: [adjusted('corrected'), clean, 'hire date empty → “2009-03-01”', 'Confirmed by payroll'],
  excluded: [adjusted('excluded'), clean, 'Confirmed by payroll'],
  birth_date_changed: [
    changing({ birth_date: '1975-12-30' }),
    changing({}),
    '“B”',
    '1975-12-30',
    '1975-12-31',
    '2024.csv, row 3',
    '2025.csv, row 3',
  ],
  sex_changed: [changing({ sex: 'M' }), changing({ sex: '' }), '“F”', '“M”'],
  service_date_changed: [
    changing({ hire_date: '2006-01-01' }),
    changing({ hire_date: '2025-01-01', service_date: '2005-12-31' }),
    '2006-01-01',
  ],
  seniority_reset_on_transfer: [
    changing({ entity: 'SN', hire_date: '2025-06-30' }, { portable_service: true }),
    changing(
      { entity: 'SN', hire_date: '2025-06-30' },
      { portable_service: true, movements: [move('transfer', { portable: 'false' })] },
    ),
    'from “CI” to “SN”',
  ],
  seniority_kept_on_transfer: [
    changing({ entity: 'SN', hire_date: '2024-12-31' }, { portable_service: false }),
    changing({ entity: 'SN', hire_date: '2025-01-01' }, { portable_service: false }),
  ],
  unexplained_exit: [leaving(), leaving([move('death', { date: '2025-12-31' })]), '2024.csv, row 3', '2025.csv'],
  unexplained_entry: [
    leaving([], person('B'), person('C', { hire_date: '2024-12-31' })),
    leaving([], person('B'), person('C', { hire_date: '2025-01-01', service_date: '2010-01-01' })),
    '2024.csv',
  ],
  present_after_exit: [
    changing({}, { movements: [move('retirement')] }),
    changing({ hire_date: '2025-06-30' }, { movements: [move('retirement')] }),
    'retirement on 2025-06-30',
    'movements.csv, row 2',
  ],
  probable_id_change: [leaving([], person('C')), leaving([move('transfer', { new_id: 'C' })], person('C')), '“B”', '“C”'],
  duplicate_movement: [
    leaving([move('death'), move('death')]),
    leaving([move('death'), move('death', { date: '2025-07-01' })]),
    'row 2',
    'row 3',
  ],
  payment_missing: [
    leaving([move('retirement', { paid: '' })]),
    leaving([move('withdrawal', { paid: '' })]),
    'movements.csv, row 2',
  ],
  salary_unit_changed: [changing({ monthly_salary: 124.9 }), changing({ monthly_salary: 800 }), '124.9', '1,000'],
  salary_jump: [changing({ monthly_salary: 1501 }), changing({ monthly_salary: 1500 }), '1,501'],
  movements_outside_period: [
    changing(
      {},
      { movements: [move('death', { date: '2026-01-01', paid: 300 }), move('death', { date: '2024-12-31', paid: 50 })] },
    ),
    leaving([move('death', { date: '2025-01-01' })]),
    'movements.csv, row 3',
    '2 movements',
    'paid 350',
  ],
  unknown_movement: [
    changing({}, { movements: [move('withdrawal', { id: 'Z' })] }),
    changing({}, { movements: [move('withdrawal', { id: 'Z' }), move('hire', { id: 'Z', date: '2025-02-01' })] }),
    '“Z”',
  ],
}

describe.each(anomalyCodes.filter((code) => code !== 'does_not_close'))('%s', (code) => {
  const [result, nearMiss, ...words] = cases[code]

  it('is raised alone, and refuses only if it is blocking', () => {
    expect(result.anomalies).toMatchObject([{ code, severity: anomalySeverities[code] }])
    expect(result.output === null).toBe(anomalySeverities[code] === 'blocking')
  })

  it('is not raised by a near miss', () => {
    expect(raised(nearMiss)).toEqual([])
  })

  it('is worded in full in both languages', () => {
    for (const language of languages)
      expect(wordAnomaly(result.anomalies[0], language)).not.toMatch(/undefined|NaN|null|\(\)|«\s+»|“”/)
    for (const word of words) expect(wordAnomaly(result.anomalies[0], 'en')).toContain(word)
  })
})

describe('boundaries', () => {
  it.each([
    [8001, 'salary_unit_changed B'],
    [8000, 'salary_jump B'],
    [125, 'salary_jump B'],
    [799, 'salary_jump B'],
  ])('a salary from 1,000 to %i is %s', (salary, anomaly) => {
    expect(raised(changing({ monthly_salary: salary }))).toEqual([anomaly])
  })

  it('asks a table for the ages of the projection alone, shift included', () => {
    expect(raised(alone({}, covering(45, 58)))).toEqual(['age_outside_table A', 'age_outside_table B'])
    expect(raised(alone({}, { basis: basis({ mortality: lifeTable(45, 59), retirement_age: 60.1 }) }))).toHaveLength(2)
    expect(raised(alone({}, { basis: basis({ mortality: lifeTable(47, 61, { shift: 2 }) }) }))).toEqual([])
    expect(raised(alone({ birth_date: '1960-01-01' }, covering(45, 59)))).toEqual(['past_retirement_age B'])
  })

  it('asks it for those of the sensitivities too, once an employee', () => {
    const result = alone({}, { ...covering(45, 59), sensitivities: true })
    expect(raised(result)).toEqual(['age_outside_table A', 'age_outside_table B'])
    expect(wordAnomaly(result.anomalies[0], 'en')).toContain('Mortality older')
    expect(raised(alone({}, { ...covering(44, 60), sensitivities: true }))).toEqual([])
  })

  it('and for those of a waterfall’s steps', () => {
    const young = person('C', { birth_date: '2000-01-01', hire_date: '2025-03-01' })
    const result = waterfall(yearEnd([A], [A, young], { opening: covering(40, 70), closing: covering(0, 70) }))
    expect(raised(result)).toEqual(['age_outside_table C'])
    expect(raised(waterfall(yearEnd([A], [A], { opening: covering(50, 70) })))).toEqual(['age_outside_table A'])
  })

  it('compares medians, not means', () => {
    const french = (salaries: number[]) =>
      salaries.map((salary, rank) => person(`F${rank}`, { entity: 'FR', monthly_salary: salary }))
    expect(raised(dbo(valuing([A, ...french([10, 19, 300])])))).toEqual(['mixed_currencies'])
    expect(raised(dbo(valuing([A, ...french([1, 19, 21, 22])])))).toEqual([])
  })

  it('needs sex only where mortality goes by sex', () => {
    const mortality = { M: lifeTable(0, 110), F: lifeTable(0, 110) }
    const terms = { basis: basis({ categories: { cadre: { mortality } } }) }
    const rows = [person('A', { sex: '', category: 'agent' }), person('B', { sex: '', category: 'cadre' })]
    expect(raised(dbo(valuing(rows, terms)))).toEqual(['missing_value B'])
  })
})

describe('one cause gives one anomaly', () => {
  it('and every cause is reported', () => {
    const rows = [person('A', { monthly_salary: '?#N/A', hire_date: '' }), person('', { entity: '' }), person('')]
    expect(raised(dbo(valuing(rows)))).toEqual([
      'invalid_value A',
      'missing_value',
      'missing_value',
      'missing_value',
      'missing_value A',
    ])
  })

  it('for each row too many, in any order', () => {
    const rows = [person('A'), person('A', { entity: 'SN' }), person('A', { entity: 'SN' })]
    for (const order of [rows, rows.toReversed()])
      expect(raised(dbo(valuing(order)))).toEqual(['duplicate_id A', 'in_two_entities A'])
  })

  it.each([
    [{ birth_date: '?31/02/1975' }, 'invalid_value B'],
    [{ birth_date: '1900-01-01' }, 'implausible_age B'],
    [{ hire_date: '2026-02-01' }, 'hired_after_date B'],
    [{ monthly_salary: -5 }, 'salary_not_positive B'],
    [{ id: '' }, 'missing_value'],
    [{ entity: '' }, 'missing_value B'],
  ])('so a row with %j is not also missing or changed', (changes, anomaly) => {
    expect(raised(changing(changes))).toEqual([anomaly])
  })

  it('so an unreadable movement leaves no exit unexplained', () => {
    expect(raised(leaving([move('death', { date: '?hier' })]))).toEqual(['invalid_value B'])
    expect(raised(leaving([move('retirement', { paid: '?oui' })]))).toEqual(['invalid_value B'])
    expect(raised(leaving([move('')]))).toEqual(['missing_value B'])
  })

  it('so an empty photo leaves nobody unexplained', () => {
    expect(raised(trajectoires({ photos: [photo([A], '2024-12-31'), photo([], '2025-12-31')] }))).toEqual(['empty_census'])
  })

  it('so mixed currencies are not also a change of unit', () => {
    expect(raised(changing({ entity: 'FR', monthly_salary: 2 }, { portable_service: true }))).toEqual(['mixed_currencies'])
  })
})

describe('checkCensus', () => {
  it('points at the right row once leavers are left out', () => {
    const rows = [person('A', { exit_date: '2025-01-31', sex: '?' }), person('B', { monthly_salary: '?x' })]
    expect(checkCensus(photo(rows, '2025-12-31'))).toMatchObject([
      { code: 'invalid_value', employee: 'B', row: 3, column: 'monthly_salary' },
      { code: 'already_left', employee: 'A', row: 2, column: 'exit_date' },
    ])
  })

  it('asks for salaries only of a census that has them', () => {
    const { monthly_salary: _, ...unpaid } = A
    expect(checkCensus(photo([unpaid], '2025-12-31'))).toEqual([])
    expect(checkCensus(photo([unpaid, person('B')], '2025-12-31'))).toMatchObject([{ code: 'missing_value', employee: 'A' }])
  })

  it('finds the one repeat among many ids', () => {
    const rows = Array.from({ length: 5000 }, (_, index) => person(`E${index % 4999}`))
    expect(checkCensus(photo(rows, '2025-12-31'))).toMatchObject([{ code: 'duplicate_id', employee: 'E0', row: 5001 }])
  })
})
