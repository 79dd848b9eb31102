/** `--program` and `--answers`. This is the only place from which a command is ever run. */
import { emptyCommand, nothingToAsk, oneExaminee } from '../messages/exam/failures.ts'
import type { Entry } from '../model/corpus/scenario.ts'
import { putTo, type Examinee } from '../model/examination/examinee.ts'
import type { Campaign } from '../model/results/outcome.ts'
import { programRespondent } from '../runner/examine/program.ts'
import type { Respondent } from '../runner/examine/respondent.ts'
import { workbookRespondent } from '../runner/examine/workbook.ts'
import type { CampaignOptions } from '../runner/runner.ts'
import { watched } from './interruption.ts'
import { UsageProblem, type ExamineeOptions } from './invocation.ts'
import type { Session } from './session.ts'

export function askable(kind: Examinee['kind'], selected: Entry[]): Entry[] {
  const entries = putTo(kind, selected)
  if (entries.length === 0) throw new UsageProblem(nothingToAsk[kind])
  return entries
}

/** Whom the options name, and which of the selected scenarios are put to them. */
export async function examination(
  { runner, corpus }: Session,
  { program, answers, strength }: ExamineeOptions & { strength?: boolean },
  selected: Entry[],
): Promise<{ respondent: Respondent; entries: Entry[] }> {
  if (strength || (program !== undefined && answers !== undefined)) throw new UsageProblem(oneExaminee)
  if (program?.trim() === '') throw new UsageProblem(emptyCommand)
  const entries = askable(program ? 'program' : 'workbook', selected)
  return {
    entries,
    respondent: program ? programRespondent(program) : await workbookRespondent(runner, corpus, entries, answers!),
  }
}

/** Ctrl+C cancels the campaign, which stops the program with it. */
export async function runExamination(
  session: Session,
  options: ExamineeOptions,
  selected: Entry[],
  settings: CampaignOptions,
): Promise<Campaign> {
  const { entries, respondent } = await examination(session, options, selected)
  return watched(session.terminal, ({ signal }) =>
    session.runner.campaign(session.corpus, entries, { ...settings, respondent, signal }),
  )
}
