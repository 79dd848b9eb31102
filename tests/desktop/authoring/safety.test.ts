import { existsSync, renameSync, rmSync } from 'node:fs'
import { expect, test } from 'vitest'
import { etalon, signature } from '../../support/command.ts'
import { basis, green, makeCorpus, oracle, shared } from '../../support/corpus.ts'
import { form } from './form.ts'
import { launch } from '../harness.ts'
import { campaignPage } from '../pages.ts'

test('edits outlast a moment when the corpus cannot be read', async () => {
  const corpus = makeCorpus(shared)
  const desktop = await launch({ corpus: corpus.root })
  const main = form(desktop)
  await desktop.goTo('Assumptions')
  await main.open('2025')
  await main.fill({ 'Discount rate': '5%' })
  renameSync(corpus.path('bases'), corpus.path('away'))
  corpus.write('bases', 'A file where the folder was')
  await expect.poll(async () => (await desktop.call('corpus.inventory')).ok).toBe(false)
  await desktop.page.waitForTimeout(1000)
  rmSync(corpus.path('bases'))
  renameSync(corpus.path('away'), corpus.path('bases'))
  await main.save()
  expect(corpus.read('bases/2025.yaml')).toContain('discount: 5%')
})

test('an oracle that changes on disk while its seal is being signed is not sealed', async () => {
  const corpus = makeCorpus({ 'oracles/K.yaml': oracle })
  const desktop = await launch({ corpus: corpus.root })
  await desktop.goTo('Assumptions')
  await form(desktop).open('K')
  await desktop.button('Seal…').click()
  await desktop.page.getByRole('dialog').waitFor()
  corpus.replace('oracles/K.yaml', 'value: 5000', 'value: 5001')
  await desktop.page.locator('input[value="5001"]').waitFor()
  await desktop.sign('Seal', 'A. Koné', 'Checked')
  await desktop.page.getByRole('dialog').getByRole('alert').waitFor()
  expect(corpus.read('oracles/K.yaml')).not.toContain('seals')
})

test('settings named .yml make a result stale too', async () => {
  const corpus = makeCorpus({ ...shared, 'scenarios/g.yaml': green() })
  etalon(['approve', 'g', '-C', corpus.root, ...signature])
  const desktop = await launch({ corpus: corpus.root })
  await campaignPage(desktop).runAll()
  await desktop.sees('The scenario passes')
  corpus.write('datasets/2025.csv.yml', { exclude: [{ employee: 'C', reason: 'Trainee' }] })
  await desktop.sees('1 stale result')
})

test('an unused basis is set aside, and a basis in use is not', async () => {
  const corpus = makeCorpus({ ...shared, 'bases/2024.yaml': basis, 'scenarios/g.yaml': green() })
  const desktop = await launch({ corpus: corpus.root })
  const main = form(desktop)
  await desktop.goTo('Assumptions')
  for (const [name, answer] of [
    ['2025', 'this file is still used (scenarios/g.yaml)'],
    ['2024', 'Moved to retired/bases/2024.yaml'],
  ]) {
    await main.open(name)
    await desktop.page.getByRole('heading', { name }).waitFor()
    await main.add('More actions', 'Remove from the corpus…')
    await desktop.button('Remove').click()
    await desktop.sees(answer)
  }
  expect(existsSync(corpus.path('retired/bases/2024.yaml'))).toBe(true)
})

test('a scenario pointed at a copy of its basis is watched through that copy', async () => {
  const corpus = makeCorpus({ ...shared, 'bases/copy.yaml': basis, 'scenarios/g.yaml': green() })
  etalon(['approve', 'g', '-C', corpus.root, ...signature])
  const desktop = await launch({ corpus: corpus.root })
  await campaignPage(desktop).runAll()
  corpus.replace('scenarios/g.yaml', 'bases/2025', 'bases/copy')
  await desktop.call('campaign.run', 'changed')
  await desktop.sees('The scenario passes')
  corpus.replace('bases/copy.yaml', '6%', '5%')
  await desktop.sees('1 stale result')
  await desktop.goTo('Golden diffs')
  await desktop.sees('1 scenario with no current result')
  await desktop.button('Run changed').click()
  await desktop.sees('Why it moved')
})
