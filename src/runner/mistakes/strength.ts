/** Which planted mistakes a corpus catches. A corpus can be all green and blind. */
import type { Corpus } from '../../corpus/corpus.ts'
import { isBroken, type Entry, type Scenario } from '../../model/corpus/scenario.ts'
import { mistakes, type MistakeResult, type Strength } from '../../model/results/strength.ts'
import type { MistakenScenario, Runner } from '../runner.ts'
import type { Noticing } from './notice.ts'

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
  const results = mistakes.map((mistake): MistakeResult => ({ mistake, caught: 'missed', by: [], exercised: false }))
  const total = scenarios.length * mistakes.length
  let done = 0
  // A mistake that a kill catches is not tried on the greens.
  for (const type of ['kill', 'green'] as const) {
    const tried = scenarios.filter((scenario) => scenario.type === type)
    const open = new Map(results.filter(({ caught }) => caught === 'missed').map((result) => [result.mistake, result]))
    const trials = tried.flatMap((scenario) => [...open.keys()].map((mistake) => ({ ...scenario, mistake })))
    done += tried.length * (mistakes.length - open.size)
    const noticings = new Map<MistakenScenario, Noticing>()
    const hear = (trial: MistakenScenario, noticing: Noticing): void => {
      noticings.set(trial, noticing)
      onProgress?.(Math.floor((mistakes.length * ++done) / total), mistakes.length)
    }
    await runner.tryMistakes(corpus, trials, hear, signal)
    for (const trial of trials) {
      const result = open.get(trial.mistake)!
      result.exercised ||= noticings.get(trial) !== 'unaltered'
      if (noticings.get(trial) !== 'noticed') continue
      result.caught = type
      result.by.push(trial.id)
    }
  }
  return { results, tried: scenarios.length, leftOut: candidates.filter(({ id }) => !passed.has(id)).map(({ id }) => id) }
}
