import { expect, test } from 'vitest'
import { previewDataset } from '../../src/datasets/index.ts'
import { AWA, cells, censusWith, column, fileOf, HEADER, lines, workbook } from './support.ts'

test.each([
  [lines(HEADER, AWA), 'census'],
  [lines('Matricule;Date;Motif', '1;2025-01-31;Décès'), 'movements'],
  [lines('Âge;lx', '18;10', '19;9'), 'mortality'],
  [lines('Maturité;Taux', '1;5'), 'curve'],
])('the kind of %j is %s', async (content, kind) => {
  const { preview, dataset } = await previewDataset(fileOf(content))
  expect([preview.kind, dataset.kind, preview.size, preview.readRows.length]).toEqual([kind, kind, 1, 1])
})

test('a file that cannot be read yet is shown, with what is known of its columns', async () => {
  const rows = cells('Effectif', '', `${HEADER.replace(' mensuel', '')};Nom;Nom`, `${AWA};Koné;Awa`)
  const file = fileOf(workbook([{ name: 'Paie', rows }]), { columns: { sex: ['Sexe'] } })
  const { preview } = await previewDataset(file)
  expect(preview).toMatchObject({
    sheet: 'Paie',
    sheets: [{ name: 'Paie', hidden: false }],
    headerRow: 3,
    size: null,
    readRows: [],
  })
  expect(preview.rawRows.map(({ row, cells }) => [row, cells.length])).toEqual([1, 3, 4].map((row) => [row, 7]))
  expect(preview.columns.map(({ field }) => field)).toEqual(['id', 'sex', 'birth_date', 'hire_date', null, null, null])
  expect(preview.columns.slice(4).map(({ reference }) => reference)).toEqual(['Salaire', 'column F', 'column G'])

  const { patch } = preview.question.choices[0]
  expect(patch).toEqual({ columns: { sex: ['Sexe'], monthly_salary: ['Salaire'] } })
  const settled = await previewDataset({ ...file, settings: patch })
  expect(settled.preview.readRows).toEqual([
    {
      row: 4,
      cells: { id: '0001', entity: 'all', sex: 'F', birth_date: '1980-03-25', hire_date: '2005-06-15', monthly_salary: 400_000 },
      unreadable: [],
    },
  ])
})

test('unknown codes are offered a meaning, one after the other', async () => {
  const content = censusWith('sex', ['2', '1', '1', '#N/A'])
  const first = await previewDataset(fileOf(content))
  expect(first.preview.readRows[0]).toMatchObject({ cells: { sex: '2' }, unreadable: ['sex'] })
  expect(first.preview.unknownValues).toMatchObject([
    { field: 'sex', value: '1', count: 2 },
    { field: 'sex', value: '2', count: 1 },
  ])
  const second = await previewDataset(fileOf(content, first.preview.unknownValues[0].choices[0].patch))
  const third = await previewDataset(fileOf(content, second.preview.unknownValues[0].choices[1].patch))
  expect(column(third.dataset, 'sex').slice(0, 3)).toEqual(['F', 'M', 'M'])
})

test('a file that is no table gives its failure as data', async () => {
  const { preview, dataset } = await previewDataset(fileOf('%PDF-1.4'))
  expect([dataset, preview.question, preview.failures[0].code]).toEqual([null, null, 'not_a_table'])
})
