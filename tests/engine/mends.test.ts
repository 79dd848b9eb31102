/** The goldens, the seal and the archive of this fixture were written by the command of 0.1.0, and hold figures that it got wrong. Never regenerate them. */
import { cpSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect, it } from 'vitest'
import { mends } from '../../src/messages/mends.ts'
import { etalon } from '../support/command.ts'
import { makeCorpus } from '../support/corpus.ts'
import { approved, outcomeOf, verdictOf } from '../support/in-process.ts'

function stored() {
  const corpus = makeCorpus()
  cpSync('tests/fixtures/mended-0.1.0', corpus.root, { recursive: true })
  return corpus
}

it.each([
  ['attribution', 'attribution_restated', 'method_change'],
  ['events', 'events_set_apart', 'curtailments'],
])('the golden of %s moves by %s into %s, and raises no alarm on the engine', async (id, mend, line) => {
  const corpus = stored()
  expect(await verdictOf(corpus, id)).toBe('failed golden_moved')
  const { golden, figures: today } = await outcomeOf(corpus, id)
  const { causes, figures } = golden.diff
  expect(figures[0]).toMatchObject({ path: ['totals', line], before: 0, after: today.totals[line] })
  expect(causes.filter(({ kind }) => kind !== 'data')).toEqual([{ kind: 'mend', text: mends[mend].text }])
})

it('classify gives back the former split of a change of attribution', async () => {
  const corpus = stored()
  corpus.replace('scenarios/attribution.yaml', 'expect:', '  classify: {attribution: plan}\nexpect:')
  expect(await verdictOf(corpus, 'attribution')).toBe('passed')
})

it('reading a redundancy as a withdrawal gives back the former split', async () => {
  const corpus = stored()
  corpus.write('datasets/movements.csv.yaml', { values: { kind: { redundancy: 'withdrawal' } } })
  expect(await verdictOf(corpus, 'events')).toBe('passed')
})

it('a kill whose sealed movements are now read otherwise says why it fails, until they are read as before', async () => {
  const corpus = stored()
  const { failures } = await outcomeOf(corpus, 'sealed-events')
  expect(failures.map(({ code }) => code)).toEqual(['seal_broken', 'mended_since_seal'])
  expect(failures[1].text.en).toContain(mends.events_set_apart.text.en)
  corpus.write('datasets/movements.csv.yaml', { values: { kind: { redundancy: 'withdrawal' } } })
  expect(await verdictOf(corpus, 'sealed-events')).toBe('passed')
})

it('the replay of an archive names the mend behind each scenario and original that differs', () => {
  const { status, stdout } = etalon(['verify', resolve('tests/fixtures/mended-0.1.0/evidence.zip'), '--replay'])
  expect(status).toBe(1)
  expect(stdout).toContain(`since the archive (attribution): ${mends.attribution_restated.text.en}`)
  expect(stdout).toContain(`since the archive (datasets/movements.csv): ${mends.events_set_apart.text.en}`)
})

it('a mend is no cause once the golden is approved again', async () => {
  const corpus = stored()
  await approved(corpus, 'attribution')
  corpus.replace('scenarios/attribution.yaml', 'discount: 5%', 'discount: 4%')
  const { causes } = (await outcomeOf(corpus, 'attribution')).golden.diff
  expect(new Set(causes.map(({ kind }) => kind))).toEqual(new Set(['assumption']))
})
