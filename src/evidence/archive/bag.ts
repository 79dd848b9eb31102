/** Zips a folder as one BagIt 1.0 bag (RFC 8493). The tag manifest covers every other file, so its hash and its signature do too. */
import { createHash, sign, type KeyObject } from 'node:crypto'
import { createReadStream, readFileSync, statSync } from 'node:fs'
import type { Readable, Writable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { setImmediate } from 'node:timers/promises'
import { ZipFile } from 'yazl'
import { sha256 } from '../../corpus/hash.ts'
import { placeIn } from '../../corpus/read/paths.ts'
import { archiveTooLarge } from '../../messages/reports/failures.ts'
import { howToCheck } from '../../messages/reports/guide.ts'
import { archiveFormat, archiveLimits, type Watch } from '../../model/evidence.ts'
import { Problem } from '../../model/failure.ts'
import type { Campaign } from '../../model/results/outcome.ts'
import type { Language } from '../../model/text.ts'
import { VERSION } from '../../model/version.ts'
import { stopIfAborted } from '../../reports/output.ts'
import { publicPem } from '../keys.ts'
import { BAG_FOLDER, PAYLOAD, payloadFiles, tagFiles } from './layout.ts'

export interface Bag {
  folder: string
  /** The name under `data/` of each file of the folder. */
  names: Map<string, string>
  campaign: Campaign
  language: Language
  key?: KeyObject
}

const BLOCK = 2 ** 20

async function hashFile(path: string, size: number): Promise<string> {
  if (size <= BLOCK) return setImmediate(sha256(readFileSync(path)))
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(path, { highWaterMark: BLOCK })) hash.update(chunk as Buffer)
  return hash.digest('hex')
}

const manifestOf = (hashes: [name: string, hash: string][]): string => hashes.map(([name, hash]) => `${hash}  ${name}\n`).join('')

function tagsOf({ campaign, language, key }: Bag, manifest: string, oxum: string): Map<string, string | Buffer> {
  const info = {
    'Bag-Software-Agent': `Etalon ${VERSION}`,
    'Bagging-Date': campaign.finishedAt.slice(0, 10),
    'External-Identifier': campaign.id,
    'Payload-Oxum': oxum,
    'Etalon-Format': archiveFormat(campaign.examinee),
  }
  const tags = new Map<string, string | Buffer>([
    [tagFiles.declaration, 'BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n'],
    [tagFiles.info, Object.entries(info).reduce((text, [name, value]) => `${text}${name}: ${value}\n`, '')],
    [tagFiles.guide, howToCheck(language, key !== undefined)],
    [tagFiles.manifest, manifest],
  ])
  // The signer's key is listed, so a signature cannot be removed or replaced without changing the digest.
  if (key) tags.set(tagFiles.signer, publicPem(key))
  const tagManifest = manifestOf([...tags].map(([name, content]) => [name, sha256(content)]))
  tags.set(tagFiles.tagManifest, tagManifest)
  if (key) tags.set(tagFiles.signature, sign(null, Buffer.from(tagManifest), key))
  return tags
}

/** Gives the archive's digest. */
export async function writeBag(bag: Bag, output: Writable, { signal, onProgress }: Watch): Promise<string> {
  const files = [...bag.names].map(([path, name]) => {
    const source = placeIn(bag.folder, path)
    const isList = [payloadFiles.index, payloadFiles.campaign, payloadFiles.answers].includes(path)
    return { source, name: PAYLOAD + name, size: statSync(source).size, limit: archiveLimits[isList ? 'listBytes' : 'fileBytes'] }
  })
  const bytes = files.reduce((sum, { size }) => sum + size, 0)
  const entries = files.length + Object.keys(tagFiles).length
  if (entries > archiveLimits.entries || bytes > archiveLimits.bytes || files.some(({ size, limit }) => size > limit)) {
    throw new Problem(archiveTooLarge)
  }
  const hashes: [string, string][] = []
  for (const { source, name, size } of files) {
    stopIfAborted(signal)
    hashes.push([name, await hashFile(source, size)])
  }
  const tags = tagsOf(bag, manifestOf(hashes), `${bytes}.${files.length}`)

  const zip = new ZipFile()
  const zipped = zip.outputStream as Readable
  const fail = (error: Error): void => void zipped.destroy(error)
  zip.on('error', fail)
  // The fastest level packs tables of figures almost as tightly as the default, in a quarter of the time.
  const options = { mtime: new Date(bag.campaign.finishedAt), mode: 0o100644, compressionLevel: 1 }
  for (const [name, content] of tags) zip.addBuffer(Buffer.from(content), `${BAG_FOLDER}/${name}`, options)
  let [done, reading] = [0, undefined as Readable | undefined]
  for (const { source, name, size } of files) {
    zip.addReadStreamLazy(`${BAG_FOLDER}/${name}`, { ...options, size }, (give) => {
      onProgress?.('pack', done, bytes)
      done += size
      reading = createReadStream(source, { highWaterMark: Math.min(BLOCK, size + 1) }).on('error', fail)
      give(null, reading)
    })
  }
  zip.end()
  await pipeline(zipped, output, { signal }).finally(() => {
    reading?.destroy()
    stopIfAborted(signal)
  })
  return sha256(tags.get(tagFiles.tagManifest)!)
}
