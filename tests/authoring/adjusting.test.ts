import { expect, it } from 'vitest'
import { previewDataset } from '../../src/datasets/index.ts'
import { renamedAdjustments, withAdjustment } from '../../src/model/datasets/adjusting.ts'
import { isoDay } from '../../src/model/day.ts'
import { likelyDate } from '../../src/runner/authoring/photo-date.ts'

it('keeps the reason of each correction of a row, until its cell is corrected again', () => {
  const row = { row: 2, cells: { id: '7' }, unreadable: [] }
  const target = { employee: '7', row: '2' }
  const salary = withAdjustment({}, row, 'Pay slip', { monthly_salary: '900' })
  const both = withAdjustment(salary, row, 'Contract', { hire_date: '2010-03-01' })
  expect(both.corrections).toEqual([
    { ...target, monthly_salary: '900', reason: 'Pay slip' },
    { ...target, hire_date: '2010-03-01', reason: 'Contract' },
  ])
  expect(withAdjustment(both, row, 'Raise', { monthly_salary: '950' }).corrections).toEqual([
    both.corrections[1],
    { ...target, monthly_salary: '950', reason: 'Raise' },
  ])
})

it('keeps each adjustment on its row when ids gain or lose a prefix', () => {
  const rows = Int32Array.of(2, 3, 4)
  const [bare, prefixed] = [
    { ids: ['1', '1', '2'], rows },
    { ids: ['CI/1', 'SN/1', 'SN/2'], rows },
  ]
  const settings = {
    corrections: [{ employee: '1', row: '3', id: '9', reason: 'Typo' }],
    exclude: [{ employee: '2', row: '4', reason: 'Trainee' }],
  }
  const renamed = renamedAdjustments(settings, bare, prefixed)
  expect(renamed).toEqual({
    corrections: [{ employee: 'SN/1', row: '3', id: 'SN/9', reason: 'Typo' }],
    exclude: [{ employee: 'SN/2', row: '4', reason: 'Trainee' }],
  })
  expect(renamedAdjustments(renamed, prefixed, bare)).toEqual(settings)
})

it.each([
  ['export paie du 15-01-2026.csv', 'Effectif au 31/12/2025', '2025-12-31'],
  ['export paie du 15-01-2026.csv', 'Effectif', '2025-12-31'],
  ['paie_20260131.csv', 'Édité le 31/03/2026;Situation au 30 juin 2025', '2025-06-30'],
  ['staff 2025-09-30.csv', 'Staff', '2025-09-30'],
  ['staff 2024.csv', 'Staff', '2024-12-31'],
  ['staff.csv', 'Staff', '2019-12-31'],
])('takes %s, titled “%s”, to stand at %s', async (path, title, date) => {
  const bytes = Buffer.from(`${title}\nMatricule;Naissance;Embauche\n1;14/03/1976;21/09/2019\n`)
  const { preview, dataset } = await previewDataset({ path, bytes, settings: {} }, 'census')
  expect(isoDay(likelyDate(dataset, preview, path))).toBe(date)
})
