import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { etalon, signature } from '../../support/command.ts'
import { census, green, makeCorpus, shared } from '../../support/corpus.ts'
import { form, newScenario, standings } from './form.ts'
import { launch } from '../harness.ts'
import { campaignPage } from '../pages.ts'

const valuesOf = (corpus, file) => parse(corpus.read(file), { schema: 'failsafe' })

test('trajectories are written with a justified anomaly', async () => {
  const corpus = makeCorpus({ ...shared, 'datasets/2024.csv': census.replace('1987-11-30', '1987-11-03') })
  const desktop = await launch({ corpus: corpus.root })
  const main = await newScenario(desktop, 'paths')
  await main.segment('Calculation', 'Trajectories')
  for (const [photo, year] of [
    ['Photo 1', 2024],
    ['Photo 2', 2025],
  ] as const) {
    await main.within(photo).choose('Census', `${year}.csv`)
    await main.within(photo).fill({ Date: `${year}-12-31` })
  }
  await main.press('Trial run')
  await desktop.sees('Birth date changed · Blocking')
  await main.press('Acknowledge an anomaly')
  await main.choose('Anomaly', 'Birth date changed')
  await main.fill({ 'Employee id': 'B.2', Reason: 'Typing mistake in 2024' })
  await main.press('Trial run')
  await main.press('Expect: Period › 1 › Total › Closing')
  await main.tick('Golden:')
  await desktop.audit('editor-trajectories')
  await main.press('Save and run')
  await expect.poll(async () => (await standings(desktop)).passed).toBe(1)
  expect(valuesOf(corpus, 'scenarios/paths.yaml').expect).toEqual({
    assertions: [{ path: 'periods.0.totals.closing', op: 'equals', value: '3' }],
  })
})

test('a group is written with a file and terms for each entity, a category and the best of two scales', async () => {
  const own = 'id,category,sex,birth_date,hire_date,monthly_salary\n1,cadre,F,1976-03-14,2006-09-21,4000\n'
  const corpus = makeCorpus({ ...shared, 'datasets/ci.csv': own.replace('4000', '2000000'), 'datasets/fr.csv': own })
  const desktop = await launch({ corpus: corpus.root })
  const main = await newScenario(desktop, 'group')
  await main.choose('Census', 'One file for each entity')
  await main.press('Add a file')
  for (const [row, name] of [
    ['Entity 1', 'CI'],
    ['Entity 2', 'FR'],
  ]) {
    await main.within(row).fill({ Entity: 'CI' })
    await main.within(row).choose('File', `${name.toLowerCase()}.csv`)
  }
  await main.choose('Employee ids', 'Each entity’s own (CI/0001)')
  await desktop.sees('“CI” is given twice.')
  await main.within('Entity 2').fill({ Entity: 'FR' })
  await main.fill({ 'Valuation date': '2025-12-31' })

  await main.choose('Basis', '2025')
  await main.choose('Basis', 'Written here')
  await desktop.button(/^More: dismissals/).click()
  await main.press('Add a category')
  const category = main.within('Category 1')
  await category.fill({ Category: 'Cadre' })
  await category.add('Replace an assumption', 'Turnover')
  await category.segment('Turnover', 'By service')
  await category.fill({ 'Rate, row 1': '5%' })
  await main.choose('Plan', 'ci')

  await main.press('Add an entity')
  const france = form(desktop, desktop.page.getByRole('group', { name: 'Entity 1' }).last())
  await france.fill({ Entity: 'FR', 'Exchange rate': '655.957' })
  await france.choose('Plan', 'Written here')
  await france.fill({ 'Months a year, row 1': '1/4' })
  await france.segment('Scale', 'Best of several')
  await france.within('Scale 2').choose('Scale, form', 'Steps')
  await france.within('Scale 2').fill({ 'From (years), row 1': '10', 'Months of salary, row 1': '2' })
  await france.choose('Attribution', 'Pro rata over the career')
  await desktop.audit('editor-entities')
  await main.save()

  const { inputs } = valuesOf(corpus, 'scenarios/group.yaml')
  expect(inputs.census).toEqual({ files: { CI: 'datasets/ci.csv', FR: 'datasets/fr.csv' }, ids: 'entity' })
  expect(inputs.basis).toEqual({
    ...valuesOf(corpus, 'bases/2025.yaml'),
    categories: { Cadre: { turnover: { by_service: { 0: '5%' } } } },
  })
  expect(inputs.entities.FR.plan.benefits.retirement.best_of).toEqual([{ bands: { 0: '1/4' } }, { steps: { 10: '2' } }])
  expect(Object.keys(etalon(['show', 'group', '--json', '-C', corpus.root]).json().employees)).toEqual(['CI/1', 'FR/1'])
})

test('a new id asks before it parts a scenario from its golden', async () => {
  const corpus = makeCorpus({ ...shared, 'scenarios/g.yaml': green() })
  etalon(['approve', 'g', '-C', corpus.root, ...signature])
  const desktop = await launch({ corpus: corpus.root })
  const main = form(desktop)
  await campaignPage(desktop).open('g')
  await main.press('Edit')
  await main.fill({ Id: 'renamed' })
  await main.press('Save')
  await desktop.sees('An approved golden will no longer be used')
  await desktop.button('Cancel').click()
  expect(valuesOf(corpus, 'scenarios/g.yaml').id).toBe('g')
})
