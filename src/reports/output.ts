/** Files that leave the corpus appear whole or not at all. */
import { randomBytes } from 'node:crypto'
import { existsSync, realpathSync, type WriteStream } from 'node:fs'
import { open, rename, rm } from 'node:fs/promises'
import { relative, sep } from 'node:path'
import { finished } from 'node:stream/promises'
import { isYaml, type Folder } from '../corpus/files.ts'
import { cancelled } from '../messages/campaign.ts'
import { failuresOf } from '../messages/failures.ts'
import { wouldOverwrite } from '../messages/reports/failures.ts'
import { Problem } from '../model/failure.ts'

export function stopIfAborted(signal?: AbortSignal): void {
  if (signal?.aborted) throw new Problem(cancelled)
}

/** `fill` writes to the stream and ends it. A file already at `path` stays until the new one is complete. */
export async function writeWhole<T>(path: string, fill: (stream: WriteStream) => Promise<T>): Promise<T> {
  const partial = `${path}.tmp-${randomBytes(8).toString('hex')}`
  let stream: WriteStream | undefined
  let closed: Promise<void> | undefined
  try {
    stream = (await open(partial, 'wx')).createWriteStream({ flush: true })
    closed = finished(stream)
    const [value] = await Promise.all([fill(stream), closed])
    await rename(partial, path)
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

/** A report or a workbook never takes the place of a payroll file, or of anything else that the corpus is made of. */
export function refuseToOverwrite({ root }: Folder, path: string, used: string[] = []): void {
  if (!existsSync(path)) return
  const way = relative(root, realpathSync.native(path)).split(sep)
  const stored = way.join('/')
  if (ownFolders.test(way[0]) || used.includes(stored) || (way[0] !== '..' && isYaml(stored)))
    throw new Problem(wouldOverwrite(path))
}
