import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import ExcelJS from 'devextreme-exceljs-fork'
import { expect, test } from 'vitest'
import { green, largeCensus, makeCorpus, scratch, shared } from '../../support/corpus.ts'
import { form, importFile } from './form.ts'
import { launch } from '../harness.ts'
import { campaignPage } from '../pages.ts'

const flat = 'discount: 0\nsalary_growth: 0\nturnover: 0\nmortality: none\nretirement_age: 60\ncharges: 0\n'
const halfMonth = 'benefits:\n  retirement: {bands: {0: 0.5}, attribution: prorata}\n'

async function frenchWorkbook() {
  const workbook = new ExcelJS.Workbook()
  const day = (iso) => new Date(`${iso}T00:00:00Z`)
  workbook
    .addWorksheet('Effectif')
    .addRows([
      ['Société Ivoirienne de Cacao : effectif au 31 décembre 2025'],
      [],
      ['Matricule', 'Nom', 'Sexe', 'Date de naissance', 'Date d’embauche', 'Salaire'],
      ['0012', 'Koné', 1, day('1975-12-31'), day('2015-12-31'), 1_200_000],
      ['0047', 'Diallo', 2, day('1985-12-31'), day('2021-12-31'), 2_400_000],
    ])
  const path = join(scratch(), 'Paie 2025.xlsx')
  await workbook.xlsx.writeFile(path)
  return path
}

test('a French workbook with a title row and an unnamed salary period is imported, settled and valued', async () => {
  const corpus = makeCorpus({ 'bases/flat.yaml': flat, 'plans/half.yaml': halfMonth }).root
  const original = await frenchWorkbook()
  const bytes = readFileSync(original)
  const desktop = await launch({ corpus })
  const main = form(desktop)

  await importFile(desktop, original)
  await desktop.sees('A point to settle')
  expect(await desktop.button('Import').isDisabled()).toBe(true)
  await desktop.audit('import-question')
  await desktop.button(/^Read .*Salaire.* as “Annual salary”$/).click()
  await desktop.sees('Codes to settle')
  await desktop.audit('import-codes')
  await desktop.page
    .getByRole('group', { name: /^Sex “1”/ })
    .getByRole('button')
    .first()
    .click()
  await desktop.page.getByRole('group', { name: /^Sex “1”/ }).waitFor({ state: 'hidden' })
  await desktop.page
    .getByRole('group', { name: /^Sex “2”/ })
    .getByRole('button')
    .last()
    .click()
  await desktop.page.getByText('Codes to settle').waitFor({ state: 'hidden' })
  await main.press('Import')
  await desktop.sees(/^3,600,000$/)

  const copy = join(corpus, 'datasets/mono-entreprise/Paie 2025.xlsx')
  expect([readFileSync(copy), readFileSync(original)]).toEqual([bytes, bytes])
  expect(readFileSync(`${copy}.yaml`, 'utf8')).toBe('columns: {annual_salary: Salaire}\nvalues: {sex: {1: M, 2: F}}\n')

  await main.press('Value this census')
  await main.fill({ Id: 'paie-2025' })
  await main.suggest('Reference', 'projected unit', 'IAS 19 §66-69')
  await main.choose('Basis', 'flat')
  await main.choose('Plan', 'half')
  await main.tick('Golden:')
  await main.press('Trial run')
  // With nothing to discount or lose, half a month for each year served: 10 × 100,000 / 2 + 4 × 200,000 / 2.
  await desktop.page.getByRole('row', { name: /Obligation \(DBO\) 900,000\.00/ }).waitFor()
  await main.press('Expect: Total › Obligation (DBO)')
  await desktop.audit('editor-trial')
  await main.press('Save and run')
  await expect.poll(async () => (await desktop.call('campaign.overview')).value.standings.passed).toBe(1)
  expect(readFileSync(join(corpus, 'scenarios/paie-2025.yaml'), 'utf8')).toContain(
    '- {path: totals.dbo, op: close_to, value: 900000.00, abs: 0.01}',
  )
})

test('a row is corrected and another excluded, each with a reason, and the file stays as it was', async () => {
  const file = 'datasets/2025.csv'
  const rows = `Matricule;Date de naissance;Date d'embauche;Salaire mensuel
0012;01/01/1900;21/09/2006;400 000
0013;14/03/1976;21/09/2006;0
0014;14/03/1980;05/01/2015;250 000
`
  const corpus = makeCorpus({ [file]: rows }).root
  const desktop = await launch({ corpus })
  const main = form(desktop)
  const dialog = form(desktop, desktop.page.getByRole('dialog'))
  await desktop.goTo('Datasets')
  await main.open('2025.csv')
  await main.press('See the checks')
  await desktop.sees('No id stands twice')
  await desktop.audit('datasets-anomalies')

  await desktop.button('Correct or exclude…').first().click()
  await dialog.fill({ 'Birth date': '31/02/1979' })
  await dialog.press('Correct')
  await desktop.sees('Give the reason')
  await dialog.fill({ Reason: 'Staff register' })
  await dialog.press('Correct')
  await desktop.page
    .getByRole('dialog')
    .getByText(/31\/02\/1979/)
    .waitFor()
  await desktop.audit('datasets-correction')
  await dialog.fill({ 'Birth date': '1979-03-28' })
  await dialog.press('Correct')
  await desktop.sees('Nobody is over 100')

  await main.tab('Rows')
  await desktop.page.getByRole('gridcell', { name: '0013' }).click()
  await dialog.segment('Adjustment', 'Exclude')
  await dialog.fill({ Reason: 'Unpaid trainee' })
  await dialog.press('Exclude')
  await main.press('Save')
  await desktop.sees('Saved.')
  expect(readFileSync(join(corpus, file), 'utf8')).toBe(rows)
  expect(readFileSync(join(corpus, `${file}.yaml`), 'utf8')).toBe(`corrections:
  - {employee: 0012, row: 2, birth_date: 1979-03-28, reason: Staff register}
exclude:
  - {employee: 0013, row: 3, reason: Unpaid trainee}
`)
})

test('a mortality table, another calculation’s results and a large census are imported', async () => {
  const folder = makeCorpus({
    'table.csv': 'Âge;lx\n58;1000\n59;990\n60;970\n61;0\n',
    'cabinet.csv': 'Matricule;Engagement\nE1;10\n',
    'large.csv': largeCensus(200_000),
    'report.pdf': '%PDF-1.7\n',
  }).root
  const corpus = makeCorpus().root
  const desktop = await launch({ corpus })
  const main = form(desktop)

  await importFile(desktop, join(folder, 'report.pdf'))
  await desktop.sees('This file cannot be read as it stands')
  expect(await desktop.button('Import').isDisabled()).toBe(true)

  await importFile(desktop, join(folder, 'table.csv'))
  await desktop.sees('0.010000')
  await main.press('Import')
  await desktop.sees('Tables and curves')

  await importFile(desktop, join(folder, 'cabinet.csv'))
  await main.choose('Content', 'Results to compare')
  await main.press('Import')
  await desktop.sees('comparaisons')

  await importFile(desktop, join(folder, 'large.csv'))
  await desktop.sees('200,000 rows read')
  await main.tab('Rows')
  await desktop.sees('E12')
  await desktop.page.getByRole('grid').press('End')
  await desktop.sees('E199999')
  await main.press('Import')
  await desktop.sees('Age pyramid')
  expect((await desktop.call('corpus.inventory')).value.dataFiles).toEqual([
    'datasets/comparaisons/cabinet.csv',
    'datasets/mono-entreprise/large.csv',
    'tables/table.csv',
  ])
})

test('an anomaly leads to its row, far down the file', async () => {
  const rows = largeCensus(3000).replace(',202500\n', ',pending\n')
  const corpus = makeCorpus({ ...shared, 'datasets/2025.csv': rows, 'scenarios/g.yaml': green() })
  const desktop = await launch({ corpus: corpus.root })
  await campaignPage(desktop).open('g')
  await form(desktop).tab('Anomalies')
  await desktop.page
    .getByRole('link', { name: /2,?502|See the row/ })
    .first()
    .click()
  await desktop.page.getByRole('row', { name: /2502 E2500 .* pending/ }).waitFor()
  await desktop.button('Correct or exclude…').waitFor()
  await desktop.audit('datasets-arrival')
})

test('a dropped file with headers that mean nothing is mapped column by column', async () => {
  const folder = makeCorpus({
    'export.csv': 'Z1;Z2;Z3;Z4;Z5\nCI;1;14/03/1976;21/09/2006;400000\nSN;1;30/11/1987;15/01/2015;250000\n',
  }).root
  const corpus = makeCorpus().root
  const desktop = await launch({ corpus })
  const main = form(desktop)
  await desktop.goTo('Datasets')
  await desktop.sees('Drop a payroll file here')
  const session = await desktop.page.context().newCDPSession(desktop.page)
  const data = { items: [], files: [join(folder, 'export.csv')], dragOperationsMask: 1 }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: 700, y: 300, data })
  await desktop.sees('A point to settle')
  const columns = {
    'Employee id': 'B · Z2',
    'Birth date': 'C · Z3',
    'Hire date': 'D · Z4',
    'Annual salary': 'E · Z5',
    'Monthly salary': 'E · Z5',
  }
  for (const [field, column] of Object.entries({ ...columns, 'Prefix of the id': 'A · Z1' })) await main.choose(field, column)
  await desktop.sees('SN/1')
  await desktop.audit('import-columns')
  await main.press('Import')
  await desktop.sees(/^7,800,000$/)
})
