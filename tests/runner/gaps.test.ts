import fc from 'fast-check'
import { expect, it } from 'vitest'
import { rankByGap } from '../../src/runner/gaps.ts'

it('ranks the first few gaps as the whole ranking begins', () => {
  const gap = fc.oneof(fc.integer({ min: -5, max: 5 }), fc.constant(NaN))
  fc.assert(
    fc.property(fc.array(gap, { maxLength: 40 }), fc.nat(20), (gaps, most) => {
      const size = (index) => Math.abs(gaps[index]) || 0
      const expected = [...gaps.keys()].toSorted((a, b) => size(b) - size(a) || a - b)
      expect(rankByGap(new Float64Array(gaps))).toEqual(expected)
      expect(rankByGap(new Float64Array(gaps), most)).toEqual(expected.slice(0, most))
    }),
    { seed: 1 },
  )
})
