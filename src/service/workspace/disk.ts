/** What changed in a corpus's folder. The watcher only says when to look: it misses changes on a share, and a look misses none. */
import type { FSWatcher } from 'chokidar'
import { randomUUID } from 'node:crypto'
import { readdirSync, rmSync, statSync, writeFileSync, type Dirent } from 'node:fs'
import { join, posix, relative } from 'node:path'
import { listFiles, type Folder } from '../../corpus/read/files.ts'
import { placeIn } from '../../corpus/read/paths.ts'

const SETTLE_MS = 80

/** Each file with a stamp that changes whenever it does. */
export type Snapshot = Map<string, string>

function stamp(path: string): string {
  try {
    const { size, mtimeMs, ctimeMs } = statSync(path)
    return `${size} ${mtimeMs} ${ctimeMs}`
  } catch {
    return 'unreadable'
  }
}

/** Passes over a folder that may not be opened, such as those that systems keep at the root of a USB key. */
function readableFiles(folder: Folder, directory: string): string[] {
  try {
    return listFiles(folder, directory)
  } catch {
    return childrenOf(placeIn(folder.root, directory)).flatMap((child) => {
      const path = posix.join(directory, child.name)
      return child.isDirectory() ? readableFiles(folder, path) : [path]
    })
  }
}

function childrenOf(path: string): Dirent[] {
  try {
    return readdirSync(path, { withFileTypes: true }).filter(({ name }) => !name.startsWith('.'))
  } catch {
    return []
  }
}

export function snapshotOf(folder: Folder): Snapshot {
  return new Map(readableFiles(folder, '').map((file) => [file, stamp(placeIn(folder.root, file))]))
}

export function changedFiles(before: Snapshot, after: Snapshot): string[] {
  return [...new Set([...before.keys(), ...after.keys()])].filter((file) => before.get(file) !== after.get(file))
}

/** Calls `look` once changes have settled. Returns the function that stops watching. */
export function watchFolder({ root }: Folder, look: () => void): () => void {
  let timer: NodeJS.Timeout | undefined
  let isStopped = false
  const soon = (): void => {
    clearTimeout(timer)
    if (!isStopped) timer = setTimeout(look, SETTLE_MS)
  }
  const watcher = import('chokidar').then(({ watch }): FSWatcher => {
    const ignored = (path: string): boolean => /(^|[\\/])\.(git|etalon)\b/.test(relative(root, path))
    return watch(root, { ignored, ignoreInitial: true, followSymlinks: false })
      .on('all', soon)
      .on('ready', soon)
      .on('error', soon)
  })
  return () => {
    isStopped = true
    clearTimeout(timer)
    void watcher.then((started) => started.close())
  }
}

/** Tried for real, as Windows' access lists show in no other way. A folder that allows nobody to write is respected even as root. */
export function isWritable({ root }: Folder): boolean {
  const probe = join(root, `.etalon-${randomUUID()}`)
  try {
    if (process.platform !== 'win32' && (statSync(root).mode & 0o222) === 0) return false
    writeFileSync(probe, '')
    rmSync(probe)
    return true
  } catch (error) {
    return !['EACCES', 'EPERM', 'EROFS'].includes((error as NodeJS.ErrnoException).code ?? '')
  }
}
