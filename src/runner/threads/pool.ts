/** Worker threads, each stopped outright when its job passes its time-out or is cancelled. */
import { availableParallelism } from 'node:os'
import { Worker } from 'node:worker_threads'
import { cancelled, timedOut } from '../../messages/campaign.ts'
import { failuresOf } from '../../messages/failures.ts'
import type { Attempt, Failure } from '../../model/failure.ts'
import type { PoolData } from './helpers.ts'
import type { Job } from './job.ts'
import type { Headway } from './progress.ts'

/** How many scenarios run at once. Each thread holds its own datasets, so more would cost memory for little. */
export const LANES = Math.min(availableParallelism(), 8)

/** One more than a campaign takes, so that the app can still open a result meanwhile. */
const THREADS = LANES + 1

export interface Bounds {
  seconds?: number
  signal?: AbortSignal
  /** Hears what the task gives to `tellProgress`. */
  onProgress?: (done: number) => void
}

/** Shared with every thread, which reads it in the middle of a job. */
const spare = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT))

/** One thread, which does one job at a time. */
class Thread {
  ended = false
  private settle?: (answer: Attempt<unknown>) => void
  private onProgress: Bounds['onProgress']
  private readonly worker = new Worker(new URL(/* @vite-ignore */ './worker.js', import.meta.url), {
    workerData: { spare } satisfies PoolData,
    // Twice the usual young generation, which a million ids would otherwise be copied through many times over.
    resourceLimits: { maxOldGenerationSizeMb: 4096, maxYoungGenerationSizeMb: 96 },
  })

  /** Once it has loaded, which it says with a message of its own. */
  private readonly ready = new Promise<void>((resolve) => {
    this.worker.on('message', (message: Attempt<unknown> | Headway | 'ready') => {
      if (message === 'ready') resolve()
      else if ('done' in message) this.onProgress?.(message.done)
      else this.settle?.(message)
    })
  })

  constructor() {
    for (const event of ['error', 'messageerror']) this.worker.on(event, (error) => this.end(failuresOf(error)))
    this.worker.on('exit', (code) => this.end(failuresOf(new Error(`thread exit ${code}`))))
  }

  async run(job: Job, { seconds, onProgress }: Bounds): Promise<Attempt<unknown>> {
    this.onProgress = onProgress
    const answer = new Promise<Attempt<unknown>>((resolve) => (this.settle = resolve))
    this.worker.postMessage(job)
    if (seconds === undefined) return answer
    await Promise.race([this.ready, answer])
    let lastCall: NodeJS.Immediate | undefined
    // This thread may have been busy, so an answer that is already waiting is read first.
    const timer = setTimeout(() => (lastCall = setImmediate(() => this.end([timedOut(seconds)]))), seconds * 1000)
    return answer.finally(() => {
      clearTimeout(timer)
      clearImmediate(lastCall)
    })
  }

  end(failures: Failure[]): Promise<unknown> {
    this.ended = true
    this.settle?.({ ok: false, failures })
    return this.worker.terminate()
  }
}

export class Pool {
  /** The first thread starts at once, so that it loads while the caller reads the manifests. */
  private idle = [new Thread()]
  private readonly busy = new Set<Thread>()
  private readonly waiting: ((thread: Thread | null) => void)[] = []
  private closed = false

  /** Starts the other lanes' threads ahead of their jobs. */
  widen(): void {
    while (this.idle.length + this.busy.size < LANES) this.idle.unshift(new Thread())
  }

  /** A time-out runs from when a thread takes the job, never while the job waits for one, or for one to load. */
  async run(job: Job, bounds: Bounds): Promise<Attempt<unknown>> {
    const { signal } = bounds
    const thread =
      this.busy.size < THREADS ? this.take() : await new Promise<Thread | null>((resolve) => this.waiting.push(resolve))
    if (!thread) return { ok: false, failures: [cancelled] }
    const cancel = (): void => void thread.end([cancelled])
    signal?.addEventListener('abort', cancel)
    try {
      return signal?.aborted ? { ok: false, failures: [cancelled] } : await thread.run(job, bounds)
    } finally {
      signal?.removeEventListener('abort', cancel)
      this.busy.delete(thread)
      this.shareCores()
      this.idle.push(thread)
      this.waiting.shift()?.(this.take())
    }
  }

  /** The thread that worked last, whose datasets are the likeliest to serve again. */
  private take(): Thread | null {
    if (this.closed) return null
    this.idle = this.idle.filter((thread) => !thread.ended)
    const thread = this.idle.pop() ?? new Thread()
    this.busy.add(thread)
    this.shareCores()
    return thread
  }

  private shareCores(): void {
    Atomics.store(spare, 0, Math.floor(LANES / Math.max(1, this.busy.size)) - 1)
  }

  async close(): Promise<void> {
    this.closed = true
    for (const resolve of this.waiting.splice(0)) resolve(null)
    await Promise.all([...this.idle, ...this.busy].map((thread) => thread.end([cancelled])))
  }
}
