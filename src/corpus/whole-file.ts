/**
 * The one way to write a file that is kept: the whole new file, or the old one and an error.
 * It is written under another name in the same folder, flushed to the disk, then renamed. Node's own calls go on after a short write.
 */
import { chmodSync, chownSync, existsSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import type { WriteStream } from 'node:fs'
import { open } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { finished } from 'node:stream/promises'
import { failuresOf } from '../messages/failures.ts'
import { Problem } from '../model/failure.ts'
import { realPath } from './read/paths.ts'

/** A function writes to the stream, and ends it. */
export type Content = string | Uint8Array | ((stream: WriteStream) => Promise<unknown>)

/** With the suffix, a name of accented letters stays within the 255 bytes that disks allow. */
const LONGEST_STEM = 100
const RENAME_TRIES = 20

export function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0)
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH'
  }
}

const stemOf = (target: string): string => basename(target).slice(0, LONGEST_STEM)
const hex = (number: number): string => number.toString(16).padStart(8, '0')

/** The name carries the writer's process id, so that what a killed one left can be told from work in progress. */
export const partialOf = (target: string): string =>
  join(dirname(target), `${stemOf(target)}.tmp-${hex(process.pid)}${hex(Math.floor(Math.random() * 2 ** 32))}`)

/** What cannot be cleared or kept is no reason to refuse a file that is whole. */
function ifPossible(work: () => void): void {
  try {
    work()
  } catch {
    // The file itself is unharmed.
  }
}

function removeAbandoned(target: string): void {
  const prefix = `${stemOf(target)}.tmp-`
  for (const name of readdirSync(dirname(target))) {
    const owner = name.startsWith(prefix) && /^([0-9a-f]{8})[0-9a-f]{8}$/.exec(name.slice(prefix.length))?.[1]
    if (owner && hasEnded(parseInt(owner, 16))) rmSync(join(dirname(target), name))
  }
}

/** On Windows, a virus scanner or an indexer holds each new file for a moment. */
function renamePatiently(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      return renameSync(from, to)
    } catch (error) {
      const isHeld = process.platform === 'win32' && /^E(PERM|ACCES|BUSY)$/.test(String((error as NodeJS.ErrnoException).code))
      if (!isHeld || tries === RENAME_TRIES) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5 * tries)
    }
  }
}

/** A file being written. It takes the place of the one that a link leads to, with that file's rights and owner. */
class Replacement {
  readonly partial: string
  private readonly target: string

  constructor(path: string) {
    this.target = existsSync(path) ? realPath(path) : path
    this.partial = partialOf(this.target)
    ifPossible(() => removeAbandoned(this.target))
  }

  complete(): void {
    const old = statSync(this.target, { throwIfNoEntry: false })
    if (old) ifPossible(() => chmodSync(this.partial, old.mode))
    if (old) ifPossible(() => chownSync(this.partial, process.getuid?.() === 0 ? old.uid : -1, old.gid))
    renamePatiently(this.partial, this.target)
  }

  abandon(error: unknown, name: string): never {
    ifPossible(() => rmSync(this.partial))
    throw new Problem(...failuresOf(error, name))
  }
}

/** `name` is what an error calls the file. */
export async function writeWhole(path: string, content: Content, name = path): Promise<void> {
  const replacement = new Replacement(path)
  let stream: WriteStream | undefined
  let closed: Promise<void> | undefined
  try {
    stream = (await open(replacement.partial, 'wx')).createWriteStream({ flush: true })
    closed = finished(stream)
    await Promise.all([closed, typeof content === 'function' ? content(stream) : stream.end(content)])
    replacement.complete()
  } catch (error) {
    // The disk's own error says more than that of a writer whose stream was closed under it.
    const cause = stream?.errored ?? error
    stream?.destroy()
    await closed?.catch(() => {})
    replacement.abandon(cause, name)
  }
}

/** For a small file that must be on the disk before the program goes on, or quits. */
export function writeWholeSync(path: string, content: string | Uint8Array, mode?: number): void {
  const replacement = new Replacement(path)
  try {
    writeFileSync(replacement.partial, content, { flag: 'wx', flush: true, mode })
    replacement.complete()
  } catch (error) {
    replacement.abandon(error, path)
  }
}
