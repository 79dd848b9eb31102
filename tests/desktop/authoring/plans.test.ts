/** The plans that employers have, built by clicks. Each expected figure is worked out here, apart from the engine. */
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { basis, green, makeCorpus, shared } from '../../support/corpus.ts'
import { launch } from '../harness.ts'
import { campaignPage } from '../pages.ts'
import { form, newScenario, standings } from './form.ts'

const valuesOf = (corpus, file) => parse(corpus.read(file), { schema: 'failsafe' })
const amount = (value) => value.toLocaleString('en-GB', { minimumFractionDigits: 2, maximumFractionDigits: 2 })

async function smallWindow(files = {}) {
  const corpus = makeCorpus(files)
  const desktop = await launch({ corpus: corpus.root })
  await desktop.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(1024, 680))
  /** Saves the screen in French, with that text at its top. */
  async function look(name: string, text?: string) {
    const top = text && (await desktop.page.getByText(text).filter({ visible: true }).first().elementHandle())
    await desktop.prefer('fr', 'light')
    if (top) await top.evaluate((element) => element.scrollIntoView({ block: 'start' }))
    await desktop.screenshot(`plans-${name}-fr`)
    await desktop.prefer('en', 'light')
  }
  return { corpus, desktop, main: form(desktop), look }
}

test('a Moroccan plan, with its seniority bonus and capped charges, is built in the forms', async () => {
  // Aged 50 with 10 years of service, and retiring in 10 years with 20. The bonus goes from 10% to 20%.
  const salary = (12_000 * 1.03 ** 10 * 1.2) / 1.1
  const [annual, index] = [12 * salary, 1.02 ** 10]
  const charges = 0.22789 * annual + 0.0805 * Math.min(annual, 144_000 * index) + 0.0898 * Math.min(annual, 72_000 * index)
  const months = 5 * 0.5 + 15 * 0.75
  const payment = 0.98 ** 10 * months * salary * (1 + charges / annual)
  const dbo = (payment / 1.04 ** 10) * (10 / 20)

  const { corpus, desktop, main, look } = await smallWindow({
    'datasets/maroc.csv': 'Matricule;Catégorie;Naissance;Embauche;Salaire mensuel\nM1;Cadre;31/12/1975;31/12/2015;12000\n',
  })
  await desktop.goTo('Assumptions')
  await main.press('New basis')
  await main.fill({ Name: 'maroc', 'Discount rate': '4%', 'Salary growth': '3%', Turnover: '2%', 'Retirement age': '60' })
  await main.choose('Mortality', 'No mortality')
  await look('simple-basis')
  await main.segment('Employer’s charges', 'By band of salary')
  await main.paste('From (annual salary), row 1', 'Salaire annuel\tTaux (%)\n0\t39,819\n72 000\t30,839\n144 000\t22,789\n')
  await desktop.sees('On the part from 72,000 to 144,000: 30.839%')
  await main.fill({ 'Indexation of sums': '2%' })
  await look('charges', 'Retirement age')
  await main.save()

  await main.press('New plan')
  await main.fill({ Name: 'maroc' })
  await main.paste('From (years), row 1', '0\t0,5\n5\t0,75\n')
  await main.choose('Attribution', 'Pro rata over the career')
  await look('simple-plan', 'Limits')
  await desktop.button(/^More: seniority bonus/).click()
  await main.tick('Its rate by service')
  await form(desktop, desktop.page.getByRole('table', { name: 'Seniority bonus' })).paste(
    'From (years), row 1',
    '2\t5\n5\t10\n12\t15\n20\t20\n25\t25\n',
  )
  await desktop.sees('From 12 years of service: 15%')
  await look('bonus', 'More: seniority')
  await desktop.expectAccessible()
  await main.save()
  expect(valuesOf(corpus, 'plans/maroc.yaml').seniority_bonus).toEqual({ 2: '5%', 5: '10%', 12: '15%', 20: '20%', 25: '25%' })

  await newScenario(desktop, 'maroc')
  await main.choose('Census', 'maroc.csv')
  await main.fill({ 'Valuation date': '2025-12-31' })
  await main.choose('Basis', 'maroc')
  await main.choose('Plan', 'maroc')
  await main.tick('Golden:')
  await main.press('Add an assertion')
  await main.suggest('Figure', 'DBO', 'Total › Obligation (DBO)')
  await main.fill({ Value: dbo.toFixed(4), 'Absolute tolerance': '0.001' })
  await main.press('Save and run')
  await expect.poll(async () => (await standings(desktop)).passed).toBe(1)
  await desktop.sees(amount(dbo))

  await main.tab('Employees')
  await desktop.page.getByRole('gridcell', { name: 'M1' }).click()
  await desktop.sees('From 20 years of service: 20%')
  await desktop.page.getByRole('row', { name: new RegExp(`1\\.0909.*${amount(salary)}.*${amount(payment)}`) }).waitFor()
  await look('trace', 'The employee')
  await look('trace-exits', 'Each way of leaving')
})

test('retirement ages, conventions, sums of scales and awards are set by clicks', async () => {
  const { corpus, desktop, main, look } = await smallWindow(shared)
  const part = (place: unknown[]) => form(desktop, desktop.page.locator(`.form-row[data-place='${JSON.stringify(place)}']`))
  await desktop.goTo('Assumptions')
  await main.open('2025')
  await main.choose('Salary growth, form', 'By year')
  await main.paste('From year, row 1', '2026\t4 %\n2028\t2,5 %\n')
  await desktop.sees('Until 2027: 4% a year')
  await main.choose('Retirement age, form', 'From the census')
  await main.choose('Otherwise, form', 'By sex')
  await main.choose('Women, form', 'By year of birth')
  await main.paste('Born from, row 1', '1962\t62,5\n1965\t63,25\n')
  await desktop.sees('Born from 1965 on: 63.25 years')
  await look('retirement', 'Retirement age')
  await desktop.button(/^More: dismissals/).click()
  await part(['dismissal']).fill({ Dismissals: '1%' })
  await main.press('Conventions')
  await main.choose('Timing of raises', 'At the start of each year')
  await main.choose('Day count', 'Days ÷ 365')
  await main.choose('Day count', 'Calendar months')
  await look('conventions', 'More: dismissals')
  await desktop.expectAccessible()
  await main.press('Conventions')
  await desktop.sees('Timing of raises: at the start of each year')
  await main.save()
  expect(valuesOf(corpus, 'bases/2025.yaml')).toEqual({
    ...parse(JSON.stringify(basis), { schema: 'failsafe' }),
    salary_growth: { by_year: { 2026: '4%', 2028: '2.5%' } },
    retirement_age: { census: 'true', otherwise: { M: '60', F: { by_birth_year: { 1962: '62,5', 1965: '63,25' } } } },
    dismissal: '1%',
    raises: 'start',
  })

  await main.press('New plan')
  await main.fill({ Name: 'accord', 'Months a year, row 1': '0.1' })
  await main.choose('Service counted in', 'Nearest year')
  await main.segment('Scale', 'Sum of several')
  await main.within('Scale 2').choose('Scale, form', 'That of a built-in plan')
  await main.choose('That of a built-in plan', 'France, engineering and consulting firms (Syntec)')
  await desktop.sees('Each year: 0.2 month a year')
  await desktop.sees('9.17 months at 30 years against 6 here')
  await look('sum', 'Scale 2')
  await main.choose('Attribution', 'Last years, outside IFRIC')
  await main.press('Ceilings in money, and fixed sum')
  await main.fill({ 'Ceiling on the benefit': '2 000 000' })
  await look('money', 'Limits on the whole')
  await main.save()
  expect(valuesOf(corpus, 'plans/accord.yaml')).toEqual({
    service: 'nearest_years',
    benefits: {
      retirement: { sum_of: [{ bands: { 0: '0.1' } }, 'fr-syntec'], max_amount: '2 000 000', attribution: 'last-years' },
    },
  })

  await main.press('New plan')
  await main.fill({ Name: 'medals' })
  await desktop.button(/^More: seniority bonus/).click()
  await main.segment('The plan pays', 'Long-service awards')
  await main.paste('At (years), row 1', '20\t1\n30\t1,5\n')
  await desktop.sees('At 30 years of service: 1.5 months')
  await look('awards')
  await main.press('Add a category')
  await main.fill({ Category: 'cadre' })
  await main.add('Replace a rule', 'Long-service awards')
  await main.within('Category 1').fill({ 'Months of salary, row 1': '2' })
  await main.save()
  expect(valuesOf(corpus, 'plans/medals.yaml')).toEqual({
    awards: { at: { 20: '1', 30: '1,5' } },
    categories: { cadre: { awards: { at: { 20: '2', 30: '1,5' } } } },
  })
})

test('a case takes another convention, and sensitivities the size that is chosen', async () => {
  const manifest = green({ expect: { assertions: [{ path: 'totals.headcount', op: 'equals', value: 3 }] } })
  const { corpus, desktop, main, look } = await smallWindow({ ...shared, 'scenarios/g.yaml': manifest })
  await campaignPage(desktop).open('g')
  await main.press('Edit')
  await desktop.button('More').first().click()
  await main.tick('Work out the sensitivities')
  await main.press('Sizes of the changes')
  await main.fill({ Discount: '1%' })
  await look('sizes', 'Currency')
  await main.press('Add a case')
  await main.fill({ 'Case name': 'theirs' })
  await main.add('Change an input or an assumption', 'Interest cost')
  await main.choose('Interest cost', 'On the opening obligation')
  await main.press('Save and run')
  await main.tab('Figures')
  await desktop.sees('Discount +1 point')
  expect(valuesOf(corpus, 'scenarios/g.yaml')).toMatchObject({
    inputs: { sensitivities: { discount: '1%' } },
    cases: [{ inputs: { basis: { interest: 'opening' } } }],
  })
  await desktop.page
    .getByRole('table', { name: 'By category' })
    .getByRole('row', { name: /^cadre/ })
    .waitFor()
  await look('categories', 'By category')
})

test('a scale under a fixed sum gives multiples of it, and not months of salary', async () => {
  const { desktop, main, look } = await smallWindow({
    'plans/forfait.yaml': { benefits: { retirement: { bands: { 0: 2 }, unit: 200, attribution: 'prorata' } } },
  })
  await desktop.goTo('Assumptions')
  await main.open('forfait')
  await desktop.sees('Fixed sums a year')
  await desktop.sees('2 × the fixed sum')
  expect(await desktop.page.getByText('Months of salary due').count()).toBe(0)
  await look('fixed-sum')
})
