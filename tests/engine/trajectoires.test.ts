import { describe, expect, it } from 'vitest'
import { trajectoires } from '../../src/engine/index.ts'
import { cellAt } from '../../src/model/results/table.ts'
import { employee, faultOf, linking, person, photo, raised, type Links, type Row } from './builders.ts'

const A = person('A', { birth_date: '1980-01-01' })
const B = person('B')
const follow = (photos: Row[][], links: Links = {}) =>
  trajectoires({ photos: photos.map((rows, rank) => photo([A, ...rows], `${2024 + rank}-12-31`)), ...linking(links) })
const eventsOf = (result, id) => employee(result, id).events
const move = (id: string, date: string, kind: string, more: Row = {}): Row => ({ id, date, kind, ...more })

describe('events', () => {
  it('are dated by their movement, else by the hire date, else not at all', () => {
    const before = [B, person('C'), person('D', { sex: 'M' })]
    const after = [
      person('B', { entity: 'SN' }),
      person('E', { hire_date: '2025-03-01' }),
      person('F', { hire_date: '2025-03-01' }),
    ]
    const movements = [move('C', '2025-05-05', 'death'), move('D', '2025-01-01', 'withdrawal'), move('F', '2025-03-03', 'hire')]
    const result = follow([before, after], { movements, portable_service: true })
    expect(['A', 'B', 'C', 'E', 'F'].map((id) => eventsOf(result, id))).toEqual([
      [],
      [{ kind: 'transfer', from: 'CI', to: 'SN', date: null }],
      [{ kind: 'exit', from: 'CI', to: null, date: '2025-05-05' }],
      [{ kind: 'hire', from: null, to: 'CI', date: '2025-03-01' }],
      [{ kind: 'hire', from: null, to: 'CI', date: '2025-03-03' }],
    ])
    expect(result.output!.figures.periods[0].entities).toEqual({
      CI: { opening: 4, hires: 2, exits: 2, transfers_in: 0, transfers_out: 1, closing: 3 },
      SN: { opening: 0, hires: 0, exits: 0, transfers_in: 1, transfers_out: 0, closing: 1 },
    })
  })

  it('leave out a movement outside the period, and say so', () => {
    expect(
      raised(follow([[B], []], { movements: [move('B', '2024-12-31', 'death'), move('Z', '2026-01-01', 'death')] })),
    ).toEqual(['movements_outside_period', 'unexplained_exit B'])
  })

  it('see no transfer in another spelling of one entity', () => {
    const result = follow([[person('B', { entity: 'Sénégal' })], [person('B', { entity: 'SENEGAL ' })]])
    expect(employee(result, 'B')).toEqual({ entity: 'Sénégal', events: [] })
  })

  it('run over three photos, and give someone who comes back their row again', () => {
    const movements = [move('B', '2025-02-01', 'withdrawal')]
    const result = follow([[B], [], [person('B', { hire_date: '2026-04-01', entity: 'SN' })]], { movements })
    expect(result.output!.employees.ids).toEqual(['A', 'B'])
    expect(employee(result, 'B')).toMatchObject({
      entity: 'SN',
      events: [{ kind: 'exit' }, { kind: 'hire', date: '2026-04-01' }],
    })
    expect(result.output!.figures.periods.map(({ from, totals }) => [from, totals.closing])).toEqual([
      ['2024-12-31', 1],
      ['2025-12-31', 2],
    ])
  })
})

describe('someone hired in the period', () => {
  const entrant = [[], [person('B', { hire_date: '2025-03-01' })]]
  const exit = move('B', '2025-06-30', 'withdrawal')

  it.each(['withdrawal', 'death'])('is not left in the photo after a %s', (kind) => {
    expect(raised(follow(entrant, { movements: [{ ...exit, kind }] }))).toEqual(['present_after_exit B'])
  })

  it.each([
    ['an earlier spell', [{ ...exit, date: '2025-03-01' }]],
    ['another entity', [{ ...exit, entity: 'SN' }]],
    ['a spell before a return', [exit, move('B', '2025-09-01', 'hire')]],
  ])('may have an exit from %s', (_name, movements) => {
    expect(raised(follow(entrant, { movements }))).toEqual([])
  })
})

describe('a rehire', () => {
  const exit = move('B', '2025-03-31', 'withdrawal')

  it('is an exit and a hire, in any entity, and asks nothing about portability', () => {
    const result = follow([[B], [person('B', { entity: 'SN', hire_date: '2025-09-01' })]], { movements: [exit] })
    expect(eventsOf(result, 'B')).toEqual([{ kind: 'rehire', from: 'CI', to: 'SN', date: '2025-09-01' }])
    expect(result.output!.figures.periods[0].totals).toMatchObject({ hires: 1, exits: 1, transfers_in: 0 })
  })

  it('needs a service date on or after the exit', () => {
    const result = follow([[B], [person('B', { hire_date: '2025-09-01', service_date: '2005-12-31' })]], { movements: [exit] })
    expect(raised(result)).toEqual(['present_after_exit B'])
  })

  it('never follows a death, nor excuses a later exit', () => {
    const back = [[B], [person('B', { hire_date: '2025-09-01' })]]
    expect(raised(follow(back, { movements: [{ ...exit, kind: 'death' }] }))).toContain('present_after_exit B')
    expect(raised(follow(back, { movements: [exit, { ...exit, date: '2025-11-01' }] }))).toEqual(['present_after_exit B'])
  })

  it('is a transfer where the service goes on in another entity', () => {
    const result = follow([[B], [person('B', { entity: 'SN' })]], { movements: [exit], portable_service: true })
    expect(eventsOf(result, 'B')).toMatchObject([{ kind: 'transfer' }])
  })
})

describe('a new id', () => {
  const renaming = (id: string, date: string, new_id: string) => move(id, date, 'transfer', { new_id, portable: 'true' })

  it('is followed along a chain and across periods, under the first id', () => {
    const movements = [renaming('C', '2025-08-01', 'D'), renaming('B', '2025-02-01', 'C'), move('D', '2026-05-01', 'death')]
    const result = follow([[B], [person('D', { entity: 'SN' })], []], { movements })
    expect(raised(result)).toEqual([])
    expect(result.output!.employees.ids).toEqual(['A', 'B'])
    expect(eventsOf(result, 'B')).toMatchObject([
      { kind: 'transfer', date: '2025-08-01' },
      { kind: 'exit', from: 'SN' },
    ])
  })

  it('bears the exit of someone who leaves after taking it', () => {
    const result = follow([[B], []], { movements: [renaming('B', '2025-02-01', 'C'), move('C', '2025-09-01', 'withdrawal')] })
    expect(raised(result)).toEqual([])
    expect(eventsOf(result, 'B')).toMatchObject([{ kind: 'exit', date: '2025-09-01' }])
  })

  it('may be swapped, or given back', () => {
    const C = person('C', { sex: 'M' })
    const swap = [renaming('B', '2025-02-01', 'C'), renaming('C', '2025-02-01', 'B')]
    expect(
      raised(
        follow(
          [
            [B, C],
            [
              { ...B, id: 'C' },
              { ...C, id: 'B' },
            ],
          ],
          { movements: swap },
        ),
      ),
    ).toEqual([])
    expect(raised(follow([[B], [B]], { movements: [swap[0], renaming('C', '2025-03-01', 'B')] }))).toEqual([])
  })

  it('frees the old one for a newcomer, who gets a row of their own', () => {
    const newcomer = person('B', { birth_date: '1999-01-01', hire_date: '2025-10-01' })
    const result = follow([[B], [person('C'), newcomer]], { movements: [renaming('B', '2025-02-01', 'C')] })
    expect(raised(result)).toEqual([])
    expect(result.output!.employees.ids).toEqual(['A', 'B', 'B (2025-12-31)'])
  })

  it('does not let one person be counted under both', () => {
    expect(raised(follow([[B], [B, person('C')]], { movements: [renaming('B', '2025-02-01', 'C')] }))).toHaveLength(1)
  })
})

describe('an exit date in the closing census', () => {
  const gone = person('B', { exit_date: '2025-04-30' })

  it('is an exit where no movement says more', () => {
    const result = follow([[B], [gone]], { movements: [] })
    expect(raised(result)).toEqual(['already_left B'])
    expect(eventsOf(result, 'B')).toMatchObject([{ kind: 'exit', date: '2025-04-30' }])
    expect(cellAt(result.output!.employees.inputs.movements, 1)).toBe('2025-04-30 exit')
  })

  it('explains nothing from before the period', () => {
    expect(raised(follow([[B], [{ ...gone, exit_date: '2024-12-31' }]], { movements: [] }))).toEqual([
      'already_left B',
      'unexplained_exit B',
    ])
  })

  it('lets the entity that was left still list a transfer, or a first contract', () => {
    const moved = follow([[B], [gone, person('B', { entity: 'SN' })]], { portable_service: true })
    const back = follow([[B], [gone, person('B', { hire_date: '2025-10-01' })]])
    expect([moved, back].map((result) => eventsOf(result, 'B')[0].kind)).toEqual(['transfer', 'rehire'])
  })

  it('vouches for someone who came and went', () => {
    const result = follow([[], [{ ...gone, hire_date: '2025-02-01' }]], { movements: [move('B', '2025-04-30', 'withdrawal')] })
    expect(raised(result)).toEqual(['already_left B'])
  })
})

describe('without a valuation', () => {
  it('an exit with no movements file is only a warning', () => {
    expect(follow([[B], []]).anomalies).toMatchObject([{ code: 'unexplained_exit', severity: 'warning' }])
    expect(follow([[B], []], { movements: [] }).output).toBeNull()
  })

  it('salaries are optional, and compared within one entity only', () => {
    const links = { portable_service: true }
    expect(raised(follow([[B], [person('B', { monthly_salary: '' })]]))).toEqual([])
    expect(raised(follow([[B], [person('B', { entity: 'FR', monthly_salary: 2 })]], links))).toEqual([])
  })
})

describe('acknowledgements', () => {
  it('give the employee’s own reason first, and are listed where they match nothing', () => {
    const idle = { code: 'sex_changed', employee: 'A', reason: 'None' } as const
    const acknowledge = [
      { code: 'sex_changed', reason: 'All' } as const,
      { code: 'sex_changed', employee: 'C', reason: 'Own' } as const,
      idle,
    ]
    const result = follow(
      [
        [B, person('C')],
        [person('B', { sex: 'M' }), person('C', { sex: 'M' })],
      ],
      { acknowledge },
    )
    expect(result.anomalies.map(({ severity, reason }) => `${severity} ${reason}`)).toEqual([
      'acknowledged All',
      'acknowledged Own',
    ])
    expect(result.idleAcknowledgements).toEqual([idle])
    expect(result.output).not.toBeNull()
  })
})

describe('errors', () => {
  it('ask whether service is portable only when nothing says', () => {
    const photos = [[B], [person('B', { entity: 'SN' })]]
    expect(faultOf(() => follow(photos))).toEqual({ code: 'portable_service_missing', employee: 'B', from: 'CI', to: 'SN' })
    expect(raised(follow(photos, { movements: [move('B', '2025-06-30', 'transfer', { portable: 'true' })] }))).toEqual([])
  })

  it('want two photos or more, in date order', () => {
    const first = photo([A], '2024-12-31')
    expect(faultOf(() => trajectoires({ photos: [first] }))).toEqual({ code: 'too_few_photos' })
    expect(faultOf(() => trajectoires({ photos: [first, first] }))).toMatchObject({ code: 'photos_out_of_order' })
  })
})
