import { closeSync, existsSync, mkdirSync, openSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { pathKey, placeIn } from '../../corpus/read/paths.ts'
import { caseClash, unsafeEntry } from '../../messages/reports/failures.ts'
import { Problem } from '../../model/failure.ts'
import { PAYLOAD, type ArchiveIndex } from './layout.ts'
import { isContained } from './names.ts'

type Hashing = (take: (chunk: Buffer) => void) => Promise<string | null>

/** Writes an archive's corpus, originals and results to an empty folder, under their true names. Its reports stay in the zip. */
export class Unpacker {
  private readonly folder: string
  private readonly paths: Map<string, string>
  /** The hash of each file written, by its `pathKey`. */
  private readonly written = new Map<string, string | null>()

  constructor(folder: string, { renamed }: ArchiveIndex) {
    this.folder = folder
    this.paths = new Map(renamed.map(({ stored, path }) => [PAYLOAD + stored, path]))
  }

  async unpack(name: string, read: Hashing): Promise<string | null> {
    const path = this.paths.get(name) ?? name.slice(PAYLOAD.length)
    if (!isContained(path)) throw new Problem(unsafeEntry(path, 'path'))
    if (!/^(corpus|originals|results)\//.test(path)) return read(() => {})
    const target = placeIn(this.folder, path)
    const key = pathKey(path)
    if (existsSync(target)) {
      // Manifests written on Windows may spell one file in two ways.
      const hash = await read(() => {})
      if (hash !== this.written.get(key)) throw new Problem(caseClash(path))
      return hash
    }
    mkdirSync(dirname(target), { recursive: true })
    const descriptor = openSync(target, 'wx')
    const hash = await read((chunk) => writeFileSync(descriptor, chunk)).finally(() => closeSync(descriptor))
    this.written.set(key, hash)
    return hash
  }
}
