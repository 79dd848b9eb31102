import { isoDay, parseDay, UNREADABLE_DAY } from '../day.ts'
import { fold } from '../text.ts'
import { readNumber } from '../values/values.ts'
import { allowedGap, type Assertion } from './expect.ts'

type Actual = number | string | null

function equals(actual: Actual, written: string, key: string): boolean {
  if (actual === null) return written === 'null' || written === '~'
  if (typeof actual === 'number') return readNumber(written) === actual
  if (key === 'employee') return actual === written
  return parseDay(written) === UNREADABLE_DAY ? fold(actual) === fold(written) : isoDay(parseDay(written)) === actual
}

/** Every comparison is written so that anything but a number fails it. */
export function holds(assertion: Assertion, actual: Actual): boolean {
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
