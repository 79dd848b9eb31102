import type { Watch } from '../model/evidence.ts'
import { stepNames } from '../messages/reports/evidence.ts'
import type { Terminal } from './terminal.ts'

/** Shows progress, and turns Ctrl+C into a cancellation, so that partial files and private folders are removed on the way out. */
export async function watched<T>(terminal: Terminal, work: (watch: Required<Watch>) => Promise<T>): Promise<T> {
  const stop = new AbortController()
  // Past a quota on file size, the write itself fails, and says why.
  const abort = (name: NodeJS.Signals): void => (name === 'SIGXFSZ' ? undefined : stop.abort())
  // The libraries that lock and write files would end the process at once, so their handlers stand aside meanwhile.
  const displaced = (['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGXFSZ'] as const).map((name) => [name, process.listeners(name)] as const)
  for (const [name] of displaced) process.removeAllListeners(name).on(name, abort)
  try {
    return await work({
      signal: stop.signal,
      onProgress: (step, done, total) =>
        terminal.progress(stepNames[step][terminal.language] + (total > 0 ? ` ${Math.floor((100 * done) / total)}%` : '')),
    })
  } finally {
    for (const [name, handlers] of displaced) {
      process.off(name, abort)
      for (const handler of handlers) process.on(name, handler)
    }
    terminal.progress('')
  }
}
