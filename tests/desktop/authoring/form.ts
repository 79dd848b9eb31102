/** A form, or one part of it, as its user sees it. */
import type { Locator } from 'playwright-core'
import type { Desktop } from '../harness.ts'

export function form(desktop: Desktop, scope: Locator = desktop.page.getByRole('main')) {
  const { page } = desktop
  const field = (label: string) => scope.getByRole('textbox', { name: label, exact: true })
  const option = (name: string) => page.getByRole('option').filter({ has: page.getByText(name, { exact: true }) })
  const press = (name: string) => scope.getByRole('button', { name, exact: true }).click()
  return {
    field,
    press,
    within: (name: string) => form(desktop, scope.getByRole('group', { name, exact: true })),
    async fill(values: Record<string, string>) {
      for (const [label, value] of Object.entries(values)) await field(label).fill(value)
    },
    /** A list is named by its value, then its label. */
    async choose(label: string, name: string) {
      await scope
        .locator('[aria-haspopup=listbox]')
        .and(scope.getByRole('button', { name: new RegExp(` ${label}$`) }))
        .click()
      await option(name).and(page.locator('.popover *')).click()
    },
    async suggest(label: string, typed: string, name: string) {
      const input = scope.getByRole('combobox', { name: label, exact: true })
      // The button comes with the suggestions, and a list closes if the page scrolls under it.
      await input.locator('~ button').scrollIntoViewIfNeeded()
      await input.click()
      await input.pressSequentially(typed)
      await option(name).click()
    },
    segment: (label: string, name: string) =>
      scope.getByRole('radiogroup', { name: label, exact: true }).getByText(name, { exact: true }).click(),
    tick: (words: string) => scope.locator('label').filter({ hasText: words }).click(),
    async add(menu: string, name: string) {
      await press(menu)
      await page.getByRole('menuitem', { name, exact: true }).click()
    },
    async paste(cell: string, text: string) {
      await desktop.app.evaluate(({ clipboard }, copied) => clipboard.writeText(copied), text)
      await field(cell).press('ControlOrMeta+v')
    },
    tab: (name: string) => scope.getByRole('tab', { name }).click(),
    open: (name: string) => option(name).first().click(),
    async save(name = 'Save') {
      await press(name)
      await scope.getByRole('button', { name, exact: true }).and(page.locator(':disabled')).waitFor()
    },
  }
}

export async function importFile(desktop: Desktop, path: string) {
  await desktop.goTo('Datasets')
  await desktop.answerDialogs(path)
  await desktop.button('Import a file…').click()
}

export const standings = async (desktop: Desktop) => (await desktop.call('campaign.overview')).value.standings

export async function newScenario(desktop: Desktop, id: string) {
  await desktop.goTo('Campaign')
  await desktop.button('New scenario').first().click()
  const main = form(desktop)
  await main.fill({ Id: id })
  await main.suggest('Reference', '§68', 'IAS 19 §68')
  return main
}
