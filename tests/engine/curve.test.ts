import fc from 'fast-check'
import { expect, it } from 'vitest'
import { Curve } from '../../src/engine/projection/curve.ts'
import { draws } from './arbitraries.ts'

const between = (min, max) => fc.noBias(fc.integer({ min: 0, max: 1e9 })).map((part) => min + ((max - min) * part) / 1e9)

/** From flat to far steeper than any market's, with terms on and off the quarters. */
const anyPoints = fc
  .tuple(
    between(-0.1, 0.5),
    fc.constantFrom(0, 0.001, 0.005, 0.007, 0.1),
    fc.array(fc.tuple(fc.oneof(fc.integer({ min: 1, max: 30 }), between(0.05, 12)), between(-1, 1)), { maxLength: 6 }),
  )
  .map(([first, steepest, legs]) => {
    const points = [[0, first]]
    for (const [years, slope] of legs) {
      const [term, rate] = points.at(-1)
      points.push([term + years, Math.min(0.5, Math.max(-0.1, rate + years * slope * steepest))])
    }
    return points
  })

function rateAt(points, time) {
  const next = points.findIndex(([term]) => term > time)
  if (next < 0) return points.at(-1)[1]
  const [[from, low], [to, high]] = [points[next - 1], points[next]]
  return low + ((high - low) * (time - from)) / (to - from)
}

function tabulated(discount, times, years = 0) {
  const pairs = new Float64Array(2 * times.length)
  new Curve(discount).tabulate(Float64Array.from(times), years, pairs, 0, 2)
  return [...pairs]
}

const anyTimes = fc.array(fc.oneof(between(0, 1.5), fc.constantFrom(0, 0.25, 1)), { minLength: 1, maxLength: 30, size: 'max' })

it('gives (1 + r)^-t to within rounding, on any curve', () => {
  fc.assert(
    fc.property(anyPoints, anyTimes, fc.noBias(fc.oneof(fc.nat(12), fc.nat(87))), (points, times, years) => {
      const pairs = tabulated({ curve: Object.fromEntries(points) }, times, years)
      for (let rank = 0; rank < times.length; rank++) {
        const time = times[rank] + years
        const rate = rateAt(points, time)
        const exact = Math.exp(-time * Math.log1p(rate))
        // The last bit of a rate, or of an exponent, weighs t times as much in the factor.
        const allowed = 2e-15 + 4e-16 * time
        if (!(Math.abs(pairs[2 * rank] / exact - 1) <= allowed)) expect(pairs[2 * rank], `v(${time})`).toBe(exact)
        if (!(Math.abs(pairs[2 * rank + 1] - rate) <= 1e-15)) expect(pairs[2 * rank + 1], `r(${time})`).toBe(rate)
      }
    }),
    draws(3000),
  )
})

it('is exactly 1 today, and at any time where the rate is 0', () => {
  expect(tabulated({ curve: { 1: 0.05, 10: 0.07 } }, [0])).toEqual([1, 0.05])
  expect(tabulated(0, [0.37, 0.4, 1.37], 2)).toEqual([1, 0, 1, 0, 1, 0])
})
