/** What the forms and the Datasets screen ask of a worker thread. Their code is loaded only when they do. */
import { listOracles, sealState } from '../corpus/oracles.ts'
import type { Reader } from '../corpus/reader.ts'
import { resolveCalculation } from '../corpus/resolve.ts'
import { attempt } from '../messages/failures.ts'
import { unwrap, type Attempt } from '../model/failure.ts'
import type { SealState } from '../model/outcome.ts'
import type { CalculationSpec } from '../model/schemas/inputs.ts'
import type { SurveyRequest } from './authoring-survey.ts'

async function sealStates(reader: Reader): Promise<{ file: string; seal: Attempt<SealState> }[]> {
  const states = []
  for (const { file, oracle: read } of listOracles(reader.corpus)) {
    const seal = await attempt(async () => {
      const oracle = unwrap(read)
      return sealState(oracle, await resolveCalculation(oracle, reader, file))
    })
    states.push({ file, seal })
  }
  return states
}

export const authoringTasks = {
  sealStates,
  trialRun: async (reader: Reader, spec: CalculationSpec, file: string) =>
    (await import('./authoring-trial.ts')).trialRun(reader, spec, file),
  survey: async (reader: Reader, request: SurveyRequest) => (await import('./authoring-survey.ts')).surveyFile(reader, request),
  headers: async (reader: Reader, file: string, sheet?: string) =>
    (await import('./authoring-survey.ts')).headersOf(reader, file, sheet),
}
