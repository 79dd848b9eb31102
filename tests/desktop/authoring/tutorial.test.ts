/** Follows each tutorial click by click. Its bold words are the labels used here, in order, so neither can drift from the app. */
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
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
  'the tutorial in $language leads from a new corpus to next year’s note and an explained gap',
  async ({ language, page, date, noReference, rates }) => {
    const text = readFileSync(join(root, 'docs', page), 'utf8')
    const labels = [...text.matchAll(/\*\*(.+?)\*\*/g)].map(([, label]) => label)
    const next = () => labels.shift()!
    const [first, second] = [...text.matchAll(/```csv\n(.+?)```/gs)].map(([, rows]) => rows)
    const payroll = makeCorpus({ '2025.csv': first, '2026.csv': second }).root
    const corpus = scratch()
    let desktop = await launch()
    await desktop.prefer(language, 'light')
    let main = form(desktop)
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

    main = form(desktop)
    const [campaign, scenario] = [campaignPage(desktop), scenarioPage(desktop)]
    const pick = () => desktop.page.getByRole('menuitem', { name: next(), exact: true }).click()
    const home = next()
    async function open(id: string, section = home) {
      await desktop.goTo(section)
      await campaign.search(id)
      await campaign.row(id).click()
    }
    async function saves(name: string, act: () => Promise<void>) {
      await desktop.answerDialogs(join(payroll, name))
      await act()
      await expect.poll(() => existsSync(join(payroll, name))).toBe(true)
    }
    await open('ci-2025')
    await desktop.button(/actions$/).click()
    await pick()
    await desktop.answerDialogs(join(payroll, '2026.csv'))
    await click()
    await main.press(next())
    await click()
    const [waterfall] = /ci-2026-\w+/.exec(text)!
    await desktop.page.getByRole('link', { name: waterfall }).click()
    await scenario.tab(next())
    await desktop.screenshot(`tutorial-waterfall-${language}`)
    await scenario.tab(next())
    const toApprove = [next(), next()]
    for (const following of ['ci-2026', waterfall]) {
      for (const label of toApprove) await main.press(label)
      await sign('Second closing')
      await open(following)
    }
    await click()
    await saves('note.docx', pick)

    await desktop.button(basename(corpus)).click()
    await pick()
    await desktop.button(basename(corpus)).waitFor({ state: 'hidden' })
    await open(/ci-2025-ecart[\w-]+/.exec(text)![0], next())
    await scenario.tab(next())
    await click()
    expect(await desktop.page.getByRole('region', { name: next() }).innerText()).toMatch(/10\s?%/)
    expect(
      await desktop.page
        .getByRole('table', { name: next() })
        .getByText(/10\s?%/)
        .count(),
    ).toBe(2)
    await click()
    await saves('memo.docx', click)
    expect(labels).toEqual([])
  },
)
