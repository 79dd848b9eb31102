import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { strFromU8, unzipSync } from 'fflate'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { basis, green, largeCensus, makeCorpus, scratch, shared } from '../support/corpus.ts'
import { approved } from '../support/in-process.ts'
import { company, waterfall } from '../year-end/corpus.ts'
import { copyOfExamples, launch } from './harness.ts'
import { campaignPage, scenarioPage } from './pages.ts'

const EXAMPLE = 'ci-2025-ecart-a-expliquer'

async function comparisonOf(corpus, id) {
  const desktop = await launch({ corpus })
  await campaignPage(desktop).open(id)
  await scenarioPage(desktop).tab('Comparison')
  return desktop
}

it('goes from the example’s gap to its outliers, the memo and a case', async () => {
  const corpus = copyOfExamples()
  const desktop = await comparisonOf(corpus, EXAMPLE)
  const { page } = desktop
  await desktop.button('Explain the gap').click()
  await desktop.sees('Gap explained')
  await desktop.sees('Employer’s charges: 10%')
  await desktop.audit('explain')

  const outliers = page.getByRole('table', { name: 'Outliers' })
  expect(await outliers.getByText('Salary 10% higher').count()).toBe(2)
  await outliers.scrollIntoViewIfNeeded()
  await desktop.screenshot('explain-outliers')
  await outliers.getByRole('link', { name: '0022' }).click()
  await page.getByRole('heading', { name: '0022', level: 1 }).waitFor()
  await desktop.button('Back').click()

  const memo = join(scratch(), 'memo.docx')
  await desktop.answerDialogs(memo)
  await desktop.button('Write the memo…').click()
  await page.getByLabel('Materiality').fill('5,000')
  expect(await desktop.button('Save…').isDisabled()).toBe(true)
  await desktop.screenshot('explain-memo')
  await page.getByLabel('Materiality').fill('4 000 000')
  await desktop.button('Save…').click()
  await desktop.sees('Written: memo.docx')
  expect(strFromU8(unzipSync(readFileSync(memo))['word/document.xml'])).toContain('is at or above the materiality of 4,000,000')

  await desktop.button('Adopt as a case').click()
  await page.getByRole('alertdialog').getByRole('button', { name: 'Adopt as a case' }).click()
  await page.getByRole('heading', { name: `${EXAMPLE}/explained` }).waitFor()
  await desktop.sees('2 / 340')
  await desktop.screenshot('explain-adopted')
})

it('shows a search’s progress, and cancels it', async () => {
  const noise = Array.from({ length: 20_000 }, (_, n) => `E${n},${1000 + ((n * n) % 977)}`)
  const { root } = makeCorpus({
    ...shared,
    'datasets/2025.csv': largeCensus(20_000),
    'datasets/theirs.csv': ['id,dbo', ...noise].join('\n'),
    'scenarios/g.yaml': green({
      expect: { compare: { file: 'datasets/theirs.csv', key: 'id', columns: { dbo: 'dbo' }, abs: 1 } },
    }),
  })
  const desktop = await comparisonOf(root, 'g')
  await desktop.button('Explain the gap').click()
  await desktop.sees(/valuations? tried/)
  await desktop.button('Cancel').click()
  await desktop.button('Explain the gap').waitFor()
  expect((await desktop.call('gap.view', { id: 'g' })).value).toBeNull()
})

it('prices each cause of a golden’s diff', async () => {
  const corpus = makeCorpus({ ...shared, 'scenarios/g.yaml': green() })
  await approved(corpus, 'g')
  corpus.write('bases/2025.yaml', { ...basis, discount: '5%', turnover: '4%' })
  corpus.replace('datasets/2025.csv', '400000', '450000')
  const desktop = await launch({ corpus: corpus.root })
  await campaignPage(desktop).runAll()
  await desktop.goTo('Golden diffs')
  const lines = desktop.page.getByRole('region', { name: 'The effect of each cause' }).getByRole('listitem')
  await lines.first().waitFor()
  expect((await lines.allInnerTexts()).join('|').replace(/\s+/g, ' ')).toMatch(
    /^Approved .*\|Data \+.*\|Discount rate \+.*\|Turnover -.*\|Now /,
  )
  await desktop.screenshot('explain-diff')
})

it('prices a waterfall’s causes on its opening, where its closing has not moved', async () => {
  const corpus = company({ 'scenarios/w.yaml': waterfall() })
  await approved(corpus, 'w')
  corpus.write('bases/2024.yaml', { ...parse(corpus.read('bases/2024.yaml')), discount: '3%', turnover: '9%' })
  const desktop = await launch({ corpus: corpus.root })
  await campaignPage(desktop).runAll()
  await desktop.goTo('Golden diffs')
  const effects = desktop.page.getByRole('region', { name: 'The effect of each cause' })
  expect(await effects.innerText()).toMatch(/Opening obligation[^]*Discount rate\s+\+\d/)
})
