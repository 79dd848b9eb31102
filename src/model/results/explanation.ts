/** Why someone else's figures differ from ours: a bridge from one to the other. */
import type { RawMap } from '../corpus/raw.ts'
import type { GapGroup } from './diff.ts'
import type { Mistake } from './strength.ts'

/** One change to a scenario's inputs. */
export interface InputChange {
  /** `basis.<key>`, `plan.<key>`, `plan.attribution` or `plan.benefits.<cause>`; `mistake.<name>` where no key can say it. */
  key: string
  /** As a manifest would hold it, with rates as numbers. Null for a key that is left out, and for a mistake. */
  to: unknown
  /** A choice of method, another value for an assumption, or something left out or done wrong. */
  kind: 'method' | 'assumption' | 'mistake'
  mistake?: Mistake
  /** Where every value of the key moved by this much. `to` is then the first basis's general value. */
  shift?: number
  /** True where the categories keep values of their own. */
  generalOnly?: true
}

export interface PricedStep extends InputChange {
  /** On the bridge's figure, once the steps before it are made. */
  effect: number
  /** The same on each compared column. */
  effects: Record<string, number>
  /** Changes that fit just as well in its place. */
  alternatives: InputChange[]
}

/** What the other party's data would have to be, against ours. */
export type OutlierCause = { kind: 'salary'; ratio: number } | { kind: 'age' | 'service'; years: number } | { kind: 'sex' }

export interface Outlier {
  employee: string
  /** Ours is after the steps. */
  ours: number
  theirs: number
  cause: OutlierCause | null
}

/** `ours`, plus the steps, `outliers` and `unexplained.net`, is `theirs`. All are over the employees on both sides. */
export interface BridgeEnds {
  ours: number
  theirs: number
  outliers: number
  unexplained: { net: number; gross: number }
}

/** At most this share of the employees may be outliers. */
export const MOST_OUTLIERS = 0.05

export interface Explanation {
  /** `explained`: all but the outliers are within tolerance. `partly`: the steps at least halve the gross gap. */
  verdict: 'explained' | 'partly' | 'unexplained'
  /** True where the verdict is `explained` only because the tolerance is wide: much of the gap is still left. */
  isTolerated: boolean
  /** The compared column that the bridge is drawn for. */
  field: string
  compared: number
  steps: PricedStep[]
  /** Largest gap first. */
  outliers: Outlier[]
  columns: Record<string, BridgeEnds>
  /** Those who are still past tolerance, outliers aside, and where what is left of the gap lies: theirs less ours. */
  rest: { pastTolerance: number; byAge: GapGroup[]; byService: GapGroup[] }
  /** The `inputs` of a case that makes the steps. Null where there is none, or one cannot be written in a case. */
  adoption: RawMap | null
}

/** The verdict as a reader is given it. */
export type Finding = Explanation['verdict'] | 'tolerated'

export const findingOf = ({ verdict, isTolerated }: Explanation): Finding => (isTolerated ? 'tolerated' : verdict)
