import type { Failure } from '../model/failure.ts'
import type { Outcome } from '../model/results/outcome.ts'
import { headingOf, type Entry } from '../model/corpus/scenario.ts'

/** The outcome of a scenario that could not run. */
export function errorOutcome(entry: Entry, failures: Failure[], seconds = 0): Outcome {
  return {
    ...headingOf(entry),
    status: 'error',
    failures,
    checks: [],
    pipeline: 'calculation' in entry ? entry.calculation.pipeline : null,
    refused: false,
    anomalies: [],
    anomalyCounts: [],
    notes: [],
    figures: null,
    files: [entry.file],
    fingerprint: null,
    seconds,
  }
}
