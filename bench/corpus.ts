/** Writes the corpus on which each feature is timed. */
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ExcelJS from 'devextreme-exceljs-fork'
import { stringify } from 'yaml'
import { drawYear, iso, seeded, type Person } from './people.ts'

/** Larger workbooks take minutes to write, and payroll offices do not send them. */
export const MOST_WORKBOOK_ROWS = 100_000

export function cleanCsv(people: Person[]): string {
  const rows = people.map(({ id, entity, category, sex, birth, hire, salary }) =>
    [id, entity, category, sex, iso(birth), iso(hire), salary].join(),
  )
  return ['id,entity,category,sex,birth_date,hire_date,monthly_salary', ...rows].join('\n')
}

const frenchHeaders = [
  'Matricule',
  'Société',
  'Catégorie',
  'Sexe',
  'Date de naissance',
  "Date d'embauche",
  'Salaire mensuel',
  'Adresse',
]

/** As a French Excel saves it: Windows-1252, a title, semicolons, spaced thousands, quotes and a totals row. */
function frenchCsv(people: Person[]): Buffer {
  const date = (value: Date): string => iso(value).split('-').toReversed().join('/')
  const amount = (value: number): string =>
    value
      .toFixed(2)
      .replace('.', ',')
      .replace(/\B(?=(\d{3})+,)/g, '\u00a0')
  const rows = people.map(({ id, entity, category, sex, birth, hire, salary }) =>
    [
      id,
      entity.replace('’', "'"),
      category,
      sex.replace('M', 'H'),
      date(birth),
      date(hire),
      `${amount(salary)} FCFA`,
      `"BP ${id}; Plateau"`,
    ].join(';'),
  )
  const total = `Total;;;;;;${amount(people.reduce((sum, { salary }) => sum + salary, 0))};`
  return Buffer.from(['Effectif au 31/12/2025;;;;;;;', ';;;;;;;', frenchHeaders.join(';'), ...rows, total].join('\r\n'), 'latin1')
}

async function writeWorkbook(filename: string, people: Person[]): Promise<void> {
  const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({ filename, useStyles: true, useSharedStrings: true })
  const sheet = workbook.addWorksheet('Effectif')
  sheet.addRow(frenchHeaders).commit()
  for (const { id, entity, category, sex, birth, hire, salary } of people)
    sheet.addRow([id, entity, category, sex, birth, hire, salary, `BP ${id}`]).commit()
  await workbook.commit()
}

export const basis = {
  discount: { curve: { 1: '5.1%', 5: '5.8%', 15: '6.4%' } },
  salary_growth: { by_age: { 18: '4%', 45: '2%' } },
  turnover: { by_age: { 18: '9%', 30: '5%', 45: '1%', 55: 0 } },
  mortality: { M: 'cima-h', F: 'cima-f' },
  retirement_age: 60,
  charges: '16%',
  categories: { cadre: { retirement_age: 63 } },
}

export function plan(attribution: string): object {
  const bands = { 0: '30%', 5: '35%', 10: '40%' }
  const benefit = { bands, min_service: 1, max_months: 10, attribution }
  // The IFRIC's attribution is refused where it defers a right that resigning would pay today.
  const onResigning = attribution === 'ifric-2021' ? {} : { withdrawal: { ...benefit, factor: 0.5 } }
  return { service: 'completed_months', benefits: { retirement: benefit, death: benefit, ...onResigning } }
}

export type Write = (file: string, content: string | Buffer | object) => void

export function writerIn(root: string): Write {
  const write: Write = (file, content) => {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    const plain = typeof content === 'string' || content instanceof Buffer
    writeFileSync(join(root, file), plain ? content : stringify(content, { aliasDuplicateObjects: false }))
  }
  write('corpus.yaml', { format: 1, name: 'Benchmark' })
  return write
}

export const inputs = { census: 'datasets/2025.csv', date: '2025-12-31', basis: 'bases/basis.yaml', plan: plan('first-years') }

export function green(id: string, changes: object = {}): object {
  const expect = { assertions: [{ path: 'employees.length', op: 'gt', value: 0 }] }
  return { id, type: 'green', reference: 'IAS 19 §67', pipeline: 'dbo', inputs, expect, ...changes }
}

/** `all` has a scenario for each feature. `frozen` has one golden, for the commands that take a whole corpus. */
export async function writeFeatureCorpora(all: string, frozen: string, size: number, seed: number): Promise<void> {
  const { opening, closing, movements } = drawYear(size, seeded(seed))
  const census = cleanCsv(closing)
  const [write, writeFrozen] = [writerIn(all), writerIn(frozen)]
  for (const put of [write, writeFrozen]) {
    put(inputs.census, census)
    put(inputs.basis, basis)
  }
  writeFrozen('scenarios/golden.yaml', green('golden', { expect: { golden: { abs: 0.01 } } }))
  write('datasets/2024.csv', cleanCsv(opening))
  write('datasets/movements.csv', movements)
  write('datasets/french.csv', frenchCsv(closing))
  write(
    'datasets/theirs.csv',
    ['Matricule,Engagement', ...closing.toReversed().map(({ id, salary }) => `${id},${salary}`)].join('\n'),
  )
  if (size <= MOST_WORKBOOK_ROWS) await writeWorkbook(join(all, 'datasets/french.xlsx'), closing)

  const before = { census: 'datasets/2024.csv', date: '2024-12-31' }
  const after = { census: inputs.census, date: inputs.date }
  const linking = { movements: 'datasets/movements.csv', portable_service: true }
  const changed = { ...basis, discount: '5%', turnover: { by_service: { 0: '10%', 5: '3%' } } }
  const scenarios = {
    french: { inputs: { ...inputs, census: 'datasets/french.csv' } },
    workbook: { inputs: { ...inputs, census: 'datasets/french.xlsx' } },
    ...Object.fromEntries(
      ['prorata', 'ifric-2021', 'first-years', 'formula'].map((name) => [name, { inputs: { ...inputs, plan: plan(name) } }]),
    ),
    trajectoires: { pipeline: 'trajectoires', inputs: { photos: [before, after], ...linking } },
    waterfall: {
      pipeline: 'waterfall',
      inputs: { opening: { ...inputs, ...before }, closing: { ...after, basis: changed, plan: plan('prorata') }, ...linking },
    },
    compare: {
      expect: { compare: { file: 'datasets/theirs.csv', key: 'Matricule', columns: { dbo: 'Engagement' }, abs: 1 } },
    },
  }
  for (const [id, changes] of Object.entries(scenarios)) write(`scenarios/${id}.yaml`, green(id, changes))
}

/** Many small scenarios on one census, as a corpus of cases has. */
export function writeManifests(root: string, count: number, seed: number): void {
  const write = writerIn(root)
  write(inputs.census, cleanCsv(drawYear(20, seeded(seed)).closing))
  write(inputs.basis, basis)
  for (let rank = 1; rank <= count; rank++) write(`scenarios/case-${rank}.yaml`, green(`case-${rank}`))
}
