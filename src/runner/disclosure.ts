/** Works out all that the note of a waterfall rests on: its own year, and the one before where its opening comes from a waterfall. */
import { Reader } from '../corpus/read/reader.ts'
import { sourceOf } from '../corpus/resolve/sides.ts'
import { noNote } from '../messages/year-end/note.ts'
import type { Scenario } from '../model/corpus/scenario.ts'
import { Problem } from '../model/failure.ts'
import type { WaterfallInputs } from '../model/pipelines.ts'
import { hasFigures } from '../model/results/figures.ts'
import type { Outcome } from '../model/results/outcome.ts'
import type { WaterfallFigures } from '../model/results/result.ts'
import { evaluate } from './evaluate.ts'
import { calculate } from './pipelines.ts'
import { prepare } from './prepare.ts'

export interface Year extends Outcome {
  figures: WaterfallFigures
  /** True where the scenario does not ask for sensitivities, so that they were worked out for the note alone. */
  hasUsualSensitivities: boolean
}

export interface Disclosure {
  year: Year
  /** It has no figures where it is refused or cannot run. */
  prior?: Year | Outcome
}

const inputsOf = async (scenario: Scenario, reader: Reader): Promise<WaterfallInputs> =>
  (await prepare(scenario, reader)).calculation.inputs as WaterfallInputs

async function yearOf(scenario: Scenario, { corpus, cache }: Reader): Promise<Year | Outcome> {
  const reader = new Reader(corpus, cache)
  const outcome = await evaluate(scenario, reader)
  if (!hasFigures(outcome, 'waterfall')) return outcome
  if (outcome.figures.sensitivities) return { ...outcome, hasUsualSensitivities: false }
  const { output } = calculate({ pipeline: 'waterfall', inputs: { ...(await inputsOf(scenario, reader)), sensitivities: true } })
  return { ...outcome, figures: output!.figures as WaterfallFigures, hasUsualSensitivities: true }
}

export async function disclosureOf(scenario: Scenario, reader: Reader): Promise<Disclosure> {
  const year = await yearOf(scenario, reader)
  if (!('hasUsualSensitivities' in year)) {
    const isOther = year.status !== 'error' && year.pipeline !== 'waterfall'
    throw isOther ? new Problem(noNote.notAWaterfall(scenario.id)) : new Problem(noNote.noFigures(scenario.id), ...year.failures)
  }
  const { from } = (await inputsOf(scenario, reader)).opening
  const source = from === undefined ? undefined : sourceOf(from, reader)
  return { year, prior: source?.calculation.pipeline === 'waterfall' ? await yearOf(source, reader) : undefined }
}
