import { describe, essence } from '../../corpus/resolve/description.ts'
import { hashOf } from '../../corpus/hash.ts'
import type { Reader } from '../../corpus/read/reader.ts'
import { Problem } from '../../model/failure.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import type { Mistake } from '../../model/results/strength.ts'
import type { Calculation } from '../../model/pipelines.ts'
import { tally } from '../judge/anomalies.ts'
import { movedFigures } from '../diff/index.ts'
import { StoredView } from '../diff/stored.ts'
import { judge } from '../judge/judge.ts'
import { plant } from './plant.ts'
import { calculate } from '../pipelines.ts'
import { prepare } from '../prepare.ts'

export type Noticing = 'noticed' | 'unnoticed' | 'unaltered'

/** A program that ignores exchange rates does not stop at the gap that this opens between entities. */
function inAnyCurrency({ pipeline, inputs }: Calculation): Calculation {
  const acknowledge = [...(inputs.acknowledge ?? []), { code: 'mixed_currencies', reason: '' }]
  return { pipeline, inputs: { ...inputs, acknowledge } } as Calculation
}

/** Runs a passing scenario with one mistake planted. Its seal was judged on the true inputs, so only its figures can notice. */
export async function tryMistake(scenario: Scenario, reader: Reader, mistake: Mistake): Promise<Noticing> {
  const prepared = await prepare(scenario, reader)
  const calculation = plant[mistake](prepared.calculation)
  const identity = (of: Calculation): string => hashOf(essence(describe(of)))
  if (identity(calculation) === identity(prepared.calculation)) return 'unaltered'
  try {
    const result = { ...calculate(inAnyCurrency(calculation)), idleAcknowledgements: [] }
    // Checks on the inputs would stop this run, but not a program that made the same mistake after them.
    if (!result.output) return 'unnoticed'
    // Totals nearly always tell, and spare reading every employee of a golden.
    const { golden, expect } = prepared
    if (golden?.state === 'intact') {
      const figures = new StoredView(calculation.pipeline, golden.head.knows).figures(result.output.figures)
      if (movedFigures(golden.head.figures, figures, expect.golden!).length > 0) return 'noticed'
    }
    return judge({ ...prepared, calculation }, result, tally(result.anomalies).counts).failures.length > 0
      ? 'noticed'
      : 'unnoticed'
  } catch (error) {
    if (error instanceof Problem) return 'unnoticed'
    throw error
  }
}
