import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { green, scratch } from '../support/corpus.ts'
import { approved } from '../support/in-process.ts'
import { company, fund, movements, payroll, side, waterfall } from '../year-end/corpus.ts'
import { figureOf, readDocument } from '../year-end/read-note.ts'
import { form } from './authoring/form.ts'
import { launch, type Desktop } from './harness.ts'
import { campaignPage, scenarioPage } from './pages.ts'

async function pick(desktop: Desktop, menu: string, entry: string) {
  await desktop.button(menu).click()
  await desktop.page.getByRole('menuitem', { name: entry, exact: true }).click()
}

async function approve(desktop: Desktop) {
  await desktop.button('Review and approve').click()
  await desktop.button('Approve…').click()
  await desktop.sign('Approve', 'Etalon project', 'Year-end')
  await desktop.page.getByRole('dialog').waitFor({ state: 'hidden' })
}

test('from a valuation, through next year and a new payroll file, to a note whose tables add up', async () => {
  const corpus = company({ 'scenarios/v.yaml': green({ id: 'co-2024', inputs: { ...side(2024), currency: 'XOF' } }) })
  const outside = scratch()
  const desktop = await launch({ corpus: corpus.root })
  const [campaign, main] = [campaignPage(desktop), form(desktop)]
  await campaign.open('co-2024')
  await pick(desktop, 'More actions', 'Start next year…')
  await desktop.sees('co-2024 awaits its approval')
  await approve(desktop)

  await campaign.open('co-2024')
  await pick(desktop, 'More actions', 'Start next year…')
  expect(await main.field('Valuation date').inputValue()).toBe('2025-12-31')
  for (const [button, name, content] of [
    ['Import the census…', 'paie.csv', payroll(2025)],
    ['Import the movements…', 'sorties.csv', movements[2025].replace(',0', ',700000')],
  ]) {
    writeFileSync(join(outside, name), content)
    await desktop.answerDialogs(join(outside, name))
    await main.press(button)
    await main.press('Import')
    await desktop.button(new RegExp(`^${name}`)).waitFor()
  }
  await main.segment('Plan assets', 'One fund')
  await main.fill({ 'Opening assets': '2 000 000,4', Contributions: '500000', 'Benefits paid from assets': '0' })
  await main.press('Create the year')
  await main.field('Closing assets').and(desktop.page.locator('[aria-invalid=true]')).fill('2640000.7')
  await desktop.audit('next-year')
  await main.press('Create the year')
  await desktop.sees('The year is started')
  await desktop.screenshot('next-year-started')
  await desktop.page.getByRole('link', { name: /^bases/ }).click()
  await main.fill({ 'Discount rate': '5%' })
  await main.save()

  await campaign.open('co-2025-waterfall')
  await scenarioPage(desktop).tab('Anomalies')
  await main.press('Left out of the waterfall')
  await desktop.page.getByRole('tab', { name: 'Figures' }).waitFor()
  await scenarioPage(desktop).tab('Checks')
  await approve(desktop)
  await campaign.open('co-2025-waterfall')
  await scenarioPage(desktop).tab('Figures')
  await desktop.sees('Opens at the approved figure of co-2024')
  await desktop.sees('service cost + interest cost − interest income')
  await desktop.page.getByRole('link', { name: '700,000' }).scrollIntoViewIfNeeded()
  await desktop.audit('year-end-waterfall')
  await main.press('Experience')
  await desktop.page.getByText('Ages 40 to 49').scrollIntoViewIfNeeded()
  await desktop.screenshot('year-end-experience')
  await desktop.page.getByRole('link', { name: '700,000' }).click()
  await desktop.page.getByRole('row', { name: /^D\b.*700,000/ }).waitFor()
  await desktop.screenshot('year-end-line')

  const note = join(outside, 'note.docx')
  await desktop.answerDialogs(note)
  await pick(desktop, 'IAS 19 note', 'Word document')
  await desktop.sees('Written: note.docx')
  const { text, tables } = readDocument(note)
  expect(text).not.toContain('DRAFT')
  expect(text).toContain('Discount rate5%6%')
  const reconciliations = tables
    .filter((rows) => rows.at(-1)[0] === 'At the closing')
    .map((rows) => rows.slice(1).map((row) => figureOf(row[2])))
  expect(reconciliations).toHaveLength(3)
  for (const lines of reconciliations) expect(lines.slice(0, -1).reduce((total, line) => total + line)).toBe(lines.at(-1))
  const [obligation, assets, net] = reconciliations.map((lines) => lines.at(-1))
  expect([assets, net]).toEqual([2_640_001, obligation - 2_640_001])
  expect(figureOf(tables[0].at(-1)[2])).toBe(net)
})

test('the form ties an opening and states the judgements, and an approval shows an opening that moved', async () => {
  const corpus = company({
    'scenarios/v.yaml': green({ id: 'co-2024', inputs: side(2024) }),
    'scenarios/w.yaml': waterfall({ assets: { all: fund } }),
  })
  await approved(corpus, 'w')
  corpus.replace('bases/2024.yaml', '6%', '3%')
  const desktop = await launch({ corpus: corpus.root })
  const main = form(desktop)
  await campaignPage(desktop).open('w')
  await main.press('Review the diff')
  await desktop.screenshot('year-end-diff')
  await main.press('Approve…')
  await desktop.page
    .getByRole('dialog')
    .getByRole('row', { name: /Opening obligation.*\+\d/ })
    .waitFor()
  await desktop.screenshot('year-end-approval')
  await desktop.button('Cancel').click()

  await campaignPage(desktop).open('w')
  await main.press('Edit')
  await main.choose('Taken from', 'co-2024')
  await main.choose('Change of retirement age', 'Plan amendment')
  await main.choose('Payments outside the plan', 'Counted as benefits paid')
  await main.tick('Work out the sensitivities')
  await desktop.audit('year-end-form')
  await main.save()
  const { inputs } = parse(corpus.read('scenarios/w.yaml'))
  expect([inputs.opening, inputs.classify]).toEqual([{ from: 'co-2024' }, { retirement_age: 'plan' }])
  expect(inputs).toMatchObject({ other_payments: 'benefits', sensitivities: true, assets: { all: fund } })
})
