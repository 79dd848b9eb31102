/** Follows each tutorial click by click. Its bold words are the labels used here, in order, so neither can drift from the app. */
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../../../scripts/electron-runtime.ts'
import { makeCorpus, scratch } from '../../support/corpus.ts'
import { form } from './form.ts'
import { launch } from '../harness.ts'
import { campaignPage, scenarioPage } from '../pages.ts'

const tutorials = [
  { language: 'en', page: 'tutorial.md', date: '2025-12-31', noReference: 'Cite the standard', rates: /6%\s+5%/ },
  { language: 'fr', page: 'tutoriel.md', date: '31/12/2025', noReference: 'Citez la norme', rates: /6\s%\s+5\s%/ },
] as const

test.each(tutorials)(
  'the tutorial in $language leads from a new corpus to two approvals',
  async ({ language, page, date, noReference, rates }) => {
    const text = readFileSync(join(root, 'docs', page), 'utf8')
    const labels = [...text.matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label)
    const next = () => labels.shift()!
    const payroll = makeCorpus({ '2025.csv': /```csv\n(.+?)```/s.exec(text)![1] }).root
    const corpus = scratch()
    let desktop = await launch()
    await desktop.prefer(language, 'light')
    const main = form(desktop)
    const click = () => desktop.page.getByRole('button', { name: next() }).first().click()
    const row = campaignPage(desktop).row('ci-2025')
    const labelsToSign: string[] = []
    async function sign(reason: string) {
      const dialog = desktop.page.getByRole('dialog')
      await dialog.getByLabel(labelsToSign[0]).fill('A. Koné')
      await dialog.getByLabel(labelsToSign[1]).fill(reason)
      await dialog.locator('[type=submit]').click()
      await dialog.waitFor({ state: 'hidden' })
    }

    await desktop.answerDialogs(corpus)
    await click()

    await desktop.goTo(next())
    await desktop.answerDialogs(join(payroll, '2025.csv'))
    await click()
    await desktop.sees(next())
    await main.press(next())
    await desktop.sees(next())

    await desktop.goTo(next())
    await click()
    for (const value of ['2025', '6%', '3%', '2%']) await main.fill({ [next()]: value })
    await main.choose(next(), 'CIMA F')
    for (const value of ['60', '0']) await main.fill({ [next()]: value })
    await main.save(next())

    await desktop.goTo(next())
    await click()
    await main.fill({ [next()]: 'ci-2025' })
    await main.choose(next(), '2025.csv')
    await main.fill({ [next()]: date })
    await main.choose(next(), '2025')
    const plan = next()
    await main.choose(next(), plan)
    await click()
    await desktop.sees(noReference)
    await desktop.screenshot(`tutorial-no-reference-${language}`)
    expect(readdirSync(join(corpus, 'scenarios'))).toEqual([])
    await main.suggest(next(), 'credit', next())
    await click()

    await click()
    await click()
    labelsToSign.push(next(), next())
    await sign('First closing')
    await desktop.goTo(next())
    await row.getByText(next()).waitFor()

    await desktop.goTo(next())
    await main.open('2025')
    await main.fill({ [next()]: '5%' })
    await main.save(next())
    await desktop.goTo(next())
    await row.getByText(next()).waitFor()
    await click()
    await click()
    expect(await desktop.page.getByRole('region', { name: next() }).innerText()).toMatch(rates)
    await scenarioPage(desktop).rows().first().click()
    await desktop.page.getByRole('heading', { name: /0012/ }).waitFor()
    await desktop.goTo(next())
    await click()
    await sign('Year-end rate')

    await desktop.quit()
    desktop = await launch({ profile: desktop.profile })
    await desktop.goTo(next())
    await scenarioPage(desktop).tab(next())
    await desktop.sees('First closing')
    await desktop.sees('Year-end rate')
    expect(labels).toEqual([])
  },
)
