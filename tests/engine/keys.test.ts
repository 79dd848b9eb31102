/** The compiler cannot tell that a key is missing from a second implementation. A key that is drawn shows it at once. */
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { termKeys } from '../../src/model/terms/terms.ts'
import { mixed } from '../reports/external/valuations.ts'
import { anyKind, anyStatedTerms } from './arbitraries.ts'

const keysIn = (value): string[] =>
  typeof value === 'object' && value
    ? Object.entries(value).flatMap(([key, inner]) => (inner === undefined || key === 'qx' ? [] : [key, ...keysIn(inner)]))
    : []

it.each([
  ['the direct implementation', () => fc.sample(anyKind.chain(anyStatedTerms), { seed: 1, numRuns: 200 })],
  ['the live workbook', () => mixed(1, 200)],
])('every key of a basis or a plan is drawn to be tried against %s', (_name, draw) => {
  const drawn = new Set(keysIn(draw()))
  expect(Object.keys(termKeys).filter((key) => !drawn.has(key))).toEqual([])
})
