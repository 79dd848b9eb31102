import { chmodSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { etalon, signature } from '../support/command.ts'
import { green, largeCensus, makeCorpus, scratch, shared } from '../support/corpus.ts'
import { Desktop, launch } from './harness.ts'
import { campaignPage } from './pages.ts'

const small = () => makeCorpus({ ...shared, 'scenarios/g.yaml': green() })

/** Far too long to end by itself within a test. */
function endless() {
  const cases = Array.from({ length: 1000 }, (_, rank) => ({ name: `c${rank}` }))
  const scenario = green({ cases, timeout: 600 })
  return makeCorpus({ ...shared, 'datasets/2025.csv': largeCensus(200_000), 'scenarios/g.yaml': scenario })
}

async function startRun(desktop: Desktop) {
  await desktop.button('Run all').click()
  await desktop.sees(/[1-9]\d* of 1,000/)
}

const servicePid = ({ app }: Desktop) =>
  app.evaluate((electron) => electron.app.getAppMetrics().find(({ name }) => name === 'Etalon')!.pid)

test('a campaign is interrupted by a kill of the app, and one that was cancelled stays cancelled', async () => {
  let desktop = await launch({ corpus: endless().root })
  await startRun(desktop)
  await desktop.button('Cancel').click()
  await desktop.sees('Last campaign cancelled')
  await startRun(desktop)
  const closed = desktop.app.waitForEvent('close')
  // On Windows, the process that Playwright started is a shell around the app.
  process.kill(await desktop.app.evaluate(() => process.pid), 'SIGKILL')
  await closed

  desktop = await launch({ profile: desktop.profile })
  await desktop.goTo('History')
  await desktop.sees('Campaign interrupted')
  const campaigns = (await desktop.call('history.campaigns')).value
  expect(campaigns.map(({ status }) => status)).toEqual(['interrupted', 'cancelled'])
  expect(campaigns[1].counts.failed).toBeGreaterThan(0)

  await desktop.button('More actions').click()
  await desktop.page.getByRole('menuitem', { name: 'Delete earlier campaigns' }).click()
  await desktop.audit('history-delete')
  await desktop.button('Delete').click()
  await expect.poll(() => desktop.page.getByRole('option').count()).toBe(1)
})

test('a utility process that dies is replaced, and its campaign is never a pass', async () => {
  const desktop = await launch({ corpus: endless().root })
  await startRun(desktop)
  process.kill(await servicePid(desktop), 'SIGKILL')
  await desktop.sees('The calculation process stopped')
  await desktop.sees('Last campaign interrupted')
  await desktop.button('Close').click()
  await startRun(desktop)
})

test('a damaged history is set aside, and the corpus still runs', async () => {
  const profile = scratch()
  writeFileSync(join(profile, 'history.sqlite'), 'Not a database. '.repeat(1000))
  const desktop = await launch({ profile, corpus: small().root })
  await desktop.sees('The history was damaged')
  await desktop.audit('history-damaged')
  expect(readdirSync(profile).filter((name) => name.startsWith('history.damaged'))).toHaveLength(1)
  await campaignPage(desktop).runAll()
  await desktop.goTo('History')
  await desktop.sees('Campaign failed')
})

test.skipIf(process.platform === 'win32')('a read-only corpus runs, and says why nothing can be approved', async () => {
  const { root } = small()
  chmodSync(root, 0o555)
  onTestFinished(() => chmodSync(root, 0o755))
  const desktop = await launch({ corpus: root })
  await desktop.sees('This folder is write-protected')
  await campaignPage(desktop).runAll()
  await desktop.button('Review diffs').click()
  await desktop.sees('Review these figures')
  expect(await desktop.button('Approve…').isDisabled()).toBe(true)
  await desktop.audit('read-only')

  const { digest } = (await desktop.call('review.diff', { id: 'g' })).value.diff
  const answer = await desktop.call('review.approve', { scenarios: [{ id: 'g', digest }], signature: { by: 'A', reason: 'B' } })
  expect(answer.failures[0].code).toBe('read_only')
  expect(readdirSync(root)).not.toContain('golden')
})

test('a folder that vanishes takes the verdict with it, until it comes back', async () => {
  const corpus = small()
  etalon(['approve', 'g', '-C', corpus.root, ...signature])
  let desktop = await launch({ corpus: corpus.root })
  await campaignPage(desktop).runAll()
  await desktop.sees('The scenario passes')
  const away = join(scratch(), 'away')
  renameSync(corpus.root, away)
  await desktop.sees('The corpus can no longer be read')
  expect(await campaignPage(desktop).verdict()).toContain('No verdict')
  await campaignPage(desktop).row('g').getByText('Stale').waitFor()
  await desktop.audit('vanished')
  renameSync(away, corpus.root)
  await desktop.sees('The scenario passes')
  corpus.replace('bases/2025.yaml', '6%', '5%')
  await desktop.sees('1 stale result')

  await desktop.quit()
  rmSync(corpus.root, { recursive: true })
  desktop = await launch({ profile: desktop.profile })
  await desktop.sees('The corpus could not be opened')
})

test('two windows and the command line share a corpus', async () => {
  const corpus = small()
  const first = await launch({ corpus: corpus.root })
  await campaignPage(first).runAll()
  const opened = first.app.waitForEvent('window')
  await first.menu('newWindow')
  const second = new Desktop(first.app, await opened, first.profile)
  await second.button(/^Test/).click()
  await second.sees('1 of 1 scenario fails')

  etalon(['approve', 'g', '-C', corpus.root, ...signature])
  await Promise.all([first.sees('1 stale result'), second.sees('1 stale result')])
  await campaignPage(second).runAll()
  await second.sees('The scenario passes')
  await first.goTo('History')
  await first.sees('Campaign passed')
})

test('a change made while the app was closed is stale, and the language and the window are remembered', async () => {
  const corpus = small()
  etalon(['approve', 'g', '-C', corpus.root, ...signature])
  let desktop = await launch({ corpus: corpus.root })
  await campaignPage(desktop).runAll()
  await desktop.button('English').click()
  await desktop.page.getByRole('menuitem', { name: 'Français' }).click()
  await desktop.sees('Le scénario réussit')
  const place = () => desktop.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getPosition())
  await desktop.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setPosition(60, 70))
  const left = await place()
  await desktop.quit()

  corpus.replace('datasets/2025.csv', '250000', '260000')
  desktop = await launch({ profile: desktop.profile })
  await desktop.sees('1 résultat périmé')
  expect(await place()).toEqual(left)
  expect(await desktop.app.evaluate(({ Menu }) => Menu.getApplicationMenu()!.getMenuItemById('runAll')!.label)).toBe(
    'Tout exécuter',
  )
})

test('a window with unsaved edits asks before it closes', async () => {
  const desktop = await launch({ corpus: small().root })
  await desktop.call('session.unsaved', true)
  const { asked, isOpen } = await desktop.app.evaluate(({ BrowserWindow, dialog }) => {
    const [window] = BrowserWindow.getAllWindows()
    const questions: string[] = []
    dialog.showMessageBoxSync = (_, { message, cancelId }) => {
      questions.push(message)
      return cancelId
    }
    window.close()
    return { asked: questions, isOpen: !window.isDestroyed() }
  })
  expect([asked, isOpen]).toEqual([['Discard your changes?'], true])
  await desktop.sees('Not run yet')
})
