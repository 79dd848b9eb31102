/** Checks every file of an archive against its manifests, and its signature. It needs no corpus. */
import { verify, type KeyObject } from 'node:crypto'
import type * as z from 'zod/mini'
import { sha256 } from '../corpus/hash.ts'
import { newerArchive, notAnArchive } from '../messages/reports/failures.ts'
import { archiveFormat, type ArchiveSummary, type SignerState, type Verification, type Watch } from '../model/evidence.ts'
import { Problem } from '../model/failure.ts'
import { allPass, assuranceOf, countStatuses, type Outcome } from '../model/results/outcome.ts'
import type { Strength } from '../model/results/strength.ts'
import { stopIfAborted } from '../reports/output.ts'
import { keyFingerprint, parsePublicKey } from './keys.ts'
import {
  indexSchema,
  PAYLOAD,
  payloadFiles,
  recordedCampaignSchema,
  strengthSchema,
  tagFiles,
  type ArchiveIndex,
  type RecordedCampaign,
} from './archive/layout.ts'
import { Unpacker } from './archive/unpack.ts'
import { Zip } from './archive/zip.ts'

export interface VerifyOptions extends Watch {
  publicKey?: KeyObject
  /** An empty folder to unpack to in the same pass. What it receives counts only if the archive proves intact. */
  folder?: string
}

export interface Contents {
  index: ArchiveIndex
  campaign: RecordedCampaign
  /** Where the typical mistakes were planted for the export. */
  strength?: Strength
}

export interface Checked {
  verification: Verification
  /** Null unless the archive is intact. */
  contents: Contents | null
}

/** Null where a line is not as Etalon writes it, or a file is listed twice. */
function parseManifest(bytes: Buffer | null, isPayload: boolean): Map<string, string> | null {
  const lines = bytes?.toString().split('\n')
  if (lines?.pop() !== '') return null
  const hashes = new Map<string, string>()
  for (const line of lines) {
    const [, hash, name] = /^([0-9a-f]{64}) {2}([\w./+-]+)$/.exec(line) ?? []
    if (!hash || hashes.has(name) || name.startsWith(PAYLOAD) !== isPayload) return null
    hashes.set(name, hash)
  }
  return hashes
}

function parseJson<T>(bytes: Buffer | null, schema: z.ZodMiniType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(String(bytes)))
  } catch {
    return undefined
  }
}

/** The bag's folder: it may have been renamed, zipped from inside, or zipped with the folder that it was unzipped to. */
function prefixOf(zip: Zip, file: string): string {
  const marks = [tagFiles.tagManifest, tagFiles.manifest]
  const prefixes = [...zip.entries.keys()].flatMap((name) => {
    const [, folder = '', base] = /^(.+\/)?([^/]+)$/.exec(name) ?? []
    return marks.includes(base) ? [folder] : []
  })
  if (prefixes.length === 0) throw new Problem(notAnArchive(file))
  return prefixes.reduce((shortest, prefix) => (prefix.length < shortest.length ? prefix : shortest))
}

function summaryOf({ index: { corpus, versions, originals, names, examinee }, campaign }: Contents): ArchiveSummary {
  const outcomes = campaign.outcomes as Outcome[]
  const counts = countStatuses(outcomes)
  const verdict = campaign.verdict === 'passed' && allPass(counts) && (examinee || !counts['not attempted']) ? 'passed' : 'failed'
  return {
    corpus,
    campaign: campaign.id,
    startedAt: campaign.startedAt,
    examinee,
    verdict,
    counts,
    assurance: assuranceOf(examinee ? [] : outcomes),
    versions,
    originals,
    names,
  }
}

/** Files against the hashes that the manifests list. Without both lists, nothing can be called added. */
async function checkFiles(
  zip: Zip,
  prefix: string,
  listed: Map<string, string>,
  unpacker: Unpacker | undefined,
  { signal, onProgress }: Watch,
): Promise<Pick<Verification, 'changed' | 'missing'>> {
  const [changed, missing]: string[][] = [[], []]
  const total = [...zip.entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0)
  let done = 0
  for (const [name, expected] of listed) {
    const entry = zip.entries.get(prefix + name)
    if (!entry) {
      missing.push(name)
      continue
    }
    onProgress?.('check', done, total)
    done += entry.uncompressedSize
    const read = (take: (chunk: Buffer) => void): Promise<string | null> =>
      zip.hash(entry, (chunk) => {
        stopIfAborted(signal)
        take(chunk)
      })
    const hash = await (unpacker && name.startsWith(PAYLOAD) ? unpacker.unpack(name, read) : read(() => {}))
    if (hash !== expected) changed.push(name)
  }
  return { changed, missing }
}

function signerState(key: KeyObject | null, holds: boolean, expected?: KeyObject): SignerState {
  if (!key || !holds) return 'invalid'
  return !expected ? 'unknown' : expected.equals(key) ? 'trusted' : 'other'
}

async function check(zip: Zip, file: string, options: VerifyOptions): Promise<Checked> {
  const prefix = prefixOf(zip, file)
  const read = (name: string): Promise<Buffer | null> => zip.read(prefix + name)
  const tagManifest = await read(tagFiles.tagManifest)
  const tags = parseManifest(tagManifest, false)
  const payload = parseManifest(await read(tagFiles.manifest), true)
  const listed = new Map([...(tags ?? []), ...(payload ?? [])])
  /** A listed file, only as it was listed. */
  const vouched = async (name: string): Promise<Buffer | null> => {
    const bytes = await read(name)
    return bytes && sha256(bytes) === listed.get(name) ? bytes : null
  }

  const format = Number(/^Etalon-Format: (\d+)$/m.exec(String(await vouched(tagFiles.info)))?.[1])
  const index = parseJson(await vouched(PAYLOAD + payloadFiles.index), indexSchema)
  if (format > archiveFormat(index?.examinee)) throw new Problem(newerArchive(format))
  const unpacker = index && options.folder ? new Unpacker(options.folder, index) : undefined
  const { changed, missing } = await checkFiles(zip, prefix, listed, unpacker, options)

  const signed = listed.has(tagFiles.signer)
  const flag = (name: string): void => {
    const list = zip.entries.has(prefix + name) ? changed : missing
    if (!list.includes(name)) list.push(name)
  }
  if (!tags?.has(tagFiles.manifest)) flag(tagFiles.tagManifest)
  if (!payload) flag(tagFiles.manifest)
  const key = signed ? parsePublicKey(String(await vouched(tagFiles.signer))) : null
  const signature = await read(tagFiles.signature)
  if (signed && !(signature && (!key || verify(null, tagManifest!, key, signature)))) flag(tagFiles.signature)

  const belongs = (name: string): boolean =>
    listed.has(name) ||
    name === tagFiles.tagManifest ||
    (signed && name === tagFiles.signature) ||
    !(name.startsWith(PAYLOAD) ? payload : tags)
  const added = [...zip.entries.keys()].flatMap((name) => {
    if (!name.startsWith(prefix)) return [`../${name}`]
    return belongs(name.slice(prefix.length)) ? [] : [name.slice(prefix.length)]
  })
  const intact = changed.length + missing.length + added.length === 0
  const campaign = intact ? parseJson(await vouched(PAYLOAD + payloadFiles.campaign), recordedCampaignSchema) : undefined
  const strength = campaign && parseJson(await vouched(PAYLOAD + payloadFiles.strength), strengthSchema)
  const contents = format && index && campaign ? { index, campaign, strength } : null
  if (intact && !contents) throw new Problem(notAnArchive(file))
  const verification: Verification = {
    intact,
    files: zip.entries.size,
    changed,
    missing,
    added,
    digest: tagManifest && sha256(tagManifest),
    signer: {
      state: signed || signature ? signerState(key, intact, options.publicKey) : 'unsigned',
      key: key && keyFingerprint(key),
      expected: options.publicKey !== undefined,
    },
    summary: contents && summaryOf(contents),
  }
  return { verification, contents }
}

export async function verifyArchive(file: string, options: VerifyOptions = {}): Promise<Checked> {
  const zip = await Zip.open(file)
  return check(zip, file, options).finally(() => zip.close())
}
