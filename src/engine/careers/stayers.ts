/** Those who are in both photos of a period: what became of them, and what changed that should not have. */
import type { BetweenPhotosCode } from '../../model/results/anomaly.ts'
import { sexes, type Field } from '../../model/datasets/dataset.ts'
import { isoDay } from '../../model/day.ts'
import { EngineError } from '../../model/results/fault.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import { otherPlace, otherRow, placeOf, type Details } from '../anomalies.ts'
import { entityOf, serviceDateOf, serviceFieldOf } from '../census/row-checks.ts'
import { isExit, moveDetails, type Move } from './moves.ts'
import { inPeriod, openingMoves } from './pairing.ts'
import { checkPayment } from './payments.ts'
import { entityKeyAt, report, type Span } from './span.ts'

/** What becomes of an opening row. `transferredAfresh` is a transfer whose service is not portable. */
export const Fate = { stayed: 0, transferred: 1, transferredAfresh: 2, rehired: 3, left: 4 } as const

const UNIT_RATIO = 8
const [LOWEST_RATIO, HIGHEST_RATIO] = [0.8, 1.5]

function reportChange(span: Span, row: number, code: BetweenPhotosCode, field: Field, details: Details): void {
  const place = placeOf(span.closing.census, span.next[row], field)
  report(span, code, span.openingId(row), place, { ...details, ...otherRow(span.opening.census, row) })
}

function checkIdentity(span: Span, row: number): void {
  const { census: before } = span.opening
  const { census: after } = span.closing
  const next = span.next[row]
  if (before.birthDate[row] !== after.birthDate[next]) {
    reportChange(span, row, 'birth_date_changed', 'birth_date', {
      before: isoDay(before.birthDate[row]),
      after: isoDay(after.birthDate[next]),
    })
  }
  if (before.sex[row] !== after.sex[next] && before.sex[row] !== 0 && after.sex[next] !== 0) {
    reportChange(span, row, 'sex_changed', 'sex', { before: sexes[before.sex[row] - 1], after: sexes[after.sex[next] - 1] })
  }
}

/** Across entities, salaries compare only in a waterfall, which has brought them to one currency. */
function checkSalary(span: Span, row: number, sameEntity: boolean): void {
  const { valuing, opening, closing } = span
  if (!sameEntity && !valuing?.oneCurrency) return
  const before = (valuing?.salaries[0] ?? opening.census.monthlySalary)[row]
  const after = (valuing?.salaries[1] ?? closing.census.monthlySalary)[span.next[row]]
  const ratio = after / before
  if (ratio > UNIT_RATIO + EPSILON || before / after > UNIT_RATIO + EPSILON) {
    reportChange(span, row, 'salary_unit_changed', 'monthly_salary', { before, after })
  } else if (ratio > HIGHEST_RATIO + EPSILON || ratio < LOWEST_RATIO - EPSILON) {
    reportChange(span, row, 'salary_jump', 'monthly_salary', { before, after })
  }
}

function entitiesOf({ opening, closing, next }: Span, row: number): { from: string; to: string } {
  return { from: entityOf(opening.census, row), to: entityOf(closing.census, next[row]) }
}

/** Over several transfers, service goes through only if it goes through each. */
function isPortable(span: Span, row: number, moves: Move[]): boolean {
  const stated = moves.filter((move) => move.kind === 'transfer').map((move) => move.portable ?? span.portableService)
  const answers = stated.length > 0 ? stated : [span.portableService]
  if (answers.includes(false)) return false
  if (!answers.includes(undefined)) return true
  throw new EngineError({ code: 'portable_service_missing', employee: span.openingId(row), ...entitiesOf(span, row) })
}

function reportService(span: Span, row: number, code: BetweenPhotosCode): void {
  const { opening, closing, next } = span
  const { from, to } = entitiesOf(span, row)
  reportChange(span, row, code, serviceFieldOf(closing.census, next[row]), {
    before: isoDay(serviceDateOf(opening.census, row)),
    after: isoDay(serviceDateOf(closing.census, next[row])),
    entity: to,
    otherEntity: from,
  })
}

/** Checks the exits of someone who is still there, and says whether one of them made a rehire. */
function checkExits(span: Span, row: number, moves: Move[], sameEntity: boolean): boolean {
  const { census } = span.closing
  const serviceDate = serviceDateOf(census, span.next[row])
  const exits = moves.filter(isExit)
  const beforeRehire = exits.filter(({ kind, date }) => kind !== 'death' && date <= serviceDate)
  const unexplained = exits.find(({ kind, date }) => kind === 'death' || (sameEntity && date > serviceDate))
  if (unexplained) {
    const details = { ...moveDetails(unexplained), ...otherPlace(unexplained.place) }
    report(span, 'present_after_exit', span.openingId(row), placeOf(census, span.next[row], 'id'), details)
  }
  checkPayment(span, row, beforeRehire)
  return beforeRehire.length > 0
}

/** Checks an opening row that has a closing one, and returns its `Fate`. */
export function followStayer(span: Span, row: number): number {
  const { opening, closing, movements } = span
  const next = span.next[row]
  if (opening.failed[row] || closing.failed[next]) return Fate.stayed
  const sameEntity = entityKeyAt(opening, row) === entityKeyAt(closing, next)
  checkIdentity(span, row)
  checkSalary(span, row, sameEntity)
  if (
    movements.doubtful.size > 0 &&
    (movements.doubtful.has(opening.census.ids[row]) || movements.doubtful.has(closing.census.ids[next]))
  ) {
    return Fate.stayed
  }

  const moves = openingMoves(span, row)
  if (moves.length > 0 && checkExits(span, row, moves, sameEntity)) return Fate.rehired
  const serviceDate = serviceDateOf(closing.census, next)
  const changed = serviceDate !== serviceDateOf(opening.census, row)
  if (sameEntity) {
    if (changed) reportService(span, row, 'service_date_changed')
    return Fate.stayed
  }
  if (isPortable(span, row, moves)) {
    if (changed) reportService(span, row, 'seniority_reset_on_transfer')
    return Fate.transferred
  }
  if (!inPeriod(span, serviceDate)) reportService(span, row, 'seniority_kept_on_transfer')
  return Fate.transferredAfresh
}
