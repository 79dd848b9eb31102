/** Each oracle against the engine, judged by vitest: a fault in the runner's own verdicts cannot hide a wrong figure here. */
import { expect, test } from 'vitest'
import { listOracles, sealState } from '../../src/corpus/approvals/oracles.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { resolveCalculation } from '../../src/corpus/resolve/calculation.ts'
import { unwrap } from '../../src/model/failure.ts'
import { valueAt } from '../../src/runner/judge/paths.ts'
import { calculate } from '../../src/runner/pipelines.ts'
import { corpus, entries } from './shipped.ts'

const oracles = listOracles(corpus)

test.each(oracles.map((entry) => [entry.id, entry]))('%s', async (_id, entry) => {
  const oracle = unwrap(entry.oracle)
  const calculation = await resolveCalculation(oracle, new Reader(corpus), entry.file)
  const result = calculate(calculation)
  expect(result.output).not.toBeNull()
  for (const { path, op, value, abs } of oracle.assertions) {
    const actual = valueAt(result, path)
    const label = `${path.join('.')} is ${actual}`
    if (op === 'equals') expect(String(actual), label).toBe(value)
    else {
      expect([op, typeof actual], label).toEqual(['close_to', 'number'])
      expect(Math.abs(actual - value), `${label}, for ${value}`).toBeLessThanOrEqual(abs)
    }
  }
  expect(sealState(oracle, calculation)).toBe('intact')
})

test('each oracle has exactly one kill', () => {
  const named = entries.filter(({ type }) => type === 'kill').map(({ oracle }) => oracle)
  expect(named.length).toBeGreaterThanOrEqual(25)
  expect(named.toSorted()).toEqual(oracles.map(({ id }) => id).toSorted())
})
