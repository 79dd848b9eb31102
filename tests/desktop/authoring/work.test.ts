/** What is typed or pasted is kept, and means what the form shows. */
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { etalon, signature } from '../../support/command.ts'
import { basis, green, inputs, makeCorpus, oracle, shared } from '../../support/corpus.ts'
import { launch } from '../harness.ts'
import { campaignPage } from '../pages.ts'
import { form } from './form.ts'

const valuesOf = (corpus, file) => parse(corpus.read(file), { schema: 'failsafe' })

async function editing(manifest) {
  const corpus = makeCorpus({ ...shared, 'scenarios/g.yaml': manifest })
  const desktop = await launch({ corpus: corpus.root })
  const main = form(desktop)
  await campaignPage(desktop).open('g')
  await main.press('Edit')
  return { corpus, desktop, main }
}

test('a curve pasted from a spreadsheet is read as a file is, and a table outlasts a visit to another tab', async () => {
  const corpus = makeCorpus({ 'bases/2025.yaml': { ...basis, turnover: { by_age: { 18: '8%', 40: '2%' } } } })
  const desktop = await launch({ corpus: corpus.root })
  const main = form(desktop)
  await desktop.goTo('Assumptions')
  await main.open('2025')
  await main.segment('Discount rate', 'Curve')
  await main.paste('Term (years), row 1', '1\t0,12\r\n2\t0,25\r\n3\t0,45\r\n')
  await desktop.sees('may be a percentage or a fraction')
  await desktop.audit('paste-question')
  await main.press('Rates as fractions (0.05 for 5%)')
  await desktop.sees('Rates are read as fractions')
  await main.paste('Term (years), row 1', 'Maturité\tTaux (%)\r\n1\t0,12\r\n2\t0,25\r\n3\t0,45\r\n')
  await desktop.sees('Rates are read in percent')

  await main.segment('Turnover', 'One rate')
  await main.tab('YAML')
  await desktop.sees('0.45%')
  await main.tab('Form')
  await main.segment('Turnover', 'By age')
  await main.save()
  expect(valuesOf(corpus, 'bases/2025.yaml')).toMatchObject({
    discount: { curve: { 1: '0.12%', 2: '0.25%', 3: '0.45%' } },
    turnover: { by_age: { 18: '8%', 40: '2%' } },
  })
})

test('a scenario keeps its inputs through every type, and a click lands where it was aimed', async () => {
  const { desktop, main } = await editing(green())
  for (const type of ['kill', 'red', 'green']) await main.segment('Type', type)
  expect(await main.field('Valuation date').inputValue()).toBe(inputs.date)
  expect(await desktop.button('Save').isDisabled()).toBe(true)

  await main.press('Add a case')
  await main.field('Case name').pressSequentially('taux bas')
  await desktop.button('Change an input or an assumption').click({ delay: 400 })
  await desktop.sees('No spaces')
  await desktop.page.getByRole('menuitem', { name: 'Date', exact: true }).waitFor()
  await desktop.page.keyboard.press('Escape')
  expect(await main.within('Case 1').field('Date').count()).toBe(0)
})

test('a trial run ticks a figure only while its assertion holds', async () => {
  const { corpus, desktop, main } = await editing(
    green({ inputs: oracle.inputs, expect: { assertions: [{ path: 'totals.dbo', op: 'close_to', value: 5000, abs: 0.5 }] } }),
  )
  await main.press('Trial run')
  await desktop.button('Expected').waitFor()
  await main.fill({ 'Monthly salary, row 1': '2000' })
  await main.press('Trial run')
  await desktop.sees('Expected close to 5,000')
  expect(await desktop.button('Expected').count()).toBe(0)
  await desktop.audit('trial-differs')
  await main.press('Replace: Total › Obligation (DBO)')
  await main.save()
  expect(valuesOf(corpus, 'scenarios/g.yaml').expect.assertions).toEqual([
    { path: 'totals.dbo', op: 'close_to', value: '10000.00', abs: '0.5' },
  ])
})

test('a basis under a sealed oracle is saved only after a question, and a kill follows its oracle’s new id', async () => {
  const corpus = makeCorpus({
    'bases/2025.yaml': oracle.inputs.basis,
    'oracles/K.yaml': { ...oracle, inputs: { ...oracle.inputs, basis: 'bases/2025.yaml' } },
    'scenarios/k.yaml': { id: 'k', type: 'kill', reference: 'IAS 19 §68', oracle: 'K' },
  })
  etalon(['seal', 'K', '-C', corpus.root, ...signature])
  const desktop = await launch({ corpus: corpus.root })
  const main = form(desktop)
  await desktop.goTo('Assumptions')
  await main.open('2025')
  await main.fill({ 'Discount rate': '5%' })
  await main.press('Save')
  await desktop.sees('1 sealed oracle rests on this file: K.')
  await desktop.button('Cancel').click()
  expect(corpus.read('bases/2025.yaml')).not.toContain('5%')

  await main.open('K')
  await desktop.button('Discard').click()
  await main.fill({ Id: 'K-half' })
  await main.press('Save')
  await desktop.button('Save anyway').click()
  await desktop.sees('Saved.')
  expect(valuesOf(corpus, 'scenarios/k.yaml').oracle).toBe('K-half')
})

test('two corrections of a row keep their reasons, and follow it when its id takes a prefix', async () => {
  const rows = 'Société;Matricule;Naissance;Embauche;Salaire mensuel\nCI;0012;14/03/1976;21/09/2006;400 000\n'
  const corpus = makeCorpus({ 'datasets/2025.csv': rows })
  const desktop = await launch({ corpus: corpus.root })
  const [main, dialog] = [form(desktop), form(desktop, desktop.page.getByRole('dialog'))]
  await desktop.goTo('Datasets')
  await main.open('2025.csv')
  await main.tab('Rows')
  for (const [values, shown] of [
    [{ 'Monthly salary': '450000', Reason: 'Pay slip' }, '450,000'],
    [{ 'Hire date': '2007-09-21', Reason: 'Contract' }, '2007-09-21'],
  ]) {
    await desktop.page.getByRole('gridcell', { name: '0012' }).click()
    await dialog.fill(values)
    await dialog.press('Correct')
    await desktop.page.getByRole('gridcell', { name: shown }).waitFor()
  }
  await main.tab('Reading')
  await main.choose('Prefix of the id', 'A · Société')
  await desktop.sees('CI/0012')
  await main.press('Save')
  await desktop.sees('Saved.')
  expect(valuesOf(corpus, 'datasets/2025.csv.yaml').corrections).toEqual([
    { employee: 'CI/0012', row: '2', monthly_salary: '450000', reason: 'Pay slip' },
    { employee: 'CI/0012', row: '2', hire_date: '2007-09-21', reason: 'Contract' },
  ])
})

test('a French form shows the file’s figures with commas, and rewrites only the one that is typed over', async () => {
  const turnover = { by_age: { 18: '8.5%', 40: '2.25%' } }
  const corpus = makeCorpus({ 'bases/2025.yaml': { ...basis, discount: '6.25%', salary_growth: '3.5%', turnover } })
  const desktop = await launch({ corpus: corpus.root })
  const main = form(desktop)
  await desktop.prefer('fr', 'light')
  await desktop.goTo('Hypothèses')
  await main.open('2025')
  for (const [label, shown, typed] of [
    ['Taux d’actualisation', '6,25 %', '5.75%'],
    ['Taux, ligne 1', '8,5 %', '7.25%'],
  ]) {
    expect(await main.field(label).inputValue()).toBe(shown)
    await main.field(label).selectText()
    await main.field(label).pressSequentially(typed)
    expect(await main.field(label).inputValue()).toBe(typed)
  }
  await main.save('Enregistrer')
  expect(valuesOf(corpus, 'bases/2025.yaml')).toMatchObject({
    discount: '5.75%',
    salary_growth: '3.5%',
    turnover: { by_age: { 18: '7.25%', 40: '2.25%' } },
  })
})
