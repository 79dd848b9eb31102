/** The actuarial calculations. They are pure: no file, clock, locale or thread has a say in a figure. */
import { EngineError } from '../model/fault.ts'
import type { Result, TrajectoiresFigures, WaterfallFigures } from '../model/result.ts'
import type { TrajectoiresInputs, WaterfallInputs } from '../model/terms.ts'
import type { Trace } from '../model/trace.ts'

export { checkCensus } from './census/photo.ts'
export { dbo, trace } from './dbo.ts'
export { years } from './years.ts'

export function trajectoires(_inputs: TrajectoiresInputs): Result<TrajectoiresFigures> {
  throw new EngineError({ code: 'not_built' })
}

export function waterfall(_inputs: WaterfallInputs): Result<WaterfallFigures> {
  throw new EngineError({ code: 'not_built' })
}

export function waterfallTraces(_inputs: WaterfallInputs, _employee: string): { opening: Trace | null; closing: Trace | null } {
  throw new EngineError({ code: 'not_built' })
}
