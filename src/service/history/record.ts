import type { DiffCause } from '../../model/results/diff.ts'
import { figureGroups } from '../../model/results/fields.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import type { Figures } from '../../model/results/result.ts'

const FAILURES_KEPT = 20
const NOBODY = { first: [] }

/** Every other group is left empty. */
function totalsOf(figures: Figures): Figures {
  const groups = Object.entries(figures).flatMap(([group, content]) => {
    const kept = { fields: content, named: {}, list: [], keys: undefined }[figureGroups[group].holds]
    return kept ? [[group, kept]] : []
  })
  return Object.fromEntries(groups) as Figures
}

const withoutRows = (cause: DiffCause): DiffCause => (cause.kind === 'data' ? { ...cause, ...NOBODY } : cause)

/** The status, the failures and the totals. The profile is no place for personal data, so no employee's row is kept. */
export function withoutEmployees(outcome: Outcome): Outcome {
  const { failures, figures, oracle, golden, comparison } = outcome
  return {
    ...outcome,
    story: {},
    checks: [],
    anomalies: [],
    notes: [],
    terms: undefined,
    failures: failures.slice(0, FAILURES_KEPT),
    figures: figures && totalsOf(figures),
    oracle: oracle && { ...oracle, derivation: '', seals: oracle.seals.slice(-1) },
    golden: golden && {
      approvals: golden.approvals.slice(-1),
      diff: golden.diff && { ...golden.diff, figures: [], causes: golden.diff.causes.map(withoutRows) },
    },
    comparison: comparison && {
      ...comparison,
      onlyOurs: { ...comparison.onlyOurs, ...NOBODY },
      onlyTheirs: { ...comparison.onlyTheirs, ...NOBODY },
      columns: [],
    },
  }
}
