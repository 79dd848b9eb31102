import { expect, it } from 'vitest'
import { Reader } from '../../src/corpus/read/reader.ts'
import { writeKeptResults, writeResults } from '../../src/evidence/results.ts'
import { evaluate } from '../../src/runner/evaluate.ts'
import { opened } from '../explain/gaps.ts'
import { basis, makeCorpus } from '../support/corpus.ts'
import { corpusWith } from '../support/in-process.ts'

it('writes of a kept result what working it out again writes, though another corpus ran the same id meanwhile', async () => {
  const [scenario, reader] = opened(corpusWith())
  const [namesake, { corpus: other }] = opened(corpusWith({}, { 'bases/2025.yaml': { ...basis, discount: '1%' } }))
  await evaluate(scenario, reader, { keepResults: true })
  reader.cache.forgetDocuments()
  await evaluate(namesake, new Reader(other, reader.cache), { keepResults: true })

  const folder = makeCorpus()
  expect(writeKeptResults(reader, folder.root, new Map([['g', 'kept']]))).toEqual(['kept'])
  await writeResults(new Reader(reader.corpus), folder.root, [{ scenario, file: 'again' }])
  expect(folder.read('kept')).toBe(folder.read('again'))
})
