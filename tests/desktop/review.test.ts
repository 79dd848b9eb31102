import { join } from 'node:path'
import { expect, test } from 'vitest'
import { etalon, signature } from '../support/command.ts'
import { green, makeCorpus, shared } from '../support/corpus.ts'
import { copyOfExamples, editFile, launch } from './harness.ts'
import { amount, campaignPage, scenarioPage } from './pages.ts'

const statusOf = (root: string, id: string) => etalon(['run', id, '--json', '-C', root]).json().scenarios[0].status

test('a changed rate is named, traced, approved, and found in the history after a restart', async () => {
  const corpus = copyOfExamples()
  const employees = () => etalon(['show', 'ci-2025', '--json', '-C', corpus]).json().employees
  const before = employees()
  let desktop = await launch({ corpus })
  await campaignPage(desktop).runAll()
  editFile(join(corpus, 'bases/ci-2025.yaml'), 'discount: 6.25%', 'discount: 5.5%')
  const after = employees()
  const gap = (id: string) => Math.abs(after[id].dbo - before[id].dbo)
  const [mover] = Object.keys(after).toSorted((a, b) => gap(b) - gap(a))

  await campaignPage(desktop).search('ci-2025')
  await campaignPage(desktop).row('ci-2025').getByText('Stale').waitFor()
  await desktop.button('Run changed').click()
  await campaignPage(desktop).row('ci-2025').getByText('Discount rate: 6.25% → 5.5%').waitFor()
  await desktop.button('Review diffs').click()
  await desktop.page.getByRole('option', { name: /^ci-2025 / }).click()
  const why = desktop.page.getByRole('region', { name: 'Why it moved' })
  expect(await why.innerText()).toMatch(/Discount rate\s+6\.25%\s+5\.5%/)
  await desktop.audit('review')

  await scenarioPage(desktop).rows().first().waitFor()
  await desktop.page.getByRole('grid').scrollIntoViewIfNeeded()
  await desktop.audit('review-movers')
  await scenarioPage(desktop).rows().first().click()
  await desktop.sees(`Employee id ${mover}`)
  await desktop.sees(amount(after[mover].dbo, 0))
  await desktop.menu('back')
  await desktop.button('Approve…').click()
  await desktop.button('Approve').click()
  await desktop.sees('Give the reason')
  await desktop.audit('review-approve')
  await desktop.sign('Approve', 'A. Koné', 'Year-end rate')
  await desktop.sees('1 golden approved')
  expect(statusOf(corpus, 'ci-2025')).toBe('passed')

  await desktop.quit()
  desktop = await launch({ profile: desktop.profile })
  await campaignPage(desktop).search('ci-2025')
  await campaignPage(desktop).row('ci-2025').getByText('Passed').waitFor()
  await desktop.goTo('History')
  await desktop.sees('Campaign failed')
  await desktop.audit('history')
  await scenarioPage(desktop).rows().first().click()
  await desktop.page.getByRole('dialog').getByRole('alert').waitFor()
  await desktop.audit('history-outcome')
  await desktop.button('Close').click()
  await desktop.button(/Compare with/).click()
  await desktop.page.getByRole('option').filter({ hasText: 'Campaign passed' }).click()
  await expect.poll(() => campaignPage(desktop).row('ci-2025').ariaSnapshot()).toMatch(/gridcell "Passed Failed"/)
  await desktop.audit('history-compare')
  await scenarioPage(desktop).tab('Approvals and seals')
  await desktop.page.getByRole('searchbox').fill('kone')
  await expect
    .poll(() => scenarioPage(desktop).rows().allInnerTexts())
    .toEqual([expect.stringMatching(/Approval\s+In force\s+ci-2025\s+A\. Koné\s+Year-end rate/)])
  await desktop.page.getByRole('searchbox').fill('')
  await desktop.audit('history-signatures')
})

test('scenarios with one cause are approved together, apart from those left unticked', async () => {
  const ids = ['a', 'b', 'c']
  const corpus = makeCorpus({ ...shared, ...Object.fromEntries(ids.map((id) => [`scenarios/${id}.yaml`, green({ id })])) })
  const desktop = await launch({ corpus: corpus.root })
  await campaignPage(desktop).runAll()
  await desktop.goTo('Golden diffs')
  await desktop.sees('Review these figures')
  await desktop.audit('review-first')
  await desktop.button('Approve all 3 together…').click()
  await desktop.sign('Approve', 'A. Koné', 'First review')
  await desktop.sees('No diff to review')
  await desktop.audit('review-empty')

  corpus.replace('datasets/2025.csv', '250000', '260000')
  await desktop.menu('runAll')
  await desktop.sees('250,000 → 260,000')
  await desktop.audit('review-data')
  await desktop.button('Approve all 3 together…').click()
  await desktop.page.getByRole('dialog').getByText('b', { exact: true }).click()
  await desktop.audit('review-together')
  await desktop.sign('Approve', 'A. Koné', 'Pay rise')
  await desktop.sees('2 goldens approved')
  expect(ids.map((id) => statusOf(corpus.root, id))).toEqual(['passed', 'failed', 'passed'])
})

test('an output that changes while the dialog is open is not approved', async () => {
  const corpus = makeCorpus({ ...shared, 'scenarios/g.yaml': green() })
  etalon(['approve', 'g', '-C', corpus.root, ...signature])
  const golden = corpus.read('golden/g.json')
  corpus.replace('bases/2025.yaml', '6%', '5%')
  const desktop = await launch({ corpus: corpus.root })
  await campaignPage(desktop).runAll()
  await desktop.button('Review diffs').click()
  await desktop.button('Approve…').click()
  corpus.replace('bases/2025.yaml', '5%', '4%')
  await desktop.sign('Approve', 'A. Koné', 'Five per cent')
  await desktop.page.getByRole('dialog').getByRole('alert').waitFor()
  expect(corpus.read('golden/g.json')).toBe(golden)

  await desktop.button('Cancel').click()
  await desktop.sees('This result is stale')
  expect(await desktop.button('Approve…').isDisabled()).toBe(true)
  await desktop.button('Run again').click()
  await desktop.sees('6% → 4%')
})
