import fc from 'fast-check'
import { expect, it } from 'vitest'
import { firstTexts, parseLines, printLines } from '../../src/datasets/json-lines.ts'
import { draws } from '../engine/arbitraries.ts'

const printed = (values, separator) => Buffer.concat([...printLines(values, separator)])

it.each([',\n', '\n'])('reads back what it prints with %j, wherever chunks end', (separator) => {
  const row = fc.tuple(fc.constantFrom('é', '],\n[', '"', '😀'), fc.nat(20000), fc.integer())
  fc.assert(
    fc.property(fc.array(row, { maxLength: 12 }), (drawn) => {
      const rows = drawn.map(([text, times, figure]) => [text.repeat(times), figure / 7])
      const bytes = printed(rows, separator)
      expect(bytes.toString()).toBe(rows.map((each) => JSON.stringify(each)).join(separator) + (rows.length > 0 ? '\n' : ''))
      expect([...parseLines(bytes, separator)]).toEqual(rows)
    }),
    draws(40),
  )
})

it('refuses a missing comma at the end of a chunk, a comma too many and a line past the limit', () => {
  const long = JSON.stringify(['x'.repeat(40000)])
  const parse = (text, longest) => [...parseLines(Buffer.from(text), ',\n', longest)]
  expect(parse(`${long},\n[1]\n`)).toHaveLength(2)
  expect(() => parse(`${long}\n[1]\n`)).toThrow(SyntaxError)
  expect(() => parse(`${long},\n[1],\n`)).toThrow(SyntaxError)
  expect(() => parse(`${long},\n[1]\n`, 35000)).toThrow(RangeError)
})

it('gives the text that each line begins with, whatever it holds', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: fc.constantFrom('"', '\\', ',', '\n', '\u2028', ']', 'é', 'a') })), (ids) => {
      const rows = ids.map((id) => [id, 'x'.repeat(9000), 1.5])
      expect([...firstTexts(printed(rows, ',\n'))]).toEqual(ids)
    }),
    { seed: 1 },
  )
})
