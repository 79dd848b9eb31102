/** What the runner asks of a worker thread. */
import { Reader } from '../corpus/read/reader.ts'
import { unknownEmployee } from '../messages/campaign.ts'
import type { Signature, Signed } from '../model/results/diff.ts'
import { Problem } from '../model/failure.ts'
import { about } from '../model/pipelines.ts'
import type { Inspection, Outcome } from '../model/results/outcome.ts'
import type { Scenario } from '../model/corpus/scenario.ts'
import type { Mistake } from '../model/results/strength.ts'
import type { Trace } from '../model/results/trace.ts'
import type { Approved } from './approve.ts'
import type { CheckReport } from './check.ts'
import { evaluate, inspect, type Shown, type Wanted } from './evaluate.ts'
import { examineTasks } from './examine/tasks.ts'
import { tracesOf } from './pipelines.ts'
import { prepare } from './prepare.ts'
import type { Noticing } from './mistakes/notice.ts'

const MOMENT_MS = 50

export const runnerTasks = {
  ...examineTasks,

  /** Runs the first scenario, and as many more as fit in a moment: quick ones cost less than a message each. */
  evaluate: async ({ corpus, cache }: Reader, scenarios: Scenario[], wanted: Wanted): Promise<Outcome[]> => {
    const until = performance.now() + MOMENT_MS
    const outcomes: Outcome[] = []
    for (const scenario of scenarios) {
      outcomes.push(await evaluate(scenario, new Reader(corpus, cache), wanted))
      if (performance.now() > until) break
    }
    return outcomes
  },

  inspect: (reader: Reader, scenario: Scenario) => inspect(scenario, reader),

  /** An inspection without the result, which is slow to carry between threads. */
  diff: async (reader: Reader, scenario: Scenario, shown: Shown): Promise<Pick<Inspection, 'outcome' | 'diff'>> => {
    const { outcome, diff } = await inspect(scenario, reader, shown)
    return { outcome, diff }
  },

  trace: async (reader: Reader, scenario: Scenario, employee: string): Promise<Trace[]> => {
    const { calculation } = await prepare(scenario, reader)
    const traces = tracesOf(calculation, employee)
    if (traces.length === 0 && !about(calculation.pipeline).links) throw new Problem(unknownEmployee(employee))
    return traces
  },

  disclosure: async (reader: Reader, scenario: Scenario) => (await import('./disclosure.ts')).disclosureOf(scenario, reader),

  approve: async (reader: Reader, scenario: Scenario, signature: Signature, digest?: string): Promise<Approved> =>
    (await import('./approve.ts')).approve(scenario, reader, signature, digest),

  seal: async (reader: Reader, oracle: string, signature: Signature): Promise<Signed | null> =>
    (await import('../corpus/approvals/seal.ts')).sealOracle(reader.corpus, oracle, signature),

  check: async (reader: Reader): Promise<CheckReport> => (await import('./check.ts')).check(reader),

  tryMistake: async (reader: Reader, scenario: Scenario, mistake: Mistake): Promise<Noticing> =>
    (await import('./mistakes/notice.ts')).tryMistake(scenario, reader, mistake),
}

declare module './threads/job.ts' {
  interface Tasks extends Readonly<typeof runnerTasks> {}
}
