/** Writes the corpus on which each feature is timed. */
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ExcelJS from 'devextreme-exceljs-fork'
import { stringify } from 'yaml'
import { etalon, outputOf } from './measure.ts'
import { drawYear, iso, seeded, type Person } from './people.ts'
import { basis, green, inputs, plan } from './terms.ts'
import { awards, changed, farFromDefault } from './variants.ts'

/** Larger workbooks take minutes to write, and payroll offices do not send them. */
export const MOST_WORKBOOK_ROWS = 100_000

export function cleanCsv(people: Person[]): string {
  const rows = people.map(({ id, entity, category, sex, birth, hire, salary }) =>
    [id, entity, category, sex, iso(birth), iso(hire), salary].join(),
  )
  return ['id,entity,category,sex,birth_date,hire_date,monthly_salary', ...rows].join('\n')
}

/** With the columns that only some terms read. One in five works part time, and has a retirement age of their own. */
export function detailedCsv(people: Person[]): string {
  const more = (rank: number): string => (rank % 5 === 0 ? `0.8,0.9,${61 + (rank % 4)}` : '1,1,')
  const [headers, ...rows] = cleanCsv(people).split('\n')
  return [
    `${headers},activity_rate,career_activity_rate,retirement_age`,
    ...rows.map((row, rank) => `${row},${more(rank)}`),
  ].join('\n')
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

const comparedWith = (file: string): object => ({
  expect: { compare: { file, key: 'Matricule', columns: { dbo: 'Engagement' }, abs: 1 } },
})

/** The figures of another actuary, who differs on two conventions and a rate, for `explain` to find. */
function writeOtherFigures(root: string, file: string): void {
  const write = writerIn(root)
  const theirs = { ...basis, age_rounding: 'nearest', raises: 'start', charges: '13.5%' }
  write('scenarios/other.yaml', green('other', { inputs: { ...inputs, basis: theirs } }))
  const { employees } = JSON.parse(outputOf(etalon('show', 'other', '--json', '-C', root))) as {
    employees: Record<string, { dbo: number }>
  }
  write(file, ['Matricule,Engagement', ...Object.entries(employees).map(([id, { dbo }]) => `${id},${dbo.toFixed(2)}`)].join('\n'))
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
  write('datasets/detailed.csv', detailedCsv(closing))
  write('datasets/french.csv', frenchCsv(closing))
  write(
    'datasets/theirs.csv',
    ['Matricule,Engagement', ...closing.toReversed().map(({ id, salary }) => `${id},${salary}`)].join('\n'),
  )
  if (size <= MOST_WORKBOOK_ROWS) {
    await writeWorkbook(join(all, 'datasets/french.xlsx'), closing)
    writeOtherFigures(all, 'datasets/other.csv')
  }

  const before = { census: 'datasets/2024.csv', date: '2024-12-31' }
  const after = { census: inputs.census, date: inputs.date }
  const linking = { movements: 'datasets/movements.csv', portable_service: true }
  const revised = { ...basis, discount: '5%', turnover: { by_service: { 0: '10%', 5: '3%' } } }
  const year = { opening: { ...inputs, ...before }, closing: { ...after, basis: revised, plan: plan('prorata') }, ...linking }
  const fund = { opening: size * 500_000, contributions: size * 60_000, benefits_paid: 0, closing: size * 590_000 }
  const scenarios = {
    french: { inputs: { ...inputs, census: 'datasets/french.csv' } },
    workbook: { inputs: { ...inputs, census: 'datasets/french.xlsx' } },
    ...Object.fromEntries(
      ['prorata', 'ifric-2021', 'first-years', 'formula'].map((name) => [name, { inputs: { ...inputs, plan: plan(name) } }]),
    ),
    trajectoires: { pipeline: 'trajectoires', inputs: { photos: [before, after], ...linking } },
    far: { inputs: { ...changed(farFromDefault), census: 'datasets/detailed.csv' } },
    awards: { inputs: changed(awards) },
    waterfall: { pipeline: 'waterfall', inputs: year },
    'year-end': { pipeline: 'waterfall', inputs: { ...year, currency: 'XOF', assets: { Gabon: fund }, sensitivities: true } },
    compare: comparedWith('datasets/theirs.csv'),
    gap: comparedWith('datasets/other.csv'),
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
