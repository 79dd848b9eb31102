import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { dayOf, readCommonDate, readDateText } from '../../src/datasets/cells/dates.ts'
import { readNumber } from '../../src/datasets/cells/numbers.ts'
import { dayOfMonth, makeDay, monthOf, NO_DAY, UNREADABLE_DAY, yearOf } from '../../src/model/day.ts'

const day = (text) => dayOf(readDateText(text, false))
const madeOf = (pieces, maxLength) => fc.array(fc.constantFrom(...pieces), { maxLength }).map((each) => each.join(''))

describe('dates', () => {
  test.each([
    '1966-07-25',
    '1966/7/25',
    '25/07/1966',
    '7/25/1966 12:00:00 AM',
    '25.07.1966',
    '25 07 1966',
    '25 juillet 1966',
    'lundi 25 juillet 1966',
    'Monday, July 25th, 1966',
    '25-juil.-1966',
    '25JUL1966',
    '25JUL1966:00:00:00',
    '1966-Jul-25',
    '1966-07-25T23:30:00+01:00',
    '25/07/1966 à 08h30',
    '19660725',
    '25071966',
    '24313',
    '24313,75',
    '24 313',
    ' ="25/07/1966" ',
  ])('%s is 25 July 1966', (text) => expect(day(text)).toBe(19660725))

  test.each([
    ['1er mars 2020', 20200301],
    ['Mar 3 2020', 20200303],
    ['mar. 3 mars 2020', 20200303],
    ['29/02/00', 229],
    ['31/12/9999', 99991231],
  ])('%s', (text, expected) => expect(day(text)).toBe(expected))

  test.each(['', ' - ', 'N/A', 'NULL', '00/00/0000', '0000-00-00', '00/01/1900', '0'])('%j is no date', (text) =>
    expect(day(text)).toBe(NO_DAY),
  )

  test.each([
    '31/02/1980',
    '29/02/1900',
    '13/13/1980',
    '25/07/0066',
    '25/07/966',
    '1980',
    '12',
    '250766',
    '07/1966',
    '3 jui 1966',
    '#N/A',
    '24.313',
  ])('%s cannot be read', (text) => expect(day(text)).toBe(UNREADABLE_DAY))

  const datelike = madeOf(['0', '1', '2', '9', '12', '31', '19', '2025', '/', '/', '-', '.', ' ', ':', 'T', 'mars'], 8)

  test('whatever the text, the result is a day of the calendar, no day, or unreadable', () => {
    const property = fc.property(fc.oneof(datelike, fc.string({ unit: 'binary' })), (text) => {
      const read = day(text)
      if (read > 0) expect(makeDay(yearOf(read), monthOf(read), dayOfMonth(read))).toBe(read)
      else expect([NO_DAY, UNREADABLE_DAY]).toContain(read)
    })
    fc.assert(property, { seed: 1, numRuns: 20_000 })
  })

  test('the quick path never disagrees with the full one', () => {
    const part = madeOf(['0', '1', '2', '3', '20', '19', ' ', 'x'], 2)
    const separator = fc.constantFrom('/', '/', '-', '.', ',')
    let quick = 0
    const property = fc.property(fc.tuple(part, separator, part, separator, part), (pieces) => {
      const text = pieces.join('')
      if (readCommonDate(text) <= 0) return
      quick++
      expect(readCommonDate(text)).toBe(readDateText(text, false))
    })
    fc.assert(property, { seed: 2, numRuns: 50_000 })
    expect(quick).toBeGreaterThan(100)
  })
})

describe('numbers', () => {
  test.each([
    ['1 234 567,5', 1234567.5],
    ['1\u202f234,50\u00a0€', 1234.5],
    ['1.234.567', 1234567],
    ['$1,234,567.89', 1234567.89],
    ["CHF 1'234.50", 1234.5],
    ['250 000 F CFA', 250000],
    ['250000F.CFA', 250000],
    ['Fr.500', 500],
    ['0,125', 0.125],
    ['1234,567', 1234.567],
    ['.5', 0.5],
    ['-12,5', -12.5],
    ['−12', -12],
    ['(1 200 €)', -1200],
    ['1200-', -1200],
    ['1,5E+06', 1_500_000],
    ['6,4 %', 0.064],
    ['5,125%', 0.05125],
    ['1,2 ‰', 0.0012],
    ['-0', 0],
  ])('%s', (text, value) => expect(readNumber(text)).toMatchObject({ value, either: false }))

  test.each(['', '-', ' -   € ', 'n/a'])('%j is empty, never 0', (text) => expect(readNumber(text).value).toBeNaN())

  test.each([
    '#N/A',
    '350K',
    '1,2 M€',
    '12 kEUR',
    '1 23',
    '1,23,45',
    '1.234,567.8',
    '12-14',
    '12/03/2020',
    '0x10',
    '1e999',
    'env. 300',
    '--5',
  ])('%s cannot be read', (text) => expect(readNumber(text)).toBeNull())

  test('every double that JavaScript prints reads back exactly, or is reported as ambiguous', () => {
    const property = fc.property(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      fc.constantFrom('.', ','),
      (value, mark) => {
        const read = readNumber(String(value).replace('.', mark))
        expect(read.either ? read.value / 1000 : read.value).toBe(value + 0)
      },
    )
    fc.assert(property, { seed: 3, numRuns: 10_000 })
  })

  test('a number that is read keeps every digit of its text', () => {
    const property = fc.property(madeOf(['1', '7', '23', '456', ',', '.', ' ', "'", '-', '€', '(', ')', 'k'], 5), (text) => {
      const value = readNumber(text)?.value
      if (Number.isFinite(value)) expect(String(value).replace(/^-?0|\D/g, '')).toBe(text.replace(/\D/g, ''))
    })
    fc.assert(property, { seed: 4, numRuns: 20_000 })
  })
})
