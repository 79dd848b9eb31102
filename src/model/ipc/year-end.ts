/** Calls of the year-end, served by the utility process. */
import * as z from 'zod/mini'
import type { NextYearStart, StartedYear } from '../corpus/next-year.ts'
import { isRaw, type Raw } from '../corpus/raw.ts'
import { languages } from '../text.ts'
import { reads, token, writes } from './call.ts'

const id = z.string()

export const yearEndCalls = {
  /** Fails with the reason why no year can start from that scenario. */
  'nextYear.open': reads<NextYearStart>()(z.object({ id })),
  'nextYear.start': writes<StartedYear>()(z.object({ id, answers: z.custom<Raw>(isRaw) })),
  'note.save': reads()(z.object({ id, file: token, kind: z.enum(['docx', 'xlsx']), language: z.enum(languages) })),
}
