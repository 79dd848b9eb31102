/**
 * Threads that help a pool's thread with the slices of a large census. Nothing ever waits for one: what it has not answered in time
 * is done here, so one that is slow to start, or dies, costs only time. They end with the thread that started them.
 */
import { MessageChannel, receiveMessageOnPort, Worker, workerData, type MessagePort } from 'node:worker_threads'
import { sliceWorks, type Spread } from '../../engine/index.ts'

/** `work` is a rank in `sliceWorks`. */
export interface Errand {
  work: number
  input: unknown
}

interface Turn<I = unknown, O = unknown> {
  input: I
  output?: O
}

/** What a pool tells its threads. `spare[0]` is how many cores each busy thread may take beside its own, and is kept up to date. */
export interface PoolData {
  spare: Int32Array
}

/** A helper repays its start from about this many rows. */
const ROWS_A_HELPER = 200_000
/** More would wait for this thread to cut their slices. */
const MOST_HELPERS = 3
/** How many slices a helper is given ahead, so that it has the next while this thread is busy. */
const IN_HAND = 3
/** How many slices may wait for an earlier one, which bounds their memory. */
const MOST_PENDING = 16

export class Helper {
  /** In the order in which they will be answered. */
  private readonly turns: Turn[] = []
  private readonly port: MessagePort

  constructor(script = new URL(/* @vite-ignore */ './helper.js', import.meta.url)) {
    const { port1, port2 } = new MessageChannel()
    this.port = port1
    // Whatever made it fail is met again on this thread, and reported from here.
    new Worker(script, { workerData: port2, transferList: [port2] }).on('error', () => {}).unref()
  }

  get isFree(): boolean {
    return this.turns.length < IN_HAND
  }

  give(turn: Turn, work: number): void {
    this.turns.push(turn)
    this.port.postMessage({ work, input: turn.input } satisfies Errand)
  }

  collect(): void {
    for (let answer; (answer = receiveMessageOnPort(this.port));) this.turns.shift()!.output ??= answer.message
  }
}

export function spreadOver(helpers: Helper[]): Spread {
  return <I, O>(count: number, inputAt: (rank: number) => I, work: (input: I) => O, take: (output: O, rank: number) => void) => {
    const pending: Turn<I, O>[] = []
    for (let given = 0, taken = 0; taken < count;) {
      for (const helper of helpers) helper.collect()
      if (pending[0]?.output !== undefined) take(pending.shift()!.output!, taken++)
      else if (given < count && pending.length < MOST_PENDING) {
        const turn: Turn<I, O> = { input: inputAt(given++) }
        const helper = helpers.find(({ isFree }) => isFree)
        pending.push(turn)
        if (helper) helper.give(turn, (sliceWorks as unknown[]).indexOf(work))
        else turn.output = work(turn.input)
      } else {
        // The one that a helper would come to last.
        const turn = pending.findLast(({ output }) => output === undefined)!
        turn.output = work(turn.input)
      }
    }
  }
}

const started: Helper[] = []

/** Starts the helpers that so many rows repay, on the cores that the pool leaves idle. Outside a pool there are none. */
export function helpWith(rows: number): Spread | undefined {
  const spare = (workerData as Partial<PoolData> | null)?.spare?.[0] ?? 0
  const count = Math.min(spare, MOST_HELPERS, Math.floor(rows / ROWS_A_HELPER))
  while (started.length < count) started.push(new Helper())
  return count > 0 ? spreadOver(started.slice(0, count)) : undefined
}
