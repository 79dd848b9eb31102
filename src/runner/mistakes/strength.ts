/** Which planted mistakes a corpus catches. A corpus can be all green and blind. */
import type { Corpus } from '../../corpus/corpus.ts'
import { isBroken, type Entry, type Scenario } from '../../model/corpus/scenario.ts'
import { mistakes, type MistakeResult, type Strength } from '../../model/results/strength.ts'
import type { Runner } from '../runner.ts'

export interface StrengthOptions {
  signal?: AbortSignal
  onProgress?: (done: number, total: number) => void
}

export async function measureStrength(
  runner: Runner,
  corpus: Corpus,
  entries: Entry[],
  { signal, onProgress }: StrengthOptions = {},
): Promise<Strength> {
  const candidates = entries.filter((entry) => entry.type !== 'red')
  const { outcomes } = await runner.campaign(corpus, candidates, { signal })
  const passed = new Set(outcomes.filter(({ status }) => status === 'passed').map(({ id }) => id))
  const scenarios = candidates.filter((entry): entry is Scenario => !isBroken(entry) && passed.has(entry.id))
  const results: MistakeResult[] = []
  for (const mistake of mistakes) {
    const result: MistakeResult = { mistake, caught: 'missed', by: [], exercised: false }
    for (const type of ['kill', 'green'] as const) {
      const tried = scenarios.filter((scenario) => scenario.type === type)
      const noticings = await runner.tryMistake(corpus, tried, mistake, signal)
      result.exercised ||= noticings.some((noticing) => noticing !== 'unaltered')
      result.by = tried.filter((_scenario, index) => noticings[index] === 'noticed').map(({ id }) => id)
      if (result.by.length === 0) continue
      result.caught = type
      break
    }
    onProgress?.(results.push(result), mistakes.length)
  }
  return { results, tried: scenarios.length, leftOut: candidates.filter(({ id }) => !passed.has(id)).map(({ id }) => id) }
}
