import { written } from '../../messages/reports/evidence.ts'
import { doesNotPass, noNote } from '../../messages/year-end/note.ts'
import { saveNote, type NoteFile } from '../../reports/note/save.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import { watched } from '../interruption.ts'
import { UsageProblem, type Invocation } from '../invocation.ts'
import { Session } from '../session.ts'
import { indent } from '../views/layout.ts'

function noteFile(path: string): NoteFile {
  const kind = (['docx', 'xlsx'] as const).find((extension) => path.toLowerCase().endsWith(`.${extension}`))
  if (!kind) throw new UsageProblem(noNote.format(path))
  return { path, kind }
}

/** The note of a scenario that does not pass is written as a draft, and the command fails. */
export async function note(invocation: Invocation, id: string, paths: string[]): Promise<ExitCode> {
  const files = paths.map(noteFile)
  const session = new Session(invocation)
  const { terminal, runner, corpus } = session
  const { language } = terminal
  const scenario = session.one(id)
  const { status, failures } = await watched(terminal, ({ signal }) =>
    saveNote(runner, corpus, scenario, files, { language, signal }),
  )
  const doubts = [doesNotPass(scenario.id), ...indent(failures.map(({ text }) => text[language]))]
  await terminal.print([...(status === 'passed' ? [] : doubts), ...paths.map(written)])
  return exitFor(status === 'passed')
}
