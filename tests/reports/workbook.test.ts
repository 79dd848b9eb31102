import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import ExcelJS from 'devextreme-exceljs-fork'
import { strFromU8, unzipSync } from 'fflate'
import { expect, it } from 'vitest'
import { writeResultWorkbook } from '../../src/reports/workbook/result.ts'
import { etalon } from '../support/command.ts'
import { census, scratch } from '../support/corpus.ts'
import { corpusWith, inspected } from '../support/in-process.ts'

async function shown(root, ...args) {
  const file = join(scratch(), 'classeur é.xlsx')
  const { status, stderr, json } = etalon(['show', ...args, '--xlsx', file, '--json', '-C', root])
  expect([status, stderr]).toEqual([0, ''])
  const book = await new ExcelJS.Workbook().xlsx.readFile(file)
  const rows = (sheet) =>
    book
      .getWorksheet(sheet)
      .getSheetValues()
      .filter(Boolean)
      .map((row) => row.slice(1))
  return { book, rows, result: json(), sheets: book.worksheets.map(({ name }) => name) }
}

it('holds a waterfall’s totals, entities, employees and anomalies, unrounded', async () => {
  const { rows, result, sheets } = await shown('validation', 'groupe-variation-2025')
  expect(sheets).toEqual(['Totals', 'Entities', 'Waterfall', 'Experience', 'Headcounts', 'Employees', 'Anomalies'])
  expect(rows('Totals')).toContainEqual(['Closing obligation', result.totals.closing])
  expect(rows('Waterfall')).toContainEqual([
    'Service cost',
    ...[result.totals, ...Object.values(result.entities)].map((one) => one.service_cost),
  ])
  const [titles, ...employees] = rows('Employees')
  expect(Object.fromEntries(employees.map((row) => [row[0], row[titles.indexOf('Closing obligation')]]))).toEqual(
    Object.fromEntries(Object.entries(result.employees).map(([id, { closing }]) => [id, closing])),
  )
  expect(rows('Anomalies')).toHaveLength(result.anomalies.length + 1)
})

it('gives the totals of each category', async () => {
  const { rows, result } = await shown(corpusWith({}).root, 'g')
  const [titles, ...categories] = rows('Categories')
  expect(categories.map((row) => [row[0], row[titles.indexOf('Obligation (DBO)')]])).toEqual(
    ['agent', 'cadre'].map((name) => [name, result.categories[name].dbo]),
  )
})

it('gives a simple plan only the sheets and columns that it needs', async () => {
  const { rows, sheets } = await shown(corpusWith({}).root, 'g', '--employee', '0012')
  expect(sheets).toEqual(['Inputs', 'Projection', 'Exits'])
  expect([rows('Projection')[0].length, rows('Exits')[0].length]).toEqual([11, 16])
})

it('spells out characters that would damage the workbook, or be read as others', async () => {
  const { root } = corpusWith({ title: 'a\ufffeb _x0041_ \u0001' })
  const file = join(scratch(), 'a.xlsx')
  expect(etalon(['show', 'g', '--xlsx', file, '-C', root]).status).toBe(0)
  expect(strFromU8(unzipSync(readFileSync(file))['xl/worksheets/sheet1.xml'])).toContain('a_xFFFE_b _x005F_x0041_ _x0001_')
})

it('keeps as text whatever looks like a formula or a number', async () => {
  const hostile = census.replace('B.2,SN,agent', '-1+1,@SUM(A1),-2+3').replace('C,CI', '+7,CI')
  const { root } = corpusWith({ title: '=HYPERLINK("x")' }, { 'datasets/2025.csv': hostile })
  const { rows } = await shown(root, 'g')
  expect(rows('Totals')[0]).toEqual(['=HYPERLINK("x")'])
  expect(
    rows('Employees')
      .slice(1)
      .map((row) => row.slice(0, 2)),
  ).toEqual([
    ['0012', 'CI'],
    ['-1+1', '@SUM(A1)'],
    ['+7', 'CI'],
  ])
  const inputs = (await shown(root, 'g', '--employee', '-1+1')).rows('Inputs')
  for (const row of [
    ['Employee id', '-1+1'],
    ['Entity', '@SUM(A1)'],
    ['Category', '-2+3'],
  ])
    expect(inputs).toContainEqual(row)
})

it('gives a trace as formulas with their values, at both dates of a waterfall', async () => {
  const [employee] = Object.entries(
    etalon(['show', 'groupe-variation-2025', '--json', '-C', 'validation']).json().employees,
  ).find(([, { opening, closing }]) => opening > 0 && closing > 0)
  const { rows, result } = await shown('validation', 'groupe-variation-2025', '--employee', employee)
  const dbo = (date) => rows(`Inputs ${date}`).find(([label]) => label === 'Obligation (DBO)')[1]
  expect(dbo('2024-12-31')).toEqual({ formula: expect.stringContaining('SUM(exits_dbo_20241231)'), result: result.opening })
  expect(dbo('2025-12-31').result).toBe(result.closing)
})

it('lists the anomalies of a refused census, and no figure', async () => {
  const { sheets, rows } = await shown(corpusWith({}, { 'datasets/2025.csv': census.replace('400000', '0') }).root, 'g')
  expect(sheets).toEqual(['Totals', 'Anomalies'])
  expect(rows('Anomalies')[1].slice(0, 5)).toEqual(['0012', 'Blocking', 'salary_not_positive', 'datasets/2025.csv', 2])
})

it('refuses more rows than a sheet holds, before writing anything', async () => {
  const inspection = await inspected(corpusWith({}))
  inspection.result.output.employees.ids.length = 1_048_576
  const file = join(scratch(), 'large.xlsx')
  await expect(writeResultWorkbook(file, inspection, 'en')).rejects.toMatchObject({ failures: [{ code: 'too_many_rows' }] })
  expect(existsSync(file)).toBe(false)
})
