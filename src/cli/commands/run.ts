import { setImmediate as breathe } from 'node:timers/promises'
import { listAsRead } from '../../corpus/read/scenarios.ts'
import { isSample, proofOf, type Campaign, type ComparisonSummary } from '../../model/results/outcome.ts'
import type { ScenarioType } from '../../model/corpus/manifest.ts'
import type { Language } from '../../model/text.ts'
import { anomalyJson } from '../../runner/judge/paths.ts'
import type { CampaignOptions } from '../../runner/runner.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import { namesExaminee, type ExamineeOptions, type Invocation } from '../invocation.ts'
import { printJson, Streamed } from '../json.ts'
import { Session } from '../session.ts'

interface RunOptions extends ExamineeOptions {
  type?: ScenarioType
  tag?: string
  json?: boolean
  junit?: string
  html?: string
}

const sampleJson = ({ compared, onlyOurs, share }: ComparisonSummary): object => ({
  employees: compared,
  of: compared + onlyOurs.count,
  share,
})

function campaignJson({ id, startedAt, verdict, partial, examinee, counts, outcomes }: Campaign, language: Language): object {
  const scenarioAt = (index: number): object => {
    const { id: scenario, file, type, reference, status, failures, anomalies, notes, comparison, examined } = outcomes[index]
    return {
      id: scenario,
      file,
      type,
      reference: reference.length > 1 ? reference : (reference[0] ?? null),
      status,
      proof: proofOf(outcomes[index]),
      sample: isSample(comparison) ? sampleJson(comparison!) : undefined,
      failures: failures.map(({ code, text }) => ({ code, message: text[language] })),
      question: examined?.question,
      suggestions: examined?.suggestions,
      anomalies: new Streamed(anomalies.length, (rank) => anomalyJson(anomalies[rank], language)),
      reading: notes.map((note) => ({ code: note.code, file: note.file, message: note.text[language] })),
    }
  }
  return { id, started_at: startedAt, verdict, partial, examinee, counts, scenarios: new Streamed(outcomes.length, scenarioAt) }
}

export async function run(invocation: Invocation, ids: string[], options: RunOptions): Promise<ExitCode> {
  const { type, tag, json, junit, html } = options
  const session = new Session(invocation)
  const { terminal, runner, corpus } = session
  const partial = ids.length > 0 || type !== undefined || tag !== undefined
  const selected = partial ? session.select({ ids, type, tag }) : null
  let started = 0
  const settings: CampaignOptions = {
    partial,
    allAnomalies: json,
    withoutTerms: html === undefined,
    onStart: ({ id }, count) => terminal.progress(`${++started}/${count} ${id}`),
  }
  const running = namesExaminee(options)
    ? (await import('../examinee.ts')).runExamination(session, options, selected ?? session.entries, settings)
    : runner.campaign(corpus, selected ?? listAsRead(corpus, session.manifests), settings)
  // The wording loads while the first scenario runs.
  const [campaign, { campaignView }] = await Promise.all([running, breathe().then(() => import('../views/campaign.ts'))])
  // The threads wind down while the results are worded.
  void runner.close()
  terminal.progress('')
  await (json
    ? printJson(terminal, campaignJson(campaign, terminal.language))
    : terminal.print(campaignView(corpus.name, campaign, terminal.language)))
  if (junit !== undefined || html !== undefined) {
    const [{ dossierOf }, { saveReports }] = await Promise.all([
      import('../../reports/dossier.ts'),
      import('../../reports/save.ts'),
    ])
    await saveReports(corpus, dossierOf(corpus, campaign), { junit, html }, terminal.language)
    const { written } = await import('../../messages/reports/evidence.ts')
    if (!json) await terminal.print([junit, html].flatMap((file) => (file === undefined ? [] : [written(file)])))
  }
  return exitFor(campaign.verdict === 'passed')
}
