import type { Failure } from '../../model/failure.ts'
import type { Check, WordedCheck } from '../../model/results/outcome.ts'

/** One expectation judged. It passes exactly when it has no failure. */
export interface Verdict {
  check: Check
  failures: Failure[]
}

export function verdict(check: Omit<WordedCheck, 'passed'>, failures: (Failure | false)[]): Verdict {
  const found = failures.filter((failure) => failure !== false)
  return { check: { ...check, passed: found.length === 0 }, failures: found }
}
