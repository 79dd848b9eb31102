import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { etalon } from '../support/command.ts'
import { census, green, inputs, kill, makeCorpus, oracle, scratch, shared } from '../support/corpus.ts'
import { approved, sealed } from '../support/in-process.ts'
import { filesOf, newKey } from '../evidence/archives.ts'
import { copyOfExamples, launch, type Desktop } from './harness.ts'
import { amount, campaignPage, scenarioPage } from './pages.ts'

/** Hundreds of millions of francs, the same in euros, and a kill. */
async function twoCurrencies() {
  const corpus = makeCorpus({
    ...shared,
    'datasets/2025.csv': census.replaceAll('0000\n', '000000\n'),
    'scenarios/francs.yaml': green({ id: 'francs', inputs: { ...inputs, currency: 'XOF' } }),
    'scenarios/euros.yaml': green({ id: 'euros', inputs: { ...inputs, currency: 'EUR' } }),
    'scenarios/k.yaml': kill,
    'oracles/K.yaml': oracle,
  })
  for (const id of ['francs', 'euros']) await approved(corpus, id)
  await sealed(corpus)
  return corpus
}

const resultOf = (corpus) => etalon(['show', 'francs', '--json', '-C', corpus.root]).json()

/** Saves the screen in French at the smallest size, in both themes, and checks that neither its title nor a table is cut short. */
async function expectToFit(desktop: Desktop, name: string) {
  const resize = (size) =>
    desktop.app.evaluate(({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setContentSize(...to), size)
  await resize([1024, 680])
  await desktop.page.waitForFunction(() => innerWidth === 1024)
  for (const theme of ['dark', 'light'] as const) {
    await desktop.prefer('fr', theme)
    await desktop.screenshot(`narrow-${name}-${theme}`)
  }
  const hidden = await desktop.page
    .locator('.grid, .table-frame, .tabs, h1')
    .evaluateAll((tables) => tables.filter((table) => table.scrollWidth > table.clientWidth).map((table) => table.textContent))
  expect.soft(hidden, name).toEqual([])
  await desktop.prefer('en', 'light')
  await resize([1280, 720])
  await desktop.page.waitForFunction(() => innerWidth === 1280)
}

test('a trace, the verdict and the history say what is so, with currencies, even in a narrow window', async () => {
  const corpus = await twoCurrencies()
  const before = resultOf(corpus)
  const desktop = await launch({ corpus: corpus.root })
  const [campaign, scenario, { page }] = [campaignPage(desktop), scenarioPage(desktop), desktop]
  await campaign.runAll()
  await campaign
    .row('francs')
    .getByText(`${amount(before.totals.dbo, 0)} XOF`)
    .waitFor()
  await campaign
    .row('euros')
    .getByText(`${amount(before.totals.dbo)} EUR`)
    .waitFor()

  await campaign.open('francs')
  await expectToFit(desktop, 'scenario')
  await scenario.tab('Employees')
  await scenario.rows().filter({ hasText: '0012' }).click()
  const exits = page.getByRole('table', { name: 'Each way of leaving' })
  const workings = await exits.innerText()
  expect(workings).toContain(`\t${amount(before.employees['0012'].dbo, 0)}`)
  corpus.replace('bases/2025.yaml', '6%', '4%')
  await desktop.button('Run again').waitFor()
  expect(await exits.innerText()).toBe(workings)
  await desktop.menu('back')
  await scenario.rows().first().waitFor()
  await scenario.rows().filter({ hasText: 'B.2' }).click()
  await desktop.sees('workings are shown once the scenario has run again')
  await expectToFit(desktop, 'stale-trace')
  await desktop.button('Run again').click()
  const after = resultOf(corpus)
  await desktop.sees(amount(after.employees['B.2'].dbo, 0))
  corpus.replace('bases/2025.yaml', '4%', 'four')
  await desktop.button('Run again').click()
  await desktop.sees('bases/2025.yaml, line 1')
  expect(await page.getByText('not in the result').count()).toBe(0)
  await desktop.goTo('Campaign')
  await campaign.search('')
  await desktop.sees('Last campaign (partial, 1 scenario) failed')

  corpus.replace('bases/2025.yaml', 'four', '4%')
  await campaign.runAll()
  await expectToFit(desktop, 'campaign')
  await desktop.goTo('Golden diffs')
  await scenario.rows().first().waitFor()
  await expectToFit(desktop, 'review')
  await desktop.button('Approve all 2 together…').click()
  await page
    .getByRole('dialog')
    .getByText(`+${amount(after.totals.dbo - before.totals.dbo, 0)} XOF`)
    .waitFor()
  await expectToFit(desktop, 'approval')
  await desktop.sign('Approve', 'Etalon project', 'Lower rate')
  await page.getByRole('dialog').waitFor({ state: 'hidden' })
  await desktop.goTo('Campaign')
  await desktop.sees('All 3 scenarios pass')
  expect(await campaign.verdict()).toMatch(/Last campaign failed, .*; results brought up to date since/)

  await desktop.goTo('History')
  await scenario.rows().first().waitFor()
  await expectToFit(desktop, 'history')
  await desktop.button(/Compare with/).click()
  await page.getByRole('listbox').last().getByRole('option').last().click()
  await expect.poll(() => scenario.rows().count()).toBe(2)
  await expectToFit(desktop, 'comparison')
  await campaign.search('§67 francs')
  await expect.poll(() => scenario.rows().count()).toBe(1)
  await scenario.rows().click()
  for (const { totals } of [before, after])
    await page
      .getByRole('dialog')
      .getByRole('cell', { name: amount(totals.dbo, 0) })
      .waitFor()
  await expectToFit(desktop, 'outcomes')
  await page.keyboard.press('Escape')

  // The golden is rolled back before the list is first opened.
  corpus.write('golden/francs.json', corpus.read(JSON.parse(corpus.read('golden/francs.json')).head.approvals[1].superseded))
  corpus.replace('oracles/K.yaml', 'value: 5000', 'value: 5001')
  await scenario.tab('Approvals and seals')
  await campaign.row('K').getByText('Broken').waitFor()
  await expectToFit(desktop, 'signatures')
  await campaign.search('rate francs lower')
  await campaign.row('francs').getByText('Gone').waitFor()

  corpus.write('corpus.yaml', 'name: [')
  await desktop.sees('Mend this file in a text editor')
})

test('an export keeps its choices, and a trial of mistakes outlives a restart and travels in the archive', async () => {
  const corpus = await twoCurrencies()
  const [{ key }, archive] = [newKey(), join(scratch(), 'preuve.zip')]
  const first = await launch({ corpus: corpus.root })
  await first.goTo('Evidence')
  await first.answerDialogs(key)
  await first.button('Choose a key…').click()
  await first.page.getByLabel('Passphrase').fill('trois mots secrets')
  await first.page.getByText(/typical mistakes/).click()
  await first.goTo('Coverage')
  await scenarioPage(first).tab('Typical mistakes')
  await first.button('Plant the typical mistakes').click()
  await first.sees(/only by a green, \d+ missed/)
  await first.goTo('Evidence')
  await first.answerDialogs(archive)
  await first.button('Export the archive…').click()
  await first.sees('Written: preuve.zip')
  expect(Object.keys(filesOf(archive))).toEqual(expect.arrayContaining(['signature.bin', 'data/strength.json']))
  await first.quit()
  expect(readFileSync(join(first.profile, 'preferences.json'), 'utf8')).not.toContain('trois mots')

  const second = await launch({ profile: first.profile })
  const seeTrial = async (text: string | RegExp) => {
    await second.goTo('Coverage')
    await scenarioPage(second).tab('Typical mistakes')
    await second.sees(text)
  }
  await seeTrial(/only by a green, \d+ missed/)
  corpus.replace('bases/2025.yaml', '6%', '4%')
  await second.sees('The corpus has changed since this trial')
  await second.goTo('Evidence')
  await second.answerDialogs(archive)
  await second.button(/Open an evidence archive/).click()
  await second.sees('The archive is intact')
  await seeTrial('As recorded in the archive')
  await expectToFit(second, 'strength')
})

test('the widest traces of the examples, and a dataset’s tabs, fit a narrow window', async () => {
  const desktop = await launch({ corpus: copyOfExamples() })
  const scenario = scenarioPage(desktop)
  for (const id of ['ma-2025', 'in-2025']) {
    await campaignPage(desktop).open(id)
    await scenario.tab('Employees')
    await scenario.rows().nth(2).click()
    await desktop.page.getByRole('table', { name: 'Each way of leaving' }).scrollIntoViewIfNeeded()
    await expectToFit(desktop, `trace-${id}`)
  }
  await desktop.page.getByRole('link', { name: /in-2025\.csv/ }).click()
  await scenario.tab('Overview')
  await expectToFit(desktop, 'dataset')
})
