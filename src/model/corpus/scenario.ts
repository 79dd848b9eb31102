import type { Failure } from '../failure.ts'
import type { Expect } from './expect.ts'
import type { CalculationSpec } from './inputs.ts'
import type { ScenarioType } from './manifest.ts'

/** What lists and reports say of a scenario, whether it can run or not. */
export interface Heading {
  /** `ci-2025`, `ci-2025/low-rate` for a case, or the file's name for a manifest that gives no id. */
  id: string
  file: string
  title?: string
  /** Null where the manifest cannot be read that far. */
  type: ScenarioType | null
  reference: string[]
  tags: string[]
  covers: string[]
  story: Partial<Record<'given' | 'when' | 'then', string>>
}

/** One thing to run: a manifest, or one of its cases. */
export type Scenario = Heading & { timeout: number } & (
    { type: 'green' | 'red'; calculation: CalculationSpec; expect: Expect } | { type: 'kill'; oracle: string }
  )

/** A manifest that cannot run. It is listed, and counts as an error. */
export interface BrokenScenario extends Heading {
  failures: Failure[]
}

export type Entry = Scenario | BrokenScenario

/** Gives entries as they are read, so that they can start to run, then returns the list that counts: some may have been replaced. */
export type Listing<T extends Entry = Entry> = Iterator<T[], T[]>

export const isBroken = (entry: Entry): entry is BrokenScenario => 'failures' in entry

export function headingOf({ id, file, title, type, reference, tags, covers, story }: Heading): Heading {
  return { id, file, title, type, reference, tags, covers, story }
}

/** A golden that no scenario expects stands among the scenarios as a broken one, so that no campaign passes until it is retired. */
export const isOrphan = ({ file }: Pick<Heading, 'file'>): boolean => file.startsWith('golden/')
