import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, onTestFinished, test } from 'vitest'
import { realPath } from '../../src/corpus/read/paths.ts'
import { Reader, readSettings } from '../../src/corpus/read/reader.ts'
import { resolveBasis } from '../../src/corpus/resolve/terms.ts'
import { fingerprint, fromCanonical, previewDataset, toCanonical } from '../../src/datasets/index.ts'
import { AWA, cells, censusWith, column, fileOf, HEADER, lines, read, refusal, styles, workbook } from './support.ts'

function folderWith(files) {
  const root = realPath(mkdtempSync(join(tmpdir(), 'etalon-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const [name, text] of Object.entries(files)) writeFileSync(join(root, name), text)
  return { root }
}

test.each([
  ['birth_date', ['4031975', '30111987'], ['1975-03-04', '1987-11-30']],
  ['exit_date', ['1900-01-01 00:00:00.000', '30/12/1899', '1753-01-01', '0001-01-01'], [null, null, null, null]],
  ['monthly_salary', ['6,40,000.50', '1,00,00,000', 'Rs. 12,34,567'], [640_000.5, 10_000_000, 1_234_567]],
])('%s reads %j', async (field, written, expected) => {
  expect(column(await read(censusWith(field, written)), field)).toEqual(expected)
})

test.each(['1,23,45', '123,45,678', '1,23,456,789', '1,234,56,789'])('%s is no amount', async (text) => {
  expect((await read(censusWith('monthly_salary', [text]))).unreadable).toHaveLength(1)
})

test('a page of HTML is told whatever tag opens it', async () => {
  expect((await refusal(read('<style>td{}</style><table>'))).text.en).toContain('HTML')
})

describe('a workbook', () => {
  const withService = (xml) => workbook([{ rows: [...cells(`${HEADER};Date d’ancienneté`), [...cells(AWA)[0], { xml }]] }])

  test.each([
    ['<c t="str"><f>D2-365</f></c>', { field: 'service_date', unreadable: '=D2-365' }],
    ['<c t="str"><f>IF(1,"")</f><v></v></c>', null],
    ['<c t="str"><f>G2</f><v>2001-05-31_x000D_</v></c>', '2001-05-31'],
    ['<c t="d"><v>2001-05-30T23:59:59.999</v></c>', '2001-05-31'],
    ['<c t="d"><v>2001-05-31</v></c>', '2001-05-31'],
  ])('reads %s', async (xml, expected) => {
    expect(column(await read(withService(xml)), 'service_date')).toEqual([expected])
  })

  test('may call its main part anything', async () => {
    const parts = Object.entries(unzipSync(workbook([{ rows: cells(HEADER, AWA) }])))
    const renamed = (text) => text.replace('workbook.xml', 'book.xml')
    const content = zipSync(
      Object.fromEntries(parts.map(([path, xml]) => [renamed(path), strToU8(renamed(Buffer.from(xml).toString()))])),
    )
    expect((await read(content)).size).toBe(1)
  })
})

describe('tables', () => {
  const ages = Array.from({ length: 30 }, (_, rank) => 20 + rank)
  const table = (header, row) => lines(header, ...ages.map(row))
  const bothSexes = (header) => table(header, (age) => `${age};${age / 10_000};${age / 20_000}`)
  const firstAnswer = async (content, kind, settings = {}) => {
    const { choices } = (await previewDataset(fileOf(content, settings), kind)).preview.question
    return read(content, { ...settings, ...choices[0].patch }, kind)
  }

  test.each([
    ['qx (pour 1 000)', 0.02],
    ['qx pour 10 000', 0.002],
    ['Death rate per 100,000', 0.0002],
  ])('%s gives its unit', async (header, first) => {
    const { firstAge, qx } = await read(
      table(`Age;${header}`, (age) => `${age}-${age + 1};${age}`),
      {},
      'mortality',
    )
    expect([firstAge, qx[0]]).toEqual([20, first])
  })

  test.each([
    ['age;qx;qy', {}],
    ['age;qx;Table B', {}],
    ['Âge;Hommes;Femmes', {}],
    ['Age;Males;Females', { columns: { lx: ['Males'] } }],
  ])('%s under %j is offered as a table for each sex', async (header, settings) => {
    const both = await firstAnswer(bothSexes(header), 'mortality', settings)
    expect([both.qx[0], both.female.qx[0]]).toEqual([0.002, 0.001])
    expect(fromCanonical(toCanonical(both), 'table.csv')).toEqual(both)
    expect(fingerprint(both)).not.toBe(fingerprint({ ...both, female: undefined }))
  })

  test('a basis gives each sex its column, in whatever order the settings name them', async () => {
    const corpus = folderWith({ 't.csv': bothSexes('Âge;Hommes;Femmes'), 't.csv.yaml': 'columns: {qx: [Femmes, Hommes]}' })
    for (const mortality of ['t.csv', { M: 't.csv', F: 't.csv' }]) {
      const { M, F } = (await resolveBasis({ mortality }, new Reader(corpus))).mortality
      expect([M.qx[0], F.qx[0]]).toEqual([0.002, 0.001])
    }
  })

  test('discount factors are not taken for rates', async () => {
    const { curve } = await firstAnswer(lines('Année;Taux', '0;1', '1;0,8', '2;0,64'), 'curve')
    expect(curve).toEqual({ 1: expect.closeTo(0.25, 12), 2: expect.closeTo(0.25, 12) })
  })

  test('a title that says percent keeps small rates from passing for fractions', async () => {
    expect((await firstAnswer(lines('Courbe AA (en %)', 'Maturité;Taux', '1;0,05', '2;0,15'), 'curve')).curve).toEqual({
      1: 0.0005,
      2: 0.0015,
    })
  })

  test('a curve takes weeks and days, basis points, and an exclusion', async () => {
    const content = lines('Maturité;Taux (pb)', '13 semaines;230', '365 jours;260', '7 ans;990')
    expect((await read(content, { exclude: [{ row: 4, reason: 'Illiquid' }] }, 'curve')).curve).toEqual({ 0.25: 0.023, 1: 0.026 })
    for (const settings of [{ exclude: [{ row: 5, reason: 'Gone' }] }, { corrections: [{ row: 2, id: '1', reason: 'Typo' }] }])
      expect((await refusal(read(content, settings, 'curve'))).code).toBe('idle_setting')
  })
})

describe('settings under another name', () => {
  const settings = 'exclude: [{employee: A, reason: Trainee}]'

  test.each(['paie.csv.yaml.txt', 'paie.csv.yaml.yaml', 'paie.csv (1).yaml', 'paie.csv.txt', 'paie.yaml', 'paie.xlsx.yaml'])(
    '%s is refused',
    (name) => {
      expect(() => readSettings(folderWith({ 'paie.csv': '', [name]: settings }), 'paie.csv')).toThrow(name)
    },
  )

  test('a second file of settings is refused', () => {
    const corpus = folderWith({ 'paie.csv': '', 'paie.csv.yaml': settings, 'paie.csv.yml': settings })
    expect(() => readSettings(corpus, 'paie.csv')).toThrow('paie.csv.yml')
  })

  test('other files, and their settings, are left alone', () => {
    const others = {
      'paie.xlsx': '',
      'paie.xlsx.yaml': settings,
      'paie-2.csv.yaml': settings,
      'paie.txt': 'Reçu le 3 mars',
      'paie.yaml': 'discount: 5%',
    }
    expect(readSettings(folderWith({ 'paie.csv': '', ...others }), 'paie.csv')).toEqual({})
  })
})

test('a bank number in the salary’s column is unreadable, and is not valued', async () => {
  const census = await read(lines(HEADER, 'A1;M;14/03/1975;21/09/2001;30004000031234567890143'))
  expect(column(census, 'monthly_salary')).toMatchObject([{ unreadable: '30004000031234567890143' }])
})

test('an employee’s row is no header, even where the settings say so', async () => {
  const content = lines('A1;Koné;14/03/1975;21/09/2001', 'A2;Diallo;30/11/1987;15/01/2015')
  const columns = { id: ['column A'], birth_date: ['column C'], hire_date: ['column D'] }
  expect(await refusal(read(content, { header_row: 1, columns }))).toMatchObject({ code: 'no_header' })
  expect(column(await read(content, { header_row: 0, columns }), 'id')).toEqual(['A1', 'A2'])
})

test('a cell’s format may say thousands, unless it only shows the figure so', async () => {
  const [header, row] = cells(HEADER, 'A1;M;14/03/1975;21/09/2001')
  const paying = (style, value) => workbook([{ rows: [header, [...row, { style, value }]] }])
  expect(await refusal(read(paying(styles.thousands, 4.5)))).toMatchObject({ code: 'ambiguous_scale' })
  expect(column(await read(paying(styles.thousands, 4.5), { scale: 1000 }), 'monthly_salary')).toEqual([4500])
  expect(column(await read(paying(styles.shownInThousands, 4500)), 'monthly_salary')).toEqual([4500])
})
