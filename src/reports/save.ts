import type { Corpus } from '../corpus/corpus.ts'
import type { Language } from '../model/text.ts'
import type { Dossier } from './dossier.ts'
import { htmlReport } from './html/report.ts'
import { junitReport } from './junit.ts'
import { saveOutput } from './output.ts'

const writers = { junit: junitReport, html: htmlReport }

export async function saveReports(
  corpus: Corpus,
  dossier: Dossier,
  files: { junit?: string; html?: string },
  language: Language,
): Promise<void> {
  for (const format of ['junit', 'html'] as const) {
    const file = files[format]
    if (file !== undefined) await saveOutput({ path: file, kind: format, corpus }, writers[format](dossier, language))
  }
}
