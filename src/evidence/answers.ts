/** The answers of an examination, which its archive holds so that a replay judges them again and runs nothing. */
import { mkdir, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { readBytes } from '../corpus/read/files.ts'
import { answersUnreadable } from '../messages/exam/failures.ts'
import { archiveLimits } from '../model/evidence.ts'
import { repliesSchema, type Reply } from '../model/examination/answer.ts'
import type { Examinee } from '../model/examination/examinee.ts'
import { Problem } from '../model/failure.ts'
import { withoutLocalPaths } from '../reports/local-paths.ts'
import { mapTexts } from '../reports/safe-text.ts'
import { recorded, type Respondent } from '../runner/examine/respondent.ts'
import { payloadFiles } from './archive/layout.ts'

export interface Keeping extends Respondent {
  /** Gives the files that it writes. */
  save(folder: string): Promise<string[]>
}

/** What is judged is exactly what is kept. */
export function keeping(respondent: Respondent): Keeping {
  const replies = new Map<string, Reply>()
  return {
    examinee: respondent.examinee,
    async reply(scenario, ...rest) {
      const { seconds, ...reply } = mapTexts(await respondent.reply(scenario, ...rest), withoutLocalPaths)
      replies.set(scenario.id, reply)
      return { ...reply, seconds }
    },
    async save(folder) {
      const file = join(folder, payloadFiles.answers)
      await mkdir(dirname(file), { recursive: true })
      await writeFile(file, `[\n${[...replies].map((reply) => JSON.stringify(reply)).join(',\n')}\n]\n`)
      return [payloadFiles.answers]
    },
  }
}

export function archivedRespondent(folder: string, examinee: Examinee): Respondent {
  try {
    const text = readBytes({ root: folder }, payloadFiles.answers, archiveLimits.listBytes).toString()
    return recorded(examinee, new Map(repliesSchema.parse(JSON.parse(text))))
  } catch {
    throw new Problem(answersUnreadable(payloadFiles.answers))
  }
}
