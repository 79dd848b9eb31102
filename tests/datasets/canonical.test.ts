import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { fingerprint, fromCanonical, toCanonical } from '../../src/datasets/index.ts'
import { Problem } from '../../src/model/failure.ts'
import { AWA, cells, HEADER, lines, read, workbook, YAO } from './support.ts'

const corrections = [{ employee: '01', hire_date: '2009-03-01', reason: 'Confirmé' }]
const samples = {
  census: await read(
    lines(
      'Effectif',
      'id;entity;category;sex;birth_date;hire_date;exit_date;annual_salary',
      '01;Sénégal;cadre;F;25/03/80;15/06/2005;;1200,6',
      '#N/A;#REF!;;x;31/02/1980;;31/03/2026;"a ""b"""',
    ),
    { corrections },
  ),
  movements: await read(
    lines('id;date;kind;paid;portable;new_id', '01;2025-03-01;transfer;;oui;N1', '02;;?;10;;'),
    {},
    'movements',
  ),
  comparison: await read(lines('N;A;B', '01;1,5;x'), {}, { kind: 'comparison', key: ['N'], columns: { service: 'A', dbo: 'B' } }),
  mortality: await read(lines('age;qx', '18;0,1', '19;0,2'), {}, 'mortality'),
  curve: await read(lines('term;rate', '10;6', '0,5;5'), {}, 'curve'),
}

const textOf = (dataset) => Buffer.from(toCanonical(dataset)).toString()

describe('fingerprints', () => {
  test('are those that existing seals rest on', () => {
    expect(Object.values(samples).map(fingerprint)).toMatchInlineSnapshot(`
      [
        "4da736c491b730dd95018d7eff7c7eafc59d85dde6fbcd36ffb802518c6ff374",
        "d1fc3ed43ec74f898ee226df6a0e2b56662e5021c7344402d936b6f2f3ece327",
        "519ddf80f379c3e0ecb7db7558c67759c5d68b0f4eadc80a8b79e7453070e952",
        "525f937a2a0b3f097b199936948d8c853529ea6561f2661ab4a34d9f15813906",
        "3b00b1ced2e974107b7f7fcaca2980bc07329f0994ad034d36c5f4fee7a43caf",
      ]
    `)
  })

  test('do not depend on the form of the file', async () => {
    const english = lines('Staff', 'Annual salary,Name,DOB,Hire date,Gender,ID', '4800000,K,3/25/1980,6/15/2005,female,0001')
    const forms = [lines(HEADER, AWA), english, workbook([{ rows: cells(HEADER, AWA) }])]
    expect(new Set(await Promise.all(forms.map(async (form) => fingerprint(await read(form))))).size).toBe(1)
  })

  test('change with any value, unreadable text or reason', async () => {
    const edited = ['0009', 'H', '1980-03-26', '2005-06-16', '400000.01'].map((cell, at) =>
      AWA.split(';').with(at, cell).join(';'),
    )
    const salaries = ['', 'x', 'y'].map((cell) => AWA.replace('400000', cell))
    const datasets = await Promise.all([
      ...[AWA, ...edited, ...salaries].map((row) => read(lines(HEADER, row))),
      ...['Trainee', 'Left'].map((reason) => read(lines(HEADER, AWA, YAO), { exclude: [{ employee: '0002', reason }] })),
    ])
    expect(new Set(datasets.map(fingerprint)).size).toBe(datasets.length)
  })

  test('are the same for every NaN', () => {
    const otherNaN = new Float64Array(Uint32Array.of(1, 0xfff8_0000, 0, 0).buffer)
    otherNaN[1] = 10
    expect(fingerprint({ ...samples.movements, paid: otherNaN })).toBe(fingerprint(samples.movements))
  })
})

describe('the canonical form', () => {
  test.each(Object.entries(samples))('gives back the same %s', (_, dataset) => {
    expect(fromCanonical(toCanonical(dataset), 'copy.json')).toEqual(dataset)
  })

  test('gives back an empty census and a long one', async () => {
    for (const size of [0, 5000]) {
      const census = await read(lines(HEADER, ...Array.from({ length: size }, (_, index) => `${index}${AWA}`)))
      expect(fromCanonical(toCanonical(census), 'copy.json')).toEqual(census)
    }
  })

  test('is JSON with one row a line', () => {
    expect(textOf(samples.census)).toContain('\n[3,"01","Sénégal","cadre","F","80-03-25","2009-03-01",null,null,100.05],\n')
    expect(JSON.parse(textOf(samples.census))).toMatchObject({ format: 1, kind: 'census', size: 2 })
  })

  test.each([
    ['"format": 1', '"format": 2', 'later version'],
    ['"size": 2', '"size": 2000000000', 'no longer'],
    ['"size": 2', '"size": 1', 'no longer'],
    ['"start": 0', '"start": 1', 'no longer'],
    ['"2009-03-01",null', '"2009-02-30",null', 'no longer'],
    ['"F"', '"X"', 'no longer'],
    ['100.05', '"100"', 'no longer'],
    ['100.05', '1e999', 'no longer'],
    ['"field":"sex"', '"field":"__proto__"', 'no longer'],
  ])('with %s changed to %s is refused', (from, to, words) => {
    expect(() => fromCanonical(Buffer.from(textOf(samples.census).replace(from, to)), 'copy.json')).toThrow(words)
  })

  test('however it is damaged, is refused or read as a sound dataset', () => {
    const property = fc.property(
      fc.constantFrom(...Object.values(samples)),
      fc.nat(),
      fc.constantFrom(...'0"-,[]{} e'),
      (dataset, at, mark) => {
        const bytes = toCanonical(dataset)
        bytes[at % bytes.length] = mark.charCodeAt(0)
        let copy
        try {
          copy = fromCanonical(bytes, 'copy.json')
        } catch (error) {
          return error instanceof Problem
        }
        return fingerprint(fromCanonical(toCanonical(copy), 'copy.json')) === fingerprint(copy)
      },
    )
    fc.assert(property, { seed: 1, numRuns: 1500 })
  })
})
