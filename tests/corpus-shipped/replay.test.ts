import { expect, test } from 'vitest'
import { ReadCache, Reader } from '../../src/corpus/read/reader.ts'
import { mistakes } from '../../src/model/results/strength.ts'
import { check } from '../../src/runner/check.ts'
import { evaluate } from '../../src/runner/evaluate.ts'
import { tryMistake } from '../../src/runner/mistakes/notice.ts'
import { corpus, entries } from './shipped.ts'

const cache = new ReadCache()
const reader = () => new Reader(corpus, cache)

test.each(entries.map((entry) => [entry.id, entry]))('%s passes', async (_id, entry) => {
  expect(entry.failures).toBeUndefined()
  const { status, failures } = await evaluate(entry, reader())
  expect(failures.map(({ text }) => text.en)).toEqual([])
  expect(status).toBe('passed')
})

test('the corpus holds no orphan and no invalid file', async () => {
  expect((await check(reader())).findings).toEqual([])
})

test.each(mistakes)('a kill catches %s', async (mistake) => {
  const trials = []
  for (const kill of entries.filter(({ type }) => type === 'kill')) trials.push(await tryMistake(kill, reader(), mistake))
  expect(trials).toContain('noticed')
})
