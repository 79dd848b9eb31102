/** A comparison's figures as screens and reports add them up. */
import { unmatchedKinds, type BothSides, type ComparedColumn, type ComparisonSummary, type Unmatched } from './outcome.ts'

export interface ReconciliationLine<Kind> extends BothSides {
  kind: Kind
  count: number
}

export interface Reconciliation {
  /** The employees compared, then each kind of row that could not be. Those that a sample leaves out are no part of it. */
  lines: ReconciliationLine<'matched' | Unmatched>[]
  total: ReconciliationLine<'total'>
}

export function reconciliationOf(summary: ComparisonSummary, { ours, theirs, unmatched }: ComparedColumn): Reconciliation {
  const kinds = unmatchedKinds.filter((kind) => summary[kind].count > 0 && !(kind === 'onlyOurs' && summary.sample))
  const lines: Reconciliation['lines'] = [
    { kind: 'matched', count: summary.compared, ours, theirs },
    ...kinds.map((kind) => ({ kind, count: summary[kind].count, ...unmatched[kind] })),
  ]
  const sumOf = (key: 'count' | keyof BothSides): number => lines.reduce((sum, line) => sum + line[key], 0)
  return { lines, total: { kind: 'total', count: sumOf('count'), ours: sumOf('ours'), theirs: sumOf('theirs') } }
}
