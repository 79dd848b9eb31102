import { existsSync, mkdirSync, readdirSync, rmSync, utimesSync, watch } from 'node:fs'
import { expect, it } from 'vitest'
import { etalon, signature, start } from '../support/command.ts'
import { green, largeCensus, makeCorpus, shared } from '../support/corpus.ts'

function moved(size) {
  const corpus = makeCorpus({ ...shared, 'datasets/2025.csv': largeCensus(size), 'scenarios/g.yaml': green() })
  const approve = ['approve', 'g', '-C', corpus.root, ...signature]
  expect(etalon(approve).status).toBe(0)
  corpus.replace('bases/2025.yaml', '6%', '5%')
  return { corpus, approve }
}

it.each([
  ['the copy of the old golden', /^superseded/],
  ['the new golden', /^g\.json\.tmp/],
])('a kill while approve writes %s leaves the old golden or the new', async (_name, written) => {
  const { corpus, approve } = moved(20000)
  const old = corpus.read('golden/g.json')
  const { child, done } = start(approve)
  const watcher = watch(corpus.path('golden'), (_event, file) => written.test(file) && child.kill('SIGKILL'))
  await done
  watcher.close()

  const { state } = etalon(['diff', 'g', '-C', corpus.root, '--json']).json()
  expect(state).toBe(corpus.read('golden/g.json') === old ? 'moved' : 'same')
  rmSync(corpus.path('.etalon.lock'), { recursive: true, force: true })
  expect(etalon(approve).status).toBe(0)
  expect(readdirSync(corpus.path('golden'), { recursive: true }).filter((file) => file.includes('.tmp-'))).toEqual([])
  expect(etalon(['check', '-C', corpus.root]).status).toBe(0)
  expect(corpus.read(JSON.parse(corpus.read('golden/g.json')).head.approvals[1].superseded)).toBe(old)
})

it('the lock of a killed writer lapses by itself', () => {
  const { corpus, approve } = moved(10)
  mkdirSync(corpus.path('.etalon.lock'))
  utimesSync(corpus.path('.etalon.lock'), new Date(0), new Date(0))
  expect(etalon(approve).status).toBe(0)
  expect(existsSync(corpus.path('.etalon.lock'))).toBe(false)
})

it('writers that start together take turns', async () => {
  const { corpus, approve } = moved(2000)
  expect(await Promise.all([1, 2, 3].map(() => start(approve).done))).toEqual([0, 0, 0])
  expect(JSON.parse(corpus.read('golden/g.json')).head.approvals).toHaveLength(2)
})
