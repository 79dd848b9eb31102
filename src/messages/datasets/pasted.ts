/** What is said of a range pasted from a spreadsheet. */
import type { Field } from '../../model/datasets/dataset.ts'
import { counted, quoted } from '../format.ts'
import { fieldNames } from '../terms.ts'
import { wording, type Wording } from './files.ts'

export const rangeTooWide = (given: number, room: number): Wording =>
  wording(
    'invalid_table',
    `Vous avez copié ${counted(given, 'fr', 'colonne')}, et il y a ici de la place pour ${room}.`,
    `You copied ${counted(given, 'en', 'column')}, and there is room here for ${room}.`,
  )

export const otherColumn = (header: string, field: Field): Wording =>
  wording(
    'invalid_table',
    `La colonne ${quoted(header, 'fr')} tomberait sous ${quoted(fieldNames[field].fr, 'fr')}. Collez-la sans son en-tête dans la colonne voulue, ou copiez aussi les matricules.`,
    `The column ${quoted(header, 'en')} would fall under ${quoted(fieldNames[field].en, 'en')}. Paste it without its header into the column that you mean, or copy the ids too.`,
  )
