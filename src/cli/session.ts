import { holdsCorpus, openCorpus, type Corpus } from '../corpus/corpus.ts'
import { listManifests, listScenarios, selectScenarios, type Selection } from '../corpus/read/scenarios.ts'
import { failuresOf } from '../messages/failures.ts'
import { nameOneCase } from '../messages/terminal.ts'
import { Problem } from '../model/failure.ts'
import { isBroken, type Entry, type Scenario } from '../model/corpus/scenario.ts'
import type { Runner } from '../runner/runner.ts'
import { UsageProblem, type Invocation } from './invocation.ts'
import type { Terminal } from './terminal.ts'

function asUsage<T>(work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw new UsageProblem(...failuresOf(error))
  }
}

/** A command's hold on its corpus. */
export class Session {
  readonly terminal: Terminal
  readonly runner: Runner
  readonly corpus: Corpus
  readonly manifests: string[]
  private listed?: Entry[]

  constructor({ terminal, runner, directory }: Invocation) {
    this.terminal = terminal
    this.runner = runner
    this.corpus = asUsage(() =>
      openCorpus(directory ?? (!holdsCorpus('.') && holdsCorpus('validation') ? 'validation' : process.cwd())),
    )
    this.manifests = listManifests(this.corpus)
    runner.anticipate(this.manifests.length)
  }

  get entries(): Entry[] {
    return (this.listed ??= listScenarios(this.corpus, this.manifests))
  }

  select(selection: Selection): Entry[] {
    return asUsage(() => selectScenarios(this.entries, selection))
  }

  one(id: string): Scenario {
    const selected = this.select({ ids: [id] })
    const scenarios = selected.map(runnable)
    if (scenarios.length > 1)
      throw new UsageProblem(
        nameOneCase(
          id,
          scenarios.map((scenario) => scenario.id),
        ),
      )
    return scenarios[0]
  }
}

export function runnable(entry: Entry): Scenario {
  if (isBroken(entry)) throw new Problem(entry.failures[0], ...entry.failures.slice(1))
  return entry
}
