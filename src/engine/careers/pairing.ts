/** Who is who across two photos: rows are paired by id, following each `new_id`. */
import type { CheckedPhoto } from '../census/photo.ts'
import { append } from '../collections.ts'
import { inOrder, isExit, type Move } from './moves.ts'

export interface Pairing {
  opening: CheckedPhoto
  closing: CheckedPhoto
  /** The closing row of each opening row, and the reverse; -1 where there is none. */
  next: Int32Array
  previous: Int32Array
  /** The period's movements in date order, under the first id that their employee bore in it. */
  moves: Map<string, Move[]>
  /** The same movements by opening row, with a gap for a row that has none. */
  movesByRow: Move[][]
  /** That first id, for the closing rows that bear another. */
  formerIds: Map<number, string>
}

export function inPeriod({ opening, closing }: Pick<Pairing, 'opening' | 'closing'>, date: number): boolean {
  return date > opening.date && date <= closing.date
}

/**
 * Gives the first id of whoever a movement is about. An id that someone held in the opening photo
 * passes to its new bearer only after the day of the change, since ids may be reused or swapped.
 */
function firstIds(opening: CheckedPhoto, moves: Move[]): (move: Move) => string {
  const changesTo = new Map<string, Move[]>()
  for (const move of moves) if (move.newId) append(changesTo, move.newId, move)
  return (move) => {
    if (!changesTo.has(move.id)) return move.id
    const followed = new Set([move])
    for (let current = move; ;) {
      const { id, date } = current
      const changes = changesTo.get(id)?.filter((change) => !followed.has(change)) ?? []
      const earlier = changes.findLast((change) => change.date < date) ?? (opening.index.find(id) < 0 ? changes[0] : undefined)
      if (!earlier) return id
      followed.add(earlier)
      current = earlier
    }
  }
}

/** An exit date in the closing census counts as an exit of no stated cause, where no movement says more. */
function addListedExits(pairing: Pairing, firstId: (move: Move) => string): void {
  const { opening, closing, next, moves } = pairing
  const listed = closing.leavers
    .filter(({ id, exitDate }) => id !== '' && inPeriod(pairing, exitDate))
    .map(({ id, exitDate: date, place }): Move => {
      return { id, date, kind: 'exit', paid: NaN, chargesPaid: NaN, entity: '', newId: '', portable: undefined, place }
    })
  const exitsById = new Map<string, Move[]>()
  for (const exit of listed) append(exitsById, firstId(exit), exit)
  for (const [id, exits] of exitsById) {
    const row = opening.index.find(id)
    const own = moves.get(id) ?? []
    const goesOn = row >= 0 && next[row] >= 0
    if (!own.some((move) => isExit(move) || (goesOn && move.kind === 'transfer')))
      moves.set(id, own.concat(exits).toSorted(inOrder))
  }
}

export function pairRows(opening: CheckedPhoto, closing: CheckedPhoto, allMoves: Move[]): Pairing {
  const next = new Int32Array(opening.census.size).fill(-1)
  const previous = new Int32Array(closing.census.size).fill(-1)
  const pairing: Pairing = {
    opening,
    closing,
    next,
    previous,
    moves: new Map(),
    movesByRow: new Array(next.length),
    formerIds: new Map(),
  }
  const { moves, formerIds } = pairing
  const current = allMoves.filter((move) => inPeriod(pairing, move.date))
  const firstId = firstIds(opening, current)
  for (const move of current) append(moves, firstId(move), move)

  const isFree = (row: number): boolean => row >= 0 && previous[row] < 0 && !formerIds.has(row)
  const renamed = new Uint8Array(next.length)
  for (const [id, own] of moves) {
    if (!own.some((move) => move.newId)) continue
    const closingRows = own.map((move) => closing.index.find(move.newId))
    const [before, after] = [opening.index.find(id), closingRows.findLast(isFree) ?? -1]
    if (before >= 0) renamed[before] = 1
    if (after < 0) continue
    formerIds.set(after, id)
    if (before >= 0) [next[before], previous[after]] = [after, before]
  }
  const { birthDate } = opening.census
  const namesakes = closing.index.findAll(opening.index)
  for (let before = 0; before < next.length; before++) {
    const after = next[before] < 0 ? namesakes[before] : -1
    // An id that its bearer gave up may have gone to someone else.
    if (!isFree(after) || (renamed[before] && birthDate[before] !== closing.census.birthDate[after])) continue
    next[before] = after
    previous[after] = before
  }
  addListedExits(pairing, firstId)
  for (const [id, own] of moves) {
    const row = opening.index.find(id)
    if (row >= 0) pairing.movesByRow[row] = own
  }
  return pairing
}

const NONE: Move[] = []

export const openingMoves = ({ movesByRow }: Pairing, row: number): Move[] => movesByRow[row] ?? NONE

/** An entrant who took over the id of someone in the opening photo does not take over their movements. */
export function entrantMoves({ moves, formerIds, opening, closing }: Pairing, row: number): Move[] {
  const id = formerIds.get(row) ?? closing.census.ids[row]
  return (opening.index.find(id) < 0 && moves.get(id)) || NONE
}
