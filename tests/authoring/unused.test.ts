import { existsSync } from 'node:fs'
import { expect, it } from 'vitest'
import { retireGoldens } from '../../src/corpus/edit/retire-golden.ts'
import { retireFile } from '../../src/corpus/edit/retire-unused.ts'
import { listRetired, openCorpus } from '../../src/corpus/corpus.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { check } from '../../src/runner/check.ts'
import { basis, census, green, kill, oracle, plan } from '../support/corpus.ts'
import { approved, corpusWith, signed } from '../support/in-process.ts'

const findings = async (corpus) => (await check(new Reader(corpus))).findings.map(({ code }) => code)

it('moves what nothing uses, with its settings, and never over an earlier file', async () => {
  const unused = { 'datasets/old.csv': census, 'datasets/old.csv.yaml': 'date_order: dmy\n', 'oracles/K.yaml': oracle }
  const files = corpusWith({}, unused)
  await approved(files)
  const corpus = openCorpus(files.root)
  await retireFile(corpus, 'oracles/K.yaml')
  expect(await retireFile(corpus, 'datasets/old.csv')).toBe('retired/datasets/old.csv')
  expect(await findings(corpus)).toEqual([])
  files.write('datasets/old.csv', 'another')
  expect(await retireFile(corpus, 'datasets/old.csv')).toBe('retired/2/datasets/old.csv')
  expect(['old.csv', 'old.csv.yaml'].map((name) => files.read(`retired/datasets/${name}`))).toEqual([census, 'date_order: dmy\n'])
})

it.each([
  ['datasets/2025.csv', 'still_used', {}],
  ['oracles/K.yaml', 'still_used', { 'oracles/K.yaml': oracle, 'scenarios/k.yaml': { ...kill, oracle: 'k' } }],
  ['plans/p.yaml', 'still_used', { 'plans/p.yaml': plan, 'oracles/K.yaml': { ...oracle, inputs: { plan: '.\\Plans\\P.yaml' } } }],
  ['tables/t.csv', 'still_used', { 'tables/t.csv': '', 'bases/b.yaml': { ...basis, mortality: 'tables/t.csv' } }],
  ['bases/b.yaml', 'still_used', { 'bases/b.yaml': basis, 'scenarios/broken.yaml': 'inputs: {basis: bases/b.yaml' }],
  ['scenarios/g.yaml', 'not_editable', {}],
  ['corpus.yaml', 'not_editable', {}],
])('leaves %s where it is (%s)', async (file, code, others) => {
  const files = corpusWith({}, others)
  await expect(retireFile(openCorpus(files.root), file)).rejects.toMatchObject({ failures: [{ code }] })
  expect(existsSync(files.path(file))).toBe(true)
})

it('retires a golden that has no scenario, with a record, and none that a scenario may own', async () => {
  const files = corpusWith()
  await approved(files)
  const [corpus, golden] = [openCorpus(files.root), files.read('golden/g.json')]
  for (const manifest of [green(), 'id: [g']) {
    files.write('scenarios/g.yaml', manifest)
    await expect(retireGoldens(corpus, ['golden/g.json'], signed)).rejects.toMatchObject({
      failures: [{ code: 'not_an_orphan' }],
    })
    expect(files.read('golden/g.json')).toBe(golden)
  }
  files.write('scenarios/g.yaml', green({ id: 'renamed' }))
  await approved(files)
  expect(await findings(corpus)).toEqual(['golden_orphan'])
  expect(await retireGoldens(corpus, ['g'], signed)).toEqual(['archive/g.yaml'])
  expect(listRetired(corpus)).toMatchObject([{ id: 'g', archived: signed }])
  expect([files.read(/golden: (.*)/.exec(files.read('archive/g.yaml'))[1]), await findings(corpus)]).toEqual([golden, []])
})
