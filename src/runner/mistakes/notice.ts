import { describe, essence } from '../../corpus/resolve/description.ts'
import { readGolden } from '../../corpus/approvals/golden.ts'
import { hashOf } from '../../corpus/hash.ts'
import type { Reader } from '../../corpus/read/reader.ts'
import { Problem } from '../../model/failure.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import { isBlocking } from '../../model/results/anomaly.ts'
import type { Figures } from '../../model/results/result.ts'
import type { Mistake } from '../../model/results/strength.ts'
import type { Calculation, Pipeline } from '../../model/pipelines.ts'
import { tally } from '../judge/anomalies.ts'
import { movedFigures } from '../diff/index.ts'
import { StoredView } from '../diff/stored.ts'
import { judge } from '../judge/judge.ts'
import { plant } from './plant.ts'
import { isWorthSampling, movesSample } from './sample.ts'
import { anomaliesOf, calculate } from '../pipelines.ts'
import { prepare, withoutGolden } from '../prepare.ts'

export type Noticing = 'noticed' | 'unnoticed' | 'unaltered'

/** A program that ignores exchange rates does not stop at the gap that this opens between entities. */
function inAnyCurrency({ pipeline, inputs }: Calculation): Calculation {
  const acknowledge = [...(inputs.acknowledge ?? []), { code: 'mixed_currencies', reason: '' }]
  return { pipeline, inputs: { ...inputs, acknowledge } } as Calculation
}

/** Totals nearly always tell, and spare reading a golden for each mistake, and every employee in it. */
function movesGoldenTotals(scenario: Scenario, { corpus, cache }: Reader, pipeline: Pipeline, figures: Figures): boolean {
  if (scenario.type === 'kill' || !scenario.expect.golden) return false
  const approved = cache.memo(`totals ${scenario.id}`, () => {
    const golden = readGolden(corpus, scenario.id)
    return golden.state === 'intact' && { figures: golden.head.figures, view: new StoredView(pipeline, golden.head.knows) }
  })
  return approved && movedFigures(approved.figures, approved.view.figures(figures), scenario.expect.golden).length > 0
}

/** Runs a passing scenario with one mistake planted. Its seal was judged on the true inputs, so only its figures can notice. */
export async function tryMistake(scenario: Scenario, reader: Reader, mistake: Mistake): Promise<Noticing> {
  const prepared = await prepare(withoutGolden(scenario), reader)
  const calculation = plant[mistake](prepared.calculation)
  const identity = (of: Calculation): string => hashOf(essence(describe(of)))
  if (identity(calculation) === identity(prepared.calculation)) return 'unaltered'
  try {
    const mistaken = inAnyCurrency(calculation)
    const tolerance = scenario.type === 'green' && scenario.expect.golden
    // Checks on the inputs would stop this run, but not a program that made the same mistake after them.
    if (tolerance && isWorthSampling(calculation)) {
      if (anomaliesOf(mistaken).some(isBlocking)) return 'unnoticed'
      if (movesSample(scenario.id, reader, prepared.calculation, plant[mistake], tolerance)) return 'noticed'
    }
    const result = { ...calculate(mistaken), idleAcknowledgements: [] }
    if (!result.output) return 'unnoticed'
    if (movesGoldenTotals(scenario, reader, calculation.pipeline, result.output.figures)) return 'noticed'
    const { failures } = judge({ ...(await prepare(scenario, reader)), calculation }, result, tally(result.anomalies).counts)
    return failures.length > 0 ? 'noticed' : 'unnoticed'
  } catch (error) {
    if (error instanceof Problem) return 'unnoticed'
    throw error
  }
}
