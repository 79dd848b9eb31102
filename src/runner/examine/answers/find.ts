/** Finds the answer cells of an exam, on whatever sheets and rows they stand. */
import { basename, dirname, resolve } from 'node:path'
import { onFile, readBytes } from '../../../corpus/read/files.ts'
import { realPath } from '../../../corpus/read/paths.ts'
import { cellText, columnLetter, type Cell } from '../../../datasets/cells/cell.ts'
import { Context } from '../../../datasets/context.ts'
import { openSheets } from '../../../datasets/sheets/open.ts'
import type { Sheet } from '../../../datasets/sheets/sheet.ts'
import { answerHeader, notAnExam, notXlsx } from '../../../messages/exam/failures.ts'
import { datasetLimits } from '../../../model/datasets/limits.ts'
import { Problem } from '../../../model/failure.ts'
import { datumIn } from './altered.ts'
import { readLabel, type Label } from './labels.ts'

export interface Found extends Label {
  cell: Cell
  /** As a formula would name it: `Q12!B31`. */
  place: string
  /** The numbers and dates of its sheet, from the first label on. */
  data: Set<string>
}

const headers = Object.values(answerHeader)

/** Where a header is gone, the answer is taken to stand where it was written. */
const COLUMNS_BEFORE_LABEL = 2

/** The advice for a payroll file, to save it as CSV, would lose all of an exam's sheets but one. */
async function sheetsOf(name: string, bytes: Uint8Array): Promise<Sheet[]> {
  try {
    return await openSheets(new Context({ path: name, settings: {} }), bytes)
  } catch (error) {
    const isForeign = error instanceof Problem && ['old_workbook', 'not_a_table'].includes(error.failures[0].code)
    throw isForeign ? new Problem(notXlsx(name)) : error
  }
}

export async function findAnswers(file: string): Promise<Found[]> {
  const [name, path] = [basename(file), onFile(file, () => realPath(resolve(file)))]
  const bytes = readBytes({ root: dirname(path) }, basename(path), datasetLimits.bytes)
  const found: Found[] = []
  for (const sheet of await sheetsOf(name, bytes)) {
    if (sheet.name === null) break
    let column = -1
    let data: Set<string> | undefined
    for await (const { rows, numbers } of sheet.batches()) {
      rows.forEach((cells, row) =>
        cells.forEach((cell, position) => {
          if (typeof cell !== 'string') return void data?.add(datumIn(cell))
          const text = cellText(cell)
          if (headers.includes(text)) column = position
          const label = readLabel(text)
          if (!label) return
          const at = column < 0 ? position - COLUMNS_BEFORE_LABEL : column
          const place = `${sheet.name}!${columnLetter(Math.max(0, at))}${numbers[row]}`
          found.push({ ...label, cell: cells[at] ?? '', place, data: (data ??= new Set()) })
        }),
      )
    }
  }
  if (found.length === 0) throw new Problem(notAnExam(name))
  return found
}

export const isFilled = ({ cell }: Found): boolean => cellText(cell) !== ''
