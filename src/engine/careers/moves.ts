/** The rows of a movements file, checked and read as records. */
import type { Anomaly } from '../../model/results/anomaly.ts'
import { answers, movementKinds, type Field, type Movements } from '../../model/datasets/dataset.ts'
import { isoDay, NO_DAY, type Day } from '../../model/day.ts'
import { byCodeUnit } from '../../model/text.ts'
import { adjustmentsOf, invalidValues, missingValue, placeOf, raise, type Details, type Place } from '../anomalies.ts'

export interface Move {
  id: string
  date: Day
  /** `exit` is one of no stated cause, known only from a census's exit date. */
  kind: (typeof movementKinds)[number] | 'exit'
  /** `NaN` where not given. */
  paid: number
  chargesPaid: number
  /** `''` where not given. */
  entity: string
  newId: string
  portable: boolean | undefined
  place: Place
}

export interface CheckedMoves {
  /** False where the scenario has no movements file. */
  given: boolean
  /** The sound ones, in an order that owes nothing to the order of rows. */
  moves: Move[]
  /** Ids with a movement that failed a check: nothing more is concluded from their movements. */
  doubtful: Set<string>
  anomalies: Anomaly[]
}

export const isEntry = ({ kind }: Move): boolean => kind === 'hire' || kind === 'acquisition'

/** An award is paid to someone who stays. */
export const isExit = (move: Move): boolean => !isEntry(move) && move.kind !== 'transfer' && move.kind !== 'award'

export const moveDetails = ({ kind, date }: Move): Details => ({ kind, date: isoDay(date) })

export const inOrder = (a: Move, b: Move): number => a.date - b.date || byCodeUnit(a.id, b.id) || byCodeUnit(a.kind, b.kind)

/** A refund may be negative. A column whose total is negative bears a ledger's signs, and would turn payments into receipts. */
function reversedColumns({ paid, chargesPaid }: Movements): [Field, Float64Array][] {
  const columns: [Field, Float64Array][] = [
    ['paid', paid],
    ['charges_paid', chargesPaid],
  ]
  return columns.filter(([, amounts]) => amounts.reduce((total, amount) => total + (amount || 0), 0) < 0)
}

export function checkMoves(movements: Movements | undefined, needsAmounts: boolean): CheckedMoves {
  const checked: CheckedMoves = { given: movements !== undefined, moves: [], doubtful: new Set(), anomalies: [] }
  if (!movements) return checked
  const invalid = invalidValues(movements)
  const reversed = needsAmounts ? reversedColumns(movements) : []
  for (let row = 0; row < movements.size; row++) {
    const [id, date, code] = [movements.ids[row], movements.date[row], movements.movement[row]]
    const newId = movements.newId.labels[movements.newId.codes[row]]
    const empty: Field[] = []
    if (id === '') empty.push('id')
    if (date === NO_DAY) empty.push('date')
    if (code === 0) empty.push('kind')
    const faults = [...(invalid.get(row) ?? []), ...empty.map((field) => missingValue(movements, row, field))]
    for (const [field, amounts] of reversed) {
      if (amounts[row] < 0)
        faults.push(raise('invalid_value', placeOf(movements, row, field), { field, value: String(amounts[row]) }))
    }
    if (faults.length > 0) {
      checked.anomalies.push(...faults)
      checked.doubtful.add(id).add(newId)
      continue
    }
    const answer = answers[movements.portable[row] - 1]
    checked.moves.push({
      id,
      date,
      kind: movementKinds[code - 1],
      paid: movements.paid[row],
      chargesPaid: movements.chargesPaid[row],
      entity: movements.entity.labels[movements.entity.codes[row]],
      newId: newId === id ? '' : newId,
      portable: answer && answer === 'true',
      place: placeOf(movements, row, 'id'),
    })
  }
  return { ...checked, moves: checked.moves.toSorted(inOrder), anomalies: checked.anomalies.concat(adjustmentsOf(movements)) }
}
