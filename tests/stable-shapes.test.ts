import { expect, it } from 'vitest'
import { withStableShapes } from '../scripts/stable-shapes.ts'

it('opens with `...null` only the objects that start with a spread and go on', () => {
  const untouched = 'const é = "😀{...a,b}", { ...rest } = { ...a }, list = [...a, 1], later = { b, ...a };'
  expect(withStableShapes(untouched)).toBe(untouched)
  expect(withStableShapes(`${untouched} f({ ...{ ...a, b }, c: { ...d, ...e } })`)).toBe(
    `${untouched} f({ ...null,...{ ...null,...a, b }, c: { ...null,...d, ...e } })`,
  )
})
