/** The corpus on which an exam is timed, and a workbook of answers to it. */
import { cpSync } from 'node:fs'
import ExcelJS from 'devextreme-exceljs-fork'
import { readLabel } from '../src/runner/examine/answers/labels.ts'
import { cleanCsv, writerIn } from './corpus.ts'
import { etalon, once, SIGNED } from './measure.ts'
import { drawYear, seeded } from './people.ts'
import { basis, inputs } from './terms.ts'

/** An exam leaves out a larger kill. */
export const MOST_EXAM_ROWS = 5000

/** The shipped kills, and one more on that many people. Its figure is a stand-in, which the engine is never run against. */
export function writeExamCorpus(root: string, size: number, seed: number): void {
  cpSync('validation', root, { recursive: true })
  const write = writerIn(root)
  const census = 'datasets/crowd.csv'
  write(census, cleanCsv(drawYear(size, seeded(seed)).closing))
  write('oracles/crowd.yaml', {
    id: 'crowd',
    origin: 'model-derived',
    source: 'Invented for the benchmark.',
    derivation: 'Only the time to ask and to mark it counts.',
    pipeline: 'dbo',
    inputs: { ...inputs, census, basis },
    assertions: [{ path: 'totals.dbo', op: 'close_to', value: 1e9, abs: 1 }],
  })
  write('scenarios/crowd.yaml', { id: 'crowd', type: 'kill', reference: 'IAS 19 §67', oracle: 'crowd' })
  once({ command: etalon('seal', 'crowd', '-C', root, ...SIGNED) })
}

/** Wrong answers are the slowest to mark, as Etalon looks for the mistake behind each. */
export async function answerWrongly(exam: string, answers: string): Promise<void> {
  const book = await new ExcelJS.Workbook().xlsx.readFile(exam)
  for (const sheet of book.worksheets)
    sheet.eachRow((row) => {
      if (readLabel(row.getCell('D').text)) row.getCell('B').value = 12_345.67
    })
  await book.xlsx.writeFile(answers)
}
