import { isoDay } from '../../model/day.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import type { Pairing } from './pairing.ts'

/** Everyone in any photo. A person is a row of the results, and keeps the first id that they bore. */
export class Roster {
  readonly ids: string[]
  /** For each photo, the person of each row. */
  readonly persons: Int32Array[]
  /** Those whom an id no longer finds in the latest photo, as they left or took another. */
  private readonly formerly = new Map<string, number>()

  constructor(first: CheckedPhoto) {
    this.ids = [...first.census.ids]
    this.persons = [new Int32Array(first.census.size).map((_, row) => row)]
  }

  /** Adds the closing photo of the next period. */
  extend({ opening, closing, next, previous, formerIds }: Pairing): void {
    const { ids, formerly } = this
    const before = this.persons[this.persons.length - 1]
    const after = new Int32Array(previous.length)
    const taken = new Uint8Array(ids.length)
    for (let row = 0; row < next.length; row++) {
      const person = before[row]
      taken[person] = 1
      if (next[row] >= 0) after[next[row]] = person
      if (next[row] < 0 || formerIds.has(next[row])) formerly.set(ids[person], person).set(opening.census.ids[row], person)
    }
    for (let row = 0; row < previous.length; row++) {
      if (previous[row] >= 0) continue
      const id = formerIds.get(row) ?? closing.census.ids[row]
      const known = formerly.get(id)
      // Someone back after a photo's absence resumes their row. A newcomer under an id that still names another gets the date added.
      if (known !== undefined && taken[known] === 0) {
        after[row] = known
        taken[known] = 1
      } else {
        after[row] = ids.push(known === undefined ? id : `${id} (${isoDay(closing.date)})`) - 1
        if (formerIds.has(row)) formerly.set(id, after[row])
      }
    }
    this.persons.push(after)
  }

  /** The person for an id that bears movements but no row of the first photo: an entrant, or someone in no photo. */
  outsider(id: string, pairing: Pairing): number {
    const row = pairing.closing.index.find(id)
    const entered = row >= 0 && pairing.previous[row] < 0 && !pairing.formerIds.has(row)
    return entered ? this.persons[1][row] : (this.formerly.get(id) ?? this.ids.push(id) - 1)
  }

  /** Each person's row in a photo, or -1. */
  rowsIn(photo: number): Int32Array {
    const rows = new Int32Array(this.ids.length).fill(-1)
    this.persons[photo].forEach((person, row) => (rows[person] = row))
    return rows
  }
}
