import { describe, expect, test } from 'vitest'
import { toCanonical } from '../../src/datasets/index.ts'
import { AWA, censusWith, column, HEADER, lines, noteCodes, read, refusal, YAO } from './support.ts'

const named = (...rows) => lines(`Nom;${HEADER}`, `Koné;${AWA}`, `Yao;${YAO}`, ...rows)

describe('rows that are nobody', () => {
  test.each([
    [';Total;;;;650000', 'totals_row'],
    ['Sous-total Sénégal;;;;;650 000', 'totals_row'],
    ['CI Total;;;;;1', 'totals_row'],
    [';;;;;650000', 'totals_row'],
    [';2;;;;650000', 'totals_row'],
    [';Moyenne;;1978-01-13;2007-09-25;325000', 'totals_row'],
    [`Nom;${HEADER}`, 'repeated_header'],
    ['Name;Employee ID;Gender;Birth date;Hire date;Monthly salary', 'repeated_header'],
    ['Source : paie de décembre', 'remark_row'],
    [';Direction commerciale;;;;', 'remark_row'],
    ['=====;-----;-----;-----;-----;-----', 'remark_row'],
  ])('%s is left out, with a note', async (row, code) => {
    const census = await read(named(row, 'Ba;0003;F;1990-01-20;2015-01-20;0'))
    expect(census.ids).toEqual(['0001', '0002', '0003'])
    expect([...census.rows]).toEqual([2, 3, 5])
    expect(census.unreadable).toEqual([])
    expect(census.notes).toMatchObject([{ code, text: { en: expect.stringContaining('row 4') } }, { code: 'unread_columns' }])
  })

  test.each([
    'Ba;;F;1990-01-20;2015-01-20;300000',
    'Total;;;1990-01-20;;300000',
    'Total;;F;;;',
    ';;;31/02/1990;;',
    ';;;;;300000',
    'Ba Aminata;;;;;',
    ';0003;;;;',
    ';TOTAL-03;;;;650000',
    ';Total;F;1990-01-20;2015-01-20;300000',
    ';#N/A;;;;',
    `Nom;${HEADER.replace('mensuel', 'annuel')}`,
  ])('%s stays, for the checks to report', async (row) => {
    const census = await read(named(row))
    expect(census.size).toBe(3)
    expect(noteCodes(census)).toEqual(['unread_columns'])
  })

  test('words alone in the id column stay where ids are words', async () => {
    const census = await read(censusWith('id', ['Koné Awa', 'Yao Paul']) + 'Ba Aminata;;;;\n')
    expect(census.size).toBe(3)
  })
})

describe('broken text', () => {
  const comma = (text) => text.replaceAll(';', ',')

  test.each([
    ['a quote that never closes', lines(HEADER, `"${AWA}`, YAO), 'unclosed_quote', 2],
    ['a quote in a title', lines('"Liste" du personnel', HEADER, AWA), 'unclosed_quote', 1],
    ['a quote in the middle of a cell', named(`"Jo" Ba;${AWA}`, `"Ka";${YAO}`), 'unclosed_quote', 4],
    ['two stray quotes that swallow an employee', lines(`${HEADER};Nom`, `${AWA};"Koné`, `${YAO};Yao"`), 'unclosed_quote', 2],
    ['a decimal comma between commas', comma(lines(HEADER, AWA, `${YAO},50`)), 'too_many_cells', 3],
    ['the same before an empty last column', comma(lines(`${HEADER};Note`, `${AWA},50;`)), 'too_many_cells', 2],
    ['a separator in a name', lines(`${HEADER};Nom;Société;Note`, `${AWA};Koné;CI;`, `${YAO};Yao;Paul;CI;`), 'too_many_cells', 3],
    ['a table in one column', lines(`"${HEADER}"`, `"${AWA}"`), 'one_column', 1],
  ])('%s', async (_, content, code, line) => expect(await refusal(read(content))).toMatchObject({ code, line }))

  test.each([
    ['a separator at the end of each row', lines(HEADER, `${AWA};`, `${YAO};`)],
    ['a remark to the right', lines(HEADER, `${AWA};à vérifier`, YAO)],
    ['rows that stop short', lines(`${HEADER};Date de sortie`, AWA, YAO)],
    ['an end-of-file mark', `${lines(HEADER, AWA, YAO)}\x1a`],
    ['a header on two rows', lines('Matricule;Sexe;Date de;;Salaire', ';;naissance;embauche;mensuel', AWA, YAO)],
    ['a row of units', lines(HEADER, ';(H/F);jj/mm/aaaa;jj/mm/aaaa;FCFA', AWA, YAO)],
  ])('%s shifts nothing', async (_, content) => {
    const census = await read(content)
    expect(census.ids).toEqual(['0001', '0002'])
    expect([...census.hireDate, ...census.monthlySalary]).toEqual([20050615, 20100104, 400_000, 250_000])
  })
})

describe('cells', () => {
  test('a clean file needs no note, and a header alone is an empty census', async () => {
    expect(await read(lines(HEADER, AWA))).toMatchObject({
      size: 1,
      notes: [],
      entity: { labels: ['all'] },
      category: { labels: [''] },
    })
    expect(await read(HEADER)).toMatchObject({ size: 0, ids: [], entity: { labels: [] } })
  })

  test('ids stay text, unless Excel has rounded them', async () => {
    const census = await read(censusWith('id', ['0012', '12E3', '="0013"', "'0014", ' A 15 ', '-', '1,23457E+11']))
    expect(census.ids).toEqual(['0012', '12E3', '0013', '0014', 'A 15', '', ''])
    expect(census.unreadable).toEqual([{ index: 6, field: 'id', text: '1,23457E+11' }])
  })

  test('an empty or failed salary is never 0, and an annual one is divided by 12', async () => {
    const census = await read(censusWith('monthly_salary', ['', '#N/A', '5%', '1200']).replace('monthly', 'annual'))
    expect([...census.monthlySalary]).toEqual([NaN, NaN, NaN, 100])
    expect(census.unreadable.map(({ index, field }) => [index, field])).toEqual([
      [1, 'annual_salary'],
      [2, 'annual_salary'],
    ])
  })

  test('spellings of one entity share the most frequent, whatever the order of rows', async () => {
    const spellings = ['SENEGAL', 'Sénégal', 'sénégal.', 'Sénégal ', 'b', 'B', 'constructor']
    for (const order of [spellings, spellings.toReversed()]) {
      expect((await read(censusWith('entity', order))).entity.labels).toEqual(['B', 'Sénégal', 'constructor'])
    }
  })

  test('the settings join columns and give codes a meaning', async () => {
    const content = lines('Société;Matricule;Sexe;Né le;Embauche', 'CI;01;1;1980-03-25;2005-06-15', ';02;2;1980-03-25;2005-06-15')
    const census = await read(content, {
      columns: { id: ['societe', 'Matricule'] },
      values: { sex: { 1: 'H', 2: 'F' }, entity: { ci: 'Abidjan' } },
    })
    expect(census.ids).toEqual(['CI/01', ''])
    expect([column(census, 'sex'), column(census, 'entity')]).toEqual([
      ['M', 'F'],
      ['Abidjan', null],
    ])
    expect((await refusal(read(content, { values: { sex: { 1: 'X' } } }))).code).toBe('invalid_settings')
  })

  test('nothing that is not read is copied', async () => {
    const census = await read(`Préparé par Traoré\n${named('Validé par Diallo le 5')}`)
    expect(noteCodes(census)).toEqual(['header_row', 'remark_row', 'unread_columns'])
    expect(JSON.stringify(census) + Buffer.from(toCanonical(census))).not.toMatch(/Traoré|Diallo|Koné/)
  })
})

test('movements are read in French', async () => {
  const content = lines(
    'Matricule;Date d’effet;Motif;Indemnité versée;Charges patronales;Ancienneté reprise;Nouveau matricule',
    '1;31/03/2025;Départ à la retraite;1 250 000;225 000;;',
    '2;01/04/2025;DÉMISSION;0;-;;',
    '3;02/04/2025;Mutation;;;oui;s03',
    '4;03/04/2025;Sortie;;;;S03',
    'Total;;;1 250 000;225 000;;',
  )
  const movements = await read(content, {}, 'movements')
  expect(column(movements, 'kind')).toEqual(['retirement', 'withdrawal', 'transfer', { field: 'kind', unreadable: 'Sortie' }])
  expect([...movements.paid, ...movements.chargesPaid]).toEqual([1_250_000, 0, NaN, NaN, 225_000, NaN, NaN, NaN])
  expect(column(movements, 'portable')).toEqual([null, null, 'true', null])
  expect(column(movements, 'new_id')).toEqual([null, null, 's03', 'S03'])
})

test('a comparison is read from the columns that the scenario names', async () => {
  const content = lines('Cabinet X', 'MATRICULE;Nom;Engagement', '01;Koné;1 000,5', '02;Yao;#REF!', ';Total;1 000,5')
  const reading = { kind: 'comparison', key: ['Matricule'], columns: { dbo: 'engagement' } }
  const comparison = await read(content, {}, reading)
  expect([comparison.ids, [...comparison.figures.dbo]]).toEqual([
    ['01', '02'],
    [1000.5, NaN],
  ])
  expect((await refusal(read(content, {}, { ...reading, columns: { dbo: 'DBO' } }))).code).toBe('unknown_column')
})
