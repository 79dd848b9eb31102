import { join } from 'node:path'
import { strFromU8 } from 'fflate'
import { expect, test } from 'vitest'
import { filesOf, passingCorpus } from '../evidence/archives.ts'
import { census, scratch } from '../support/corpus.ts'
import { launch } from './harness.ts'

test('names used as ids are announced, and replaced unless the user keeps them', async () => {
  const corpus = await passingCorpus({ 'datasets/2025.csv': census.replace('0012', 'KOUASSI Awa') })
  const desktop = await launch({ corpus: corpus.root })
  const exporting = async (name) => {
    const file = join(scratch(), name)
    await desktop.answerDialogs(file)
    await desktop.button('Export the archive…').click()
    await desktop.sees(`Written: ${name}`)
    return Object.values(filesOf(file)).some((bytes) => strFromU8(bytes).includes('KOUASSI'))
  }
  await desktop.goTo('Evidence')
  await desktop.sees('The archive replaces them throughout')
  await desktop.audit('evidence-names')
  expect(await exporting('without.zip')).toBe(false)
  await desktop.page.getByText('Keep the names that are used as ids').click()
  await desktop.sees('holds them as they are')
  expect(await exporting('with.zip')).toBe(true)
  await desktop.button(/Open an evidence archive/).click()
  await desktop.sees('The archive is intact')
  await desktop.sees('holds them as they are')
})
