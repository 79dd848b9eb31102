/** Works through scenarios on as many lanes as the work repays. A lane keeps one thread busy. */
import { setImmediate as breathe } from 'node:timers/promises'
import type { Entry, Listing } from '../../model/corpus/scenario.ts'
import { Backlog } from './backlog.ts'
import { LANES } from './pool.ts'

/** A thread takes about this long to start and warm up, so another joins only once the work has outlasted it. */
const THREAD_COST_MS = 250
/** With this many scenarios there is no doubt that every thread will be repaid. */
export const PLENTY = 200
/** How many of those a lane is handed at a time. */
const GROUP = 16
/** How long a listing goes on before the lanes are served. */
const SLICE_MS = 8

/** Hands entries over as they are read, then those of the final list that are new. */
async function feed<T extends Entry>(listing: Listing<T>, backlog: Backlog<T>, onSlice: () => void): Promise<T[]> {
  const fed = new Set<T>()
  for (let until = performance.now() + SLICE_MS; ;) {
    const { done, value: entries } = listing.next()
    if (done) {
      backlog.close(entries.filter((entry) => !fed.has(entry)))
      onSlice()
      return entries
    }
    for (const entry of entries) fed.add(entry)
    backlog.add(entries)
    if (performance.now() < until) continue
    onSlice()
    await breathe()
    until = performance.now() + SLICE_MS
  }
}

/** `work` gives the results of its group's first entries, or of them all. They come back in the order of the final list. */
export async function inLanes<T extends Entry, R>(
  source: T[] | Listing<T>,
  work: (group: T[], count: number) => Promise<R[]>,
): Promise<{ entries: T[]; results: R[] }> {
  const backlog = new Backlog<T>()
  const results = new Map<T, R>()
  const lanes: Promise<void>[] = []
  let plenty = false
  const runLane = async (lane: number): Promise<void> => {
    for (;;) {
      const group = await backlog.take(lane, plenty ? GROUP : 1)
      if (group.length === 0) return
      for (const [rank, result] of (await work(group, backlog.count)).entries()) results.set(group[rank], result)
    }
  }
  const widen = (width: number): void => {
    while (lanes.length < width) {
      const lane = runLane(lanes.length)
      // A lane's failure is thrown once the listing has ended.
      lane.catch(() => {})
      lanes.push(lane)
    }
  }
  const start = (): void => {
    plenty = backlog.count >= PLENTY
    widen(plenty ? LANES : 1)
  }
  const timer = setTimeout(widen, THREAD_COST_MS, LANES)
  try {
    const entries = await feed(Array.isArray(source) ? { next: () => ({ done: true, value: source }) } : source, backlog, start)
    await lanes[0]
    clearTimeout(timer)
    await Promise.all(lanes)
    return { entries, results: entries.flatMap((entry) => results.get(entry) ?? []) }
  } finally {
    clearTimeout(timer)
  }
}
