import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { unzipSync } from 'fflate'
import { expect, it } from 'vitest'
import { BLOCK, Packer } from '../../src/evidence/archive/packer.ts'
import { crc32 } from 'node:zlib'
import { Zip } from '../../src/evidence/archive/zip.ts'
import { scratch } from '../support/corpus.ts'
import { sha256 } from './archives.ts'

it.each([1, 3])('packs files of any number of blocks, %i at a time, so that two other readers unpack them', async (width) => {
  const blocks = [BLOCK, BLOCK, 40_000, 7, BLOCK].map((size, rank) => Buffer.alloc(size, `${rank} × ${size};`))
  const files = { empty: [], small: [blocks[3]], large: blocks }
  const path = join(scratch(), 'a.zip')
  const packer = new Packer(path)
  packer.width = width
  for (const [name, own] of Object.entries(files)) expect(await packer.add(name, own)).toBe(sha256(Buffer.concat(own)))
  packer.end()

  const [zip, unzipped] = [await Zip.open(path), unzipSync(readFileSync(path))]
  for (const [name, own] of Object.entries(files)) {
    const whole = Buffer.concat(own)
    expect([whole.equals(unzipped[name]), whole.equals((await zip.read(name))!)]).toEqual([true, true])
    expect(zip.entries.get(name)!.crc32).toBe(crc32(whole))
  }
  zip.close()
})
