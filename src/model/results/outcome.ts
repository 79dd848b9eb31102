import type { Anomaly, AnomalyCount } from './anomaly.ts'
import type { ReadingNote } from '../datasets/dataset.ts'
import type { Approval, DiffSummary, GapGroup, GoldenDiff, Seal } from './diff.ts'
import type { Examined, Examinee } from '../examination/examinee.ts'
import type { Failure } from '../failure.ts'
import type { Figures, Result } from './result.ts'
import type { Heading } from '../corpus/scenario.ts'
import type { Operation, Tolerance } from '../corpus/expect.ts'
import type { Origin } from '../corpus/oracle.ts'
import type { Table } from './table.ts'
import type { Pipeline } from '../pipelines.ts'
import type { Text } from '../text.ts'

/** Only another party can leave a scenario `not attempted`. */
export const statuses = ['passed', 'failed', 'error', 'not attempted'] as const
export type Status = (typeof statuses)[number]
export type Counts = Record<Exclude<Status, 'not attempted'>, number> & { 'not attempted'?: number }

/** One assertion, with what was found. */
export interface AssertionCheck {
  kind: 'assertion'
  passed: boolean
  path: string[]
  op: Operation
  expected: string | number | [number, number]
  /** Null where the path leads to no value. */
  actual: string | number | null
  /** Actual less expected, where both are numbers. */
  gap: number | null
  /** The greatest gap allowed, for `close_to`. */
  allowed: number | null
}

/** An expectation that is not one figure, in words. */
export interface WordedCheck {
  kind: 'refusal' | 'anomaly' | 'no_anomaly' | 'golden' | 'compare' | 'reported' | 'seal' | 'opening'
  passed: boolean
  expected: Text
  actual: Text
  tolerance?: Tolerance
}

export type Check = AssertionCheck | WordedCheck

/** Why a row of either side cannot be compared. */
export const unmatchedKinds = ['onlyOurs', 'onlyTheirs', 'twice', 'unreadable'] as const
export type Unmatched = (typeof unmatchedKinds)[number]

/** Where a row of a comparison stands. `past`: one of its figures at least is past the tolerance. */
export const matchStates = ['within', 'past', ...unmatchedKinds] as const
export type MatchState = (typeof matchStates)[number]

export interface BothSides {
  ours: number
  theirs: number
}

/** One result field against someone else's column, for the employees on both sides. Gaps are theirs less ours. */
export interface ComparedColumn extends BothSides {
  field: string
  header: string
  netGap: number
  grossGap: number
  outsideTolerance: number
  /** What the other rows add to each side. */
  unmatched: Record<Unmatched, BothSides>
  /** Those past the tolerance come first, however small their gaps. */
  largest: (BothSides & { employee: string; gap: number; isPast: boolean })[]
  byAge: GapGroup[]
  byService: GapGroup[]
}

/** A count, with the first few. */
export interface Some<T> {
  count: number
  first: T[]
}

export interface ComparisonSummary {
  file: string
  sample: boolean
  compared: number
  /** The part of the obligation that the employees compared hold. Absent where there is none, and from outcomes of 0.1.0. */
  share?: number
  onlyOurs: Some<string>
  onlyTheirs: Some<string>
  /** Rows that repeat an id. */
  twice: { count: number }
  /** Rows with an id or a figure that is empty or unreadable. */
  unreadable: { count: number }
  columns: ComparedColumn[]
}

export type SealState = 'intact' | 'unsealed' | 'broken'

export interface OracleSummary {
  id: string
  file: string
  origin: Origin
  source: string
  derivation: string
  seal: SealState
  seals: Seal[]
  /** It values people, but fixes only such figures as headcounts and ages. */
  pinsNoAmount?: true
}

/** Who signs the seal that an export carries over to an oracle whose private text it replaced. */
export const CARRIER = 'Etalon'

/** A basis and a plan as a golden stores them, each with its `categories`. */
export interface DescribedTerms {
  basis?: object
  plan?: object
  exchange_rate?: number
}

/** What one valuation rests on, its people apart. */
export interface ValuationTerms extends DescribedTerms {
  /** As `2025-12-31`. */
  date: string
  entities?: Record<string, DescribedTerms>
}

/** A scenario's verdict and totals. It holds no table of employees, so it is small whatever the census. */
export interface Outcome extends Heading {
  status: Status
  /** Where the verdict is on another party's answer. It then proves nothing of Etalon's own figures. */
  examined?: Examined
  failures: Failure[]
  checks: Check[]
  /** For a kill, its oracle's. */
  pipeline: Pipeline | null
  refused: boolean
  /** The first few of each code, unless all were asked for. `anomalyCounts` counts them all. */
  anomalies: Anomaly[]
  anomalyCounts: AnomalyCount[]
  notes: ReadingNote[]
  figures: Figures | null
  currency?: string
  /** Of each valuation behind the figures, oldest first. */
  terms?: ValuationTerms[]
  oracle?: OracleSummary
  /** Where the scenario expects a golden: its approvals, oldest first, and what moved since the last. */
  golden?: { approvals: Approval[]; diff: DiffSummary | null }
  comparison?: ComparisonSummary
  /** Where the scenario holds totals that someone else booked. */
  reported?: { source: string }
  /** Every file that the verdict rests on, or would if it existed. */
  files: string[]
  /** Covers manifest, inputs, golden and engine. Null unless asked for, and where the inputs cannot be read. */
  fingerprint: string | null
  seconds: number
}

/** Everything about one run of a scenario. */
export interface Inspection {
  outcome: Outcome
  result: Result | null
  diff: GoldenDiff | null
  /**
   * Everyone on either side of a `compare`, the matched first: `state`, `row` (in their file), `entity`, `age`, `service`, then
   * `<field>`, `<field>.theirs`, `<field>.gap`, and `<field>.excess` for the part of a gap that is past the tolerance.
   */
  compared: Table | null
}

export interface Campaign {
  id: string
  /** ISO 8601, UTC. */
  startedAt: string
  finishedAt: string
  /** Passed only where at least one scenario passed, and all that were attempted did. */
  verdict: 'passed' | 'failed' | 'cancelled'
  /** True where a selection ran, not the whole corpus, or a scenario was not attempted. */
  partial: boolean
  examinee?: Examinee
  counts: Counts
  outcomes: Outcome[]
}

/**
 * What a passing scenario shows, strongest first. The first three hold a figure against someone else's: a sealed oracle's, a
 * file's for each employee, or totals that were reported.
 */
export const proofs = ['proven', 'reperformed', 'reported', 'refused', 'frozen', 'asserted'] as const
export type Proof = (typeof proofs)[number]

/** A golden and an assertion may both hold the engine's own mistake. */
export const isIndependent = (proof: Proof): boolean => proof !== 'frozen' && proof !== 'asserted'

type Judged = Pick<Outcome, 'status' | 'examined' | 'type' | 'comparison' | 'reported' | 'golden' | 'oracle'>

export function proofOf({ status, examined, type, comparison, reported, golden }: Judged): Proof | null {
  if (status !== 'passed' || examined) return null
  if (type === 'kill') return 'proven'
  if (type === 'red') return 'refused'
  return comparison ? 'reperformed' : reported ? 'reported' : golden ? 'frozen' : 'asserted'
}

/** Whether a comparison was allowed to leave employees out, and did. */
export const isSample = (comparison?: ComparisonSummary): boolean => !!comparison?.sample && comparison.onlyOurs.count > 0

export type ByOrigin = Record<Origin, number>

/** How many of these are kills that pass, by their oracle's origin. */
export function killsByOrigin(passed: { proof: Proof | null; oracle?: Pick<OracleSummary, 'origin'> }[]): ByOrigin {
  const counts = { published: 0, 'model-derived': 0, user: 0 }
  for (const { proof, oracle } of passed) if (proof === 'proven' && oracle) counts[oracle.origin]++
  return counts
}

export interface Assurance extends Record<Proof, number> {
  provenBy: ByOrigin
  /** How many of the reperformed cover only a sample. */
  samples: number
  /** How many of the proven pin no amount, and how many bear a seal that an export carried over. */
  amountless: number
  carried: number
}

export function assuranceOf(outcomes: Judged[]): Assurance {
  const judged = outcomes.map((outcome) => ({ proof: proofOf(outcome), oracle: outcome.oracle }))
  const counts = proofs.map((proof) => [proof, judged.filter((one) => one.proof === proof).length])
  const oracles = judged.flatMap(({ proof, oracle }) => (proof === 'proven' && oracle ? [oracle] : []))
  return {
    ...(Object.fromEntries(counts) as Record<Proof, number>),
    provenBy: killsByOrigin(judged),
    samples: outcomes.filter(({ status, comparison }) => status === 'passed' && isSample(comparison)).length,
    amountless: oracles.filter(({ pinsNoAmount }) => pinsNoAmount).length,
    carried: oracles.filter(({ seals }) => seals.length > 1 && seals.at(-1)!.by === CARRIER).length,
  }
}

export function countStatuses(outcomes: Pick<Outcome, 'status'>[]): Counts {
  const counts: Counts = { passed: 0, failed: 0, error: 0 }
  for (const { status } of outcomes) counts[status] = (counts[status] ?? 0) + 1
  return counts
}

export const allPass = ({ passed, failed, error }: Counts): boolean => passed > 0 && failed + error === 0
