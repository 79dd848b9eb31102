import { randomUUID } from 'node:crypto'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join, relative } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { census, green, inputs, makeCorpus, scratch, shared } from '../support/corpus.ts'
import { launch } from './harness.ts'
import { campaignPage, scenarioPage } from './pages.ts'

const markup = '<img src=x onerror=window.ran=1>'

test('markup in names shows as text', async () => {
  const corpus = makeCorpus({
    ...shared,
    'corpus.yaml': { format: 1, name: markup },
    'datasets/2025.csv': census.replace('B.2,SN', `${markup},${markup}`),
    'scenarios/g.yaml': green({ title: markup, reference: markup, given: markup }),
  })
  const desktop = await launch({ corpus: corpus.root })
  const { page } = desktop
  const scenario = scenarioPage(desktop)
  async function expectText() {
    await page.getByRole('main').getByText(markup).filter({ visible: true }).first().waitFor()
    expect(await page.evaluate(() => [document.images.length, 'ran' in window])).toEqual([0, false])
  }
  await expectText()
  await campaignPage(desktop).open('g')
  await expectText()
  await scenario.tab('Figures')
  await expectText()
  await scenario.tab('Employees')
  await expectText()
  await scenario.rows().filter({ hasText: markup }).click()
  await desktop.sees('Their assumptions')
  await expectText()
})

test('the page has no Node, and reads nothing outside the corpus', async () => {
  const outside = scratch()
  writeFileSync(join(outside, 'private.csv'), census)
  const corpus = makeCorpus(shared)
  const way = relative(corpus.root, join(outside, 'private.csv')).replaceAll('\\', '/')
  corpus.write('scenarios/g.yaml', green({ inputs: { ...inputs, census: way } }))
  const desktop = await launch({ corpus: corpus.root })
  const { page } = desktop
  await desktop.sees('Run all')

  expect(await page.evaluate(() => ['require', 'process', 'Buffer', 'module'].filter((name) => name in window))).toEqual([])
  const read = (url: string) =>
    page.evaluate(
      (address) =>
        fetch(address).then(
          () => 'read',
          () => 'refused',
        ),
      url,
    )
  expect(await read(pathToFileURL(join(outside, 'private.csv')).href)).toBe('refused')

  const codeOf = async (method: string, input?: unknown) => (await desktop.call(method, input)).failures?.[0].code
  expect((await desktop.call('scenario.view', { id: 'g' })).value.outcome.failures[0].code).toBe('path_outside')
  expect(await codeOf('corpus.reopen', { root: makeCorpus().root })).toBe('not_picked')
  expect(await codeOf('corpus.reveal', { file: way })).toBe('not_picked')
  expect(await codeOf('files.reveal', { token: randomUUID() })).toBe('not_picked')
  expect(await codeOf('scenario.view', { id: 1 })).toBe('bad_call')
  expect(await codeOf('constructor')).toBe('bad_call')
  expect(await page.evaluate(() => Reflect.get(window, 'etalon').drop(new File([''], 'private.csv')))).toBeNull()

  await desktop.answerDialogs(join(outside, 'private.csv'))
  const picked = (await desktop.call('files.open', { title: 'Census' })).value
  expect(picked).toEqual({ token: expect.any(String), name: 'private.csv' })
  expect(await codeOf('files.reveal', { token: picked.token })).toBe('not_picked')
})

test('no request leaves the app, not even for a server on this machine', async () => {
  const requests: string[] = []
  const server = createServer((request, response) => {
    requests.push(request.url!)
    response.end()
  })
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve))
  onTestFinished(() => void server.close())
  const url = `http://127.0.0.1:${server.address().port}`
  const desktop = await launch()

  await desktop.page.evaluate(async (address) => {
    const image = Object.assign(new Image(), { src: `${address}/image` })
    await Promise.allSettled([fetch(`${address}/fetch`), image.decode()])
    window.open(`${address}/window`)
    location.href = `${address}/page`
  }, url)
  // The main process is under no content policy, so this one tries the session's own refusal.
  const fromMain = await desktop.app.evaluate(({ net }, address) => net.fetch(address).then(() => 'sent', String), `${url}/main`)
  expect(fromMain).toContain('ERR_BLOCKED_BY_CLIENT')
  await fetch(`${url}/test`)
  expect(requests).toEqual(['/test'])
  const state = await desktop.app.evaluate(({ BrowserWindow, session }) => ({
    pages: BrowserWindow.getAllWindows().map(({ webContents }) => webContents.getURL()),
    dictionaries: process.platform === 'darwin' ? [] : session.defaultSession.getSpellCheckerLanguages(),
  }))
  expect(state).toEqual({ pages: ['etalon://app/index.html'], dictionaries: [] })
})
