import { describe, expect, test } from 'vitest'
import { previewDataset } from '../../src/datasets/index.ts'
import {
  AWA,
  cells,
  censusWith,
  column,
  fileOf,
  HEADER,
  lines,
  noteCodes,
  read,
  refusal,
  styles,
  withColumn,
  workbook,
  YAO,
} from './support.ts'

describe('a column that changes the figures is not passed over', () => {
  const exits = ['Departure date', 'Date terminated', 'Terminated on', 'Parti le', 'Radié(e) le', 'Sorti le', 'Sortie', 'DATSOR']

  test.each(exits)('%s is the exit date, as text or as a serial number', async (header) => {
    for (const cell of ['20/03/2025', '45736'])
      expect(column(await read(withColumn(header, cell, '')), 'exit_date')).toEqual(['2025-03-20', null])
  })

  test.each(['Fin', 'Service end', 'Date resigned', 'Date de fin de CDD', 'Date de début de service', 'Date 1ère embauche'])(
    '%s is asked about',
    async (header) => expect((await refusal(read(withColumn(header, '20/03/2025', '')))).code).toBe('ambiguous_column'),
  )

  test.each([
    ['Entité légale', 'CI', 'entity'],
    ['Société employeuse', 'CI', 'entity'],
    ['Employing company', 'CI', 'entity'],
    ['Statut', 'Employé', 'category'],
    ['Classification', 'Cadre', 'category'],
    ['Cadre / Non cadre', 'Non cadre', 'category'],
  ])('%s of %s is the %s', async (header, cell, field) => {
    expect(column(await read(withColumn(header, cell, '')), field)).toEqual([cell, null])
  })

  test('H/F is the sex', async () => {
    expect(column(await read(lines(HEADER.replace('Sexe', 'H/F'), AWA, YAO)), 'sex')).toEqual(['F', 'M'])
  })

  test('what may be the charges on a payment is asked about', async () => {
    const content = lines('Matricule;Date;Motif;Gratuity;Employer contributions', '1;2025-03-31;Retraité(e);1000;180')
    expect((await refusal(read(content, {}, 'movements'))).text.en).toContain('Employer contributions')
    const movements = await read(content, { columns: { charges_paid: ['Employer contributions'] } }, 'movements')
    expect([column(movements, 'kind'), [...movements.paid]]).toEqual([['retirement'], [1000]])
  })

  test.each([
    ['Sortie', '00/00/0000', 'exit_date'],
    ['Sortie', '0', 'exit_date'],
    ['Démission', '', 'exit_date'],
    ['Ancienneté', '00/00/0000', 'service_date'],
  ])('%s that holds "%s" until a date far down is asked about', async (header, filler, field) => {
    const stayers = Array.from({ length: 200 }, (_, rank) => `E${rank}${AWA};${filler}`)
    const content = lines(`${HEADER};${header}`, ...stayers, `${YAO};20/03/2025`)
    const { preview } = await previewDataset(fileOf(content))
    expect(preview.failures).toMatchObject([{ code: 'ambiguous_column', line: 202 }])
    const answers = await Promise.all(preview.question.choices.map(({ patch }) => read(content, patch)))
    expect(answers.map((census) => column(census, field).at(-1))).toEqual(['2025-03-20', null])
  })
})

test.each([
  ['Date d’ancienneté dans le poste', '2020-03-25'],
  ['Last leave date', '2020-03-25'],
  ['Catégorie de permis', 'B'],
  ['Ancienneté', '10 ans 3 mois'],
])('%s of %s is not read', async (header, cell) => {
  expect(Object.values((await read(withColumn(header, cell, ''))).sources[0].headers)).not.toContain(header)
})

test('a length of service in a date format is no service date', async () => {
  const [header, awa] = cells(`${HEADER};Ancienneté`, AWA)
  const bytes = workbook([{ rows: [header, [...awa, { style: styles.date, value: 7504 }]] }])
  expect(column(await read(bytes), 'service_date')).toEqual([null])
})

describe('around the table', () => {
  const [header, awa, yao] = [HEADER, AWA, YAO].map((row) => row.replace(/;[^;]+/, ''))

  test.each([
    ['Édité le;31/12/2025', 'remark_row'],
    ['0;00/01/1900;00/01/1900;0', 'remark_row'],
    ['Total au;31/12/2025;;650000', 'totals_row'],
    ['2 salariés;;;650000', 'totals_row'],
    ['Récapitulatif;;;650000', 'totals_row'],
  ])('%s is left out, with a note', async (row, code) => {
    const census = await read(lines(header, awa, yao, row))
    expect([census.ids, noteCodes(census)]).toEqual([['0001', '0002'], [code]])
  })

  test.each(['A créer;;2025-12-01;', 'A créer;;;300000', 'NB;1990-01-20;2015-01-20;300000', '0003;;;650000', '0003;0;0;0'])(
    '%s stays',
    async (row) => expect((await read(lines(header, awa, yao, row))).size).toBe(3),
  )

  test('the bare total of one employee is left out, but not a second who is paid the same among others', async () => {
    expect((await read(lines(header, awa, ';;;400000'))).ids).toEqual(['0001'])
    expect((await read(lines(header, awa, ';;;400000', yao))).size).toBe(3)
  })

  test('a title with two dates is no employee, unless ids are words too', async () => {
    const title = 'Période;01/01/2025;31/12/2025'
    expect((await read(lines(title, header, awa))).ids).toEqual(['0001'])
    expect((await refusal(read(lines(title, header, awa.replace('0001', 'Koné'))))).code).toBe('rows_above_header')
  })

  test.each([
    ['Matricule;Prénom;Sexe;Date de naissance', '0001;Ali;H;2010-01-20'],
    ['Matricule;Société;Date d’entrée;Date de sortie;Motif', '0009;CI;2010-01-20;2025-01-20;Démission'],
  ])('a sheet of %s is no rival to the census', async (...rows) => {
    const bytes = workbook([
      { name: 'Autre', rows: cells(...rows) },
      { name: 'Effectif', rows: cells(header, awa) },
    ])
    expect((await read(bytes)).ids).toEqual(['0001'])
  })
})

test('times and currencies as payroll software writes them', async () => {
  const dates = ['25/03/1980 8h', '25/03/1980 - 08:30', '25/03/1980 12 AM', '1980-03-25 00:00:00 GMT+1']
  expect(column(await read(censusWith('birth_date', dates)), 'birth_date')).toEqual(dates.map(() => '1980-03-25'))
  const salaries = ['GH₵ 1,200.00', '1 200 Frs CFA', '1 200 CFA F', '1200 Naira']
  for (const salary of salaries) expect([...(await read(censusWith('monthly_salary', [salary]))).monthlySalary]).toEqual([1200])
})

test('a first row past the limit is not taken for an empty file', async () => {
  expect((await refusal(read('x'.repeat(5_000_000)))).code).toBe('dataset_too_large')
})
