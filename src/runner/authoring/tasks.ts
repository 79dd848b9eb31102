/** What the forms and the Datasets screen ask of a worker thread. Their code is loaded only when they do. */
import { listOracles, sealState } from '../../corpus/approvals/oracles.ts'
import { signaturesIn } from '../../corpus/approvals/signatures.ts'
import { Reader } from '../../corpus/read/reader.ts'
import { resolveCalculation } from '../../corpus/resolve/calculation.ts'
import { attempt } from '../../messages/failures.ts'
import { unwrap } from '../../model/failure.ts'
import type { SealedOracle } from '../../model/ipc/authoring.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import type { CalculationSpec } from '../../model/corpus/inputs.ts'
import type { SurveyRequest } from './survey.ts'
import { fingerprintOf, prepare } from '../prepare.ts'

async function sealStates({ corpus, cache }: Reader): Promise<SealedOracle[]> {
  const states = []
  for (const { id, file, oracle: read } of listOracles(corpus)) {
    const reader = new Reader(corpus, cache)
    const seal = await attempt(async () => {
      const oracle = unwrap(read)
      return sealState(oracle, await resolveCalculation(oracle, reader, file))
    })
    states.push({ id, file, seal, files: [...reader.files] })
  }
  return states
}

/** The fingerprint and the files that each scenario's outcome would have now, without calculating. Null where it cannot be read. */
async function footprints(
  { corpus, cache }: Reader,
  scenarios: Scenario[],
): Promise<(Pick<Outcome, 'fingerprint' | 'files'> | null)[]> {
  const found = []
  for (const scenario of scenarios) {
    const reader = new Reader(corpus, cache)
    const prepared = await attempt(() => prepare(scenario, reader))
    found.push(prepared.ok ? { fingerprint: fingerprintOf(prepared.value), files: [...reader.files].toSorted() } : null)
  }
  return found
}

export const authoringTasks = {
  footprints,
  sealStates,
  signatures: async ({ corpus }: Reader, files: string[]) => files.map((file) => signaturesIn(corpus, file)),
  trialRun: async (reader: Reader, spec: CalculationSpec, file: string) =>
    (await import('./trial.ts')).trialRun(reader, spec, file),
  survey: async (reader: Reader, request: SurveyRequest) => (await import('./survey.ts')).surveyFile(reader, request),
  headers: async (reader: Reader, file: string, sheet?: string) => (await import('./survey.ts')).headersOf(reader, file, sheet),
}

declare module '../threads/job.ts' {
  interface Tasks extends Readonly<typeof authoringTasks> {}
}
