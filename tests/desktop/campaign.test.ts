import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { etalon } from '../support/command.ts'
import { green, makeCorpus, shared } from '../support/corpus.ts'
import { editFile, launch } from './harness.ts'
import { amount, campaignPage } from './pages.ts'

const holds = { assertions: [{ path: 'totals.headcount', op: 'equals', value: 3 }] }

test('the examples pass in two clicks, and a rate edited on disk fails a green with its moved figures', async () => {
  const desktop = await launch()
  const campaign = campaignPage(desktop)
  await desktop.audit('welcome')
  await desktop.button(/Try the examples/).click()
  await desktop.sees('Not run yet')
  await campaign.runAll()
  await desktop.sees(/All \d+ scenarios pass/)
  expect(await campaign.verdict()).toMatch(/[1-9]\d* proven by an oracle\s+published: [1-9]/)
  await desktop.audit('campaign')

  const root = join(desktop.documents, readdirSync(desktop.documents)[0])
  const dbo = () => etalon(['show', 'ci-2025', '--json', '-C', root]).json().totals.dbo
  const before = dbo()
  editFile(join(root, 'bases/ci-2025.yaml'), /discount: .*/, 'discount: 5%')
  await desktop.sees(/\d+ stale results?/)
  expect(await campaign.verdict()).not.toContain('scenarios pass')
  await campaign.runAll()
  await desktop.sees(/of \d+ scenarios fail/)
  await desktop.audit('campaign-failed')

  await campaign.open('ci-2025')
  const moved = await desktop.page
    .getByRole('table', { name: 'Figures that moved' })
    .getByRole('row', { name: 'DBO' })
    .innerText()
  expect(moved).toContain(`${amount(before, 0)}\t${amount(dbo(), 0)}`)
  await desktop.audit('scenario-failed')
})

test('a corpus without a kill says that accuracy is not shown, and "run changed" says what it reused', async () => {
  const corpus = makeCorpus({
    ...shared,
    'scenarios/a.yaml': green({ id: 'a', expect: holds }),
    'scenarios/b.yaml': green({ id: 'b', expect: holds }),
  })
  const desktop = await launch({ corpus: corpus.root })
  const campaign = campaignPage(desktop)
  await campaign.runAll()
  await desktop.sees('All 2 scenarios pass')
  await desktop.sees('Accuracy not shown')

  corpus.replace('scenarios/b.yaml', 'value: 3', 'value: 4')
  corpus.write('bases/2025.yaml', `# A comment changes no figure.\n${corpus.read('bases/2025.yaml')}`)
  await desktop.sees('1 stale result')
  await desktop.button('Run changed').click()
  await desktop.sees('1 of 2 scenarios fails')
  await desktop.sees('1 result reused')

  corpus.replace('scenarios/b.yaml', 'value: 4', 'value: 3')
  await desktop.sees('1 stale result')
  await desktop.menu('runFailed')
  await desktop.sees('All 2 scenarios pass')
  await desktop.goTo('History')
  await desktop.sees('Partial campaign')
})

test('a manifest that cannot be read is an error before any run, and the keyboard alone reaches its reason', async () => {
  const corpus = makeCorpus({
    ...shared,
    'scenarios/a.yaml': green({ id: 'a' }),
    'scenarios/b.yaml': green({ id: 'b', reference: 'TODO' }),
  })
  const desktop = await launch({ corpus: corpus.root })
  const { keyboard } = desktop.page
  await desktop.sees('1 of 2 scenarios fails')
  await desktop.settled()
  while ((await desktop.page.evaluate(() => document.activeElement!.role)) !== 'grid') await keyboard.press('Tab')
  await keyboard.press('Enter')
  await desktop.sees('The scenario could not run')
  await desktop.audit('scenario-error')
  await desktop.menu('back')
  await desktop.sees('1 of 2 scenarios fails')
  await desktop.settled()
  await keyboard.press('ArrowDown')
  await keyboard.press('Enter')
  await desktop.sees('No golden is approved yet')
})

test('ten thousand scenarios are drawn only as they come into sight', async () => {
  const cases = Array.from({ length: 1000 }, (_, rank) => ({ name: `c${rank}` }))
  const manifests = Array.from({ length: 10 }, (_, rank) => [
    `scenarios/m${rank}.yaml`,
    green({ id: `m${rank}`, expect: holds, cases }),
  ])
  const desktop = await launch({ corpus: makeCorpus({ ...shared, ...Object.fromEntries(manifests) }).root })
  const grid = desktop.page.getByRole('grid')
  await desktop.sees('m0/c0')
  expect(await grid.getAttribute('aria-rowcount')).toBe('10001')
  await grid.press('End')
  await desktop.sees('m9/c999')
  expect(await grid.getByRole('row').count()).toBeLessThan(60)

  await campaignPage(desktop).search('m7/c51')
  await expect.poll(() => grid.getAttribute('aria-rowcount')).toBe('12')

  await desktop.button('Run all').click()
  await desktop.sees(/[1-9]\d* of 10,000/)
  await desktop.screenshot('campaign-running')
  await desktop.button('Cancel').click()
  await desktop.sees('Last campaign cancelled')
  expect(await campaignPage(desktop).verdict()).toMatch(/No verdict yet\s+[\d,]+ scenarios not run/)
})

test('a new corpus says what to do next, and a folder that is no corpus is refused', async () => {
  const desktop = await launch()
  await desktop.answerDialogs(desktop.documents)
  await desktop.button(/Open a corpus/).click()
  await desktop.sees('corpus.yaml')
  await desktop.button('Close').click()
  await desktop.button(/New corpus/).click()
  await desktop.sees('This corpus has no scenario yet')
  await desktop.audit('campaign-empty')
  await desktop.menu('close')
  await desktop.sees('Recent corpora')
  await desktop.audit('welcome-recent')
  await desktop.button(/^documents/).click()
  await desktop.sees('This corpus has no scenario yet')
})
