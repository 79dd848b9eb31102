import { expect, test } from 'vitest'
import { listRetired, readRequirements } from '../../src/corpus/corpus.ts'
import { listFiles } from '../../src/corpus/read/files.ts'
import { anomalyCodes, anomalySeverities } from '../../src/model/results/anomaly.ts'
import { corpus, entries } from './shipped.ts'

const expectationOf = (id) => entries.find((entry) => entry.id === id)?.expect

// Only a fault in the engine can raise `does_not_close`.
test.each(anomalyCodes.filter((code) => code !== 'does_not_close'))('a scenario raises %s', (code) => {
  expect(entries.find(({ id }) => id === `${code}-signale`)).toMatchObject({
    type: anomalySeverities[code] === 'blocking' ? 'red' : 'green',
    expect: { anomalies: [{ code, count: 1 }] },
  })
})

test.each(anomalyCodes)('a scenario stops just short of %s', (code) => {
  expect(expectationOf(`${code}-limite`)?.no_anomalies).toEqual([code])
})

test('the scenarios cover exactly the requirements that can be tested', () => {
  const testable = readRequirements(corpus).filter(({ untestable }) => !untestable)
  expect(new Set(entries.flatMap(({ covers }) => covers))).toEqual(new Set(testable.map(({ id }) => id)))
})

test('every scenario has a title, a story, tags and requirements', () => {
  const bare = entries.filter(
    ({ title, story, tags, covers }) => !(title && story.given && story.when && story.then && tags.length && covers.length),
  )
  expect(bare.map(({ id }) => id)).toEqual([])
})

test('one scenario is retired, and no superseded golden is shipped', () => {
  expect(listRetired(corpus)).toHaveLength(1)
  expect(listFiles(corpus, 'golden').filter((file) => file.includes('superseded'))).toEqual([])
})
