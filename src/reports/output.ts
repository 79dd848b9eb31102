/** Files that leave the corpus appear whole or not at all. */
import { randomBytes } from 'node:crypto'
import { existsSync, rmSync, statSync, writeFileSync, type WriteStream } from 'node:fs'
import { open, readdir, rename, rm } from 'node:fs/promises'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'
import { finished } from 'node:stream/promises'
import { isYaml, listFiles, onFile, readBytes, type Folder } from '../corpus/read/files.ts'
import { decodeText } from '../datasets/text.ts'
import { cancelled } from '../messages/campaign.ts'
import { failuresOf } from '../messages/failures.ts'
import { amongManifests, noSuchFolder, notAnOrdinaryFile, wouldOverwrite } from '../messages/reports/failures.ts'
import { Problem } from '../model/failure.ts'
import { manifestLimits } from '../model/corpus/limits.ts'
import { hasEnded } from './private-folder.ts'
import { realPath } from '../corpus/read/paths.ts'

export function stopIfAborted(signal?: AbortSignal): void {
  if (signal?.aborted) throw new Problem(cancelled)
}

/** Where a file will stand, links followed. Putting one in the place of a device or a pipe would destroy it. */
function targetOf(path: string): string {
  if (!existsSync(dirname(path))) throw new Problem(noSuchFolder(dirname(path)))
  return onFile(path, () => {
    if (!existsSync(path)) return join(realPath(dirname(path)), basename(path))
    if (!statSync(path).isFile()) throw new Problem(notAnOrdinaryFile(path))
    return realPath(path)
  })
}

/** The name carries the writer's process id, so that what a killed one left can be told from work in progress. */
const partialOf = (target: string): string =>
  `${target}.tmp-${process.pid.toString(16).padStart(8, '0')}${randomBytes(4).toString('hex')}`

async function removeAbandoned(target: string): Promise<void> {
  for (const name of await readdir(dirname(target))) {
    const [, stem, owner] = /^(.*)\.tmp-([0-9a-f]{8})[0-9a-f]{8}$/.exec(name) ?? []
    if (stem === basename(target) && hasEnded(parseInt(owner, 16))) await rm(join(dirname(target), name))
  }
}

/** Fails now, rather than after a long run, where the file cannot be written. */
export function refuseUnwritable(path: string): void {
  const trial = partialOf(targetOf(path))
  onFile(path, () => {
    writeFileSync(trial, '', { flag: 'wx' })
    rmSync(trial)
  })
}

/** `fill` writes to the stream and ends it. A file already at `path` stays until the new one is complete. */
export async function writeWhole<T>(path: string, fill: (stream: WriteStream) => Promise<T>): Promise<T> {
  const target = targetOf(path)
  const partial = partialOf(target)
  await removeAbandoned(target).catch(() => {})
  let stream: WriteStream | undefined
  let closed: Promise<void> | undefined
  try {
    stream = (await open(partial, 'wx')).createWriteStream({ flush: true })
    closed = finished(stream)
    const [value] = await Promise.all([fill(stream), closed])
    await rename(partial, target)
    return value
  } catch (error) {
    stream?.destroy()
    await closed?.catch(() => {})
    await rm(partial, { force: true }).catch(() => {})
    throw new Problem(...failuresOf(error, path))
  }
}

export const saveFile = (path: string, content: string | Uint8Array): Promise<void> =>
  writeWhole(path, async (stream) => void stream.end(content))

const ownFolders = /^(datasets|bases|plans|tables|scenarios|oracles|golden|archive)$/i

/** Whether any document names the file: a payroll file may stand anywhere in a corpus, and serve a scenario that did not run. */
function isNamed(corpus: Folder, name: string): boolean {
  const plain = (text: string): string => text.normalize().toLowerCase().replace(/'+/g, "'")
  const names = (document: string): boolean => {
    try {
      return plain(decodeText(readBytes(corpus, document, manifestLimits.bytes))).includes(plain(name))
    } catch {
      return false
    }
  }
  return ['scenarios', 'oracles', 'bases', 'archive'].some((folder) => listFiles(corpus, folder).filter(isYaml).some(names))
}

/** A report or a workbook never takes the place of a payroll file, or of anything else that the corpus is made of. */
export function refuseToOverwrite(corpus: Folder, path: string): void {
  const target = targetOf(path)
  const [top] = relative(corpus.root, target).split(sep)
  if (top === '..' || isAbsolute(relative(corpus.root, target))) return
  if (existsSync(target) && (ownFolders.test(top) || isYaml(target) || isNamed(corpus, basename(target))))
    throw new Problem(wouldOverwrite(path))
  if (top.toLowerCase() === 'scenarios') throw new Problem(amongManifests(path))
}
