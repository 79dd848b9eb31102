/** What was paid in the period, with the employer's charges and in the currency of the results. */
import type { OtherPayments } from '../../model/pipelines.ts'
import { remembered } from '../../model/remembered.ts'
import { UNALLOCATED } from '../../model/results/result.ts'
import type { Assumptions } from '../../model/terms/terms.ts'
import { fold } from '../../model/text.ts'
import type { Careers } from '../careers/careers.ts'
import type { Move } from '../careers/moves.ts'
import { entityKeyAt } from '../careers/span.ts'
import type { Dated } from '../terms/reach.ts'
import { marginalRate } from '../valuation/salary.ts'
import { StepTable } from '../valuation/tables.ts'
import { isPlanPayment } from './plan-payments.ts'
import { openingBooks } from './steps.ts'

/** A payment to someone who is not in the opening photo. */
interface StrayPayment {
  person: number
  entity: string
  amount: number
}

export interface Payments {
  /** By opening row. */
  paid: Float64Array
  outsidePlan: Float64Array
  strays: StrayPayment[]
  /** Those paid who are in neither photo, with their movements. */
  outsiders: Map<number, Move[]>
}

/** Charges by salary take the rate of the opening salary or, where there is none, that of the first slice. */
function chargesOn(charges: Assumptions['charges'] = 0, monthlySalary?: number): number {
  if (typeof charges === 'number') return charges
  const slices = new StepTable(charges.by_salary)
  return monthlySalary === undefined ? slices.values[0] : marginalRate(slices, 12 * monthlySalary, 1)
}

function cost({ paid, chargesPaid }: Move, charges: number): number {
  const amount = Number.isNaN(paid) ? 0 : paid
  return Number.isNaN(chargesPaid) ? amount * (1 + charges) : amount + chargesPaid
}

/** Adds the outsiders to the roster, and the entities that only a movement names to the entities' names. */
export function paymentsOf(opening: Dated, closing: Dated, careers: Careers, others: OtherPayments | undefined): Payments {
  const { roster, entityNames, periods } = careers
  const [period] = periods
  const inPhotos = roster.ids.length
  const bookOf = openingBooks(opening, closing)
  const payments: Payments = {
    paid: new Float64Array(period.next.length),
    outsidePlan: new Float64Array(period.next.length),
    strays: [],
    outsiders: new Map(),
  }
  for (const [id, moves] of period.moves) {
    const row = opening.photo.index.find(id)
    if (row >= 0) {
      const { assumptions, rules } = opening.book.profileAt(opening.photo, row)!
      const charges = chargesOn(assumptions.charges, opening.photo.census.monthlySalary[row])
      const rate = opening.book.exchangeRate(entityKeyAt(opening.photo, row))
      for (const move of moves) {
        const column = others === 'excluded' && !isPlanPayment(rules, move) ? payments.outsidePlan : payments.paid
        column[row] += cost(move, charges) * rate
      }
      continue
    }
    const paying = moves.filter((move) => cost(move, 0) !== 0)
    if (paying.length === 0) continue
    const person = roster.outsider(id, period)
    if (person >= inPhotos) payments.outsiders.set(person, moves)
    for (const move of paying) {
      const name = move.entity || UNALLOCATED
      const key = fold(name)
      const book = bookOf(key)
      const entity = remembered(entityNames, key, () => name)
      payments.strays.push({
        person,
        entity,
        amount: cost(move, chargesOn(book.of(key).basis?.charges)) * book.exchangeRate(key),
      })
    }
  }
  return payments
}
