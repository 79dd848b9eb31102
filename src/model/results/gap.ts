/** An explanation with all that a screen or a memo says around it, and what is left of it against a materiality. */
import type { Failure } from '../failure.ts'
import type { Complaint } from '../values/issue.ts'
import { readNumber } from '../values/values.ts'
import type { Explanation, InputChange } from './explanation.ts'
import type { Outcome } from './outcome.ts'
import { reconciliationOf, type Reconciliation } from './reconciliation.ts'

export interface ExplainedGap {
  /** Of the same reading of the files. */
  outcome: Outcome
  explanation: Explanation
  files: { file: string; sha256: string }[]
  /** Why the steps cannot be adopted as a case, where they cannot. */
  obstacle: Failure | null
}

/** Everyone on either side, for the bridge's figure. */
export function reconciled({ outcome: { comparison }, explanation: { field } }: ExplainedGap): Reconciliation {
  return reconciliationOf(
    comparison!,
    comparison!.columns.find((column) => column.field === field)!,
  )
}

/** An amount, or a share of the other party's total. */
export type Materiality = { amount: number } | { share: number }

const MOST = { amount: 1e18, share: 1 }

export function readMateriality(given: string): Materiality | Complaint {
  const value = given.trim()
  const read = readNumber(value)
  if (typeof read !== 'number') return read
  if (read === 0) return { code: 'not_above_zero' }
  const form = value.endsWith('%') ? 'share' : 'amount'
  if (read < 0 || read > MOST[form]) return { code: 'out_of_range', value, low: '0', high: form === 'share' ? '100%' : '1e18' }
  return form === 'share' ? { share: read } : { amount: read }
}

export interface Assessment {
  /** What the gap is made of: theirs less ours. */
  parts: Record<InputChange['kind'] | 'outliers' | 'unexplained' | 'notCompared', number>
  whole: number
  /** All that no step accounts for, without signs, so that nothing cancels out. */
  left: number
  threshold: number | null
}

const total = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0)

export function assess(gap: ExplainedGap, materiality?: Materiality): Assessment {
  const { steps, outliers, columns, field } = gap.explanation
  const { lines, total: all } = reconciled(gap)
  const apart = lines.slice(1).map(({ ours, theirs }) => theirs - ours)
  const priced = (kind: InputChange['kind']): number => total(steps.map((step) => (step.kind === kind ? step.effect : 0)))
  const { unexplained } = columns[field]
  return {
    parts: {
      method: priced('method'),
      assumption: priced('assumption'),
      mistake: priced('mistake'),
      outliers: columns[field].outliers,
      unexplained: unexplained.net,
      notCompared: total(apart),
    },
    whole: all.theirs - all.ours,
    left: unexplained.gross + total([...outliers.map(({ ours, theirs }) => theirs - ours), ...apart].map(Math.abs)),
    threshold: !materiality ? null : 'amount' in materiality ? materiality.amount : materiality.share * Math.abs(all.theirs),
  }
}
