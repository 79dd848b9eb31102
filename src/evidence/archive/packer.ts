/** Writes a zip, one file after another. Node's own deflate and checksums do the work, and a large file is shared among the cores. */
import { createHash } from 'node:crypto'
import { appendFileSync } from 'node:fs'
import { promisify } from 'node:util'
import { constants, crc32, deflateRaw, deflateRawSync } from 'node:zlib'
// The entry for Node declares a `require`, which clashes with the one that the app's bundler adds.
import { Zip, type ZipInputFile } from 'fflate/browser'

export const BLOCK = 2 ** 20
/** Below this, handing a block to another thread costs more than packing it. */
const SMALL_BLOCK = 2 ** 15

const DEFLATED = 8
const UNIX = 3
const ORDINARY_FILE = 0o100644 << 16

/** Blocks that are flushed, and not finished, join into one stream, which an empty last block ends. */
const LAST_BLOCK = deflateRawSync('')

function deflated(block: Buffer): Buffer | Promise<Buffer> {
  // The fastest level packs tables of figures almost as tightly as the default, in a quarter of the time.
  const options = { level: 1, finishFlush: constants.Z_SYNC_FLUSH, chunkSize: block.length + 64 }
  return block.length < SMALL_BLOCK ? deflateRawSync(block, options) : promisify(deflateRaw)(block, options)
}

export class Packer {
  /** How many blocks are packed at once. */
  width = 1
  private readonly path: string
  private readonly mtime = new Date()
  private unwritten: Uint8Array[] = []
  private unwrittenBytes = 0
  private readonly zip = new Zip((error, bytes) => {
    if (error) throw error
    this.unwritten.push(bytes)
    this.unwrittenBytes += bytes.length
  })

  constructor(path: string) {
    this.path = path
  }

  private write(least: number): void {
    if (this.unwrittenBytes < least) return
    appendFileSync(this.path, Buffer.concat(this.unwritten.splice(0)))
    this.unwrittenBytes = 0
  }

  /** Gives the file's SHA-256. The next is added once this has ended. */
  async add(filename: string, blocks: Iterable<Buffer> | AsyncIterable<Buffer>): Promise<string> {
    const file: ZipInputFile = {
      filename,
      size: 0,
      crc: 0,
      compression: DEFLATED,
      mtime: this.mtime,
      os: UNIX,
      attrs: ORDINARY_FILE,
    }
    this.zip.add(file)
    const hash = createHash('sha256')
    const packing: (Buffer | Promise<Buffer>)[] = []
    const put = (bytes: Buffer, isLast = false): void => {
      file.ondata!(null, bytes as Uint8Array<ArrayBuffer>, isLast)
      this.write(BLOCK)
    }
    for await (const block of blocks) {
      while (packing.length >= this.width) put(await packing.shift()!)
      packing.push(deflated(block))
      hash.update(block)
      file.crc = crc32(block, file.crc)
      file.size += block.length
    }
    for (const bytes of packing) put(await bytes)
    put(LAST_BLOCK, true)
    return hash.digest('hex')
  }

  end(): void {
    this.zip.end()
    this.write(0)
  }
}
