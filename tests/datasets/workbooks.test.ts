import { expect, test } from 'vitest'
import { AWA, cells, column, HEADER, noteCodes, read, refusal, styles, workbook, YAO } from './support.ts'

/** A workbook in which the cell at `position` of each employee's row is replaced. */
const replacing = (position, replacements, properties?) =>
  workbook([{ rows: [...cells(HEADER), ...replacements.map((cell) => AWA.split(';').with(position, cell))] }], properties)

test('numeric ids read as their owner sees them', async () => {
  const ids = [
    12,
    { style: styles.padded, value: 12 },
    { style: styles.padded, value: 12345 },
    { style: styles.prefixed, value: 7 },
    { xml: '<c t="str"><f>TEXT(A1,"0000")</f><v>0042</v></c>' },
    { xml: '<c><f>"0043"</f><v/></c>' },
    { xml: '<c t="inlineStr"><is><r><t>00</t></r><r><t>44</t></r><rPh><t>x</t></rPh></is></c>' },
  ]
  expect((await read(replacing(0, ids))).ids).toEqual(['12', '0012', '12345', 'M-007', '0042', '0043', '0044'])
})

test('errors, formulas never calculated, dates and percentages are no salary', async () => {
  const salaries = [
    { xml: '<c t="e"><f>VLOOKUP(A2,X,2)</f><v>#N/A</v></c>' },
    { xml: '<c><f>B2*2</f></c>' },
    { xml: '<c><f>B2*3</f><v>0</v></c>' },
    { style: styles.date, value: 36526 },
    { style: styles.percent, value: 0.05 },
    { xml: '<c><f>B2*2</f><v>500.5</v></c>' },
    { style: styles.money, value: 600 },
  ]
  const census = await read(replacing(4, salaries, '<calcPr fullCalcOnLoad="1"/>'))
  expect(census.unreadable.map(({ text }) => text)).toEqual(['#N/A', '=B2*2', '=B2*3', '2000-01-01', '5%'])
  expect([...census.monthlySalary]).toEqual([NaN, NaN, NaN, NaN, NaN, 500.5, 600])
})

test('serial numbers follow the workbook’s calendar, and bare ones the settings', async () => {
  const hires = [{ style: styles.date, value: 36526.99 }, 36526, { xml: '<c t="d"><v>2000-01-01T00:00:00Z</v></c>' }]
  const days = async (properties, settings?) => column(await read(replacing(3, hires, properties), settings), 'hire_date')
  expect(await days('')).toEqual(['2000-01-01', '2000-01-01', '2000-01-01'])
  expect(await days('<workbookPr date1904="true"/>')).toEqual(['2004-01-02', '2004-01-02', '2000-01-01'])
  expect(await days('', { date_system: '1904' })).toEqual(['2000-01-01', '2004-01-02', '2000-01-01'])
})

test('a serial number stored as text follows the workbook’s calendar too', async () => {
  expect(column(await read(replacing(3, ['36526'], '<workbookPr date1904="1"/>')), 'hire_date')).toEqual(['2004-01-02'])
})

test('a sheet that lacks one known header is not passed over for another', async () => {
  const bytes = workbook([
    { name: 'Actifs', rows: cells(HEADER.replace('Matricule', 'Réf.'), AWA) },
    { name: 'Sortis', rows: cells(HEADER, YAO) },
  ])
  expect((await refusal(read(bytes))).code).toBe('ambiguous_sheet')
})

test('hidden rows are read, and a merged cell holds for each of its rows', async () => {
  const rows = cells(`${HEADER};Catégorie`, `${AWA};Cadre`, YAO, '0003;F;1990-01-20;2015-01-20;1')
  const census = await read(workbook([{ rows, hiddenRows: [3], merges: ['F2:F3'] }]))
  expect(column(census, 'category')).toEqual(['Cadre', 'Cadre', null])
  expect(noteCodes(census)).toEqual(['merged_cells', 'hidden_rows'])
})

test('the one visible sheet with employees is read, unless the settings name another', async () => {
  const bytes = workbook([
    { name: 'Modèle', rows: cells(HEADER) },
    { name: '2024', state: 'hidden', rows: cells(HEADER, YAO) },
    { name: 'R&amp;D', rows: cells(HEADER, AWA) },
  ])
  expect(await read(bytes)).toMatchObject({ ids: ['0001'], notes: [{ text: { en: expect.stringContaining('R&D') } }] })
  expect((await read(bytes, { sheet: '2024' })).ids).toEqual(['0002'])
  expect((await refusal(read(bytes, { sheet: '2023' }))).code).toBe('unknown_sheet')
})

test('a sheet that is cut short is not read in part', async () => {
  const row = (text) => `<row>${text.replace(/[^;]+;?/g, (cell) => `<c t="str"><v>${cell.replace(';', '')}</v></c>`)}</row>`
  const start = `<worksheet><sheetData>${row(HEADER)}${row(AWA)}`
  expect((await read(workbook([{ xml: `${start}</sheetData></worksheet>` }]))).size).toBe(1)
  expect((await refusal(read(workbook([{ xml: start }])))).code).toBe('damaged_workbook')
})
