import { assertionFailed, pathLeadsNowhere } from '../../messages/checks.ts'
import { isoDay, parseDay, UNREADABLE_DAY } from '../../model/day.ts'
import type { AssertionCheck } from '../../model/results/outcome.ts'
import type { Result } from '../../model/results/result.ts'
import { allowedGap, type Assertion } from '../../model/corpus/expect.ts'
import { readNumber } from '../../model/values/values.ts'
import { fold } from '../../model/text.ts'
import { valueAt } from './paths.ts'
import type { Verdict } from './verdict.ts'

type Actual = AssertionCheck['actual']

function equals(actual: Actual, written: string, key: string): boolean {
  if (actual === null) return written === 'null' || written === '~'
  if (typeof actual === 'number') return readNumber(written) === actual
  if (key === 'employee') return actual === written
  return parseDay(written) === UNREADABLE_DAY ? fold(actual) === fold(written) : isoDay(parseDay(written)) === actual
}

/** Every comparison is written so that anything but a number fails it. */
function holds(assertion: Assertion, actual: Actual): boolean {
  if (assertion.op === 'equals') return equals(actual, assertion.value, assertion.path.at(-1)!)
  if (typeof actual !== 'number') return false
  switch (assertion.op) {
    case 'close_to':
      return Math.abs(actual - assertion.value) <= allowedGap(assertion, assertion.value)
    case 'lt':
      return actual < assertion.value
    case 'lte':
      return actual <= assertion.value
    case 'gt':
      return actual > assertion.value
    case 'gte':
      return actual >= assertion.value
    case 'between':
      return actual >= assertion.value[0] && actual <= assertion.value[1]
  }
}

export function judgeAssertion(assertion: Assertion, result: Result): Verdict {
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
  return { check, failures: check.passed ? [] : [isValue ? assertionFailed(check) : pathLeadsNowhere(path)] }
}
