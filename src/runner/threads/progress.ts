/** How a task on a thread tells its caller that it is getting on. */
import { parentPort } from 'node:worker_threads'

export interface Headway {
  done: number
}

const PAUSE_MS = 100
let last = 0

/** May be called as often as is handy. */
export function tellProgress(done: number): void {
  if (performance.now() - last < PAUSE_MS) return
  last = performance.now()
  parentPort?.postMessage({ done } satisfies Headway)
}
