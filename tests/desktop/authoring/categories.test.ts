import { expect, test } from 'vitest'
import { green, inputs, makeCorpus } from '../../support/corpus.ts'
import { launch } from '../harness.ts'
import { campaignPage } from '../pages.ts'
import { form, standings } from './form.ts'

test('an unclear category is given a category’s terms, or the general ones, by clicks', async () => {
  const flat = { discount: 0, salary_growth: 0, turnover: 0, mortality: 'none', retirement_age: 60, charges: 0 }
  const corpus = makeCorpus({
    'datasets/2025.csv': `id,category,birth_date,hire_date,monthly_salary
A,Cadres,1975-12-31,2015-12-31,1000
B,Cadre stagiaire,1975-12-31,2015-12-31,2000
`,
    'bases/2025.yaml': { ...flat, categories: { Cadre: { charges: '50%' } } },
    'plans/ci.yaml': { benefits: { retirement: { bands: { 0: 1 }, attribution: 'prorata' } } },
    // Ten months each: 10 × 1,000 × 1.5 with the charges, and 10 × 2,000 without.
    'scenarios/g.yaml': green({
      inputs,
      expect: { assertions: [{ path: 'totals.dbo', op: 'close_to', value: 35_000, abs: 0.01 }] },
    }),
  })
  const desktop = await launch({ corpus: corpus.root })
  const main = form(desktop)
  await desktop.call('campaign.run', 'all')
  await campaignPage(desktop).open('g')
  await main.tab('Anomalies')
  await desktop.sees('Doubtful category')
  await desktop.screenshot('categories-anomalies')

  await desktop.goTo('Datasets')
  await main.open('2025.csv')
  await main.tab('Reading')
  await main.press('Group categories')
  await main.choose('Category in the file', 'Cadres')
  await desktop.page.getByRole('combobox', { name: 'Is read as' }).fill('Cadre')
  await desktop.page.keyboard.press('Tab')
  await desktop.screenshot('categories-grouping')
  await main.press('Group')
  await main.press('Save')
  await expect.poll(() => corpus.read('datasets/2025.csv.yaml')).toBe('values: {category: {Cadres: Cadre}}\n')

  await desktop.goTo('Campaign')
  await campaignPage(desktop).open('g')
  await main.press('Edit')
  await desktop.button('More').first().click()
  await main.press('Acknowledge an anomaly')
  const acknowledgement = main.within('Acknowledgement 1')
  await acknowledgement.choose('Anomaly', 'Doubtful category')
  await acknowledgement.fill({ Category: 'Cadre stagiaire', Reason: 'Trainees bear no charges' })
  await desktop.screenshot('categories-acknowledging')
  await main.press('Save and run')
  await expect.poll(async () => (await standings(desktop)).passed).toBe(1)
})
