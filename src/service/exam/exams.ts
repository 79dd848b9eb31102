/** Writes an exam, marks one that was filled in, and makes its archive. */
import { exportArchive } from '../../evidence/export.ts'
import { runWhole } from '../../evidence/runs.ts'
import { nothingMarked } from '../../messages/app/exam.ts'
import type { Entry } from '../../model/corpus/scenario.ts'
import { putTo } from '../../model/examination/examinee.ts'
import type { WrittenExam } from '../../model/examination/question.ts'
import { Problem } from '../../model/failure.ts'
import type { Output } from '../../model/ipc/contract.ts'
import { workbookRespondent } from '../../runner/examine/workbook.ts'
import type { Respondent } from '../../runner/examine/respondent.ts'
import type { ServiceContext } from '../context.ts'
import { watchOf } from '../evidence/watch.ts'
import { marked } from './marked.ts'

function killsOf({ workspace }: ServiceContext): Entry[] {
  workspace.rescan()
  if (workspace.failures.length > 0) throw new Problem(workspace.failures[0])
  return putTo('workbook', workspace.entries)
}

export async function writeExam(file: string, context: ServiceContext): Promise<WrittenExam> {
  const { saveExam } = await import('../../reports/exam/save.ts')
  return saveExam(context.runner, context.corpus, killsOf(context), file, context)
}

async function answersIn(
  given: string | undefined,
  context: ServiceContext,
): Promise<{ file: string; entries: Entry[]; respondent: Respondent }> {
  const file = given ?? marked.get(context.workspace)?.file
  if (file === undefined) throw new Problem(nothingMarked)
  const entries = killsOf(context)
  return { file, entries, respondent: await workbookRespondent(context.runner, context.corpus, entries, file, context.signal) }
}

export async function markExam(given: string | undefined, context: ServiceContext): Promise<void> {
  const { runner, workspace } = context
  const { file, entries, respondent } = await answersIn(given, context)
  marked.set(workspace, {
    file,
    campaign: await runWhole(runner, workspace.corpus, entries, { ...watchOf(context), respondent }),
  })
  workspace.announce()
}

/** The workbook is marked afresh for it, and the screen then shows what the archive holds. */
export async function exportExam(archive: string, context: ServiceContext): Promise<Output<'exam.export'>> {
  const { runner, workspace, language } = context
  const { file, respondent } = await answersIn(undefined, context)
  const options = { ...watchOf(context), language, originals: false, strength: false, respondent }
  const { campaign, digest, inventory } = await exportArchive(runner, workspace.corpus, archive, options)
  marked.set(workspace, { file, campaign })
  workspace.announce()
  return { digest, inventory }
}
