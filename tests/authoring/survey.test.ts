import { expect, it } from 'vitest'
import { openCorpus } from '../../src/corpus/corpus.ts'
import { Reader } from '../../src/corpus/read/reader.ts'
import { toCanonical } from '../../src/datasets/index.ts'
import { surveyFile } from '../../src/runner/authoring/survey.ts'
import { makeCorpus } from '../support/corpus.ts'

const file = 'datasets/paie-2025.csv'
const rows = `id,entity,sex,birth_date,hire_date,exit_date,annual_salary
A,CI,F,1985-12-31,2015-12-31,,1200
B,CI,M,1975-12-31,2005-12-31,,2400
C,SN,M,1983-12-31,2025-12-31,,600
D,SN,F,1960-01-01,1990-01-01,2025-06-30,9000
E,SN,F,31/02/1990,2015-12-31,,120
`

const survey = (text, changes = {}) =>
  surveyFile(new Reader(openCorpus(makeCorpus({ [file]: text }).root)), { file, settings: {}, ...changes })

it('sums up those in service at the end of the year that the name gives', async () => {
  const { summary, marks } = await survey(rows)
  expect(summary).toMatchObject({
    date: 20251231,
    headcount: 4,
    meanAge: (40 + 50 + 42) / 3,
    meanService: (10 + 20 + 0 + 10) / 4,
    entities: [
      { name: 'CI', headcount: 2, payroll: 3600 },
      { name: 'SN', headcount: 2, payroll: 720 },
    ],
    ageBands: [
      { from: 40, men: 1, women: 1 },
      { from: 45, men: 0, women: 0 },
      { from: 50, men: 1, women: 0 },
    ],
  })
  expect(Object.fromEntries(marks)).toEqual({ 5: false, 6: true })
})

it('checks at the date that it is given', async () => {
  const { anomalies } = await survey(rows, { date: 20241231 })
  expect(anomalies.map(({ code, employee }) => `${code} ${employee}`).toSorted()).toEqual([
    'hired_after_date C',
    'invalid_value E',
  ])
})

it('claims no check on a column that the file lacks', async () => {
  const { summary } = await survey('id,birth_date,hire_date\nA,1985-12-31,2015-12-31\n')
  expect(summary.checks).toContain('duplicate_id')
  expect(summary.checks.filter((code) => /salary|exit|left|entities/.test(code))).toEqual([])
})

it('sums up the columns that an evidence archive kept as it does the file', async () => {
  const { people, summary, fields } = await survey(rows)
  const corpus = openCorpus(makeCorpus({ [`${file}.census.json`]: toCanonical(people) }).root)
  expect(await surveyFile(new Reader(corpus), { file, settings: {} })).toMatchObject({ isKept: true, summary, fields })
})
