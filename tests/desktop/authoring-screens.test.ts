import { test } from 'vitest'
import { form } from './authoring-form.ts'
import { copyOfExamples, launch } from './harness.ts'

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
