/** The entry point of a thread that helps a pool's thread with the slices of a large census. */
import { workerData, type MessagePort } from 'node:worker_threads'
import { sliceWorks } from './engine/valuation/works.ts'
import type { Errand } from './runner/threads/helpers.ts'

const port: MessagePort = workerData
port.on('message', ({ work, input }: Errand) => {
  const worked = sliceWorks[work](input as never)
  port.postMessage(
    worked,
    worked.columns.map(({ buffer }) => buffer as ArrayBuffer),
  )
})
