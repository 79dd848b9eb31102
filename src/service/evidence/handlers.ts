/** The code behind these calls is loaded with the first of them, so that opening a corpus does not wait for it. */
import type { Handlers } from '../../model/ipc/call.ts'
import type { evidenceCalls } from '../../model/ipc/evidence.ts'
import type { ServiceContext } from '../context.ts'
import { examHandlers } from '../exam/handlers.ts'
import { coverageView, latestStrength, measure } from './coverage.ts'

const archives = (): Promise<typeof import('./archive.ts')> => import('./archive.ts')
const exporting = (): Promise<typeof import('./exports.ts')> => import('./exports.ts')

export const evidenceHandlers: Handlers<typeof evidenceCalls, ServiceContext> = {
  ...examHandlers,

  'coverage.view': (_, context) => coverageView(context),
  'strength.latest': (_, { workspace }) => latestStrength(workspace),
  'strength.measure': (_, context) => measure(context),

  'evidence.inventory': async (_, { runner, corpus, signal }) =>
    (await runner.call('snapshot', corpus, [null], { signal })).inventory,
  'evidence.export': async (input, context) => (await exporting()).exportEvidence(input, context),

  'archive.open': async ({ file }, context) => (await archives()).openArchive(context.pathOf(file, 'read'), context),
  'archive.view': async (_, context) => (await archives()).viewArchive(context),
  'archive.checkSigner': async ({ key }, context) => (await archives()).checkSigner(context.pathOf(key, 'read'), context),
  'archive.replay': async (_, context) => (await archives()).replay(context),
  'archive.copy': async ({ folder }, context) => (await archives()).copyArchive(context.pathOf(folder, 'folder'), context),

  'report.save': async (input, context) => (await exporting()).saveReport(input, context),
  'report.html': async (ofExam, context) => (await exporting()).reportHtml(context, ofExam),
  'workbook.save': async (input, context) => (await exporting()).exportWorkbook(input, context),
}
