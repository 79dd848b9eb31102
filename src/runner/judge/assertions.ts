import { assertionFailed, pathLeadsNowhere } from '../../messages/checks.ts'
import { figureMissing } from '../../messages/exam/failures.ts'
import { holds } from '../../model/corpus/holds.ts'
import type { AssertionCheck } from '../../model/results/outcome.ts'
import { allowedGap, type Assertion } from '../../model/corpus/expect.ts'
import { readNumber } from '../../model/values/values.ts'
import { valueAt, type Stated } from './paths.ts'
import type { Verdict } from './verdict.ts'

export function judgeAssertion(assertion: Assertion, result: Stated): Verdict {
  const { path, op, value } = assertion
  const reached = valueAt(result, path)
  const isValue = reached === null || typeof reached === 'number' || typeof reached === 'string'
  const actual = isValue ? reached : null
  const figure = typeof value === 'string' && typeof actual === 'number' ? readNumber(value) : value
  const check: AssertionCheck = {
    kind: 'assertion',
    passed: isValue && holds(assertion, actual),
    path,
    op,
    expected: typeof figure === 'number' ? figure : value,
    actual,
    gap: typeof figure === 'number' && typeof actual === 'number' ? actual - figure : null,
    allowed: assertion.op === 'close_to' ? allowedGap(assertion, assertion.value) : null,
  }
  const nowhere = result.stated ? figureMissing : pathLeadsNowhere
  return { check, failures: check.passed ? [] : [isValue ? assertionFailed(check) : nowhere(path)] }
}
