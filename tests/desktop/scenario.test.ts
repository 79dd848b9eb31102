import { expect, test } from 'vitest'
import { etalon } from '../support/command.ts'
import { census, green, largeCensus, makeCorpus, shared } from '../support/corpus.ts'
import { copyOfExamples, launch, type Desktop } from './harness.ts'
import { amount, campaignPage, scenarioPage } from './pages.ts'

async function scrollDown({ page }: Desktop, pixels = 10_000) {
  await page.locator('.pane.scroll').evaluate((pane, top) => pane.scrollTo({ top }), pixels)
}

test('a line of the group’s waterfall opens on a transferred employee and their timeline', async () => {
  const corpus = copyOfExamples()
  const result = etalon(['show', 'groupe-variation-2025', '--json', '-C', corpus]).json()
  const [id, employee] = Object.entries(result.employees).find(
    ([, each]) => each.transfers_in > 0 && each.closing_entity === 'ML',
  )
  const desktop = await launch({ corpus })
  const { page } = desktop
  const scenario = scenarioPage(desktop)
  await campaignPage(desktop).open('groupe-variation-2025')
  await scenario.tab('Figures')
  await desktop.sees(amount(result.totals.closing, 0))
  await desktop.audit('waterfall')
  await scrollDown(desktop)
  await desktop.sees('Headcount reconciliation')
  await desktop.screenshot('waterfall-end')

  await desktop.button(/All entities/).click()
  await page.getByRole('option', { name: 'ML' }).click()
  await desktop.button(/^Transfers in/).click()
  await desktop.sees(`· ${amount(result.entities.ML.transfers_in, 0)}`)
  await desktop.audit('waterfall-line')
  await scenario.rows().filter({ hasText: id }).click()
  await desktop.sees(`Transfer · ${employee.opening_entity} → ML`)
  await desktop.sees(amount(employee.closing, 0))
  await desktop.audit('trace-waterfall')

  await campaignPage(desktop).open('groupe-trajectoires')
  await scenario.tab('Figures')
  await desktop.audit('trajectories')
  await scenario.tab('Employees')
  await desktop.screenshot('trajectories-employees')
})

test('a valuation shows the command line’s figures, down to one employee’s trace', async () => {
  const corpus = copyOfExamples()
  const result = etalon(['show', 'ci-2025', '--json', '-C', corpus]).json()
  const [id, largest] = Object.entries(result.employees).toSorted(([, a], [, b]) => b.dbo - a.dbo)[0]
  const desktop = await launch({ corpus })
  const [campaign, scenario] = [campaignPage(desktop), scenarioPage(desktop)]
  await campaign.open('ci-2025')
  await desktop.sees('does not prove it right')
  await desktop.audit('scenario')
  await scrollDown(desktop)
  await desktop.screenshot('scenario-end')
  await scenario.tab('Figures')
  await desktop.sees(amount(result.totals.dbo, 0))
  await desktop.audit('figures')
  await scenario.tab('Employees')
  await desktop.button('Obligation (DBO)').click()
  await expect.poll(() => scenario.rows().first().innerText()).toContain(amount(largest.dbo, 0))
  await desktop.audit('employees')
  await scenario.rows().first().click()
  await desktop.sees(`Employee id ${id}`)
  const exits = desktop.page.getByRole('table', { name: 'Each way of leaving' })
  expect(await exits.getByRole('row').last().innerText()).toContain(amount(largest.dbo, 0))
  await desktop.audit('trace')
  await scrollDown(desktop)
  await desktop.prefer('fr', 'light')
  await desktop.screenshot('trace-end')
  await desktop.prefer('en', 'light')

  await campaign.open('fr-2025')
  await scenario.tab('Figures')
  await desktop.sees('These totals reflect adjustments')
  await desktop.screenshot('figures-adjusted')
  await campaign.open('K1')
  await desktop.sees('Seal intact')
  await desktop.audit('scenario-kill')
  await campaign.open('groupe-anciennete-perdue')
  await desktop.sees('Refused, as it should be')
  expect(await desktop.page.getByRole('alert').count()).toBe(0)
  await desktop.audit('scenario-red')
})

test('a file in which every row is wrong gives a short list, and the whole of it on demand', async () => {
  const wrong = largeCensus(3000).replace(/,(\d{6})$/gm, ',-$1')
  const desktop = await launch({
    corpus: makeCorpus({ ...shared, 'datasets/2025.csv': wrong, 'scenarios/g.yaml': green() }).root,
  })
  await campaignPage(desktop).open('g')
  await desktop.button('See the anomalies').click()
  await desktop.sees('See all 3,000')
  expect(await desktop.page.getByRole('link', { name: 'See the row' }).count()).toBe(5)
  await desktop.audit('anomalies')
  await desktop.button('See all 3,000').click()
  await desktop.sees('3,000')
  await desktop.settled()
  await desktop.page.getByRole('grid').press('End')
  await desktop.sees('E2999')
  await desktop.audit('anomalies-all')
  await scenarioPage(desktop).rows().last().click()
  await expect.poll(() => desktop.page.locator('nav [aria-current]').innerText()).toBe('Datasets')
})

test('a table too tall for the browser scrolls to its last employee, sorts and searches', async () => {
  const files = { ...shared, 'datasets/2025.csv': largeCensus(300_000), 'scenarios/g.yaml': green({ timeout: 200 }) }
  const desktop = await launch({ corpus: makeCorpus(files).root })
  const scenario = scenarioPage(desktop)
  await campaignPage(desktop).open('g')
  await scenario.tab('Employees')
  await desktop.sees('300,000 employees')
  await desktop.settled()
  const grid = desktop.page.getByRole('grid')
  await grid.evaluate((element) => element.scrollTo({ top: element.scrollHeight }))
  await desktop.sees('E299999')
  const [frame, last] = [await grid.boundingBox(), await scenario.rows().last().boundingBox()]
  expect(Math.abs(frame.y + frame.height - last.y - last.height)).toBeLessThan(20)

  await desktop.button('Copy for Excel').click()
  await desktop.sees('The clipboard takes at most')
  await desktop.page.getByRole('searchbox').fill('e29999')
  await desktop.sees('11 employees')
  await desktop.button('Employee id').click()
  await desktop.button('Employee id').click()
  await expect.poll(() => scenario.rows().first().innerText()).toMatch(/^E299999\s/)
})

test('what is copied for Excel keeps text as text', async () => {
  const ids = census.replace('B.2', '+1+1').replace('\nC,', '\n@x,')
  const desktop = await launch({ corpus: makeCorpus({ ...shared, 'datasets/2025.csv': ids, 'scenarios/g.yaml': green() }).root })
  await campaignPage(desktop).open('g')
  await scenarioPage(desktop).tab('Employees')
  await desktop.button('Copy for Excel').click()
  await desktop.sees('3 rows copied')
  const text = await desktop.app.evaluate(({ clipboard }) => clipboard.readText())
  expect(text.split(/\r?\n/).map((line) => line.split('\t')[0])).toEqual(['Employee id', '0012', "'+1+1", "'@x"])
})
