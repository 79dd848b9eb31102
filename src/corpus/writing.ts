/** Every write to a corpus is whole and made under its lock, so a crash leaves the old file or the new, and two writers take turns. */
import { mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import lockfile from 'proper-lockfile'
import { unsigned } from '../messages/corpus.ts'
import { failuresOf } from '../messages/failures.ts'
import type { Signature, Signed } from '../model/results/diff.ts'
import { Problem } from '../model/failure.ts'
import { locate, type Folder } from './read/files.ts'
import { writeWhole } from './whole-file.ts'

const LOCK_FILE = '.etalon.lock'

// The lock's library ends the program on this signal, which comes with a write past a size limit. The write's own error says more.
process.on('SIGXFSZ', () => {})

export type Write = (path: string, content: string | Uint8Array) => Promise<void>

/** Runs `work` as the corpus's only writer. The lock of a killed writer lapses after ten seconds. */
export async function withLock<T>(folder: Folder, work: (write: Write) => Promise<T>): Promise<T> {
  const failOn =
    (path: string) =>
    (error: unknown): never => {
      throw new Problem(...failuresOf(error, path))
    }
  let lost: Error | undefined
  const options = { lockfilePath: join(folder.root, LOCK_FILE), stale: 10_000, onCompromised: (error: Error) => (lost = error) }
  // The library's own retries would also wait on a read-only or full disk.
  const acquire = (tries: number): Promise<() => Promise<void>> =>
    lockfile.lock(folder.root, options).catch(async (error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED' || tries === 0) return failOn(folder.root)(error)
      await new Promise((resolve) => setTimeout(resolve, 50))
      return acquire(tries - 1)
    })
  const release = await acquire(600)
  try {
    return await work(async (path, content) => {
      if (lost) failOn(path)({ code: 'ELOCKED' })
      const target = locate(folder, path)
      await mkdir(dirname(target), { recursive: true }).catch(failOn(path))
      await writeWhole(target, content, path)
    })
  } finally {
    if (!lost) await release()
  }
}

export function sign({ by, reason }: Signature, sha256: string): Signed {
  if (!by.trim() || !reason.trim()) throw new Problem(unsigned)
  return { sha256, by: by.trim(), at: new Date().toISOString().replace(/\.\d+Z$/, 'Z'), reason: reason.trim() }
}
