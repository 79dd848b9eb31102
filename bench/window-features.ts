/** Times what users do, by clicks in the real window, at each size. */
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { MOST_WORKBOOK_ROWS, writeFeatureCorpora, writerIn } from './corpus.ts'
import { answerWrongly, MOST_EXAM_ROWS, writeExamCorpus } from './exam.ts'
import { printRow } from './measure.ts'
import { basis, inputs } from './terms.ts'
import { answerDialogs, press, shows, watched, type Window } from './window-driver.ts'

const SEED = 7

type Step = (name: string, work: () => Promise<unknown>) => Promise<void>

const goTo = (page: Page, name: string): Promise<void> => page.getByRole('navigation').getByRole('link', { name }).click()
const pressUntil = (page: Page, name: string, text: string) => (): Promise<unknown> =>
  press(page, name).then(() => shows(page, text))

async function timeImports(window: Window, step: Step, files: Record<string, string>): Promise<void> {
  const { page } = window
  for (const [name, path] of Object.entries(files)) {
    await goTo(page, 'Campaign')
    await goTo(page, 'Datasets')
    await answerDialogs(window, path)
    await step(name, async () => {
      await press(page, 'Import a file…')
      await page.waitForFunction(() =>
        [...document.querySelectorAll('button:enabled')].some(({ textContent }) => textContent === 'Import'),
      )
      await page.getByRole('button', { name: 'Import', exact: true }).click()
      await shows(page, 'Age pyramid')
    })
  }
}

/** Finds a scenario's row, and gives what opens it. */
async function opener(page: Page, id: string): Promise<() => Promise<unknown>> {
  await goTo(page, 'Campaign')
  const row = page.getByRole('gridcell').getByText(id, { exact: true })
  await row.waitFor()
  return () => row.click().then(() => shows(page, 'Expectations'))
}

async function timeScenarios({ page }: Window, step: Step, ids: Record<string, string>): Promise<void> {
  for (const [name, id] of Object.entries(ids)) await step(name, await opener(page, id))
}

/** From the open year-end scenario. */
async function timeNote(window: Window, step: Step, folder: string): Promise<void> {
  const { page } = window
  await page.getByRole('tab', { name: 'Figures' }).click()
  await answerDialogs(window, join(folder, 'note.docx'))
  await press(page, 'IAS 19 note')
  await step('its note, in Word', async () => {
    await page.getByRole('menuitem', { name: 'Word document' }).first().click()
    await shows(page, 'Written: note.docx')
  })
}

async function timeGap(window: Window, step: Step, folder: string): Promise<void> {
  const { page } = window
  await opener(page, 'gap').then((open) => open())
  await page.getByRole('tab', { name: 'Comparison' }).click()
  await step('explain a gap', pressUntil(page, 'Explain the gap', 'Gap explained'))
  await answerDialogs(window, join(folder, 'memo.docx'))
  await press(page, 'Write the memo…')
  await step('its memo', pressUntil(page, 'Save…', 'Written: memo.docx'))
}

async function timeExam(window: Window, step: Step, folder: string): Promise<void> {
  const { page } = window
  const [exam, answers] = [join(folder, 'exam.xlsx'), join(folder, 'answers.xlsx')]
  await goTo(page, 'Exam')
  await answerDialogs(window, exam)
  await step('write an exam', pressUntil(page, 'Write the exam…', 'Written: exam.xlsx'))
  await answerWrongly(exam, answers)
  await answerDialogs(window, answers)
  await step('mark it, every answer wrong', pressUntil(page, 'Mark a workbook…', 'Examination of the workbook'))
}

async function timeApproval({ page }: Window, step: Step): Promise<void> {
  const approve = async (): Promise<void> => {
    await press(page, 'Approve…')
    const dialog = page.getByRole('dialog')
    await dialog.getByLabel('Your name').fill('Etalon project')
    await dialog.getByLabel('Reason').fill('Benchmark')
    await dialog.getByRole('button', { name: 'Approve' }).click()
    await shows(page, '1 golden approved')
  }
  await pressUntil(page, 'Run all', 'Last campaign')()
  await goTo(page, 'Golden diffs')
  await shows(page, 'Approve…')
  await step('approve', approve)
}

async function timeGolden({ page }: Window, step: Step, corpus: string): Promise<void> {
  await step('run against a golden', pressUntil(page, 'Run all', 'The scenario passes'))
  writerIn(corpus)(inputs.basis, { ...basis, discount: '5%' })
  await pressUntil(page, 'Run changed', 'Review diffs')()
  await step('diff, everyone moved', async () => {
    await press(page, 'Review diffs')
    await page.waitForFunction(
      () => document.querySelector('[role=gridcell]') && document.body.textContent.includes('Why it moved'),
    )
  })
  writerIn(corpus)(inputs.basis, basis)
}

async function timeEvidence(window: Window, step: Step, folder: string): Promise<void> {
  const { page } = window
  await goTo(page, 'Coverage')
  await page.getByRole('tab', { name: 'Typical mistakes' }).click()
  await step('strength', pressUntil(page, 'Plant the typical mistakes', 'only by a green'))
  await goTo(page, 'Evidence')
  await shows(page, inputs.census)
  await answerDialogs(window, join(folder, 'report.html'))
  await press(page, 'Report')
  await step('HTML report', async () => {
    await page.getByRole('menuitem', { name: 'HTML' }).click()
    await shows(page, 'Written: report.html')
  })
  await answerDialogs(window, join(folder, 'evidence.zip'))
  await step('export', pressUntil(page, 'Export the archive…', 'Written: evidence.zip'))
  await step('verify', pressUntil(page, 'Open an evidence archive', 'The archive is intact'))
  await step('replay', pressUntil(page, 'Replay', 'The same statuses and figures'))
}

export async function timeWindowFeatures(
  launch: (corpus: string) => Promise<Window>,
  work: string,
  sizes: number[],
): Promise<void> {
  const rows: Record<string, string[]> = {}
  for (const [rank, size] of sizes.entries()) {
    const folder = join(work, String(size))
    const [all, frozen] = [join(folder, 'all'), join(folder, 'frozen')]
    await writeFeatureCorpora(all, frozen, size, SEED)
    const small = size <= MOST_WORKBOOK_ROWS
    const within = async (corpus: string, use: (window: Window, step: Step) => Promise<void>): Promise<void> => {
      const window = await launch(corpus)
      await shows(window.page, 'Not run yet')
      await use(window, async (name, action) => {
        const { seconds, stalls } = await watched(window, action)
        rows[name] ??= sizes.map(() => '')
        rows[name][rank] = `${seconds.toFixed(2)} s, ${Math.round(Math.max(...stalls))} ms`
      }).finally(() => window.app.close())
    }
    await within(all, async (window, step) => {
      await timeScenarios(window, step, {
        ...Object.fromEntries(['prorata', 'ifric-2021', 'first-years', 'formula'].map((id) => [`value, \`${id}\``, id])),
        'value, far from the default': 'far',
        'value awards': 'awards',
        trajectories: 'trajectoires',
        waterfall: 'waterfall',
        'year-end, with assets and sensitivities': 'year-end',
      })
      await timeNote(window, step, folder)
      await timeScenarios(window, step, { compare: 'compare' })
      if (small) await timeGap(window, step, folder)
    })
    await within(frozen, timeApproval)
    await within(frozen, async (window, step) => {
      await timeGolden(window, step, frozen)
      await timeEvidence(window, step, folder)
    })
    await within(frozen, (window, step) =>
      timeImports(window, step, {
        'import a French CSV': join(all, 'datasets/french.csv'),
        ...(small && { 'import a workbook': join(all, 'datasets/french.xlsx') }),
      }),
    )
    if (size <= MOST_EXAM_ROWS) {
      writeExamCorpus(join(folder, 'exam'), size, SEED)
      await within(join(folder, 'exam'), (window, step) => timeExam(window, step, folder))
    }
    rmSync(folder, { recursive: true })
  }
  printRow(['employees', ...sizes.map((size) => size.toLocaleString('en'))], true)
  for (const [name, cells] of Object.entries(rows)) printRow([name, ...cells])
}
