/** Zips a folder as one BagIt 1.0 bag (RFC 8493). The tag manifest covers every other file, so its hash and its signature do too. */
import { sign, type KeyObject } from 'node:crypto'
import { createReadStream, readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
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
import { LANES } from '../../runner/threads/pool.ts'
import { publicPem } from '../keys.ts'
import { BAG_FOLDER, PAYLOAD, payloadFiles, tagFiles, type ArchiveIndex } from './layout.ts'
import { plainPaths } from './names.ts'
import { BLOCK, Packer } from './packer.ts'

/** What the tag files say. */
interface Label {
  campaign: Campaign
  language: Language
  key?: KeyObject
}

const manifestOf = (hashes: [name: string, hash: string][]): string => hashes.map(([name, hash]) => `${hash}  ${name}\n`).join('')

function tagsOf({ campaign, language, key }: Label, manifest: string, oxum: string): Map<string, string | Buffer> {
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

/** Packs each file as soon as it is added, while the campaign runs on the other cores. */
export class Bag {
  /** The zip, in the folder whose files it packs. */
  readonly file: string
  readonly renamed: ArchiveIndex['renamed'] = []
  private readonly folder: string
  private readonly watch: Watch
  private readonly packer: Packer
  private readonly hashes: [name: string, hash: string][] = []
  private readonly added = { files: 0, bytes: 0 }
  private packedBytes = 0
  private packing = Promise.resolve()
  private isClosing = false
  private readonly abandonment = new AbortController()

  constructor(folder: string, watch: Watch) {
    this.folder = folder
    this.watch = watch
    this.file = join(folder, 'bag.zip')
    this.packer = new Packer(this.file)
  }

  /** Files that will not change again. Those of one subfolder come in one call, so that their plain names differ. */
  add(paths: string[]): void {
    const { added } = this
    const files = [...plainPaths(paths)].map(([path, stored]) => {
      const source = placeIn(this.folder, path)
      const { size } = statSync(source)
      const isList = [payloadFiles.index, payloadFiles.campaign, payloadFiles.answers].includes(path)
      if (size > archiveLimits[isList ? 'listBytes' : 'fileBytes']) throw new Problem(archiveTooLarge)
      if (stored !== path) this.renamed.push({ stored, path })
      added.files++
      added.bytes += size
      return { source, name: PAYLOAD + stored, size }
    })
    if (added.files + Object.keys(tagFiles).length > archiveLimits.entries || added.bytes > archiveLimits.bytes)
      throw new Problem(archiveTooLarge)
    this.packing = this.packing.then(async () => {
      for (const { source, name, size } of files)
        this.hashes.push([name, await this.packer.add(`${BAG_FOLDER}/${name}`, this.blocksOf(source, size))])
    })
    // A failure is thrown on closing.
    this.packing.catch(() => {})
  }

  private async *blocksOf(source: string, size: number): AsyncGenerator<Buffer> {
    for await (const block of size > BLOCK
      ? createReadStream(source, { highWaterMark: BLOCK })
      : [breathe(readFileSync(source))]) {
      stopIfAborted(this.watch.signal)
      stopIfAborted(this.abandonment.signal)
      if (this.isClosing) this.watch.onProgress?.('pack', this.packedBytes, this.added.bytes)
      this.packedBytes += (block as Buffer).length
      yield block
    }
  }

  /** Gives the archive's digest. */
  async close(label: Label): Promise<string> {
    this.isClosing = true
    this.packer.width = LANES + 1
    await this.packing
    const tags = tagsOf(label, manifestOf(this.hashes), `${this.added.bytes}.${this.added.files}`)
    for (const [name, content] of tags) await this.packer.add(`${BAG_FOLDER}/${name}`, [Buffer.from(content)])
    this.packer.end()
    return sha256(tags.get(tagFiles.tagManifest)!)
  }

  /** Once this has ended, nothing more is read or written in the folder. */
  async abandon(): Promise<void> {
    this.abandonment.abort()
    await this.packing.catch(() => {})
  }
}
