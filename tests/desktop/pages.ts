/** The result screens, as a user of the English app sees them. */
import type { Desktop } from './harness.ts'

export function campaignPage(desktop: Desktop) {
  const { page } = desktop
  const row = (id: string) => page.getByRole('row').filter({ has: page.getByText(id, { exact: true }) })
  const search = (text: string) => page.getByRole('searchbox').fill(text)
  return {
    row,
    search,
    verdict: () => page.getByRole('region', { name: 'Verdict' }).innerText(),
    async runAll() {
      const count = async () => (await desktop.call('history.campaigns')).value.filter(({ finishedAt }) => finishedAt).length
      const before = await count()
      await desktop.button('Run all').first().click()
      while ((await count()) === before) await page.waitForTimeout(100)
      await desktop.button('Cancel').waitFor({ state: 'hidden' })
    },
    async open(id: string) {
      await desktop.goTo('Campaign')
      await search(id)
      await row(id).click()
      await page.getByRole('tablist').waitFor()
    },
  }
}

export function scenarioPage({ page }: Desktop) {
  return {
    tab: (name: string) => page.getByRole('tab', { name }).click(),
    /** The rows of a paged table, without its header. */
    rows: () =>
      page
        .getByRole('grid')
        .getByRole('row')
        .filter({ has: page.getByRole('gridcell') }),
  }
}

/** A figure as the English screens write it. */
export const amount = (value: number, decimals = 2) =>
  value.toLocaleString('en-GB', { minimumFractionDigits: decimals, maximumFractionDigits: decimals })
