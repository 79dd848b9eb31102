/** Worker threads, each stopped outright when its job passes its time-out or is cancelled. */
import { availableParallelism } from 'node:os'
import { Piscina } from 'piscina'
import { cancelled, timedOut } from '../messages/campaign.ts'
import { failuresOf } from '../messages/failures.ts'
import type { Attempt } from '../model/failure.ts'
import type { Job } from './worker.ts'

/** How many scenarios run at once. Each thread holds its own datasets, so more would cost memory for little. */
export const LANES = Math.min(availableParallelism(), 8)

/** One more than a campaign takes, so that the app can still open a result meanwhile. */
const THREADS = LANES + 1

export interface Bounds {
  seconds?: number
  signal?: AbortSignal
}

export class Pool {
  private readonly threads = new Piscina<Job, Attempt<unknown>>({
    filename: new URL(/* @vite-ignore */ './worker.js', import.meta.url).href,
    minThreads: 1,
    maxThreads: THREADS,
    idleTimeout: 60_000,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: 4096 },
  })
  private busy = 0
  private readonly waiting: (() => void)[] = []

  constructor() {
    // A thread that dies also rejects its job, which is where that is reported.
    this.threads.on('error', () => {})
  }

  /** Jobs queue here rather than in the library, so that time spent waiting never counts against a time-out. */
  async run(job: Job, { seconds, signal }: Bounds): Promise<Attempt<unknown>> {
    if (this.busy < THREADS) this.busy++
    else await new Promise<void>((resolve) => this.waiting.push(resolve))
    const stop = new AbortController()
    const abort = (): void => stop.abort()
    const timer = seconds === undefined ? undefined : setTimeout(abort, seconds * 1000)
    if (signal?.aborted) abort()
    signal?.addEventListener('abort', abort)
    try {
      return await this.threads.run(job, { signal: stop.signal })
    } catch (error) {
      return {
        ok: false,
        failures: signal?.aborted ? [cancelled] : stop.signal.aborted ? [timedOut(seconds!)] : failuresOf(error),
      }
    } finally {
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
      const next = this.waiting.shift()
      if (next) next()
      else this.busy--
    }
  }

  close(): Promise<void> {
    return this.threads.destroy()
  }
}
