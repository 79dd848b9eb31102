import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { parse, stringify } from 'yaml'
import { basis, census, green, inputs, makeCorpus, plan, shared } from '../../support/corpus.ts'
import { form, newScenario, standings } from './form.ts'
import { editFile, launch } from '../harness.ts'
import { campaignPage } from '../pages.ts'

const read = (corpus, file) => readFileSync(join(corpus, file), 'utf8')
const valuesOf = (corpus, file) => parse(read(corpus, file), { schema: 'failsafe' })

test('a red is written from the list of anomalies, on rows pasted from Excel', async () => {
  const corpus = makeCorpus(shared).root
  const desktop = await launch({ corpus })
  const main = await newScenario(desktop, 'twice')
  await main.segment('Type', 'red')
  await main.choose('Census', 'Rows typed here')
  await main.paste(
    'Employee id, row 1',
    '0012\tF\t14/03/1976\t21/09/2006\t400 000\r\n0012\tH\t30/11/1987\t05/01/2015\t250 000\r\n',
  )
  await main.fill({ 'Valuation date': '31/12/2025' })
  await main.choose('Basis', '2025')
  await main.choose('Plan', 'ci')
  await main.choose('Anomaly', 'Duplicate id')
  await main.press('Trial run')
  await desktop.sees('The trial run is refused.')
  await desktop.audit('editor-red')
  await main.press('Save and run')
  await expect.poll(async () => (await standings(desktop)).passed).toBe(1)
  expect(valuesOf(corpus, 'scenarios/twice.yaml')).toMatchObject({
    type: 'red',
    inputs: { census: [{ id: '0012', monthly_salary: '400000' }, { id: '0012' }] },
    expect: { anomalies: [{ code: 'duplicate_id' }] },
  })
})

test('an oracle is written and sealed, its kill passes, and an edit breaks the seal', async () => {
  const corpus = makeCorpus().root
  const desktop = await launch({ corpus })
  const main = form(desktop)
  await desktop.goTo('Assumptions')
  await main.press('New oracle')
  await main.fill({
    Id: 'K-half',
    Source: 'Working paper 7',
    Derivation: '20 years at half a month of 1,000, of which 10 are served.\n20 × 0.5 × 1000 × 10/20 = 5000',
    'Employee id, row 1': 'A.1',
    'Birth date, row 1': '1975-12-31',
    'Hire date, row 1': '2015-12-31',
    'Monthly salary, row 1': '1000',
    'Valuation date': '2025-12-31',
    'Discount rate': '0',
    'Salary growth': '0',
    Turnover: '0',
    'Retirement age': '60',
    'Employer’s charges': '0',
    'Months a year, row 1': '0,5',
  })
  await main.choose('Mortality', 'No mortality')
  await main.choose('Attribution', 'Pro rata over the career')
  await desktop.sees('Each year: 0.5 month a year')
  await main.suggest('Figure', 'A.1', 'A.1 › Obligation (DBO)')
  expect([await main.field('Value').inputValue(), await desktop.button('Trial run').count()]).toEqual(['', 0])
  await main.fill({ Value: '5000', 'Absolute tolerance': '0.01' })
  await desktop.audit('oracle-figures')
  await main.save()

  await desktop.sees('Not sealed')
  await main.press('Seal…')
  await desktop.sign('Seal', 'A. Koné', 'Checked on a calculator')
  await desktop.sees('Seal intact')
  await main.press('Write its kill')
  await main.suggest('Reference', '§68', 'IAS 19 §68')
  await desktop.audit('editor-kill')
  await main.press('Save and run')
  await expect.poll(async () => (await standings(desktop)).passed).toBe(1)

  await desktop.goTo('Assumptions')
  await main.open('K-half')
  await main.fill({ Value: '5000.001' })
  await main.press('Save')
  await desktop.button('Save anyway').click()
  await desktop.sees('has changed since the last seal')
  await desktop.audit('oracle-broken')
  await main.tab('Seals')
  await desktop.sees('Checked on a calculator')
  await desktop.goTo('Campaign')
  await campaignPage(desktop).runAll()
  expect(await campaignPage(desktop).row('K-half').innerText()).toMatch(/seal/i)
  expect((await standings(desktop)).failed).toBe(1)
})

test('a waterfall with cases is made in the form', async () => {
  const corpus = makeCorpus({ ...shared, 'datasets/2024.csv': `${census}D,SN,agent,F,1965-06-30,2000-01-03,300000\n` }).root
  const desktop = await launch({ corpus })
  const main = await newScenario(desktop, 'year')
  await main.segment('Calculation', 'Waterfall')
  const [opening, closing] = [main.within('Opening'), main.within('Closing')]
  await opening.choose('Census', '2024.csv')
  await opening.fill({ 'Valuation date': '2024-12-31' })
  await opening.choose('Basis', '2025')
  await opening.choose('Plan', 'ci')
  await closing.choose('Census', '2025.csv')
  await closing.fill({ 'Valuation date': '2025-12-31' })
  await main.choose('Movements', 'Rows typed here')
  await main.paste('Employee id, row 1', 'D\t2025-06-30\tRetirement\t2800000')
  await main.tick('Golden:')
  await main.press('Add an assertion')
  await main.suggest('Figure', 'Financial', 'Total › Financial assumptions')
  await main.choose('Condition', 'equal to')
  await main.fill({ Value: '0' })

  await main.press('Add a case')
  await main.within('Case 1').fill({ 'Case name': 'central' })
  await main.press('Add a case')
  const lower = main.within('Case 2')
  await lower.fill({ 'Case name': 'lower-rate' })
  await lower.within('Closing').add('Change an input or an assumption', 'Discount rate')
  await lower.fill({ 'Discount rate': '4,5 %' })
  await lower.tick('Expectations of its own')
  await lower.choose('Condition', 'greater than')
  await desktop.audit('editor-cases')
  await main.press('Save and run')

  await expect.poll(async () => (await standings(desktop)).passed).toBe(2)
  expect(valuesOf(corpus, 'scenarios/year.yaml').cases).toEqual([
    { name: 'central' },
    {
      name: 'lower-rate',
      inputs: { closing: { basis: { discount: '4,5 %' } } },
      expect: { assertions: [{ path: 'totals.financial', op: 'gt', value: '0' }] },
    },
  ])
})

test('edits are never lost, nor written over a change on disk, without a question', async () => {
  const text = `# Agreed with the auditor\r\n${stringify(basis).replaceAll('\n', '\r\n')}`
  const corpus = makeCorpus({ 'bases/2025.yaml': text }).root
  const path = join(corpus, 'bases/2025.yaml')
  const desktop = await launch({ corpus })
  const main = form(desktop)
  await desktop.goTo('Assumptions')
  await main.open('2025')
  await main.field('Turnover').waitFor()
  editFile(path, 'turnover: 2%', 'turnover: 1%')
  await expect.poll(() => main.field('Turnover').inputValue()).toBe('1%')

  await main.fill({ 'Discount rate': '5%' })
  await desktop.goTo('Campaign')
  await desktop.button('Keep editing').click()
  editFile(path, 'charges: 0', 'charges: 9%')
  await desktop.sees('This file changed on disk')
  await main.press('Save')
  await desktop.audit('assumptions-conflict')
  await desktop.button('Do not save').click()
  expect(read(corpus, 'bases/2025.yaml')).toMatch(/discount: 6%.*charges: 9%/s)
  await main.press('Take the version on disk')
  expect(await main.field('Employer’s charges').inputValue()).toBe('9%')

  await main.fill({ 'Discount rate': '5,5 %' })
  editFile(path, 'charges: 9%', 'charges: 8%')
  await main.press('Save')
  await desktop.button('Replace it with mine').click()
  await desktop.sees('Saved.')
  expect(read(corpus, 'bases/2025.yaml')).toBe(
    text.replace('6%', '5,5 %').replace('2%', '1%').replace('charges: 0', 'charges: 9%'),
  )

  await main.fill({ 'Discount rate': '4%' })
  await desktop.goTo('Campaign')
  await desktop.button('Discard').click()
  await desktop.sees('This corpus has no scenario yet')
  expect(read(corpus, 'bases/2025.yaml')).toContain('5,5 %')
})

test('the form and the YAML tab show one file, and a fault is found wherever it is', async () => {
  const text = `# Year-end\n${stringify(green({ timeout: 0, colour: 'blue' }))}`
  const corpus = makeCorpus({ ...shared, 'scenarios/g.yaml': text, 'scenarios/h.yaml': stringify(green({ id: 'h' })) }).root
  const desktop = await launch({ corpus })
  const main = form(desktop)
  await campaignPage(desktop).row('g').click()
  await main.press('Edit')
  await desktop.sees('2 points to mend before saving')
  await desktop.audit('editor-faults')
  await desktop.page.getByRole('alert').getByRole('link', { name: 'Remove' }).click()
  await desktop.page.getByRole('link', { name: 'Time-out (seconds)' }).click()
  await expect.poll(() => main.field('Time-out (seconds)').evaluate((field) => field === document.activeElement)).toBe(true)
  await main.fill({ 'Time-out (seconds)': '60', Id: 'H' })
  await desktop.sees('This name is taken by scenarios/h.yaml.')
  await main.fill({ Id: 'g' })

  await main.tab('YAML')
  await desktop.sees('timeout: 60')
  await main.field('YAML text of the file').press('ControlOrMeta+End')
  await desktop.page.keyboard.insertText('title: [Typed')
  await desktop.sees('This text is not valid YAML')
  await desktop.page.keyboard.press('Shift+Home')
  await desktop.page.keyboard.insertText('title: Typed # by hand')
  await desktop.page.getByRole('tabpanel', { name: 'YAML' }).getByText('This text is not valid YAML').waitFor({ state: 'hidden' })
  await main.tab('Form')
  expect(await main.field('Title').inputValue()).toBe('Typed')
  await main.save()
  expect(read(corpus, 'scenarios/g.yaml')).toBe(text.replace('timeout: 0\ncolour: blue\n', 'timeout: 60\ntitle: Typed # by hand'))

  await main.add('More actions', 'Duplicate…')
  await desktop.button('Duplicate').click()
  await desktop.page.getByRole('heading', { name: 'g-copy' }).waitFor()
  expect(read(corpus, 'scenarios/g-copy.yaml')).toContain('# Year-end\nid: g-copy\n')
  await main.add('More actions', 'Retire…')
  await desktop.sign('Retire', 'A. Koné', 'Made by mistake')
  await desktop.sees('Scenario retired.')
  expect(existsSync(join(corpus, 'scenarios/g-copy.yaml'))).toBe(false)
  expect(valuesOf(corpus, 'archive/g-copy.yaml').archived).toMatchObject({ by: 'A. Koné', reason: 'Made by mistake' })
})

test('a plan is pasted from Excel, a requirement is written, and a comparison is picked from a file’s headers', async () => {
  const corpus = makeCorpus({ ...shared, 'datasets/cabinet.csv': 'Matricule;Nom;Engagement\n0012;Koné;1\n' }).root
  const desktop = await launch({ corpus })
  const main = form(desktop)
  await desktop.goTo('Assumptions')
  await main.press('New plan')
  await main.fill({ Name: 'Accord 2025' })
  await main.paste('From (years), row 1', 'Ancienneté\tMois\r\n1\t30 %\r\n5\t0,35\r\n10\t0,4\r\n')
  await main.choose('Attribution', 'Last years (IFRIC 2021)')
  await main.press('Save')
  await desktop.sees('The first band must be 0')
  await desktop.audit('assumptions-first-band')
  await main.fill({ 'From (years), row 1': '0' })
  await desktop.sees('6th to 10th year: 0.35 month a year')
  await main.save()
  expect(read(corpus, 'plans/Accord 2025.yaml')).toContain('bands: {0: 30 %, 5: "0,35", 10: "0,4"}')

  await main.open('Requirements')
  await main.press('Add a requirement')
  await main.fill({ Id: 'R-1', Statement: 'Figures agree with the previous actuary’s.' })
  await main.suggest('Reference', 'ISA 5', 'ISA 500')
  await main.save()

  await newScenario(desktop, 'second')
  await main.choose('Census', '2025.csv')
  await main.fill({ 'Valuation date': '2025-12-31' })
  await main.choose('Basis', '2025')
  await main.choose('Plan', 'Accord 2025')
  await main.tick('Comparison:')
  const comparison = main.within('Comparison')
  await comparison.choose('File', 'cabinet.csv')
  await comparison.suggest('Id column', 'Mat', 'Matricule')
  await comparison.suggest('Column of the file', 'Eng', 'Engagement')
  await comparison.fill({ 'Relative tolerance': '0.1%' })
  await desktop.audit('editor-comparison')
  await main.press('Add a requirement')
  await main.suggest('Requirements covered', 'previous', 'R-1')
  await main.save()
  expect(valuesOf(corpus, 'scenarios/second.yaml')).toMatchObject({
    covers: 'R-1',
    expect: { compare: { file: 'datasets/cabinet.csv', key: 'Matricule', columns: { dbo: 'Engagement' }, rel: '0.1%' } },
  })
})

test('going through a form by keyboard changes nothing in it', async () => {
  const assertions = [{ path: ['employees', 'B.2', 'dbo'], op: 'between', value: [0, 1e9] }]
  const manifest = green({ reference: ['IAS 19 §68', 'Note 12'], inputs: { ...inputs, basis, plan }, expect: { assertions } })
  const desktop = await launch({ corpus: makeCorpus({ ...shared, 'scenarios/g.yaml': stringify(manifest) }).root })
  const main = form(desktop)
  await campaignPage(desktop).open('g')
  await main.press('Edit')
  await main.field('Id').focus()
  const focused = desktop.page.locator(':focus')
  for (let stops = 0; (await main.field('Then').and(focused).count()) === 0; stops++) {
    expect(stops).toBeLessThan(100)
    if ((await focused.getAttribute('role')) === 'combobox') for (const key of ['ArrowDown', 'Escape']) await focused.press(key)
    await desktop.page.keyboard.press('Tab')
  }
  expect(await desktop.button('Save').isDisabled()).toBe(true)
})
