/** Archives, reports and workbooks of the open corpus. */
import { nothingMarked } from '../../messages/app/exam.ts'
import type { Input } from '../../model/ipc/contract.ts'
import type { ExportReceipt } from '../../model/ipc/evidence.ts'
import { Problem } from '../../model/failure.ts'
import { isBroken } from '../../model/corpus/scenario.ts'
import { exportArchive } from '../../evidence/export.ts'
import { readPrivateKey } from '../../evidence/keys.ts'
import { runWhole } from '../../evidence/runs.ts'
import { dossierOf, type Dossier } from '../../reports/dossier.ts'
import { htmlReport } from '../../reports/html/report.ts'
import { saveReports } from '../../reports/save.ts'
import type { ServiceContext } from '../context.ts'
import { marked } from '../exam/marked.ts'
import { archiveOfReport } from './archive.ts'
import { latestStrength } from './coverage.ts'
import { watchOf } from './watch.ts'

export async function exportEvidence(
  { file, key: signing, ...options }: Input<'evidence.export'>,
  context: ServiceContext,
): Promise<ExportReceipt> {
  const { runner, corpus, language, pathOf } = context
  const key = signing && (await readPrivateKey(pathOf(signing.file, 'read'), () => signing.passphrase))
  const { campaign, digest } = await exportArchive(runner, corpus, pathOf(file, 'write'), {
    ...options,
    ...watchOf(context),
    language,
    key,
  })
  context.recordExport(campaign)
  return { verdict: campaign.verdict, counts: campaign.counts, digest }
}

/** The latest results hold no checks or anomalies, and may come from several runs. */
async function freshDossier(context: ServiceContext): Promise<Dossier> {
  const { workspace, runner } = context
  workspace.rescan()
  if (workspace.failures.length > 0) throw new Problem(workspace.failures[0])
  const archive = await archiveOfReport(context)
  const campaign = await runWhole(runner, workspace.corpus, workspace.entries, watchOf(context))
  // The report names its campaign, which must therefore be found in the history.
  context.recordExport(campaign)
  const strength = latestStrength(workspace)
  return {
    ...dossierOf(workspace.corpus, campaign),
    archive,
    strength: strength && !strength.isStale && !strength.isArchived ? strength : undefined,
  }
}

/** Of the workbook that was marked last, or else of the examination that the open archive holds. */
async function examDossier(context: ServiceContext): Promise<Dossier> {
  const archive = marked.get(context.workspace)?.file === undefined ? await archiveOfReport(context) : undefined
  const campaign = marked.get(context.workspace)?.campaign
  if (!campaign) throw new Problem(nothingMarked)
  return { ...dossierOf(context.corpus, campaign), archive }
}

const dossierFor = (context: ServiceContext, ofExam = false): Promise<Dossier> => (ofExam ? examDossier : freshDossier)(context)

export const reportHtml = async (context: ServiceContext, ofExam?: boolean): Promise<string> =>
  htmlReport(await dossierFor(context, ofExam), context.language)

export async function saveReport({ file, format, ofExam }: Input<'report.save'>, context: ServiceContext): Promise<void> {
  const path = context.pathOf(file, 'write')
  await saveReports(context.corpus, await dossierFor(context, ofExam), { [format]: path }, context.language)
}

export async function exportWorkbook({ file, id, employee }: Input<'workbook.save'>, context: ServiceContext): Promise<void> {
  const { workspace, runner, corpus, language, signal, progress, pathOf } = context
  const scenario = workspace.entry(id)
  if (isBroken(scenario)) throw new Problem(scenario.failures[0])
  // A workbook leaves the app without the banner that marks a result as stale.
  workspace.inspections.forgetIfStale(id)
  const [inspection, { saveWorkbook }] = await Promise.all([
    workspace.inspections.get(id),
    import('../../reports/workbook/save.ts'),
  ])
  if (!inspection.result) throw new Problem(inspection.outcome.failures[0])
  const watch = { signal, onProgress: (done: number, total: number) => progress({ done, total }) }
  await saveWorkbook(runner, corpus, { scenario, inspection, employee }, pathOf(file, 'write'), language, watch)
}
