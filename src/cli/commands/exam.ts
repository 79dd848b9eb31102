import { howToMark, leftOutOfExam, questionsWritten } from '../../messages/exam/verdicts.ts'
import { colon, written } from '../../messages/reports/evidence.ts'
import { saveExam } from '../../reports/exam/save.ts'
import { askable } from '../examinee.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import { watched } from '../interruption.ts'
import type { Invocation } from '../invocation.ts'
import { Session } from '../session.ts'
import { section } from '../views/layout.ts'

export async function exam(invocation: Invocation, file: string, ids: string[], { tag }: { tag?: string }): Promise<ExitCode> {
  const session = new Session(invocation)
  const { terminal, runner, corpus } = session
  const { language } = terminal
  const entries = askable('workbook', session.select({ ids, tag }))
  const { questions, leftOut } = await watched(terminal, ({ signal }) =>
    saveExam(runner, corpus, entries, file, { language, signal }),
  )
  const causes = leftOut.map(({ id, failure }) => id + colon[language] + failure.text[language])
  await terminal.print([
    { text: written(file)[language], style: 'bold' },
    questionsWritten(questions),
    howToMark(file),
    ...section(leftOutOfExam, causes, language),
  ])
  return exitFor(leftOut.length === 0)
}
