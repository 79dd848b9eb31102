/** The employee whom the Method page works through, in each language. */
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { listScenarios } from '../../src/corpus/read/scenarios.ts'
import { resolveCalculation } from '../../src/corpus/resolve/calculation.ts'
import { trace } from '../../src/engine/index.ts'
import { makeCorpus } from '../support/corpus.ts'
import { verdictOf } from '../support/in-process.ts'

it.each([
  ['docs/method.md', (cell) => cell.replaceAll(',', '')],
  ['docs/methode.md', (cell) => cell.replace(/\s/g, '').replace(',', '.')],
])('every figure in the tables of %s is true, to its last digit', async (page, plain) => {
  const text = readFileSync(page, 'utf8')
  const files = [...text.matchAll(/^```\w+ title="(.+)"\n([^]*?)^```/gm)]
  const written = makeCorpus(Object.fromEntries(files.map(([, title, content]) => [title, content])))
  expect(await verdictOf(written)).toBe('passed')

  const corpus = openCorpus(written.root)
  const [{ calculation, file }] = listScenarios(corpus)
  const { inputs } = await resolveCalculation(calculation, new Reader(corpus), file)
  const { age, service, steps, exits, totals } = trace(inputs, 'A')!
  const actual = [
    age,
    service,
    ...steps.flatMap(({ inService, q, w }) => [inService, q, w]),
    ...exits
      .toSorted((a, b) => a.t - b.t)
      .flatMap((exit) =>
        ['t', 'probability', 'salary', 'months', 'payment', 'share', 'discountFactor', 'dbo'].map((name) => exit[name]),
      ),
    totals.dbo,
  ]
  const cells = text
    .slice(files.at(-1)!.index)
    .match(/(?<=\| )\d[\d\s.,]*(?= \|)/g)!
    .map(plain)
  expect(cells).toEqual(actual.map((figure, rank) => figure.toFixed(cells[rank].split('.')[1]?.length ?? 0)))
})
