import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { builtinLifeTable } from '../../src/corpus/read/builtins.ts'
import { lines, read, refusal, styles, workbook } from './support.ts'

const rowsOf = (text) => lines(...text.split(' | '))

describe('mortality', () => {
  test.each([
    ['Âge;l(x) | 18;1 000 | 19;900 | 20;450', 18, [0.1, 0.5]],
    ['age;lx | 18;1,000 | 19;900 | 20;450 | 21; | 22;-', 18, [0.1, 0.5]],
    ['age;lx | 18;100 | 19;90,000 | 20;45,000', 18, [0.1, 0.5]],
    ['age;lx | 17; | 18;1000 | 19;900 | 20;0 | 21;0', 18, [0.1, 1]],
    ['Table TH | Age;qx | 19 ans;0,5 | 18 ans;0,1 | Source : INSEE', 18, [0.1, 0.5]],
    ['age;qx (‰) | 18;0,5 | 19;1,250', 18, [0.0005, 0.00125]],
    ['age;qx | ;% | 18;0,5', 18, [0.005]],
    ['age;qx | 18;0,5 % | 19;1,000', 18, [0.005, 1]],
    ['x;lx;d(x);qx | 18;1000;100;0,1 | 19;900;450;0,5 | 20;450;;', 18, [0.1, 0.5]],
  ])('%s', async (text, firstAge, qx) => {
    expect(await read(rowsOf(text), {}, 'mortality')).toMatchObject({ firstAge, qx: qx.map((rate) => expect.closeTo(rate, 14)) })
  })

  test.each(['th-00-02', 'cima-f'])('the file of %s gives the built-in rates', async (name) => {
    expect((await read(readFileSync(`resources/tables/${name}.csv`), {}, 'mortality')).qx).toEqual(builtinLifeTable(name).qx)
  })

  const inPercent = Array.from({ length: 43 }, (_, offset) => `${18 + offset};0,${10 + 2 * offset}`)

  test.each([
    ['age;lx | 18;1000 | 20;900', 'invalid_table', 'age 19'],
    ['age;lx | 18;1000 | 19; | 20;900', 'invalid_table', 'age 19'],
    ['age;lx | 18;1000 | 19;1001', 'invalid_table', 'age 19'],
    ['age;lx | 18;1000 | 19;-1', 'invalid_table', 'age 19'],
    ['age;qx | 18;0,1 | 18;0,2', 'invalid_table', 'age 18'],
    ['age;qx | 18;0,1 | 19;1,2', 'invalid_table', 'age 19'],
    ['age;qx | 18;0,1 | 19;#N/A', 'invalid_table', 'row 3'],
    ['age;qx | 18,5;0,1', 'invalid_table', 'row 2'],
    ['age;lx | 18;1000', 'invalid_table', 'no rate'],
    ['age;lx;qx | 18;1000;0,3 | 19;900;0,5', 'ambiguous_column', 'age 18'],
    ['age;lx H;lx F | 18;1000;1000 | 19;900;950', 'missing_column', '`columns`'],
    ['age;lx; | ;Hommes;Femmes | 18;1000;1000 | 19;900;950', 'missing_column', 'lx Hommes'],
    [`age;qx | ${inPercent.join(' | ')}`, 'ambiguous_rates', '`rates`'],
  ])('%s is refused', async (text, code, words) => {
    expect(await refusal(read(rowsOf(text), {}, 'mortality'))).toMatchObject({
      code,
      text: { en: expect.stringContaining(words) },
    })
  })

  test('the settings choose between survivors and rates', async () => {
    const text = rowsOf('age;lx;qx | 18;1000;0,3 | 19;500;0,4')
    expect((await read(text, { columns: { qx: ['qx'] } }, 'mortality')).qx).toEqual([0.3, 0.4])
    expect((await read(text, { columns: { lx: ['lx'] } }, 'mortality')).qx).toEqual([0.5])
  })
})

describe('curves', () => {
  test.each([
    'term,rate | 0.5,0.052 | 10,0.06125',
    'Maturité;Taux | 10 ans;6,125 | 6 mois;5,2',
    'Tenor;Spot rate | 6M;5.2% | 10Y;6.125%',
    'Maturité (mois);Taux (%) | 6;5,2 | 120;6,125',
  ])('%s', async (text) => expect((await read(rowsOf(text), {}, 'curve')).curve).toEqual({ 0.5: 0.052, 10: 0.06125 }))

  test('cells in a percent format hold fractions, whatever the header says', async () => {
    const rows = [
      ['Maturité', 'Taux (%)'],
      [1, { style: styles.percent, value: 0.052 }],
    ]
    expect((await read(workbook([{ rows }]), {}, 'curve')).curve).toEqual({ 1: 0.052 })
  })

  test.each([
    ['term;rate | 1;0,25 | 2;0,35', 'ambiguous_rates'],
    ['term;rate (%) | 1;0,05 | 2;0,06', 'ambiguous_rates'],
    ['term;rate | 1;0,052 | 2;6,4', 'ambiguous_rates'],
    ['term;rate | 1; | 2;0,06', 'invalid_table'],
    ['term;rate | 1;5 | 2;60', 'invalid_table'],
    ['term;rate | 2026;5', 'invalid_table'],
  ])('%s is refused', async (text, code) => expect((await refusal(read(rowsOf(text), {}, 'curve'))).code).toBe(code))

  test('the settings say the unit', async () => {
    expect((await read(rowsOf('term;rate | 1;0,25'), { rates: 'percent' }, 'curve')).curve).toEqual({ 1: 0.0025 })
  })
})
