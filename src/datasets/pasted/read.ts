/** Reads a range copied from a spreadsheet as a file is read, and writes it back in words that leave no doubt. */
import { extraFields } from '../../model/datasets/dataset.ts'
import type { Pasted, PasteTarget } from '../../model/datasets/pasted.ts'
import { Problem } from '../../model/failure.ts'
import type { Language } from '../../model/text.ts'
import { Context, Unsettled, type DatasetFile } from '../context.ts'
import { textSheets } from '../sheets/csv.ts'
import { pastedPeople } from './people.ts'
import { pastedScale } from './scale.ts'

type Copied = Pick<DatasetFile, 'settings' | 'dateOrder'> & { text: string }

export async function readPasted({ text, ...given }: Copied, target: PasteTarget, language: Language): Promise<Pasted> {
  const context = new Context({ path: '', ...given }, target.kind === 'census' ? [...extraFields] : [])
  try {
    // Spreadsheets part cells with tabs, so a comma is always within a cell.
    const [sheet] = textSheets(context, `sep=\t\n${text}`)
    const read = await (target.kind === 'scale'
      ? pastedScale(context, sheet, target.columns, language)
      : pastedPeople(context, sheet, target.kind, target.columns, language))
    return { ...read, notes: context.notes.map((note) => note.text) }
  } catch (error) {
    if (!(error instanceof Problem)) throw error
    if (!(error instanceof Unsettled)) return { refusal: error.failures[0].text }
    return error.question.choices.length > 0 ? { question: error.question } : { refusal: error.question.text }
  }
}
