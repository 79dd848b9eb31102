/** The scenarios that wait for a thread, sorted so that each census is read by as few threads as may be. */
import { photosOf } from '../../model/pipelines.ts'
import { remembered } from '../../model/remembered.ts'
import { isBroken, type Entry } from '../../model/corpus/scenario.ts'

/** The same for scenarios that read the same payroll file first. Empty where the manifest names none. */
function censusKey(entry: Entry): string {
  if (isBroken(entry) || entry.type === 'kill') return ''
  const [{ census }] = photosOf(entry.calculation)
  if (typeof census === 'string') return census
  return Array.isArray(census) ? '' : Object.values(census.files)[0]
}

/** The scenarios that wait for one census. */
interface CensusQueue<T> {
  entries: T[]
  /** Where it stands while it has entries: with the lane that took from it last, or among those that nobody has. */
  claim: Set<CensusQueue<T>>
}

export class Backlog<T extends Entry> {
  /** How many were ever added. */
  count = 0
  private readonly queues = new Map<string, CensusQueue<T>>()
  private readonly unclaimed = new Set<CensusQueue<T>>()
  private readonly claims = new Map<number, Set<CensusQueue<T>>>()
  private readonly waiting: (() => void)[] = []
  private closed = false

  add(entries: T[]): void {
    for (const entry of entries) {
      const queue = remembered(this.queues, censusKey(entry), (): CensusQueue<T> => ({ entries: [], claim: this.unclaimed }))
      queue.entries.push(entry)
      queue.claim.add(queue)
    }
    this.count += entries.length
    for (const wake of this.waiting.splice(0)) wake()
  }

  /** Adds the last entries. */
  close(entries: T[]): void {
    this.closed = true
    this.add(entries)
  }

  /**
   * Entries of one census: one that the lane has had before, or else one that nobody has, or else the one that another lane would
   * come to last. It waits for more to be added, and is empty once there will be none.
   */
  async take(lane: number, most: number): Promise<T[]> {
    const own = remembered(this.claims, lane, () => new Set<CensusQueue<T>>())
    for (;;) {
      const [next] = own.size > 0 ? own : this.unclaimed
      const queue = next ?? [...this.claims.values()].flatMap((claim) => [...claim]).at(-1)
      if (queue) {
        const taken = queue.entries.splice(0, most)
        if (queue.claim !== own || queue.entries.length === 0) queue.claim.delete(queue)
        queue.claim = own
        if (queue.entries.length > 0) own.add(queue)
        return taken
      }
      if (this.closed) return []
      await new Promise<void>((wake) => this.waiting.push(wake))
    }
  }
}
