/** Anomalies that stop nothing, and that whoever relies on a verdict must still see. */
import type { Anomaly, AnomalyCount } from './anomaly.ts'
import type { Outcome } from './outcome.ts'

/** What one scenario raised. An outcome is one. */
export type Raised = Pick<Outcome, 'id' | 'anomalies' | 'anomalyCounts'>

export const isWarning = ({ severity }: Anomaly | AnomalyCount): boolean => severity === 'warning'

/** None for a refusal, which has no figure to doubt. */
export const warningsOf = ({ refused, anomalyCounts }: Pick<Outcome, 'refused' | 'anomalyCounts'>): AnomalyCount[] =>
  refused ? [] : anomalyCounts.filter(isWarning)
