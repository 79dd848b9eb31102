import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import ExcelJS from 'devextreme-exceljs-fork'
import fc from 'fast-check'
import { afterAll, describe, expect, test } from 'vitest'
import { censusAt, fingerprint, fromCanonical, toCanonical } from '../../src/datasets/index.ts'
import { column, read } from './support.ts'

const DAY = 86_400_000
const dayBetween = (from, to) =>
  fc.integer({ min: Date.parse(from) / DAY, max: Date.parse(to) / DAY }).map((days) => new Date(days * DAY))
const iso = (date) => date.toISOString().slice(0, 10)

const person = fc.record({
  entity: fc.constantFrom('Côte d’Ivoire', 'Sénégal', 'Total', 'Dupont, Fils; et "Cie"'),
  sex: fc.constantFrom('M', 'F'),
  birth: dayBetween('1950-01-01', '2000-12-31'),
  hire: dayBetween('1975-01-01', '2025-12-31'),
  cents: fc.integer({ min: 1, max: 900_000_000 }),
  dateForms: fc.tuple(fc.nat(), fc.nat()),
})

const months = {
  fr: 'janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.'.split(' '),
  en: 'January February March April May June July August September October November December'.split(' '),
}

function dateForms(date, order, from1904) {
  const [year, month, day] = iso(date).split('-')
  const [first, second] = order === 'dmy' ? [day, month] : [month, day]
  return [
    `${first}/${second}/${year}`,
    `${+first}/${+second}/${year.slice(2)}`,
    `${first}.${second}.${year}`,
    `${first}-${second}-${year} 23:30`,
    iso(date),
    `${iso(date)}T00:00:00`,
    `${year}${month}${day}`,
    `${+day} ${months.fr[month - 1]} ${year}`,
    `${day}-${months.en[month - 1].slice(0, 3)}-${year.slice(2)}`,
    `${months.en[month - 1]} ${+day}, ${year}`,
    date / DAY + 25_569 - (from1904 ? 1462 : 0),
  ]
}

function amountText(cents, [thousands, decimal], currency) {
  const [whole, fraction] = (cents / 100).toFixed(2).split('.')
  return currency.replace('_', whole.replace(/\B(?=(\d{3})+$)/g, thousands) + decimal + fraction)
}

const headers = [
  ['Matricule', 'Société', 'Sexe', 'Date de naissance', 'Date d’embauche', 'Salaire mensuel', 'Nom'],
  [' N° MATRICULE', 'ENTITE', 'SEXE (H/F)', 'Né(e) le', "DATE D'ENTREE ", 'Salaire brut mensuel (FCFA)', 'Prime d’ancienneté'],
  ['Employee ID', 'Company', 'Gender', 'D.O.B.', 'HireDate', 'Gross pay per month', 'Name'],
  ['id', 'entity', 'sex', 'birth_date', 'hire_date', 'monthly_salary', 'note'],
]

const form = fc.record({
  people: fc.array(person, { minLength: 2, maxLength: 12 }),
  header: fc.constantFrom(...headers),
  columns: fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6], { minLength: 7 }),
  order: fc.constantFrom('dmy', 'mdy'),
  marks: fc.constantFrom(['', '.'], ['', ','], [' ', ','], ['\u00a0', ','], ['.', ','], [',', '.'], ["'", '.']),
  currency: fc.constantFrom('_', '_ FCFA', '_ €', '$_', 'XOF _'),
  sexes: fc.constantFrom({ M: 'M', F: 'F' }, { M: 'H', F: 'f' }, { M: 'Masculin', F: 'Féminin' }, { M: 'Male', F: 'Female' }),
  remark: fc.constantFrom('Koné Awa', 'deux\nlignes', '', 'Total'),
  titles: fc.constantFrom([], [['Effectif au 31/12/2025'], []], [[], ['Total', '12'], ['Source', 'paie, janvier']]),
  margin: fc.nat(2),
  total: fc.constantFrom(null, 'Total', 'TOTAL GÉNÉRAL', ''),
})

/** The rows of the file, and the number that Excel gives the first employee's. */
function sheetOf(drawn, { from1904 = false, typed = false } = {}) {
  const { people, order } = drawn
  const amount = (cents, index) =>
    typed && index % 2 && drawn.currency === '_' ? cents / 100 : amountText(cents, drawn.marks, drawn.currency)
  const date = (day, pick) => (typed && pick % 3 === 0 ? day : dateForms(day, order, from1904)[pick % 11])
  const rows = people.map((each, index) => [
    String(index + 1).padStart(4, '0'),
    each.entity,
    drawn.sexes[each.sex],
    date(each.birth, each.dateForms[0]),
    date(each.hire, each.dateForms[1]),
    amount(each.cents, index),
    drawn.remark,
  ])
  const sum = people.reduce((total, each) => total + each.cents, 0)
  const totals = drawn.total === null ? [] : [[drawn.total, '', '', '', '', amount(sum, 1), '']]
  const table = [drawn.header, ...rows, ...totals].map((row) => [
    ...Array(drawn.margin).fill(''),
    ...drawn.columns.map((at) => row[at]),
  ])
  return { rows: [...drawn.titles, ...table], firstRow: drawn.titles.length + 2 }
}

async function expectReadBack({ people, order }, bytes, firstRow) {
  const census = censusAt(await read(bytes, { date_order: order, swapped_dates: false }), 20251231)
  expect(census.unreadable).toEqual([])
  expect(census.ids).toEqual(people.map((_, index) => String(index + 1).padStart(4, '0')))
  expect([...census.rows]).toEqual(people.map((_, index) => firstRow + index))
  expect(column(census, 'entity')).toEqual(people.map((each) => each.entity))
  expect(column(census, 'sex')).toEqual(people.map((each) => each.sex))
  expect(column(census, 'birth_date')).toEqual(people.map((each) => iso(each.birth)))
  expect(column(census, 'hire_date')).toEqual(people.map((each) => iso(each.hire)))
  expect([...census.monthlySalary]).toEqual(people.map((each) => each.cents / 100))
  expect(fingerprint(fromCanonical(toCanonical(census), 'copy.json'))).toBe(fingerprint(census))
}

const encodings = [
  (text) => Buffer.from(text),
  (text) => Buffer.from(`\ufeff${text}`),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  createSinglebyteEncoder('windows-1252'),
]

const csvForm = fc.record({
  separator: fc.constantFrom(';', ',', '\t', '|'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  encode: fc.constantFrom(...encodings),
  quoteAll: fc.boolean(),
  sepLine: fc.boolean(),
  lastLineEnd: fc.boolean(),
})

const zone = process.env.TZ
afterAll(() => (zone === undefined ? delete process.env.TZ : (process.env.TZ = zone)))

describe.each([
  ['Pacific/Kiritimati', -840],
  ['Pacific/Pago_Pago', 660],
])('under the time zone %s', (timeZone, offset) => {
  test('a census written as text in any form reads back the same', async () => {
    process.env.TZ = timeZone
    expect(new Date(2025, 0, 1).getTimezoneOffset()).toBe(offset)
    const property = fc.asyncProperty(
      form,
      csvForm,
      async (drawn, { separator, lineEnd, encode, quoteAll, sepLine, lastLineEnd }) => {
        const { rows, firstRow } = sheetOf(drawn)
        const quote = (text) =>
          quoteAll || text.includes(separator) || /["\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text
        const text = [
          ...(sepLine ? [`sep=${separator}`] : []),
          ...rows.map((row) => row.map(String).map(quote).join(separator)),
        ].join(lineEnd)
        await expectReadBack(drawn, encode(text + (lastLineEnd ? lineEnd : '')), firstRow)
      },
    )
    await fc.assert(property, { seed: offset, numRuns: 300 })
  })

  test('a census written as a workbook in any form reads back the same', async () => {
    process.env.TZ = timeZone
    const property = fc.asyncProperty(form, fc.boolean(), fc.boolean(), async (drawn, from1904, useSharedStrings) => {
      const { rows, firstRow } = sheetOf(drawn, { from1904, typed: true })
      const book = new ExcelJS.Workbook()
      book.properties.date1904 = from1904
      book.addWorksheet('Notice').addRow(['Extraction de la paie'])
      const sheet = book.addWorksheet('Effectif')
      rows.forEach((row, index) => (sheet.getRow(index + 1).values = row.map((cell) => (cell === '' ? null : cell))))
      await expectReadBack(drawn, await book.xlsx.writeBuffer({ useSharedStrings }), firstRow)
    })
    await fc.assert(property, { seed: offset, numRuns: 40 })
  })
})

test('rows, quoted line breaks and line ends may straddle the chunks in which a file is parsed', async () => {
  const property = fc.asyncProperty(fc.nat(60), async (padding) => {
    const ids = Array.from({ length: 2500 }, (_, index) => `A-long-identifier-${index}`)
    const rows = ids.map((id, index) => `${id},1980-03-25,2005-06-15,"${'x'.repeat(index ? 1 : padding)}""\r\n,"`)
    const census = await read(['id,birth_date,hire_date,note', ...rows].join('\r\n'))
    expect(census.ids).toEqual(ids)
    expect(census.rows.at(-1)).toBe(2501)
  })
  await fc.assert(property, { seed: 1, numRuns: 30 })
})
