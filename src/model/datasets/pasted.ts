/** A range copied from a spreadsheet into a table of a form. */
import * as z from 'zod/mini'
import { manifestLimits } from '../corpus/limits.ts'
import { isRaw, type Raw } from '../corpus/raw.ts'
import { languages, type Text } from '../text.ts'
import { censusFields, movementFields, type Field } from './dataset.ts'
import type { Question } from './preview.ts'

/** What a column of a scale holds: a `rate` of discount or growth, a `share` of up to 100%, or any other `number`. */
const scaleColumns = ['term', 'key', 'rate', 'share', 'number'] as const
export type ScaleColumn = (typeof scaleColumns)[number]

/** The columns from the cell that is pasted into, rightwards. */
const target = z.union([
  z.object({ kind: z.enum(['census', 'movements']), columns: z.array(z.enum([...censusFields, ...movementFields])) }),
  z.object({ kind: z.literal('scale'), columns: z.array(z.enum(scaleColumns)) }),
])
export type PasteTarget = z.infer<typeof target>

export const pasteRequest = z.object({
  text: z.string().check(z.maxLength(manifestLimits.bytes)),
  target,
  /** The answers given so far. */
  settings: z.custom<Raw>(isRaw),
  /** That in which the cells are written back. */
  language: z.enum(languages),
})

export interface PastedCells {
  cells: string[][]
  /** The field of each column, where headers gave them. */
  fields?: Field[]
  /** What was decided or left out. */
  notes: Text[]
}

export type Pasted = PastedCells | { question: Question } | { refusal: Text }
