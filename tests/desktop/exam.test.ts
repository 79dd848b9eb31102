import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { DBO, examCorpus, fillIn, SERVICE_COST } from '../examine/support.ts'
import { scratch } from '../support/corpus.ts'
import { launch } from './harness.ts'

it('writes an exam, marks it, and archives its verdicts apart from Etalon’s own', async () => {
  const corpus = await examCorpus()
  const folder = scratch()
  const desktop = await launch({ corpus: corpus.root })
  async function press(button, file) {
    await desktop.answerDialogs(join(folder, file))
    await desktop.button(button).click()
  }
  async function expectNothingOfItsOwn() {
    expect((await desktop.call('history.campaigns')).value).toEqual([])
    await desktop.goTo('Campaign')
    expect((await desktop.call('campaign.overview')).value.standings).toMatchObject({ passed: 0, failed: 0 })
  }

  await desktop.goTo('Exam')
  await desktop.sees('An Excel workbook of 2 questions')
  await press('Write the exam…', 'exam.xlsx')
  await desktop.sees('Written: exam.xlsx')
  const answer = (cost) =>
    fillIn(join(folder, 'exam.xlsx'), join(folder, 'mine.xlsx'), { 'Q1.1': DBO, 'Q1.2': cost, 'Q2.1': 5000 })
  await answer(SERVICE_COST / 1.05)
  await press('Mark a workbook…', 'mine.xlsx')
  await desktop.sees('Examination of the workbook “mine.xlsx”')
  await desktop.sees(/Suggestion: /)
  await desktop.audit('exam')

  await answer(SERVICE_COST)
  await desktop.button('Mark again').click()
  await desktop.sees(/Campaign passed\. 2 scenarios passed/)
  await press('Report', 'report.html')
  await desktop.page.getByRole('menuitem', { name: /HTML/ }).click()
  await desktop.sees('Written: report.html')
  expect(readFileSync(join(folder, 'report.html'), 'utf8')).toContain('Examination of the workbook “mine.xlsx”')
  await press('Evidence archive…', 'exam.zip')
  await desktop.sees('Written: exam.zip')
  await expectNothingOfItsOwn()

  await desktop.goTo('Evidence')
  await press(/^Open an/, 'exam.zip')
  await desktop.sees(/Examination of the workbook “mine\.xlsx”/)
  await desktop.button('Replay').click()
  await desktop.button('See the scenarios').click()
  await desktop.sees('Passed: 2')
  await expectNothingOfItsOwn()
})
