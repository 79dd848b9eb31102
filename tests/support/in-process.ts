import { openCorpus } from '../../src/corpus/corpus.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { listScenarios, selectScenarios } from '../../src/corpus/read/scenarios.ts'
import { sealOracle } from '../../src/corpus/approvals/seal.ts'
import { isBroken } from '../../src/model/corpus/scenario.ts'
import { approve } from '../../src/runner/approve.ts'
import { inspect } from '../../src/runner/evaluate.ts'
import { errorOutcome } from '../../src/runner/outcomes.ts'
import { green, makeCorpus, shared } from './corpus.ts'

export const signed = { by: 'Etalon project', reason: 'Test' }

function find({ root }, id) {
  const corpus = openCorpus(root)
  return [selectScenarios(listScenarios(corpus), { ids: id ? [id] : [] })[0], new Reader(corpus)]
}

/** Runs one scenario of a throwaway corpus, the first unless named, on this thread. */
export async function inspected(corpus, id) {
  const [entry, reader] = find(corpus, id)
  return isBroken(entry) ? { outcome: errorOutcome(entry, entry.failures) } : inspect(entry, reader)
}

export const outcomeOf = async (corpus, id) => (await inspected(corpus, id)).outcome

/** The status, then the code of each failure. */
export async function verdictOf(corpus, id) {
  const { status, failures } = await outcomeOf(corpus, id)
  return [status, ...failures.map(({ code }) => code)].join(' ')
}

export const approved = async (corpus, id, digest) => (await approve(...find(corpus, id), signed, digest)).approval
export const sealed = ({ root }, id = 'K') => sealOracle(openCorpus(root), id, signed)

/** A corpus of one scenario: the usual green with these changes. */
export const corpusWith = (changes, files) => makeCorpus({ ...shared, 'scenarios/g.yaml': green(changes), ...files })
