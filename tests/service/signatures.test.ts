import { copyFileSync, cpSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { retireFile } from '../../src/corpus/edit/retire-unused.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { authoringTasks } from '../../src/runner/authoring/tasks.ts'
import { HistoryDatabase } from '../../src/service/history/database.ts'
import { History } from '../../src/service/history/history.ts'
import { Signatures } from '../../src/service/history/signatures.ts'
import { snapshotOf } from '../../src/service/workspace/disk.ts'
import { approve } from '../../src/runner/approve.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { makeCorpus, oracle, scratch } from '../support/corpus.ts'
import { corpusWith, sealed } from '../support/in-process.ts'

/** Lists the signatures as a new launch of the app would, always with the same history file. */
function lister({ root }, file = join(scratch(), 'history.sqlite')) {
  return async () => {
    const corpus = openCorpus(root)
    const history = new History(new HistoryDatabase(file, ({ en }) => expect.fail(en)), 'corpus', { owner: 'a/1', ended: [] })
    onTestFinished(() => history.close())
    const runner = { call: (task, _, input) => authoringTasks[task](new Reader(corpus), ...input) }
    const workspace = { corpus, history, runner, signal: new AbortController().signal, snapshot: snapshotOf(corpus) }
    return (await new Signatures(workspace).list()).map(({ subject, by, standing }) => `${subject} ${by} ${standing}`).sort()
  }
}

function approveAs({ root }, by) {
  const corpus = openCorpus(root)
  return approve(listScenarios(corpus)[0], new Reader(corpus), { by, reason: 'Test' })
}

async function approvedTwice() {
  const corpus = corpusWith({})
  await approveAs(corpus, 'A')
  corpus.replace('bases/2025.yaml', '6%', '5%')
  await approveAs(corpus, 'B')
  return corpus
}

test('each approval is listed once, even after its golden has been retired', async () => {
  const corpus = await approvedTwice()
  const listed = lister(corpus)
  expect(await listed()).toEqual(['g A former', 'g B inForce'])
  renameSync(corpus.path('golden/g.json'), corpus.path('golden/superseded/g.json'))
  expect(await listed()).toEqual(['g A former', 'g B former'])
})

test('an approval outlives a rollback, and a golden that is deleted and approved again', async () => {
  const corpus = await approvedTwice()
  const listed = lister(corpus)
  await listed()
  const [superseded] = readdirSync(corpus.path('golden/superseded'))
  copyFileSync(corpus.path(`golden/superseded/${superseded}`), corpus.path('golden/g.json'))
  expect(await listed()).toEqual(['g A inForce', 'g B gone'])
  rmSync(corpus.path('golden/g.json'))
  await approveAs(corpus, 'C')
  expect(await listed()).toEqual(['g A former', 'g B gone', 'g C inForce'])
  expect(await lister(corpus)()).toEqual(['g A former', 'g C inForce'])
})

test('a name edited in a golden is marked, and forgotten once it is put back', async () => {
  const corpus = await approvedTwice()
  const listed = lister(corpus)
  await listed()
  corpus.replace('golden/g.json', '"by": "B"', '"by": "Z"')
  expect(await listed()).toEqual(['g A former', 'g B gone', 'g Z edited'])
  corpus.replace('golden/g.json', '"by": "Z"', '"by": "B"')
  expect(await listed()).toEqual(['g A former', 'g B inForce'])
})

test.each([
  ['origin:', 'orgin:', ['K Etalon project unreadable']],
  ['origin:', 'origin: [', ['K Etalon project unreadable']],
  ['value: 5000', 'value: 5001', ['K Etalon project broken']],
  ['by: Etalon project', 'by: Z', ['K Etalon project gone', 'K Z edited']],
])('a seal stays listed, and not as sound, when its oracle’s %s becomes %s', async (before, after, expected) => {
  const corpus = makeCorpus({ 'oracles/K.yaml': oracle })
  const listed = lister(corpus)
  await sealed(corpus)
  expect(await listed()).toEqual(['K Etalon project inForce'])
  corpus.replace('oracles/K.yaml', before, after)
  expect(await listed()).toEqual(expected)
})

test('a retired oracle keeps its seals, on any computer, and an unreadable archived scenario hides nothing', async () => {
  const corpus = makeCorpus({ 'oracles/K.yaml': oracle, 'archive/old.yaml': 'id: [' })
  await sealed(corpus)
  await retireFile(openCorpus(corpus.root), 'oracles/K.yaml')
  expect(await lister(corpus)()).toEqual(['K Etalon project former'])
})

test('the seals of 0.1.0 are in force, and its history, once migrated, shows a name edited in one', async () => {
  const corpus = makeCorpus()
  cpSync('tests/fixtures/stored-0.1.0/corpus', corpus.root, { recursive: true })
  const file = join(scratch(), 'history.sqlite')
  copyFileSync('tests/fixtures/stored-0.1.0/history.sqlite', file)
  const listed = lister(corpus, file)
  const seals = (await listed()).filter((row) => row.startsWith('K-'))
  expect(seals.map((row) => row.split(' ').at(-1))).toEqual(Array(7).fill('inForce'))
  corpus.replace('oracles/K-HALF.yaml', /by: .*/, 'by: Z')
  expect(await listed()).toContain('K-HALF Z edited')
})
