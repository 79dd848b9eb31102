/** Runs an unpacked archive again, from its own files alone, and holds statuses and figures against those that it recorded. */
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { openCorpus } from '../../corpus/corpus.ts'
import { listScenarios } from '../../corpus/read/scenarios.ts'
import type { Replay, Watch } from '../../model/evidence.ts'
import type { Failure } from '../../model/failure.ts'
import type { Campaign, Outcome } from '../../model/results/outcome.ts'
import { isBroken } from '../../model/corpus/scenario.ts'
import { putTo } from '../../model/examination/examinee.ts'
import { archivedRespondent } from '../answers.ts'
import { Discrepancies, noiseOf } from './discrepancies.ts'
import type { ResultFile } from '../results.ts'
import { StoredView } from '../../runner/diff/stored.ts'
import type { Runner } from '../../runner/runner.ts'
import { currentVersions } from '../../reports/dossier.ts'
import { resultPath, type RecordedCampaign } from '../archive/layout.ts'
import { inShares, runWhole } from '../runs.ts'
import type { Contents } from '../verify.ts'

type Recorded = RecordedCampaign['outcomes'][number]

/** Manifests that share an id are told apart by their file. */
const identity = ({ id, file }: Recorded): string => `${file}\n${id}`

/** Beside the figures, all that the archive's verdict, its counts of proofs, its coverage and its reconciliations rest on. */
const claimsOf = ({ type, reference, covers, oracle, golden, reported, comparison }: Recorded): object => ({
  type,
  origin: oracle?.origin,
  reference,
  covers,
  golden: golden && {},
  reported: reported?.source,
  compare: comparison && {
    sample: comparison.sample,
    onlyOurs: comparison.onlyOurs.count,
    compared: comparison.compared,
    columns: comparison.columns.map(({ field, ours, theirs, outsideTolerance }) => ({ field, ours, theirs, outsideTolerance })),
  },
})

const answersIn = ({ checks = [] }: Recorded): unknown[] =>
  checks.flatMap(({ kind, actual }) => (kind === 'assertion' ? [actual] : []))

const ranOutOfTime = (outcome?: Recorded): boolean => outcome?.failures[0]?.code === 'timeout'

/** Failures that turn down what a scenario is given or expects, and say nothing against its figures. */
const refusals = ['refused', 'tolerance_too_wide', 'compare_no_amount']
const accidents = ['timeout', 'crash']

/** An earlier version may have accepted what this one does not. */
function refusalOf(archived: Recorded, { status, failures }: Outcome): Failure | undefined {
  if (archived.status === 'error') return undefined
  if (status === 'error') return failures.find(({ code }) => !accidents.includes(code))
  return failures.find(({ code }) => refusals.includes(code) && !archived.failures.some((known) => known.code === code))
}

export async function replayArchive(
  runner: Runner,
  folder: string,
  { index, campaign: recorded }: Contents,
  watch: Watch,
): Promise<{ replay: Replay; campaign: Campaign }> {
  const { signal, onProgress } = watch
  const corpus = openCorpus(join(folder, 'corpus'))
  const { examinee } = index
  const entries = putTo(examinee?.kind, listScenarios(corpus))
  const campaign = await runWhole(runner, corpus, entries, {
    keepResults: true,
    ...watch,
    respondent: examinee && archivedRespondent(folder, examinee),
  })

  onProgress?.('compare', 0, 0)
  const found = new Discrepancies()
  const unmet = new Map(campaign.outcomes.map((outcome, rank) => [identity(outcome), { outcome, scenario: entries[rank] }]))
  const results: ResultFile[] = []
  let refused = 0
  recorded.outcomes.forEach((archived, rank) => {
    const { outcome, scenario } = unmet.get(identity(archived)) ?? {}
    unmet.delete(identity(archived))
    const refusal = outcome && refusalOf(archived, outcome)
    if (refusal) refused++
    if (!outcome || !scenario || refusal || outcome.status !== archived.status)
      found.add(
        archived.id,
        [archived, outcome].some(ranOutOfTime) ? ['status', 'timeout'] : ['status'],
        archived.status,
        outcome?.status,
        refusal?.text,
      )
    if (!outcome || !scenario || isBroken(scenario) || [outcome.status, archived.status].includes('error')) return
    if (refusal && outcome.refused) return
    found.compare(outcome.id, [], claimsOf(archived), claimsOf(outcome))
    if (examinee) return found.compare(outcome.id, ['answers'], answersIn(archived), answersIn(outcome))
    const figures = outcome.figures && new StoredView(outcome.pipeline!, index.knows).figures(outcome.figures)
    found.compare(outcome.id, [], archived.figures ?? {}, figures ?? {}, noiseOf(outcome.pipeline!))
    results.push({ scenario, file: resultPath(rank, outcome.id) })
  })
  for (const { outcome } of unmet.values()) found.add(outcome.id, ['status'], null, outcome.status)

  const shares = await inShares(results, (share) =>
    runner.call('compareResults', corpus, [folder, share, index.knows], { signal }),
  )
  for (const { discrepancies } of shares) found.include(discrepancies)
  const mended = shares.flatMap((share) => share.mended)
  const originals = index.originals ? index.datasets.filter(({ sha256 }) => sha256 !== null) : []
  if (originals.length > 0) {
    mkdirSync(join(folder, 'originals'), { recursive: true })
    const read = await runner.call('compareOriginals', corpus, [join(folder, 'originals'), originals, index.knows], { signal })
    found.include({ count: read.first.length, first: read.first })
    mended.push(...read.mended)
    refused += read.first.filter(({ refusal }) => refusal).length
  }
  const replay = {
    scenarios: entries.length,
    employees: shares.reduce((sum, { employees }) => sum + employees, 0),
    originals: originals.length,
    discrepancies: { count: found.count, first: found.first },
    refused,
    mended,
    versions: currentVersions(),
  }
  return { replay, campaign }
}
