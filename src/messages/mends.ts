/** Figures that an earlier version got wrong. A diff against a golden approved before the mend gives it as the reason. */
import type { Calculation } from '../model/pipelines.ts'
import type { AnomalyCode } from '../model/results/anomaly.ts'
import type { FigureName } from '../model/results/fields.ts'
import type { Text } from '../model/text.ts'

export interface Mend {
  /** Whether these inputs met the fault. */
  applies(calculation: Calculation): boolean
  /** All that it can move. Anything else that moves is still put down to the calculation. */
  moves: (FigureName | AnomalyCode | 'cash_flows')[]
  /** What was wrong, and what is right, in a sentence or two. */
  text: Text
}

/** Goldens store these keys, so none is ever renamed. */
export const mends: Record<string, Mend> = {}
