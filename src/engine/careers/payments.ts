import { otherRow, placeOf } from '../anomalies.ts'
import { moveDetails, type Move } from './moves.ts'
import { report, type Span } from './span.ts'

/** In a waterfall, an exit that may have been paid for must say what was paid, lest the payment pass for an experience gain. */
export function checkPayment(span: Span, row: number, exits: Move[]): void {
  const { valuing } = span
  const unpaid = valuing && exits.find(({ kind, paid }) => Number.isNaN(paid) && valuing.pays(row, kind))
  if (!unpaid) return
  const details = { ...moveDetails(unpaid), ...otherRow(span.opening.census, row) }
  report(span, 'payment_missing', span.openingId(row), { ...unpaid.place, column: null }, details)
}

/** The same for an exit that is acknowledged, and so has neither a movement nor a cause. */
export function requirePayment(span: Span, row: number): void {
  if (!span.valuing?.pays(row, 'exit')) return
  const { census } = span.opening
  report(span, 'payment_missing', span.openingId(row), placeOf(census, row, 'id'), { kind: 'exit', ...otherRow(census, row) })
}
