import { strToU8, zipSync } from 'fflate'
import { readDataset, toCanonical } from '../../src/datasets/index.ts'
import { Problem } from '../../src/model/failure.ts'

export const fileOf = (content, settings = {}, dateOrder?) => ({
  path: 'datasets/paie.csv',
  bytes: typeof content === 'string' ? Buffer.from(content) : content,
  settings,
  dateOrder,
})

export const read = (content, settings = {}, kind = 'census') =>
  readDataset(fileOf(content, settings), typeof kind === 'string' ? { kind } : kind)

/** The failure that a reading ends in. */
export async function refusal(reading) {
  const error = await reading.then(
    () => new Error('The file was read'),
    (thrown) => thrown,
  )
  if (!(error instanceof Problem)) throw error
  return error.failures[0]
}

/** One column of a dataset, as its canonical form writes it. */
export function column(dataset, field) {
  const { columns, rows } = JSON.parse(Buffer.from(toCanonical(dataset)).toString())
  return rows.map((row) => row[columns.indexOf(field)])
}

export const noteCodes = (dataset) => dataset.notes.map((note) => note.code)

export const HEADER = 'Matricule;Sexe;Date de naissance;Date d’embauche;Salaire mensuel'
export const AWA = '0001;F;1980-03-25;2005-06-15;400000'
export const YAO = '0002;H;1975-11-02;2010-01-04;250000'
export const staff = [
  'A1;M;14/03/1975;21/09/2001;640000',
  'A2;F;30/11/1987;15/01/2015;260000',
  'A3;M;25/06/1968;13/02/1995;410000',
  'A4;F;19/08/1996;27/04/2020;330000',
]

export const lines = (...rows) => `${rows.join('\n')}\n`

export const withColumn = (header, first, second = first) => lines(`${HEADER};${header}`, `${AWA};${first}`, `${YAO};${second}`)

/** A census whose column `field` holds these cells, each row being otherwise sound. */
export function censusWith(field, cells) {
  const sound = { sex: 'F', birth_date: '1980-03-25', hire_date: '2005-06-15', monthly_salary: '400000' }
  const rows = cells.map((cell, index) => ({ id: `E${index + 1}`, ...sound, [field]: cell }))
  return lines(Object.keys(rows[0]).join(';'), ...rows.map((row) => Object.values(row).join(';')))
}

/** Cell styles of `workbook`, by index. */
export const styles = { date: 1, padded: 2, percent: 3, prefixed: 4, money: 5, thousands: 6, shownInThousands: 7 }

const cellXml = (cell) => {
  if (typeof cell === 'string') return `<c t="inlineStr"><is><t>${cell.replaceAll('&', '&amp;')}</t></is></c>`
  if (typeof cell === 'number') return `<c><v>${cell}</v></c>`
  return cell.xml ?? `<c s="${cell.style}"><v>${cell.value}</v></c>`
}

/** A workbook written as XML, for the cells that no library would write. A sheet is `{ name, rows, state, hiddenRows, merges }`. */
export function workbook(sheets, properties = '') {
  const relations = (list) =>
    `<Relationships>${list.map(([type, target], rank) => `<Relationship Id="r${rank}" Type="a/${type}" Target="${target}"/>`).join('')}</Relationships>`
  const sheetXml = ({ rows, hiddenRows = [], merges = [] }) =>
    `<worksheet><sheetData>${rows
      .map((cells, index) => `<row hidden="${+hiddenRows.includes(index + 1)}">${cells.map(cellXml).join('')}</row>`)
      .join('')}</sheetData><mergeCells>${merges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells></worksheet>`
  const codes = ['0000', '&quot;M&quot;\\-000', '#,##0.00 USD', '#,##0 &quot;k€&quot;', '#,##0, &quot;k€&quot;'].map(
    (code, rank) => `<numFmt numFmtId="${164 + rank}" formatCode="${code}"/>`,
  )
  const parts = {
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/_rels/workbook.xml.rels': relations([
      ...sheets.map((_, rank) => ['worksheet', `s${rank}.xml`]),
      ['styles', '/xl/styles.xml'],
    ]),
    'xl/workbook.xml': `<x:workbook>${properties}<x:sheets>${sheets
      .map(({ name = 'Feuil1', state = 'visible' }, rank) => `<x:sheet name="${name}" state="${state}" r:id="r${rank}"/>`)
      .join('')}</x:sheets></x:workbook>`,
    'xl/styles.xml': `<styleSheet><numFmts>${codes.join('')}</numFmts><cellXfs>${[0, 14, 164, 10, 165, 166, 167, 168]
      .map((id) => `<xf numFmtId="${id}"/>`)
      .join('')}</cellXfs></styleSheet>`,
    ...Object.fromEntries(sheets.map((sheet, rank) => [`xl/s${rank}.xml`, sheet.xml ?? sheetXml(sheet)])),
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])))
}

export const cells = (...rows) => rows.map((row) => row.split(';'))
