import type { Corpus } from '../corpus/corpus.ts'
import type { Campaign } from '../model/outcome.ts'
import type { Language } from '../model/text.ts'
import { dossierOf } from './dossier.ts'
import { htmlReport } from './html/report.ts'
import { junitReport } from './junit.ts'
import { refuseToOverwrite, saveFile } from './output.ts'

export async function saveReports(
  corpus: Corpus,
  campaign: Campaign,
  files: { junit?: string; html?: string },
  language: Language,
): Promise<void> {
  const dossier = dossierOf(corpus, campaign)
  const used = campaign.outcomes.flatMap((outcome) => outcome.files)
  for (const [file, write] of [
    [files.junit, junitReport],
    [files.html, htmlReport],
  ] as const) {
    if (file === undefined) continue
    refuseToOverwrite(corpus, file, used)
    await saveFile(file, write(dossier, language))
  }
}
