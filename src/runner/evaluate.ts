/** Runs one scenario on the calling thread. The pool's workers call this, and so can a test. */
import type { Reader } from '../corpus/read/reader.ts'
import { describeTerms } from '../corpus/resolve/description.ts'
import { failuresOf } from '../messages/failures.ts'
import { about } from '../model/pipelines.ts'
import type { Inspection, Outcome } from '../model/results/outcome.ts'
import type { Result } from '../model/results/result.ts'
import { headingOf, type Scenario } from '../model/corpus/scenario.ts'
import { tally } from './judge/anomalies.ts'
import { detail, digestOf, outputHash } from './diff/index.ts'
import { isAccepted, judge, type Judgement } from './judge/judge.ts'
import { keptResults } from './kept-results.ts'
import { errorOutcome } from './outcomes.ts'
import { calculate } from './pipelines.ts'
import { fingerprintOf, prepare, type Prepared } from './prepare.ts'

export interface Wanted {
  fingerprints?: boolean
  /** Every anomaly, not the first few of each code. */
  allAnomalies?: boolean
  /** Where no report will set out the basis and the plan. */
  withoutTerms?: boolean
  /** Leaves each result with the thread that worked it out. */
  keepResults?: boolean
}

interface Run {
  outcome: Outcome
  ran?: { prepared: Prepared; result: Result; judgement: Judgement }
}

async function run(scenario: Scenario, reader: Reader, wanted: Wanted): Promise<Run> {
  const start = performance.now()
  const context = (): Pick<Outcome, 'notes' | 'files' | 'seconds'> => ({
    notes: reader.notes,
    files: [...reader.files],
    seconds: (performance.now() - start) / 1000,
  })
  try {
    const prepared = await prepare(scenario, reader)
    const { calculation, currency, expect, oracle, golden } = prepared
    const result = calculate(calculation)
    const { counts, first } = tally(result.anomalies)
    const judgement = judge(prepared, result, counts)
    const { checks, failures, difference, compared } = judgement
    const outcome: Outcome = {
      ...headingOf(scenario),
      status: failures.length === 0 ? 'passed' : 'failed',
      failures,
      checks,
      pipeline: calculation.pipeline,
      refused: !result.output,
      anomalies: wanted.allAnomalies ? result.anomalies : first,
      anomalyCounts: counts,
      figures: result.output?.figures ?? null,
      currency,
      terms: result.output && about(calculation.pipeline).values && !wanted.withoutTerms ? describeTerms(calculation) : undefined,
      oracle,
      golden: golden && { approvals: golden.state === 'intact' ? golden.approvals : [], diff: difference?.summary ?? null },
      comparison: compared?.summary,
      reported: expect.reported && { source: expect.reported.source },
      fingerprint: wanted.fingerprints ? fingerprintOf(prepared) : null,
      ...context(),
    }
    return { outcome, ran: { prepared, result, judgement } }
  } catch (error) {
    return { outcome: { ...errorOutcome(scenario, failuresOf(error)), ...context() } }
  }
}

export async function evaluate(scenario: Scenario, reader: Reader, wanted: Wanted = {}): Promise<Outcome> {
  const { outcome, ran } = await run(scenario, reader, wanted)
  if (ran && wanted.keepResults)
    keptResults(reader).keep(scenario.id, { ...ran.result, pipeline: ran.prepared.calculation.pipeline })
  return outcome
}

export interface Shown {
  /** The fingerprint and the digest serve only someone who may go on to approve what they see. */
  toApprove?: boolean
  /** How many of the employees who moved are listed. All, unless given. */
  movers?: number
}

export async function inspect(scenario: Scenario, reader: Reader, { toApprove = true, movers }: Shown = {}): Promise<Inspection> {
  const { outcome, ran } = await run(scenario, reader, { fingerprints: toApprove })
  if (!ran) return { outcome, result: null, diff: null, compared: null }
  const { prepared, result, judgement } = ran
  const { calculation, golden } = prepared
  const digest = toApprove && golden && isAccepted(result) ? digestOf(outputHash(calculation, result), golden) : null
  const diff = judgement.difference ? detail(judgement.difference, digest, movers) : null
  return { outcome, result, diff, compared: judgement.compared?.table ?? null }
}
