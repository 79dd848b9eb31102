/** The lines of IAS 19 §141, worked out employee by employee: never as what is left of a total. */
import { byCodeUnit } from '../../model/text.ts'
import { isExit, type Move } from '../careers/moves.ts'
import { entrantMoves, openingMoves } from '../careers/pairing.ts'
import { Fate } from '../careers/stayers.ts'
import { ONE_YEAR, valueFully, type Valued } from '../valuation/valuation.ts'
import { years } from '../years.ts'
import type { CheckedWaterfall } from './checks.ts'
import { blankLedger, type Ledger, type Lines } from './ledger.ts'
import type { Payments } from './payments.ts'
import { keepsService, type Steps } from './steps.ts'

/** The opening rows on their terms as stated, and on the restated ones. */
export interface Opened {
  booked: Valued
  restated: Valued
}

type Book = (line: keyof Lines, person: number, entity: number, amount: number) => void

/** The exits that are no experience: a restructuring (§102-105), and a business that is sold (§141(h)). */
const eventLines: Partial<Record<Move['kind'], keyof Lines>> = { curtailment: 'curtailments', disposal: 'disposals' }

/** f, the part of the period that had gone by at a movement's date. */
const partGone = ({ opening, period }: CheckedWaterfall, { date }: Move): number => years(opening.photo.date, date) / period

function bookOpeningRows(
  checked: CheckedWaterfall,
  opened: Opened,
  actual: Float64Array,
  payments: Payments,
  book: Book,
  entities: Int32Array[],
): void {
  const [followed] = checked.careers.periods
  const { next, fates } = followed
  const booked = opened.booked.columns.dbo
  const { dbo, service_cost: serviceCosts, interest_cost: interestCosts } = opened.restated.columns
  checked.careers.roster.persons[0].forEach((person, row) => {
    const entity = entities[0][row]
    const exit = keepsService(fates[row]) ? undefined : openingMoves(followed, row).find(isExit)
    const eventLine = exit && eventLines[exit.kind]
    // Costs stop at the date of such an event.
    const part = eventLine ? partGone(checked, exit) : 1
    const [serviceCost, interestCost] = [serviceCosts[row] * part, interestCosts[row] * part]
    const expected = dbo[row] + serviceCost + interestCost - payments.paid[row]
    book('opening', person, entity, booked[row])
    book('method_change', person, entity, dbo[row] - booked[row])
    book('service_cost', person, entity, serviceCost)
    book('interest_cost', person, entity, interestCost)
    book('benefits_paid', person, entity, -payments.paid[row])
    book('paid_outside_plan', person, entity, payments.outsidePlan[row])
    if (!keepsService(fates[row])) return book(eventLine ?? 'experience_leavers', person, entity, -expected)
    book('experience_stayers', person, entity, actual[next[row]] - expected)
    if (fates[row] !== Fate.transferred) return
    book('transfers_out', person, entity, -actual[next[row]])
    book('transfers_in', person, entities[1][next[row]], actual[next[row]])
  })
}

/** For each closing row that came with an acquisition, the cost of its service since then. The rest of `A` was acquired. */
function costsSinceAcquisition(checked: CheckedWaterfall): Map<number, number> {
  const [followed] = checked.careers.periods
  const { entrants, fates, next } = followed
  const acquired = new Map<number, Move>()
  function note(row: number, moves: Move[]): void {
    const acquisition = moves.findLast(({ kind }) => kind === 'acquisition')
    if (acquisition) acquired.set(row, acquisition)
  }
  for (const row of entrants) note(row, entrantMoves(followed, row))
  followed.movesByRow.forEach((moves, row) => next[row] >= 0 && !keepsService(fates[row]) && note(next[row], moves))
  if (acquired.size === 0) return new Map()

  const groups = checked.steps.map(({ terms, rows }) => ({ terms: terms.actual, rows: rows.filter((row) => acquired.has(row)) }))
  const { dbo, service_cost: serviceCost, interest_cost: interestCost } = valueFully(checked.closing, groups, ONE_YEAR).columns
  const costOf = (row: number, move: Move): number =>
    (1 - partGone(checked, move)) * checked.period * (serviceCost[row] + interestCost[row])
  return new Map([...acquired].map(([row, move]) => [row, Math.min(dbo[row], costOf(row, move))]))
}

function bookClosingRows(
  checked: CheckedWaterfall,
  { actual, demographic, financial, plan }: Steps<Float64Array>,
  book: Book,
  entities: Int32Array,
): void {
  const [{ previous, fates }] = checked.careers.periods
  const sinceAcquisition = costsSinceAcquisition(checked)
  checked.careers.roster.persons[1].forEach((person, row) => {
    const entity = entities[row]
    if (previous[row] < 0 || !keepsService(fates[previous[row]])) {
      const cost = sinceAcquisition.get(row) ?? actual[row]
      book('new_entrants', person, entity, cost)
      book('acquisitions', person, entity, actual[row] - cost)
    }
    book('demographic', person, entity, demographic[row] - actual[row])
    book('financial', person, entity, financial[row] - demographic[row])
    book('past_service_cost', person, entity, plan[row] - financial[row])
  })
}

export function bookLines(checked: CheckedWaterfall, opened: Opened, steps: Steps<Float64Array>, payments: Payments): Ledger {
  const { photos, roster, entityNames } = checked.careers
  const ledger = blankLedger(roster.ids.length, [...entityNames.values()].toSorted(byCodeUnit))
  const ranks = new Map(ledger.names.map((name, rank) => [name, rank]))
  const rankOf = (name: string | undefined): number => ranks.get(name ?? '') ?? -1
  const entities = photos.map(({ census, entityKeys }) => {
    const byCode = entityKeys.map((key) => rankOf(entityNames.get(key)))
    return census.entity.codes.map((code) => byCode[code])
  })
  const book: Book = (line, person, entity, amount) => {
    if (amount === 0) return
    ledger.people[line][person] += amount
    ledger.entities[line][entity] += amount
  }

  bookOpeningRows(checked, opened, steps.actual, payments, book, entities)
  bookClosingRows(checked, steps, book, entities[1])
  // Nothing was provided for these people, so what they are paid is wholly an experience loss.
  for (const { person, entity, amount } of payments.strays) {
    book('benefits_paid', person, rankOf(entity), -amount)
    book('experience_leavers', person, rankOf(entity), amount)
  }
  return ledger
}
