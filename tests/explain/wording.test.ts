import { expect, it } from 'vitest'
import { ReadCache, Reader } from '../../src/corpus/read/reader.ts'
import { describeTerms } from '../../src/corpus/resolve/description.ts'
import { wordChange, wordChangeDetail, wordOutlierCause } from '../../src/messages/explain/steps.ts'
import { readMateriality } from '../../src/model/results/gap.ts'
import { languages } from '../../src/model/text.ts'
import { candidatesFor } from '../../src/runner/explain/candidates.ts'
import { prepare } from '../../src/runner/prepare.ts'
import { corpus, entries } from '../corpus-shipped/shipped.ts'

it('words every change that a search could make to the examples, and no two alike', async () => {
  const cache = new ReadCache()
  const valuations = entries.filter(
    ({ file, calculation }) => /2-entreprise|3-groupe/.test(file) && calculation?.pipeline === 'dbo',
  )
  expect(valuations.length).toBeGreaterThan(5)
  for (const entry of valuations) {
    const { calculation } = await prepare(entry, new Reader(corpus, cache))
    const { changes, dials } = candidatesFor(calculation)
    const all = [...changes, ...dials.map(({ at, start, isRate }) => at(start + (isRate ? 0.0125 : 1)))]
    for (const language of languages) {
      const names = all.map((change) => wordChange(change, language))
      const details = all.map((change) => wordChangeDetail(change, describeTerms(calculation)[0], language))
      expect([...names, ...details].join('\n')).not.toMatch(/undefined|NaN|\[object|_/)
      expect(new Set(names).size).toBe(names.length)
    }
  }
})

it.each([
  [{ key: 'basis.salary_growth', to: {}, shift: -0.005 }, 'Salary growth: −0.5 points throughout'],
  [{ key: 'basis.mortality', to: { M: 'cima-h', F: 'cima-f' } }, 'Mortality: men, CIMA H; women, CIMA F'],
  [{ key: 'plan.benefits.death', to: null }, 'Benefit on death: left out'],
])('words the step %j', (change, words) => expect(wordChange(change, 'en')).toBe(words))

it.each([
  [{ kind: 'salary', ratio: 1 / 12 }, 'Salary divided by 12'],
  [{ kind: 'salary', ratio: 0.8 }, 'Salary 20% lower'],
  [{ kind: 'service', years: -1 }, '1 year less service'],
  [{ kind: 'age', years: 2 }, '2 years older'],
  [null, 'No cause found'],
])('words the cause %j', (cause, words) => expect(wordOutlierCause(cause, 'en')).toBe(words))

it.each([
  ['250 000', { amount: 250_000 }],
  ['1,5 %', { share: 0.015 }],
  ['0', { code: 'not_above_zero' }],
  ['-5', { code: 'out_of_range' }],
  ['150%', { code: 'out_of_range' }],
  ['much', { code: 'not_a_number' }],
])('reads the materiality %s', (typed, read) => expect(readMateriality(typed)).toMatchObject(read))
