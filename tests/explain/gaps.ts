/** Throwaway corpora with a gap: the other party's file holds what other inputs give. */
import { openCorpus } from '../../src/corpus/corpus.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { rowAt } from '../../src/model/results/table.ts'
import { adopt } from '../../src/runner/explain/adopt.ts'
import { explainGap } from '../../src/runner/explain/gap.ts'
import { green, inputs, makeCorpus, shared } from '../support/corpus.ts'
import { inspected } from '../support/in-process.ts'

const staff = Array.from({ length: 60 }, (_, n) => {
  const born = 1967 + ((n * 7) % 34)
  const hired = Math.min(2024, born + 21 + ((n * 5) % 13))
  const day = (year, shift) => `${year}-${String(1 + ((n * shift) % 12)).padStart(2, '0')}-${10 + ((n * 3) % 18)}`
  return [
    `E${n}`,
    n % 2 ? 'CI' : 'SN',
    n % 3 ? 'agent' : 'cadre',
    n % 5 < 2 ? 'F' : 'M',
    day(born, 5),
    day(hired, 7),
    200_000 + 7_919 * n,
  ]
})

export const files = {
  ...shared,
  'datasets/2025.csv': ['id,entity,category,sex,birth_date,hire_date,monthly_salary', ...staff, ''].join('\n'),
}

export const compare = { file: 'datasets/theirs.csv', key: 'id', columns: { dbo: 'dbo', service_cost: 'cost' }, abs: 0.02 }

/** `theirs` replaces some of the usual inputs, and `times` multiplies some employees' figures. */
export async function corpusWithGap({ ours = {}, theirs = {}, manifest = {}, more = {}, times = {} }) {
  const other = makeCorpus({ ...files, ...more, 'scenarios/g.yaml': green({ inputs: { ...inputs, ...ours, ...theirs } }) })
  const { ids, columns } = (await inspected(other, 'g')).result.output.employees
  const rows = ids.map((id, rank) => {
    const { dbo, service_cost } = rowAt(columns, rank)
    return [id, ...[dbo, service_cost].map((figure) => (figure * (times[id] ?? 1)).toFixed(2))]
  })
  return makeCorpus({
    ...files,
    ...more,
    'datasets/theirs.csv': ['id,dbo,cost', ...rows, ''].join('\n'),
    'scenarios/g.yaml': green({ inputs: { ...inputs, ...ours }, expect: { compare }, ...manifest }),
  })
}

export function opened({ root }, id = 'g') {
  const corpus = openCorpus(root)
  return [listScenarios(corpus).find((entry) => entry.id === id), new Reader(corpus)]
}

export const explained = (corpus, id = 'g') => explainGap(...opened(corpus, id))

export async function adopted(corpus, id = 'g', gap?) {
  const [scenario, reader] = opened(corpus, id)
  return adopt(scenario, gap ?? (await explained(corpus, id)), reader, 'en')
}
