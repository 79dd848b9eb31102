/**
 * Times the built app in its real window: `npm run bench:window [LARGE MANY]`.
 * The two corpora, of 1,000,000 employees and of 1,000 scenarios, are made up unless given.
 * `npm run bench:window features [SIZE...]` times each feature instead.
 */
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { electronBinary, hasDisplay, runOnDisplay } from '../scripts/electron-runtime.ts'
import { cleanCsv, writerIn } from './corpus.ts'
import { printRow } from './measure.ts'
import { drawYear, seeded } from './people.ts'
import { basis, green, inputs } from './terms.ts'
import { answerDialogs, launch, press, shows, timed, watched, type Window } from './window-driver.ts'
import { timeWindowFeatures } from './window-features.ts'

const LAUNCHES = 5
const SIZES = [1000, 100_000]

function madeUp(folder: string, employees: number, scenarios: number): string {
  const write = writerIn(folder)
  write(inputs.census, cleanCsv(drawYear(employees, seeded(1)).closing))
  write(inputs.basis, basis)
  for (let rank = 0; rank < scenarios; rank++) write(`scenarios/s${rank}.yaml`, green(`s${rank}`, { timeout: 600 }))
  return folder
}

async function step(window: Window, name: string, work: () => Promise<unknown>): Promise<void> {
  const { seconds, stalls } = await watched(window, work)
  printRow([name, `${seconds.toFixed(2)} s`, ...stalls.map((longest) => `${Math.round(longest)} ms`)])
}

async function timeLaunches(name: string, start: () => Promise<Window>, text: string): Promise<void> {
  const times: number[] = []
  for (let rank = 0; rank < LAUNCHES; rank++) {
    let window!: Window
    times.push(await timed(async () => shows((window = await start()).page, text)))
    await window.app.close()
  }
  printRow([name, `${times.toSorted((a, b) => a - b)[LAUNCHES >> 1].toFixed(2)} s`, '', ''])
}

async function open(window: Window, name: string, corpus: string): Promise<void> {
  await answerDialogs(window, corpus)
  await shows(window.page, 'Open a corpus')
  await window.page.waitForTimeout(1000)
  await step(window, name, () => press(window.page, 'Open a corpus').then(() => shows(window.page, 'Not run yet')))
}

async function timeLarge(window: Window): Promise<void> {
  const { page } = window
  await press(page, 'Run all')
  await page.waitForTimeout(500)
  await step(window, 'cancel its run', () => press(page, 'Cancel').then(() => shows(page, 'Last campaign cancelled')))
  await step(window, 'run it', () => press(page, 'Run all').then(() => shows(page, 'The scenario passes')))
  await step(window, 'open its result', () =>
    page
      .getByRole('gridcell')
      .first()
      .click()
      .then(() => shows(page, 'Expectations')),
  )
  await step(window, 'show its charts', async () => {
    await page.getByRole('tab', { name: 'Figures' }).click()
    await page.waitForFunction(() => document.querySelector('.chart svg') && !document.querySelector('.chart:not(:has(svg))'))
  })
  await step(window, 'show its employees', () =>
    page
      .getByRole('tab', { name: 'Employees' })
      .click()
      .then(() => shows(page, '1,000,000 employees')),
  )
  await step(window, 'scroll through them in 100 jumps', () =>
    page.getByRole('grid').evaluate(async (grid) => {
      for (let jump = 1; jump <= 100; jump++) {
        grid.scrollTop = (grid.scrollHeight * jump) / 100
        await new Promise(requestAnimationFrame)
      }
    }),
  )
  await step(window, 'sort them by obligation', () => press(page, 'Obligation (DBO)').then(() => shows(page, 'employees')))
  await step(window, 'search them', async () => {
    await page.getByRole('searchbox').fill('99999')
    await page.waitForFunction(() => Number(document.querySelector('[role=grid]')?.ariaRowCount) < 1000)
  })
  await step(window, 'trace one', () =>
    page
      .getByRole('gridcell')
      .first()
      .click()
      .then(() => shows(page, 'Their assumptions')),
  )
}

async function timeScale(fresh: (corpus?: string) => Promise<Window>, folder: string): Promise<void> {
  const [large = madeUp(join(folder, 'large'), 1_000_000, 1), many = madeUp(join(folder, 'many'), 200, 1000)] =
    process.argv.slice(2)
  printRow(['step', 'time', 'longest stall, window', 'longest stall, main process'], true)
  await timeLaunches('launch to the Welcome screen', fresh, 'Try the examples')
  await timeLaunches('launch to a list of 1,000 scenarios', () => fresh(many), 'Not run yet')

  const first = await fresh()
  await open(first, 'list 1,000 scenarios', many)
  await step(first, 'run them', () => press(first.page, 'Run all').then(() => shows(first.page, 'Last campaign')))
  await first.app.close()

  const second = await fresh()
  await open(second, 'open a corpus of 1,000,000 employees', large)
  await timeLarge(second)
  await second.app.close()
}

const electron = electronBinary()
if (hasDisplay) {
  const folder = mkdtempSync(join(tmpdir(), 'etalon-window-'))
  const fresh = (corpus?: string): Promise<Window> => launch(electron, mkdtempSync(join(folder, 'profile-')), corpus)
  const [part, ...sizes] = process.argv.slice(2)
  const work =
    part === 'features'
      ? timeWindowFeatures(fresh, folder, sizes.length > 0 ? sizes.map(Number) : SIZES)
      : timeScale(fresh, folder)
  await work.finally(() => rmSync(folder, { recursive: true, force: true }))
} else {
  runOnDisplay([...process.execArgv, ...process.argv.slice(1)], process.env)
}
