/** A saved note, as its reader sees it. */
import { readFileSync } from 'node:fs'
import ExcelJS from 'devextreme-exceljs-fork'
import { strFromU8, unzipSync } from 'fflate'

const within = (xml: string, tag: string) => xml.match(new RegExp(`<w:${tag}>.*?</w:${tag}>`, 'gs')) ?? []
const textOf = (xml: string) => xml.replace(/<[^>]+>/g, '')

/** Each table is its rows of cells. */
export function readDocument(path: string) {
  const xml = strFromU8(unzipSync(readFileSync(path))['word/document.xml'])
  return {
    text: textOf(xml).trim(),
    tables: within(xml, 'tbl').map((table) => within(table, 'tr').map((row) => within(row, 'tc').map(textOf))),
  }
}

export const figureOf = (cell: string) => Number(cell.replace(/[,\s–]/g, ''))

/** The rows of the first sheet. */
export async function readWorkbook(path: string) {
  const [sheet] = (await new ExcelJS.Workbook().xlsx.readFile(path)).worksheets
  return sheet.getSheetValues().flatMap((row) => [Array.from(row).slice(1)])
}
