/** FNV-1a, with the high bits folded down since slots are taken from the low ones. */
function hashOf(id: string): number {
  let hash = 0x811c9dc5 | 0
  for (let at = 0; at < id.length; at++) hash = Math.imul(hash ^ id.charCodeAt(at), 0x01000193)
  return hash ^ (hash >>> 15)
}

/** Finds rows by id. An open-addressed table of integers builds several times faster than a `Map` of a million strings. */
export class IdIndex {
  /** Each row whose id stands on an earlier row, with the first of those. */
  readonly repeats: { row: number; first: number }[] = []
  private readonly ids: string[]
  private readonly hashes: Int32Array
  /** A row plus one; 0 where the slot is free. */
  private readonly slots: Int32Array

  constructor(ids: string[]) {
    this.ids = ids
    this.hashes = new Int32Array(ids.length)
    this.slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * ids.length + 2)))
    // Hashing apart from inserting lets the processor overlap the table's cache misses.
    for (let row = 0; row < ids.length; row++) this.hashes[row] = hashOf(ids[row])
    for (let row = 0; row < ids.length; row++) {
      if (ids[row] === '') continue
      const slot = this.slotOf(ids[row], this.hashes[row])
      if (this.slots[slot] === 0) this.slots[slot] = row + 1
      else this.repeats.push({ row, first: this.slots[slot] - 1 })
    }
  }

  /** The first row with that id, or -1. */
  find(id: string): number {
    return this.slots[this.slotOf(id, hashOf(id))] - 1
  }

  /** For each row of another index, the first row here with the same id, or -1. */
  findAll({ ids, hashes }: IdIndex): Int32Array {
    const rows = new Int32Array(ids.length)
    for (let row = 0; row < ids.length; row++) rows[row] = this.slots[this.slotOf(ids[row], hashes[row])] - 1
    return rows
  }

  private slotOf(id: string, hash: number): number {
    const { slots, hashes, ids } = this
    const mask = slots.length - 1
    let slot = hash & mask
    while (slots[slot] !== 0 && (hashes[slots[slot] - 1] !== hash || ids[slots[slot] - 1] !== id)) slot = (slot + 1) & mask
    return slot
  }
}
