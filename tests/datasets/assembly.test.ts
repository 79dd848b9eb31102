import { describe, expect, test } from 'vitest'
import { censusAt, censusFromRows, joinCensuses, Joins, movementsAt, movementsFromRows } from '../../src/datasets/index.ts'
import { AWA, censusWith, column, HEADER, lines, noteCodes, read, refusal, YAO } from './support.ts'

describe('corrections and exclusions', () => {
  const content = lines(HEADER, AWA, YAO, '0003;?;1990-01-20;hier;1', ';F;1990-01-20;2015-01-20;#N/A')
  const reason = 'Confirmed by payroll'

  test('change the columns and are listed in the order of the file', async () => {
    const corrections = [
      { row: 5, id: '0004', annual_salary: '1 200', reason },
      { employee: '0003', hire_date: '01/03/2009', service_date: '2008-01-01', reason },
    ]
    const census = await read(content, { corrections, exclude: [{ employee: '0002', reason }] })
    expect([census.ids, [...census.rows], [...census.monthlySalary]]).toEqual([
      ['0001', '0003', '0004'],
      [2, 4, 5],
      [400_000, 1, 100],
    ])
    expect([...census.serviceDate]).toEqual([0, 20080101, 0])
    expect(census.unreadable).toEqual([{ index: 1, field: 'sex', text: '?' }])
    expect(census.adjustments).toMatchObject([
      { kind: 'excluded', employee: '0002', row: 3, reason, changes: [] },
      {
        kind: 'corrected',
        employee: '0003',
        changes: [{ field: 'hire_date', before: 'hier', after: '2009-03-01' }, { before: '' }],
      },
      {
        kind: 'corrected',
        employee: '0004',
        changes: [{ field: 'annual_salary', before: '#N/A', after: '1200' }, { field: 'id' }],
      },
    ])
  })

  test.each([
    [{ exclude: [{ employee: '2', reason }] }, 'unmatched_adjustment'],
    [{ exclude: [{ row: 1, reason }] }, 'unmatched_adjustment'],
    [{ exclude: [{ row: 99, reason }] }, 'unmatched_adjustment'],
    [{ exclude: [{ employee: '0002', row: 2, reason }] }, 'unmatched_adjustment'],
    [{ exclude: [{ employee: '0001', reason }] }, 'ambiguous_adjustment'],
    [{ corrections: ['M', 'F'].map((sex) => ({ employee: '0001', row: 2, sex, reason })) }, 'ambiguous_adjustment'],
    [{ corrections: [{ employee: '0001', row: 2, hire_date: '12/25/2009', reason }] }, 'invalid_settings'],
    [{ corrections: [{ employee: '0001', row: 2, monthly_salary: '1,234', reason }] }, 'invalid_settings'],
    [{ corrections: [{ employee: '0001', row: 2, paid: '1', reason }] }, 'invalid_settings'],
  ])('%j is refused', async (settings, code) => expect((await refusal(read(`${content}${AWA}\n`, settings))).code).toBe(code))
})

describe('two-digit years', () => {
  test('of birth, hire and service are never after the photo; any other is the nearest', async () => {
    const census = await read(
      lines(`${HEADER};Date de sortie`, '1;F;31/12/25;01/01/26;1;31/03/26', '2;F;25/07/66;15/01/1990;1;30/06/99'),
    )
    const at = (date) => ['birth_date', 'hire_date', 'exit_date'].flatMap((field) => column(censusAt(census, date), field))
    expect(at(20251231)).toEqual(['2025-12-31', '1966-07-25', '1926-01-01', '1990-01-15', '2026-03-31', '1999-06-30'])
    expect(at(20261231)[2]).toBe('2026-01-01')
    expect(movementsAt(movementsFromRows([{ id: '1', date: '15/01/26', kind: 'hire' }], 'a.yaml'), 20251231).date[0]).toBe(
      20260115,
    )
  })

  test('a census without any is left as it is', async () => {
    const census = await read(lines(HEADER, AWA))
    expect(censusAt(census, 20251231)).toBe(census)
  })
})

describe('rows written in a manifest', () => {
  test('are day first, and keep their bad cells and their rank', () => {
    const rows = [
      { id: 'Total', birth_date: '03/04/1980', annual_salary: '1200' },
      { birth_date: '04/13/1980', monthly_salary: '50' },
    ]
    const census = censusFromRows(rows, 'a.yaml')
    expect([...census.birthDate, ...census.monthlySalary, ...census.rows]).toEqual([19800403, -1, 100, 50, 1, 2])
    expect(census).toMatchObject({ ids: ['Total', ''], notes: [], sources: [{ file: 'a.yaml', inline: true }] })
    expect(censusFromRows([], 'a.yaml').size).toBe(0)
  })

  test('may not be ambiguous', () => {
    expect(() => censusFromRows([{ monthly_salary: '1', annual_salary: '12' }], 'a.yaml')).toThrow('both')
    expect(() => censusFromRows([{ monthly_salary: '1,234' }], 'a.yaml')).toThrow('thousands or decimals')
  })
})

describe('one file an entity', () => {
  const partsOf = (contents, settings = {}) =>
    Promise.all(Object.entries(contents).map(async ([entity, content]) => ({ entity, census: await read(content, settings) })))

  test('the key names the entity, and prefixes ids where each file numbers its own', async () => {
    const contents = { SN: censusWith('category', ['Cadre', 'x', 'cadre']), CI: censusWith('category', ['cadre', 'x', '#N/A']) }
    const parts = await partsOf(contents, { exclude: [{ employee: 'E2', reason: 'Trainee' }] })
    const census = joinCensuses(parts, 'entity')
    expect(census.ids).toEqual(['SN/E1', 'SN/E3', 'CI/E1', 'CI/E3'])
    expect(column(census, 'entity')).toEqual(['SN', 'SN', 'CI', 'CI'])
    expect(column(census, 'category')).toEqual(['Cadre', 'Cadre', 'Cadre', { field: 'category', unreadable: '#N/A' }])
    expect(census.adjustments.map(({ employee }) => employee)).toEqual(['SN/E2', 'CI/E2'])
    expect(census.sources.map(({ start }) => start)).toEqual([0, 2])
    expect(joinCensuses(parts, 'group').ids).toEqual(['E1', 'E3', 'E1', 'E3'])
  })

  test('the same files are joined once, and no other files pass for them', async () => {
    const [ci, sn, other] = await partsOf({
      CI: censusWith('category', ['a']),
      SN: censusWith('category', ['b']),
      ML: censusWith('category', ['c']),
    })
    const joins = new Joins()
    const first = () => joins.of([{ ...ci }, { ...sn }], 'entity')
    expect(first()).toBe(first())
    for (const [parts, ids, categories] of [
      [[ci], ['CI/E1'], ['a']],
      [
        [ci, { ...sn, entity: 'GA' }],
        ['CI/E1', 'GA/E1'],
        ['a', 'b'],
      ],
      [
        [ci, { ...other, entity: 'SN' }],
        ['CI/E1', 'SN/E1'],
        ['a', 'c'],
      ],
      [
        [ci, sn, other],
        ['CI/E1', 'SN/E1', 'ML/E1'],
        ['a', 'b', 'c'],
      ],
    ]) {
      first()
      const census = joins.of(parts, 'entity')
      expect([census.ids, column(census, 'category')]).toEqual([ids, categories])
    }
    const earlier = first()
    for (const parts of [[ci], [sn]]) joins.of(parts, 'entity')
    expect(first()).not.toBe(earlier)
  })

  test('a file’s own entity column is never overridden unseen', async () => {
    const join = async (ci, sn) =>
      joinCensuses(await partsOf({ CI: censusWith('entity', ci), SN: censusWith('entity', sn) }), 'group')
    expect(noteCodes(await join(['ci'], ['Sénégal']))).toEqual(['entity_renamed'])
    for (const [ci, sn] of [
      [['SN'], ['CI']],
      [['CI', 'ML'], ['SN']],
      [['Sénégal'], ['Sénégal']],
    ]) {
      expect((await refusal(join(ci, sn))).code).toBe('entity_contradicted')
    }
  })
})
