/** What reaches the window from the system: the keys of the native menu, and dropped files. */
import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { census, green, largeCensus, makeCorpus, shared } from '../support/corpus.ts'
import { form } from './authoring/form.ts'
import { launch, type Desktop } from './harness.ts'

const isMac = process.platform === 'darwin'
const control = isMac ? 'meta' : 'control'

/** Playwright's own keys stop at the page, and never reach the native menu. */
const press = ({ app }: Desktop, keyCode: string, ...modifiers) =>
  app.evaluate(
    ({ BrowserWindow }, key) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      for (const type of ['keyDown', 'keyUp']) webContents.sendInputEvent({ type, ...key })
    },
    { keyCode, modifiers },
  )

async function drop({ page }: Desktop, file: string) {
  const devtools = await page.context().newCDPSession(page)
  const drag = { x: 700, y: 400, data: { items: [], files: [file], dragOperationsMask: 1 } }
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) await devtools.send('Input.dispatchDragEvent', { type, ...drag })
}

const heading = ({ page }: Desktop, name: string) => page.getByRole('heading', { level: 1, name }).waitFor()
const finished = async (desktop: Desktop) =>
  (await desktop.call('history.campaigns')).value.filter(({ finishedAt }) => finishedAt)

test('each shortcut answers its keys', async () => {
  const corpus = makeCorpus({ ...shared, 'scenarios/g.yaml': green() })
  const desktop = await launch({ corpus: corpus.root })
  const { page } = desktop
  const sections = await page.getByRole('navigation').getByRole('link').allInnerTexts()
  for (const [rank, section] of [...sections.entries()].toReversed()) {
    await press(desktop, String(rank + 1), control)
    await heading(desktop, section)
  }
  await (isMac ? press(desktop, '[', 'meta') : press(desktop, 'Left', 'alt'))
  await heading(desktop, sections[1])
  await (isMac ? press(desktop, ']', 'meta') : press(desktop, 'Right', 'alt'))
  await heading(desktop, sections[0])
  await page.getByRole('searchbox').waitFor()
  await press(desktop, 'F', control)
  await page.locator('input[type=search]:focus').waitFor()

  for (const [key, scope] of [
    ['F5', 'all'],
    ['F6', 'changed'],
    ['F7', 'failed'],
  ]) {
    await press(desktop, key)
    await expect.poll(async () => (await finished(desktop))[0]?.scope).toBe(scope)
  }
  await press(desktop, 'N', control)
  await heading(desktop, 'New scenario')

  const cases = Array.from({ length: 500 }, (_, rank) => green({ id: `g${rank}` }))
  const slow = makeCorpus({
    ...shared,
    'corpus.yaml': { format: 1, name: 'Slow' },
    'datasets/2025.csv': largeCensus(100_000),
    ...Object.fromEntries(cases.map((manifest) => [`scenarios/${manifest.id}.yaml`, manifest])),
  })
  await desktop.answerDialogs(slow.root)
  await press(desktop, 'O', control)
  await desktop.button('Slow').waitFor()
  await desktop.sees('Not run yet')
  await press(desktop, 'F5')
  await desktop.button('Cancel').waitFor()
  await press(desktop, 'F5', 'shift')
  await expect.poll(async () => (await finished(desktop))[0]?.status).toBe('cancelled')

  await Promise.all([desktop.app.waitForEvent('window'), press(desktop, 'N', control, 'shift')])
})

test('a file dropped on any screen is imported, after a question where edits would be lost', async () => {
  const corpus = makeCorpus(shared)
  const desktop = await launch({ corpus: corpus.root })
  const inbox = makeCorpus({ 'paie été.csv': census, 'euros.csv': census.replace('400000', '4000.5') })
  await desktop.goTo('History')
  await desktop.button('New scenario').click()
  await form(desktop).fill({ Id: 'draft' })
  await drop(desktop, inbox.path('euros.csv'))
  await desktop.button('Discard').click()
  await desktop.page.getByRole('cell', { name: '4,000.50', exact: true }).waitFor()

  await drop(desktop, inbox.path('paie été.csv'))
  await desktop.page.getByRole('cell', { name: '400,000', exact: true }).waitFor()
  await desktop.settled()
  await press(desktop, 'S', control)
  await expect.poll(() => existsSync(corpus.path('datasets/multi-entites/paie été.csv'))).toBe(true)
  await desktop.page.getByRole('option', { name: 'paie été.csv' }).waitFor()
})

test('two copies of the examples have two names', async () => {
  const desktop = await launch()
  await desktop.button(/Try the examples/).click()
  await desktop.button('Etalon examples').click()
  await desktop.page.getByRole('menuitem', { name: 'Try the examples' }).click()
  await desktop.button('Etalon examples 2').click()
  await desktop.page.getByRole('menuitem', { name: 'Etalon examples', exact: true }).waitFor()
})
