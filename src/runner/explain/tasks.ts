/** What explaining a gap or a move asks of a worker thread. A scenario's time-out is for one valuation, so none applies to these. */
import type { Reader } from '../../corpus/read/reader.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import type { DiffCause } from '../../model/results/diff.ts'
import type { ExplainedGap } from '../../model/results/gap.ts'
import type { PricedMove } from '../../model/results/move.ts'
import type { Figures } from '../../model/results/result.ts'
import type { Language } from '../../model/text.ts'
import { tellProgress } from '../threads/progress.ts'

export const explainTasks = {
  explain: async (reader: Reader, scenario: Scenario): Promise<ExplainedGap> =>
    (await import('./gap.ts')).explainGap(scenario, reader, tellProgress),

  adopt: async (reader: Reader, scenario: Scenario, gap: ExplainedGap, language: Language): Promise<string> =>
    (await import('./adopt.ts')).adopt(scenario, gap, reader, language),

  priceMove: async (reader: Reader, scenario: Scenario, causes: DiffCause[], figures: Figures): Promise<PricedMove | null> =>
    (await import('../diff/effects.ts')).priceMove(scenario, reader, causes, figures),
}

declare module '../threads/job.ts' {
  interface Tasks extends Readonly<typeof explainTasks> {}
}
