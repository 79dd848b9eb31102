/** Reads a corpus's files, and nothing outside it. */
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, sep, win32 } from 'node:path'
import { fileTooLarge, notAFile, pathOutside } from '../../messages/corpus.ts'
import { failuresOf } from '../../messages/failures.ts'
import { Problem } from '../../model/failure.ts'
import { byCodeUnit } from '../../model/text.ts'
import { entryNamed, knownName, placeIn, realPath } from './paths.ts'

/** A folder given by its real path, links resolved. */
export interface Folder {
  root: string
  /** For a faithful copy, in which two names that differ by their case are two files. */
  exactNames?: boolean
}

/** A path as it is stored: with `/`, whatever was typed. */
export const storedPath = (path: string): string => path.replaceAll('\\', '/').replace(/^(\.\/)+/, '')

function destinationOf(path: string): string {
  return existsSync(path) || dirname(path) === path
    ? realPath(path)
    : join(destinationOf(dirname(path)), relative(dirname(path), path))
}

/** Where a file of the corpus is, or would be written. */
export function locate({ root, exactNames }: Folder, path: string): string {
  const leaves = (target: string): boolean => {
    const way = relative(root, target)
    return way === '..' || way.startsWith(`..${sep}`) || isAbsolute(way)
  }
  const written = placeIn(root, path)
  // These tests touch no disk, so a path to a network share is never followed.
  if (win32.isAbsolute(path) || path.includes('\0') || leaves(written)) throw new Problem(pathOutside(path))
  const target =
    exactNames || existsSync(written)
      ? written
      : relative(root, written)
          .split(sep)
          .reduce((folder, name) => join(folder, entryNamed(folder, name)), root)
  if (leaves(destinationOf(target))) throw new Problem(pathOutside(path))
  return target
}

/** Runs a file operation, and words the system's error with the corpus's own path. */
export function onFile<T>(path: string, operation: () => T): T {
  try {
    return operation()
  } catch (error) {
    throw new Problem(...failuresOf(error, path))
  }
}

/** A file that may not be reached is an error: it is not known to be absent. */
export function exists(folder: Folder, path: string): boolean {
  return onFile(path, () => statSync(locate(folder, path), { throwIfNoEntry: false }) !== undefined)
}

export function readBytes(folder: Folder, path: string, limit: number): Buffer {
  return onFile(path, () => {
    const target = locate(folder, path)
    const stats = statSync(target)
    if (!stats.isFile()) throw new Problem(notAFile(path))
    if (stats.size > limit) throw new Problem(fileTooLarge(path, limit))
    return readFileSync(target)
  })
}

/** Changes whenever the file does. */
export function stampOf(folder: Folder, path: string): string {
  const { ino, size, mtimeMs, ctimeMs } = onFile(path, () => statSync(locate(folder, path)))
  return `${ino} ${size} ${mtimeMs} ${ctimeMs}`
}

export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path)

/** What systems, editors and an interrupted write leave in any folder. */
const litter = /^(\.(?!.*\.ya?ml$).*|\._.*|\.#.*|~\$.*|.*~|thumbs\.db|desktop\.ini|.*\.tmp-[0-9a-f]{16})$/i

/** Every file under a folder of the corpus, at any depth, in a fixed order. A link that leads outside is listed, and fails when read. */
export function listFiles(folder: Folder, directory: string, ancestors: string[] = []): string[] {
  if (!exists(folder, directory)) return []
  const real = realPath(locate(folder, directory))
  if (ancestors.includes(real)) return []
  const entries = onFile(directory, () => readdirSync(real, { withFileTypes: true }))
  return entries
    .filter((entry) => entry.name !== '.git' && (entry.isDirectory() || !litter.test(entry.name)))
    .toSorted((a, b) => byCodeUnit(knownName(a.name), knownName(b.name)))
    .flatMap((entry) => {
      const path = (directory && `${directory}/`) + knownName(entry.name)
      const isFolder = entry.isSymbolicLink() ? linksToOwnFolder(folder, path) : entry.isDirectory()
      return isFolder ? listFiles(folder, path, [...ancestors, real]) : [path]
    })
}

function linksToOwnFolder(folder: Folder, path: string): boolean {
  try {
    return statSync(locate(folder, path)).isDirectory()
  } catch {
    return false
  }
}
