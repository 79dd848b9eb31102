import { test } from 'vitest'
import { launch } from './harness.ts'
import { campaignPage } from './pages.ts'

test('two clicks lead from the first launch to a finished run', async () => {
  const desktop = await launch()
  await desktop.audit('welcome')
  await desktop.button(/Try the examples/).click()
  await desktop.sees('Not run yet')
  await campaignPage(desktop).runAll()
  await desktop.audit('campaign')
})
