import { describe, expect, test } from 'vitest'
import { previewDataset, readDataset } from '../../src/datasets/index.ts'
import {
  AWA,
  cells,
  censusWith,
  column,
  fileOf,
  HEADER,
  lines,
  noteCodes,
  read,
  refusal,
  styles,
  withColumn,
  workbook,
  YAO,
} from './support.ts'

const salaryAs = (header) => lines(HEADER.replace('Salaire mensuel', header), AWA, YAO)
const sheet = (name, state?) => ({ name, state, rows: cells(HEADER, AWA) })

const dateCell = (value) => ({ style: styles.date, value })
/** 3 April, 5 June, 7 August and 9 October 2001, as Excel converted them, and the dates that it left. */
const hires = [...[36984, 37047, 37110, 37173].map(dateCell), '25/03/2001', '14/02/2001']
const halfConverted = workbook([
  { rows: [...cells(HEADER), ...hires.map((hire, index) => [`E${index}`, 'F', '1980-03-25', hire, 1000])] },
])

describe.each([
  ['a salary of no period', salaryAs('Salaire'), 'ambiguous_salary', 'columns'],
  ['a net salary', salaryAs('Salaire net mensuel'), 'ambiguous_salary', 'columns'],
  ['a month of pay', salaryAs('Pay month'), 'ambiguous_salary', 'columns'],
  ['two salary columns', withColumn('Salaire mensuel', '1'), 'ambiguous_column', 'columns'],
  ['a monthly and an annual salary', withColumn('Salaire annuel', '5200000'), 'ambiguous_column', 'columns'],
  ['a salary divided by a second header row', lines(`${HEADER};`, ';;;;Base;Total', `${AWA};1`), 'ambiguous_column', 'columns'],
  ['what may be a service date', withColumn('Date d’entrée groupe', '2001-01-01'), 'ambiguous_column', 'columns'],
  ['serial numbers or a bonus', withColumn('Ancienneté', '36885'), 'ambiguous_column', 'columns'],
  ['what may be an exit date', withColumn('Date de démission', ''), 'ambiguous_column', 'columns'],
  ['a row counter for an id', lines(HEADER.replace('Matricule', 'N°'), AWA), 'missing_column', 'columns'],
  ['day or month first', censusWith('hire_date', ['03/04/2005']), 'ambiguous_dates', 'date_order'],
  ['both orders', censusWith('hire_date', ['13/04/2005', '04/13/2005']), 'mixed_date_orders', 'date_order'],
  ['dates that Excel half converted', halfConverted, 'swapped_dates', 'swapped_dates'],
  ['thousands or decimals', censusWith('monthly_salary', ['1,234', '950']), 'ambiguous_number', 'decimal'],
  ['both decimal marks', censusWith('monthly_salary', ['1.234', '9,5', '9.5']), 'ambiguous_number', 'decimal'],
  [
    'one stray decimal among thousands',
    censusWith('monthly_salary', [...Array(31).fill('350,000'), '350,00']),
    'ambiguous_number',
    'decimal',
  ],
  ['two sheets', workbook([sheet('2024'), sheet('2025')]), 'ambiguous_sheet', 'sheet'],
  ['a hidden sheet', workbook([{ rows: [['Notice']] }, sheet('2024', 'hidden')]), 'ambiguous_sheet', 'sheet'],
  ['employees above the header', lines(AWA, HEADER, YAO), 'rows_above_header', 'header_row'],
])('%s', (_, content, code, key) => {
  test('is refused with the key that settles it', async () => {
    const failure = await refusal(read(content))
    expect(failure).toMatchObject({ code, file: 'datasets/paie.csv' })
    for (const text of Object.values(failure.text)) expect(text).toContain(`\`${key}\``)
  })

  test('is settled by each answer that the preview offers', async () => {
    const { preview, dataset } = await previewDataset(fileOf(content))
    expect(dataset).toBeNull()
    expect(preview.question.key).toBe(key)
    expect(preview.question.choices.length).toBeGreaterThan(0)
    for (const { patch } of preview.question.choices) expect((await read(content, patch)).size).toBeGreaterThan(0)
  })
})

test.each([salaryAs('Salaire mensuel (k€)'), lines(HEADER, ';;;;(k€)', AWA)])(
  'a salary in thousands is named, then scaled',
  async (content) => {
    let settings = {}
    for (const code of ['ambiguous_salary', 'ambiguous_scale']) {
      const { failures, question } = (await previewDataset(fileOf(content, settings))).preview
      expect(failures[0].code).toBe(code)
      settings = { ...settings, ...question.choices[0].patch }
    }
    expect((await read(content, settings)).monthlySalary[0]).toBe(400_000_000)
  },
)

describe('the order of day and month', () => {
  const hireDates = async (dates, settings, corpus?) =>
    column(await readDataset(fileOf(censusWith('hire_date', dates), settings, corpus), { kind: 'census' }), 'hire_date')

  test('is shown by any date of the file, before the corpus has a say', async () => {
    expect(await hireDates(['03/04/2005', '04/13/2005'], {}, 'dmy')).toEqual(['2005-03-04', '2005-04-13'])
    const fromBirth = await read(lines(HEADER, '1;F;25/03/1980;03/04/2005;1'))
    expect(column(fromBirth, 'hire_date')).toEqual(['2005-04-03'])
    expect(noteCodes(fromBirth)).toEqual(['date_order'])
  })

  test('is the corpus’s where the file does not show it', async () => {
    expect(await hireDates(['03/04/2005'], {}, 'mdy')).toEqual(['2005-03-04'])
  })

  test('is the settings’ whatever the file shows, and a date against it is unreadable', async () => {
    const against = { field: 'hire_date', unreadable: '04/13/2005' }
    expect(await hireDates(['03/04/2005', '04/13/2005'], { date_order: 'dmy' })).toEqual(['2005-04-03', against])
  })

  test('does not matter where both give the same day', async () => {
    expect(await hireDates(['01/01/2005'], {})).toEqual(['2005-01-01'])
  })

  test('takes no evidence from a cell that is corrected', async () => {
    const corrections = [{ employee: 'E2', hire_date: '2005-04-13', reason: 'Typo' }]
    expect(await hireDates(['13/04/2005', '04/13/2005'], { corrections })).toEqual(['2005-04-13', '2005-04-13'])
  })

  test('can be mended where Excel swapped it', async () => {
    const mended = column(await read(halfConverted, { swapped_dates: true }), 'hire_date')
    expect(mended).toEqual(['2001-03-04', '2001-05-06', '2001-07-08', '2001-09-10', '2001-03-25', '2001-02-14'])
  })
})

test.each([
  [['1,234', '12,5'], {}, [1.234, 12.5]],
  [['1,234', '12.5'], {}, [1234, 12.5]],
  [['450.000', '1.450.000'], {}, [450_000, 1_450_000]],
  [['1,234'], { decimal: ',' }, [1.234]],
  [['1,234'], { decimal: '.' }, [1234]],
])('the amounts %j under %j are %j', async (texts, settings, values) => {
  const census = await read(censusWith('monthly_salary', texts), settings)
  expect([...census.monthlySalary]).toEqual(values)
  expect(noteCodes(census)).toEqual(['decimal_mark'])
})

test.each([
  ['Prime d’ancienneté', '36885'],
  ['Ancienneté', '12'],
  ['Service', '41200'],
  ['Né à', 'Abidjan'],
  ['Date de départ à la retraite', '2040-03-31'],
  ['Date de naissance du conjoint', '1981-01-01'],
  ['Sortie', 'non'],
  ['Salaire de base', '1'],
  ['Statut', 'Actif'],
  ['__proto__', 'constructor'],
])('a column %s of %s is not read, and raises no question', async (header, cell) => {
  const census = await read(withColumn(header, cell))
  expect(Object.keys(census.sources[0].headers)).toEqual(['id', 'sex', 'birth_date', 'hire_date', 'monthly_salary'])
})

test('a garbled header is not passed over', async () => {
  const bytes = Buffer.concat([Buffer.from(withColumn('Société', 'CI').replace('’', "'")), Buffer.from([0xe9])])
  expect((await refusal(read(bytes))).code).toBe('garbled_text')
  expect((await read(bytes, { encoding: 'utf-8' })).entity.labels).toContain('CI')
})

test('a file without a header keeps its first row', async () => {
  const columns = { id: ['column A'], birth_date: ['colonne C'], hire_date: ['column D'] }
  const { preview } = await previewDataset(fileOf(lines(AWA, YAO), { columns }))
  expect(preview.failures[0].code).toBe('no_header')
  expect((await read(lines(AWA, YAO), preview.question.choices[0].patch)).ids).toEqual(['0001', '0002'])
})
