import { chmodSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { green, makeCorpus, shared } from '../../support/corpus.ts'
import { form } from './form.ts'
import { copyOfExamples, launch } from '../harness.ts'
import { campaignPage } from '../pages.ts'

test('every authoring screen of the examples is accessible', async () => {
  const desktop = await launch({ corpus: copyOfExamples() })
  const main = form(desktop)

  await desktop.goTo('Datasets')
  await desktop.sees('Drop a payroll file here')
  await desktop.audit('datasets-empty')
  await main.open('groupe-2025.csv')
  await desktop.sees('Age pyramid')
  await desktop.audit('datasets-overview')
  await main.open('fr-2025.csv')
  for (const tab of ['Reading', 'Checks', 'Rows', 'Adjustments']) {
    await main.tab(tab)
    await desktop.audit(`datasets-${tab.toLowerCase()}`)
  }
  await main.open('courbe-2025.csv')
  await desktop.sees('As it will be read')
  await desktop.audit('datasets-curve')

  await desktop.goTo('Assumptions')
  await desktop.sees('Bases, plans and oracles')
  await desktop.audit('assumptions-empty')
  const items = {
    basis: 'fr-2025',
    plan: 'ci-accord-entreprise',
    oracle: 'K1',
    builtin: 'Cameroon, trade (2024)',
    requirements: 'Requirements',
  }
  for (const [kind, name] of Object.entries(items)) {
    await main.open(name)
    await desktop.page.getByRole('heading', { name }).waitFor()
    await desktop.audit(`assumptions-${kind}`)
  }

  await desktop.menu('newScenario')
  await main.field('Id').waitFor()
  await desktop.audit('editor-new')
  await main.tab('YAML')
  await desktop.sees('golden')
  await desktop.audit('editor-yaml')
})

test.skipIf(process.platform === 'win32')('a read-only corpus shows its forms, and lets nothing be typed in them', async () => {
  const { root } = makeCorpus({ ...shared, 'scenarios/g.yaml': green() })
  chmodSync(root, 0o555)
  onTestFinished(() => chmodSync(root, 0o755))
  const desktop = await launch({ corpus: root })
  const main = form(desktop)
  await campaignPage(desktop).open('g')
  await main.press('Open')
  await desktop.sees('This folder is write-protected')
  expect([await main.field('Id').isDisabled(), await desktop.button('Save').count()]).toEqual([true, 0])
  await desktop.audit('editor-read-only')
  await desktop.goTo('Datasets')
  await desktop.sees('2025.csv')
  expect(await desktop.button('Import a file…').count()).toBe(0)
})
