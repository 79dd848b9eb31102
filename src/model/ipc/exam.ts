import * as z from 'zod/mini'
import type { Inventory } from '../evidence.ts'
import type { WrittenExam } from '../examination/question.ts'
import type { Campaign } from '../results/outcome.ts'
import { nothing, reads, token } from './call.ts'

export interface ExamView {
  /** How many questions an exam would hold. */
  kills: number
  /** The workbook that was marked last, or the examination that an open archive holds, once it is replayed. */
  marked: Campaign | null
  /** Whether there is a workbook to mark again. */
  hasWorkbook: boolean
}

/** Calls of the Exam screen. None takes a command, and none touches the board or the history. */
export const examCalls = {
  'exam.view': reads<ExamView>()(nothing),
  'exam.write': reads<WrittenExam>()(z.object({ file: token })),
  /** Without a file, marks the last one again. */
  'exam.mark': reads()(z.object({ file: z.optional(token) })),
  'exam.export': reads<{ digest: string; inventory: Inventory }>()(z.object({ file: token })),
}
