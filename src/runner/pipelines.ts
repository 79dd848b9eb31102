/** The registry of pipelines. It holds no actuarial logic: each entry is one engine function. */
import {
  checkValuation,
  checkWaterfall,
  dbo,
  trace,
  trajectoires,
  waterfall,
  waterfallTraces,
  type Spread,
} from '../engine/index.ts'
import { wordFault } from '../messages/faults.ts'
import { Problem } from '../model/failure.ts'
import type { Anomaly } from '../model/results/anomaly.ts'
import { EngineError } from '../model/results/fault.ts'
import type { Result } from '../model/results/result.ts'
import { about, photosOf, type Calculation, type InputsOf, type Pipeline } from '../model/pipelines.ts'
import type { Trace } from '../model/results/trace.ts'
import { helpWith } from './threads/helpers.ts'

interface Entry<P extends Pipeline> {
  run: (inputs: InputsOf[P], spread?: Spread) => Result
  /** Examines the inputs, and values nobody. */
  check: (inputs: InputsOf[P]) => { anomalies: Anomaly[] }
  /** One for each date at which the employee is valued. */
  traces: (inputs: InputsOf[P], employee: string) => (Trace | null)[]
}

const registry: { [P in Pipeline]: Entry<P> } = {
  dbo: { run: dbo, check: checkValuation, traces: (inputs, employee) => [trace(inputs, employee)] },
  trajectoires: { run: trajectoires, check: trajectoires, traces: () => [] },
  waterfall: {
    run: waterfall,
    check: checkWaterfall,
    traces: (inputs, employee) => {
      const { opening, closing } = waterfallTraces(inputs, employee)
      return [opening, closing]
    },
  },
}

function withEntry<T>(calculation: Calculation, use: (entry: Entry<Pipeline>) => T): T {
  try {
    return use(registry[calculation.pipeline] as Entry<Pipeline>)
  } catch (error) {
    throw error instanceof EngineError ? new Problem(wordFault(error.fault)) : error
  }
}

export function calculate(calculation: Calculation): Result {
  const valued = about(calculation.pipeline).values ? photosOf(calculation) : []
  const spread = helpWith(Math.max(0, ...valued.map(({ census }) => census.size)))
  return withEntry(calculation, ({ run }) => run(calculation.inputs, spread))
}

export const anomaliesOf = (calculation: Calculation): Anomaly[] =>
  withEntry(calculation, ({ check }) => check(calculation.inputs).anomalies)

export function tracesOf(calculation: Calculation, employee: string): Trace[] {
  return withEntry(calculation, ({ traces }) => traces(calculation.inputs, employee)).filter((found) => found !== null)
}
