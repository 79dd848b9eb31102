import { describe, expect, it } from 'vitest'
import { waterfall, waterfallTraces } from '../../src/engine/index.ts'
import { checkWaterfall } from '../../src/engine/waterfall/checks.ts'
import { reconcile } from '../../src/engine/waterfall/waterfall.ts'
import { wordAnomaly } from '../../src/messages/anomalies/anomalies.ts'
import { cellAt } from '../../src/model/results/table.ts'
import { basis, employee, faultOf, person, plan, raised, yearEnd, type Row } from './builders.ts'

// On the plain terms, each of these opens at 19,000, earns 1,000, and closes at 20,000.
const [A, B] = [person('A'), person('B', { sex: 'M' })]
const exit = (id: string, more: Row = {}): Row => ({ id, date: '2025-06-30', kind: 'retirement', ...more })
const doubled = plan({ benefits: { retirement: { bands: { 0: 2 }, attribution: 'prorata' } } })

/** The figures that are not zero, to the cent. */
function lines(figures: object) {
  const amounts = Object.entries(figures).filter(
    ([line, value]) => typeof value === 'number' && Math.abs(value) > 0.005 && line !== 'age',
  )
  return Object.fromEntries(
    amounts
      .filter(([line]) => !['profit_or_loss', 'remeasurements'].includes(line))
      .map(([line, value]) => [line, +value.toFixed(2)]),
  )
}
const opened = { opening: 19_000, service_cost: 1000 }

describe('a negative payment', () => {
  it('is refused where the file bears a ledger’s signs', () => {
    expect(raised(waterfall(yearEnd([A, B], [A], { movements: [exit('B', { paid: -500 })] })))).toEqual(['invalid_value B'])
  })

  it('is a refund among other payments', () => {
    const movements = [exit('B', { paid: 500 }), exit('B', { date: '2025-07-31', paid: -100 })]
    expect(waterfall(yearEnd([A, B], [A], { movements })).output!.figures.totals.benefits_paid).toBe(-400)
  })
})

describe('lines', () => {
  it('put a pay rise in experience, a basis in its two lines and a plan in past service cost', () => {
    const closing = { basis: basis({ turnover: { by_age: { 0: 0, 59: 0.5 } }, charges: 0.25 }), plan: doubled }
    const { totals } = waterfall(yearEnd([A], [{ ...A, monthly_salary: 1200 }], { closing })).output!.figures
    expect(lines(totals)).toEqual({
      ...opened,
      experience_stayers: 4000,
      demographic: -12_000,
      financial: 3000,
      past_service_cost: 15_000,
      closing: 30_000,
    })
    expect([totals.profit_or_loss, totals.remeasurements].map(Math.round)).toEqual([16_000, -5000])
  })

  it('move a transfer on the opening entity’s terms, and book the change of terms to the closing one', () => {
    const stayer = person('S', { entity: 'SN' })
    const given = { opening: { entities: { SN: { plan: doubled } } }, portable_service: true }
    const result = waterfall(yearEnd([A, stayer], [{ ...A, entity: 'SN' }, stayer], given))
    expect(lines(result.output!.figures.entities.CI)).toEqual({ ...opened, transfers_out: -20_000 })
    expect(result.output!.figures.entities.SN).toMatchObject({ transfers_in: 20_000, past_service_cost: 20_000 })
    expect(employee(result, 'A')).toMatchObject({
      entity: 'SN',
      opening_entity: 'CI',
      closing_entity: 'SN',
      age: 50,
      closing: 40_000,
    })
  })

  it('make a leaver and an entrant of a rehire, and of a transfer without its service', () => {
    const afresh = { hire_date: '2025-08-31' }
    const after = [
      { ...A, ...afresh },
      { ...B, ...afresh, entity: 'SN' },
    ]
    const result = waterfall(yearEnd([A, B], after, { movements: [exit('A', { paid: 15_000 })], portable_service: false }))
    const entered = { new_entrants: 333.33, closing: 333.33 }
    expect(lines(employee(result, 'A'))).toEqual({ ...opened, benefits_paid: -15_000, experience_leavers: -5000, ...entered })
    expect(lines(employee(result, 'B'))).toEqual({ ...opened, experience_leavers: -20_000, ...entered })
  })

  it('take the closing terms for the opening ones in an entity that had nobody', () => {
    const entrant = person('N', { entity: 'SN', hire_date: '2025-01-31', service_date: '2005-12-31' })
    const { entities } = waterfall(yearEnd([A], [A, entrant], { closing: { plan: doubled } })).output!.figures
    expect(lines(entities.SN)).toEqual({ new_entrants: 40_000, closing: 40_000 })
  })

  it('cost the period between the two dates', () => {
    const inputs = yearEnd([A], [A], { opening: { basis: basis({ discount: 0.21 }) } })
    inputs.closing.date = 20250630
    const { totals } = waterfall(inputs).output!.figures
    expect(totals.interest_cost / totals.opening).toBeCloseTo(0.1, 12)
    expect(totals.service_cost / totals.opening).toBeCloseTo((0.5 * 1.1) / 19, 12)
    const traces = waterfallTraces(inputs, 'A')
    expect([traces.opening!.totals.service_cost, traces.closing!.totals.dbo]).toEqual([totals.service_cost, totals.closing])
  })
})

describe('payments', () => {
  const A = person('A', { category: 'agent' })
  const charged = { basis: basis({ charges: 0.1, categories: { cadre: { charges: 0.2 } } }) }

  it('bear the opening charges unless they state their own, at the opening entity’s exchange rate', () => {
    const french = person('B', { entity: 'FR', category: 'cadre', monthly_salary: 2 })
    const movements = [exit('B', { paid: 10 }), exit('B', { paid: 5, charges_paid: 0, date: '2025-07-31' })]
    const given = { opening: { ...charged, entities: { FR: { exchange_rate: 500 } } }, closing: { basis: basis() }, movements }
    expect(waterfall(yearEnd([A, french], [A], given)).output!.figures.entities.FR.benefits_paid).toBeCloseTo(-(12 + 5) * 500, 9)
  })

  it('to people outside the opening photo go to the movement’s entity, else to unallocated', () => {
    const senegal = person('B', { entity: 'SN', category: 'cadre' })
    const entrant = person('N', { hire_date: '2025-12-31', category: 'agent' })
    const movements = [
      exit('X', { paid: 100, entity: 'sn' }),
      exit('Y', { paid: 100 }),
      exit('N', { kind: 'hire', paid: 10, entity: 'CI' }),
      exit('Z', { paid: 0 }),
    ]
    const opening = { ...charged, entities: { SN: { basis: basis({ charges: 0.5, categories: charged.basis.categories }) } } }
    const result = waterfall(yearEnd([A, senegal], [A, senegal, entrant], { opening, movements }))
    const { figures, employees } = result.output!
    expect(lines(figures.entities.unallocated)).toEqual({ benefits_paid: -110, experience_leavers: 110 })
    expect(figures.entities.SN).toMatchObject({ benefits_paid: -150, experience_leavers: 150 })
    expect(employees.ids).toEqual(['A', 'B', 'N', 'X', 'Y'])
    expect(employee(result, 'N').benefits_paid).toBeCloseTo(-11, 9)
    expect(employee(result, 'X')).toMatchObject({ entity: 'SN', opening_entity: null, age: null, unexplained: 0 })
    expect(cellAt(employees.inputs.movements, 3)).toBe('2025-06-30 retirement paid=100 entity=sn')
    expect(employees.origin.files[employees.origin.file[3]]).toBe('movements.csv')
  })

  it('must be stated for a rehire and for an exit of no stated cause, not for a transfer', () => {
    const back = { ...B, hire_date: '2025-08-01' }
    const unpaid = { movements: [exit('B')], portable_service: true }
    expect(raised(waterfall(yearEnd([A, B], [A, back], unpaid)))).toEqual(['payment_missing B'])
    expect(raised(waterfall(yearEnd([A, B], [A, { ...B, exit_date: '2025-05-05' }])))).toEqual([
      'already_left B',
      'payment_missing B',
    ])
    expect(raised(waterfall(yearEnd([A, B], [A, { ...B, entity: 'SN' }], unpaid)))).toEqual([])
  })
})

describe('acknowledged anomalies', () => {
  const acknowledging = (...codes) => codes.map((code) => ({ code, reason: 'Checked' }))

  it('leave an unexplained exit still owing its payment', () => {
    const result = waterfall(yearEnd([A, B], [A], { acknowledge: acknowledging('unexplained_exit') }))
    expect(result.anomalies).toMatchObject([{ severity: 'acknowledged' }, { code: 'payment_missing', severity: 'blocking' }])
    expect(wordAnomaly(result.anomalies[1], 'en')).toContain('(exit of no stated cause)')
  })

  it.each([
    [['unexplained_exit', 'payment_missing'], [], [], { experience_leavers: -20_000 }],
    [['probable_id_change', 'payment_missing'], [{ ...B, id: 'C' }], [], { experience_leavers: -20_000, new_entrants: 20_000 }],
    [['unexplained_entry'], [B, person('C')], [], { new_entrants: 20_000 }],
    [['service_date_changed'], [{ ...B, hire_date: '2010-12-31' }], [], { experience_stayers: -5000 }],
    [['present_after_exit'], [B], [exit('B', { paid: 70 })], { benefits_paid: -70, experience_stayers: 70 }],
    [['duplicate_movement'], [], [exit('B', { paid: 70 }), exit('B', { paid: 30 })], { benefits_paid: -100 }],
    [
      ['seniority_reset_on_transfer'],
      [{ ...B, entity: 'SN', hire_date: '2015-12-31' }],
      [],
      { experience_stayers: -10_000, transfers_in: 10_000 },
    ],
  ])('%j flow into a waterfall that still closes', (codes, after, movements, expected) => {
    const result = waterfall(
      yearEnd([A, B], [A, ...after], { movements, portable_service: true, acknowledge: acknowledging(...codes) }),
    )
    expect(result.idleAcknowledgements).toEqual([])
    expect(lines(result.output!.figures.totals)).toMatchObject(expected)
  })
})

describe('closing', () => {
  const checked = () => checkWaterfall(yearEnd([A, B], [A, B, person('N', { entity: 'SN', hire_date: '2025-06-30' })]))

  it('holds when nobody is lost', () => {
    expect(raised(reconcile(checked()))).toEqual([])
  })

  it('fails, in their entity, when the steps lose one employee', () => {
    const losing = checked()
    losing.steps = losing.steps.map(({ terms, rows }) => ({ terms, rows: rows.filter((row) => row !== 1) }))
    const result = reconcile(losing)
    expect(result.output).toBeNull()
    expect(result.anomalies).toMatchObject([
      { code: 'does_not_close', severity: 'blocking', details: { entity: 'CI', gap: 20_000 } },
    ])
    expect(wordAnomaly(result.anomalies[0], 'en')).toContain('a gap of 20,000')
  })

  it('fails when one employee is both a stayer and an entrant', () => {
    const doubling = checked()
    doubling.careers.periods[0].previous[1] = -1
    expect(reconcile(doubling).anomalies).toMatchObject([{ code: 'does_not_close', details: { gap: -20_000 } }])
  })
})

describe('errors', () => {
  const french = person('B', { entity: 'FR', monthly_salary: 2 })
  const atRate = (rate: number) => ({ entities: { FR: { exchange_rate: rate } } })

  it('refuse an exchange rate that moves, or is dropped while the entity remains', () => {
    const withClosing = (closing, after = [A, french]) =>
      faultOf(() =>
        waterfall(yearEnd([A, french], after, { opening: atRate(500), closing, movements: [exit('B', { paid: 0 })] })),
      )
    expect(withClosing(atRate(501))).toEqual({ code: 'exchange_rate_changed', entity: 'FR', opening: 500, closing: 501 })
    expect(withClosing({ entities: {} })).toMatchObject({ closing: 1 })
    expect(withClosing({ entities: {} }, [A])).toBeNull()
  })

  it('compare salaries across entities once converted', () => {
    const moving = (salary: number) =>
      waterfall(
        yearEnd([A, B], [A, { ...B, entity: 'FR', monthly_salary: salary }], { opening: atRate(500), portable_service: true }),
      )
    expect(raised(moving(2))).toEqual([])
    expect(raised(moving(20))).toEqual(['salary_unit_changed B'])
  })

  it('let inherited terms count at either date, and new ones only at their own', () => {
    const entrant = person('N', { entity: 'SN', hire_date: '2025-06-30' })
    const opening = { entities: { CI: { plan: doubled } } }
    expect(faultOf(() => waterfall(yearEnd([A], [A, entrant], { opening })))).toBeNull()
    expect(faultOf(() => waterfall(yearEnd([A], [A, entrant], { opening, closing: { plan: plan() } })))).toEqual({
      code: 'terms_reach_nobody',
      terms: 'plan',
      date: '2024-12-31',
    })
  })
})
