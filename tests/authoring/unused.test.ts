import { existsSync } from 'node:fs'
import { expect, it } from 'vitest'
import { orphanGoldens, retireFile, supersedeOrphans } from '../../src/corpus/edit/retire-unused.ts'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { check } from '../../src/runner/check.ts'
import { basis, census, green, kill, oracle, plan } from '../support/corpus.ts'
import { approved, corpusWith } from '../support/in-process.ts'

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

it('supersedes an orphan golden, unless a scenario may own it', async () => {
  const files = corpusWith()
  await approved(files)
  const [corpus, golden] = [openCorpus(files.root), files.read('golden/g.json')]
  for (const manifest of [green(), 'id: [g']) {
    files.write('scenarios/g.yaml', manifest)
    await supersedeOrphans(corpus, ['golden/g.json'])
    expect(files.read('golden/g.json')).toBe(golden)
  }
  files.write('scenarios/g.yaml', green({ id: 'renamed' }))
  await approved(files)
  await supersedeOrphans(corpus, orphanGoldens(corpus, listScenarios(corpus)))
  expect([files.read('golden/superseded/g.json'), await findings(corpus)]).toEqual([golden, []])
})
