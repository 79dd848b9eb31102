import { basename } from 'node:path'
import type { Corpus } from '../../corpus/corpus.ts'
import { ofAnotherCorpus } from '../../messages/exam/failures.ts'
import { isBroken, type Entry, type Scenario } from '../../model/corpus/scenario.ts'
import { Problem } from '../../model/failure.ts'
import type { Runner } from '../runner.ts'
import { recorded, type Respondent } from './respondent.ts'

export const killsAmong = (entries: Entry[]): Scenario[] =>
  entries.filter((entry): entry is Scenario => !isBroken(entry) && entry.type === 'kill')

/** A filled-in exam as a respondent. It is read once, and held against the questions as the corpus puts them today. */
export async function workbookRespondent(
  runner: Runner,
  corpus: Corpus,
  entries: Entry[],
  file: string,
  signal?: AbortSignal,
): Promise<Respondent> {
  const replies = await runner.call('readAnswers', corpus, [file, killsAmong(entries)], { signal })
  if (replies.size === 0) throw new Problem(ofAnotherCorpus(basename(file)))
  return recorded({ kind: 'workbook', name: basename(file) }, replies)
}
