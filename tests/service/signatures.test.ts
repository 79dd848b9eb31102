import { renameSync } from 'node:fs'
import { expect, test } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { signaturesOf } from '../../src/service/history/signatures.ts'
import { approved, corpusWith } from '../support/in-process.ts'

test('each approval is listed once, even after its golden has been retired', async () => {
  const corpus = corpusWith({})
  const listed = () =>
    signaturesOf({ corpus: openCorpus(corpus.root), board: { revision: 0 } }).map(({ subject, isDoubtful }) => [
      subject,
      isDoubtful,
    ])
  await approved(corpus)
  corpus.replace('bases/2025.yaml', '6%', '5%')
  await approved(corpus)
  const both = [
    ['g', false],
    ['g', false],
  ]
  expect(listed()).toEqual(both)
  renameSync(corpus.path('golden/g.json'), corpus.path('golden/superseded/g.json'))
  expect(listed()).toEqual(both)
})
