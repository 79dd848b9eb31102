import type { Corpus } from '../../corpus/corpus.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import type { Language } from '../../model/text.ts'
import type { Runner } from '../../runner/runner.ts'
import { checkOutput } from '../output.ts'
import { saveDocument } from '../word/save.ts'
import { documentOf } from './document.ts'
import { noteOf } from './note.ts'

export interface NoteFile {
  path: string
  kind: 'docx' | 'xlsx'
}

/** Runs the scenario afresh, and gives its outcome. */
export async function saveNote(
  runner: Runner,
  corpus: Corpus,
  scenario: Scenario,
  files: NoteFile[],
  { language, signal }: { language: Language; signal?: AbortSignal },
): Promise<Outcome> {
  for (const file of files) await checkOutput({ ...file, corpus })
  const disclosure = await runner.call('disclosure', corpus, [scenario], { signal })
  const note = noteOf(disclosure, corpus.name, language)
  for (const { path, kind } of files) {
    if (kind === 'docx') await saveDocument({ path, corpus }, documentOf(note))
    else await (await import('./workbook.ts')).writeNoteWorkbook(path, note)
  }
  return disclosure.year
}
