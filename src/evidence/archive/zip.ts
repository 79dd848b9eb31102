/** Reads a zip that may come from anyone. */
import { createHash } from 'node:crypto'
import { getFileNameLowLevel, openPromise, type Entry, type ZipFile } from 'yauzl'
import { failuresOf } from '../../messages/failures.ts'
import { archiveTooLarge, notAnArchive, packedOtherwise, unsafeEntry } from '../../messages/reports/failures.ts'
import { archiveLimits } from '../../model/evidence.ts'
import { Problem } from '../../model/failure.ts'
import { isContained } from './names.ts'

const FILE_TYPE = 0o170000
const ORDINARY_FILE = 0o100000

/** What Finder and Explorer leave in a folder that they show or zip. Etalon never writes one, and reads none. */
const systemLitter = /^__MACOSX\/(.*\/)?\._[^/]*$|(^|\/)(\.DS_Store|Thumbs\.db|desktop\.ini)$/

/** A zip may give an entry a second, Unicode name, which unzip tools prefer: a file must be checked under the name that it will get. */
function nameOf({ generalPurposeBitFlag, fileNameRaw, extraFields }: Entry): string {
  const plain = fileNameRaw.toString().replaceAll('\\', '/')
  const named = (fields: Entry['extraFields']): string => getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, fields, false)
  const name = named(extraFields) === named([]) ? plain : named(extraFields)
  // No name in a bag needs a second one, so two that differ would unpack differently from one tool to the next.
  if (name !== plain && /^[ -~]*$/.test(plain + name)) throw new Problem(unsafeEntry(plain, 'twice'))
  return name.replace(/^\.\//, '')
}

async function listEntries(zip: ZipFile, file: string): Promise<Map<string, Entry>> {
  if (zip.entryCount > archiveLimits.entries) throw new Problem(archiveTooLarge)
  const entries = new Map<string, Entry>()
  const seen = new Set<string>()
  let bytes = 0
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry)
    if (name === '' && entry.uncompressedSize === 0) continue
    if (!isContained(name.replace(/\/$/, '')) || /^\w:/.test(name)) throw new Problem(unsafeEntry(name, 'path'))
    const type = (entry.externalFileAttributes >>> 16) & FILE_TYPE
    if (name.endsWith('/') && entry.uncompressedSize === 0) continue
    if (type !== 0 && type !== ORDINARY_FILE) throw new Problem(unsafeEntry(name, 'link'))
    if (systemLitter.test(name)) continue
    if (!entry.canDecodeFileData()) throw new Problem(packedOtherwise(file))
    if (seen.has(name.toLowerCase())) throw new Problem(unsafeEntry(name, 'twice'))
    seen.add(name.toLowerCase())
    bytes += entry.uncompressedSize
    if (bytes > archiveLimits.bytes || entry.uncompressedSize > archiveLimits.fileBytes) throw new Problem(archiveTooLarge)
    entries.set(name, entry)
  }
  return entries
}

export class Zip {
  /** Files only, by their full name. */
  readonly entries: Map<string, Entry>
  private readonly zip: ZipFile

  private constructor(zip: ZipFile, entries: Map<string, Entry>) {
    this.zip = zip
    this.entries = entries
  }

  static async open(file: string): Promise<Zip> {
    let zip: ZipFile | undefined
    try {
      // The library stops an entry as soon as it unpacks to more than it declared, so declared sizes bound the true ones.
      zip = await openPromise(file, { autoClose: false, decodeStrings: false, validateEntrySizes: true })
      return new Zip(zip, await listEntries(zip, file))
    } catch (error) {
      zip?.close()
      throw error instanceof Problem || 'syscall' in (error as Error)
        ? new Problem(...failuresOf(error, file))
        : new Problem(notAnArchive(file))
    }
  }

  /** The SHA-256 of an entry, whose bytes go to `take` on the way. Null where it is too damaged to unpack. */
  async hash(entry: Entry, take: (chunk: Buffer) => void): Promise<string | null> {
    const hash = createHash('sha256')
    let taking = false
    try {
      for await (const chunk of await this.zip.openReadStreamPromise(entry)) {
        hash.update(chunk as Buffer)
        taking = true
        take(chunk as Buffer)
        taking = false
      }
      return hash.digest('hex')
    } catch (error) {
      if (taking) throw error
      return null
    }
  }

  /** A file small enough to hold whole. Null where it is absent or damaged. */
  async read(name: string): Promise<Buffer | null> {
    const entry = this.entries.get(name)
    if (!entry) return null
    if (entry.uncompressedSize > archiveLimits.listBytes) throw new Problem(archiveTooLarge)
    const chunks: Buffer[] = []
    return (await this.hash(entry, (chunk) => chunks.push(chunk))) ? Buffer.concat(chunks) : null
  }

  close(): void {
    this.zip.close()
  }
}
