/** What a corpus offers to the forms: the things to pick from, and the names that are taken. */
import type { Anomaly, AnomalyCount } from '../results/anomaly.ts'
import type { Day } from '../day.ts'
import type { Raw } from './raw.ts'
import type { ScenarioType } from './manifest.ts'
import type { Text } from '../text.ts'

export interface ListedTerms {
  file: string
  /** Null where the file does not load. */
  raw: Raw | null
}

export interface Builtin {
  name: string
  title: Text
  source: Text
  /** How far the figures were checked against that source. */
  checked: Text
  /** For a plan: what may be due beside it. */
  leftOut?: Text
}

export interface Inventory {
  /** The id of each manifest, without its cases. */
  manifests: { id: string; file: string }[]
  /** The valuations and waterfalls that have a golden, from which a waterfall may take its opening. */
  closings: { id: string; title?: string }[]
  oracles: { id: string; file: string; source: string | null }[]
  bases: ListedTerms[]
  plans: ListedTerms[]
  /** Under `datasets/` and `tables/`. */
  dataFiles: string[]
  requirements: { id: string; text: string }[]
  tags: string[]
  /** The built-in ones, then those that scenarios already cite. */
  citations: { citation: string; topic?: Text }[]
  builtinPlans: (Builtin & { raw: Raw })[]
  builtinTables: Builtin[]
}

/** A scenario that rests on a file. */
export interface Use {
  id: string
  title?: string
  type: ScenarioType
  /** The date at which it reads the file as a census, if it does. */
  date?: Day
  isComparison: boolean
}

/** What a scenario gives before it is saved or judged. */
export interface TrialRun {
  refused: boolean
  currency?: string
  /** Every total, then the figures of the first employees. */
  figures: { path: string[]; value: number }[]
  anomalyCounts: AnomalyCount[]
  /** The first of each code. */
  anomalies: Anomaly[]
}
