import { existsSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { etalon, signature } from '../support/command.ts'
import { census, green, largeCensus, makeCorpus, oracle, shared } from '../support/corpus.ts'
import { form, importFile } from './authoring/form.ts'
import { launch } from './harness.ts'
import { campaignPage, scenarioPage } from './pages.ts'

test('a golden with no scenario fails the campaign until it is retired, and warnings show at the approval', async () => {
  const corpus = makeCorpus({
    ...shared,
    'datasets/2025.csv': census.replace('1976', '1960'),
    'scenarios/g.yaml': green(),
    'scenarios/h.yaml': green({ id: 'h' }),
  })
  etalon(['approve', 'h', '-C', corpus.root, ...signature])
  rmSync(corpus.path('scenarios/h.yaml'))
  const desktop = await launch({ corpus: corpus.root })
  const campaign = campaignPage(desktop)
  await campaign.runAll()
  await desktop.button('Review diffs').click()
  await desktop.button('Approve…').click()
  await desktop.page.getByRole('dialog').getByText('1 warning').waitFor()
  await desktop.screenshot('approve-warnings')
  await desktop.sign('Approve', 'Etalon project', 'First')

  await desktop.goTo('Campaign')
  await desktop.sees('1 of 2 scenarios fails')
  await desktop.sees('1 scenario with warnings')
  await desktop.audit('campaign-orphan')
  await desktop.button('Retire…').click()
  await desktop.sign('Retire', 'Etalon project', 'Subsidiary sold')
  await desktop.sees('The scenario passes')
  expect(existsSync(corpus.path('golden/h.json'))).toBe(false)
  expect(corpus.read('archive/h.yaml')).toContain('Subsidiary sold')
  expect(JSON.stringify(await desktop.call('history.signatures', { offset: 0, limit: 9, search: 'sold' }))).toContain(
    'Subsidiary',
  )
})

test('a comparison lists everyone past tolerance, unmatched or unreadable', async () => {
  const compare = { file: 'datasets/theirs.csv', key: 'id', columns: { dbo: 'dbo' }, rel: '1%' }
  const corpus = makeCorpus({ ...shared, 'datasets/2025.csv': largeCensus(120), 'scenarios/g.yaml': green() })
  const { employees } = etalon(['show', 'g', '--json', '-C', corpus.root]).json()
  const rows = Object.entries(employees)
    .toSorted(([, a], [, b]) => a.dbo - b.dbo)
    .map(([id, { dbo }], rank) => `${id},${rank === 3 ? '#N/A' : (dbo * (rank < 3 ? 1.15 : 1.006)).toFixed(2)}`)
  const strangers = Array.from({ length: 25 }, (_, rank) => `X${rank},1000`)
  corpus.write('datasets/theirs.csv', ['id,dbo', ...rows.slice(0, 90), rows[9], ...strangers].join('\n'))
  corpus.write('scenarios/g.yaml', green({ expect: { compare } }))

  const desktop = await launch({ corpus: corpus.root })
  const scenario = scenarioPage(desktop)
  await campaignPage(desktop).open('g')
  await scenario.tab('Comparison')
  await desktop.sees('3 / 89')
  await desktop.audit('comparison-unmatched')
  for (const [link, count, cell] of [
    ['See the list', '3 employees', rows[0].split(',')[0]],
    ['Missing from the other calculation', '30 employees', /^E\d+$/],
    ['Only in the other calculation', '25 employees', '1,000.00'],
    ['Repeated ids', '1 employee', rows[9].split(',')[0]],
    ['Unreadable rows', '1 employee', rows[3].split(',')[0]],
  ]) {
    await desktop.page.getByRole('link', { name: link }).click()
    await desktop.page.getByRole('status').getByText(count, { exact: true }).waitFor()
    await scenario.rows().getByText(cell, { exact: true }).first().waitFor()
    if (link === 'See the list') await desktop.audit('comparison-past')
    await desktop.page.getByText('Summary', { exact: true }).click()
  }
})

test('someone else’s totals are typed in the Editor, and count as reperformed in total', async () => {
  const corpus = makeCorpus({ 'scenarios/g.yaml': green({ inputs: oracle.inputs, expect: { assertions: oracle.assertions } }) })
  const desktop = await launch({ corpus: corpus.root })
  const [main, campaign] = [form(desktop), campaignPage(desktop)]
  await campaign.open('g')
  await desktop.sees('Checked by assertions')
  await main.press('Edit')
  await main.tick('Reported totals:')
  const reported = main.within('Reported totals')
  await reported.fill({ Source: 'Report 2025', Value: '5000', 'Absolute tolerance': '1' })
  await desktop.audit('editor-reported')
  await main.save()
  await desktop.goTo('Campaign')
  await campaign.runAll()
  expect(await campaign.verdict()).toMatch(/Accuracy shown in part[^]*1 reperformed in total/)
})

test('results to compare reopen as such, whatever their family', async () => {
  const [corpus, inbox] = [makeCorpus(shared), makeCorpus({ 'cabinet.csv': 'Matricule;Engagement\n0012;1\n' })]
  const desktop = await launch({ corpus: corpus.root })
  const main = form(desktop)
  await importFile(desktop, inbox.path('cabinet.csv'))
  await main.choose('Content', 'Results to compare')
  await desktop.page.getByRole('combobox', { name: 'Family' }).fill('audit')
  await desktop.page.keyboard.press('Tab')
  await main.press('Import')
  await desktop.page.getByRole('heading', { name: 'cabinet.csv' }).waitFor()
  await desktop.button('Import').waitFor({ state: 'hidden' })
  await desktop.sees('The columns to compare are picked in the scenario')
  expect(corpus.read('datasets/audit/cabinet.csv.yaml')).toBe('kind: comparison\n')
})

test('a total that disagrees with its rows is set aside by clicks, with a reason', async () => {
  const compare = { file: 'datasets/theirs.csv', key: 'id', columns: { dbo: 'dbo' }, abs: 1 }
  const corpus = makeCorpus({ ...shared, 'scenarios/g.yaml': green() })
  const { employees } = etalon(['show', 'g', '--json', '-C', corpus.root]).json()
  const rows = Object.entries(employees).map(([id, { dbo }]) => `${id},${dbo.toFixed(2)}`)
  corpus.write('datasets/theirs.csv', ['id,dbo', ...rows, 'Total,1000'].join('\n'))
  corpus.write('scenarios/g.yaml', green({ expect: { compare } }))
  const desktop = await launch({ corpus: corpus.root })
  const dialog = form(desktop, desktop.page.getByRole('dialog'))
  await campaignPage(desktop).open('g')
  await desktop.page.locator('.failure').filter({ hasText: 'in row 5' }).getByRole('link').click()
  await desktop.button('Exclude a row…').click()
  await dialog.fill({ 'Row number, as in Excel': 'five', Reason: 'Includes another company' })
  await dialog.press('Exclude')
  await dialog.field('Row number, as in Excel').and(desktop.page.locator('[aria-invalid=true]')).fill('5')
  await desktop.screenshot('exclude-total')
  await dialog.press('Exclude')
  await form(desktop).press('Save')
  await desktop.sees('Saved.')
  expect(corpus.read('datasets/theirs.csv.yaml')).toContain('Includes another company')
  expect(etalon(['run', '-C', corpus.root]).status).toBe(0)
})
