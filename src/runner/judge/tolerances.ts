/** Refuses an absolute tolerance so wide that it would pass almost any figure. How wide that is depends on the result. */
import { sum } from '../../engine/collections.ts'
import { toleranceTooWide, type ToleranceBase } from '../../messages/checks.ts'
import { isValued, pinsAmount, WIDEST_TOLERANCE_PERCENT, type Assertion, type Expect } from '../../model/corpus/expect.ts'
import type { Failure } from '../../model/failure.ts'
import { about, type Pipeline } from '../../model/pipelines.ts'
import { figureGroups, unitAt } from '../../model/results/fields.ts'
import type { Result } from '../../model/results/result.ts'
import { valueAt } from './paths.ts'

/** Rounding to the unit is always allowed. */
const ALWAYS_ALLOWED = 1

type Base = [ToleranceBase, size: number]

function judged(key: string, abs: number | undefined, baseOf: () => Base): Failure[] {
  if (abs === undefined || abs <= ALWAYS_ALLOWED) return []
  const [base, size] = baseOf()
  const widest = Math.max(ALWAYS_ALLOWED, (size * WIDEST_TOLERANCE_PERCENT) / 100)
  return abs > widest ? [toleranceTooWide(key, abs, base, widest)] : []
}

function meanSize({ output }: Result, field: string): number {
  const column = output?.employees.columns[field]
  return column?.type === 'number' ? sum(column.values.map((value) => Math.abs(value) || 0)) / column.values.length : 0
}

export function wideTolerances(
  { golden, compare, assertions = [], reported }: Expect,
  pipeline: Pipeline,
  result: Result,
  isKill: boolean,
): Failure[] {
  const { headline, sides } = about(pipeline)
  const sizeAt = (path: string[]): number => Math.abs(Number(valueAt(result, path))) || 0
  // A waterfall has two obligations, and an entity that closes has nothing left in the second.
  const obligationOf = (...holder: string[]): number =>
    Math.max(...[headline ?? '', ...sides].map((field) => sizeAt([...holder, field])))
  const whole = (): Base => ['obligation', obligationOf('totals')]
  const mean = (): Base => ['mean', obligationOf('totals') / (sizeAt(['employees', 'length']) || 1)]

  const baseAt = (path: string[]): Base => {
    const [group, name] = path
    if (!headline || unitAt(path) !== 'amount' || path.at(-1) === 'length') return ['figure', sizeAt(path)]
    if (group !== 'employees' && figureGroups[group]?.holds !== 'named') return whole()
    // Someone newly hired, or an entity with few people, may be given the tolerance that suits the others.
    const own = obligationOf(group, name)
    return own > mean()[1] ? ['obligation', own] : mean()
  }
  const against =
    (baseOf: (path: string[]) => Base) =>
    (assertion: Assertion): Failure[] =>
      assertion.op === 'close_to' ? judged(assertion.path.join('.'), assertion.abs, () => baseOf(assertion.path)) : []
  // What suits the obligation may swallow a smaller amount, so a proof must hold at least one to its own size.
  const ofProof = (figures: Assertion[]): Failure[] => {
    const loose = figures.filter(pinsAmount).map(against((path) => ['figure', sizeAt(path)]))
    return loose.every(({ length }) => length > 0) ? loose.flat() : []
  }
  const compared = (): Base => {
    const fields = Object.keys(compare!.columns).filter((field) => isValued([field]))
    if (fields.some((field) => field === headline || sides.some((side) => side === field))) return mean()
    const largest = Math.max(...fields.map((field) => meanSize(result, field)))
    return largest > 0 && largest < mean()[1] ? ['compared', largest] : mean()
  }
  const wide = [
    ...(headline ? judged('golden', golden?.abs, whole) : []),
    ...judged('compare', compare?.abs, compared),
    ...[...assertions, ...(reported?.figures ?? [])].flatMap(against(baseAt)),
  ]
  return wide.length > 0 ? wide : ofProof(isKill ? assertions : (reported?.figures ?? []))
}
