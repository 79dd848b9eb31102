/** The results that a thread keeps of a campaign, so that writing or replaying them does not value everyone again. */
import type { ReadCache, Reader } from '../corpus/read/reader.ts'
import type { Pipeline } from '../model/pipelines.ts'
import { remembered } from '../model/remembered.ts'
import type { Result } from '../model/results/result.ts'

export type Worked = Result & { pipeline: Pipeline }

/** In employees and anomalies. What is not kept is worked out again. */
const ROOM = 2_000_000
/** What a result's totals weigh, beside those. */
const OVERHEAD = 100

class KeptResults {
  private room = ROOM
  private readonly byScenario = new Map<string, Worked>()

  keep(scenario: string, result: Worked): void {
    const weight = OVERHEAD + result.anomalies.length + (result.output?.employees.ids.length ?? 0)
    if (weight > this.room) return
    this.room -= weight
    this.byScenario.set(scenario, result)
  }

  /** Each is given once. */
  take(scenario: string): Worked | undefined {
    const result = this.byScenario.get(scenario)
    this.byScenario.delete(scenario)
    return result
  }
}

const byCache = new WeakMap<ReadCache, Map<string, KeptResults>>()

/** They go with the cache, which the next campaign replaces. Campaigns that overlap share a cache, so each corpus has its own. */
export function keptResults({ cache, corpus }: Reader): KeptResults {
  const byCorpus = remembered(byCache, cache, () => new Map<string, KeptResults>())
  return remembered(byCorpus, corpus.root, () => new KeptResults())
}
