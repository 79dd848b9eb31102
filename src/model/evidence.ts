/** What an evidence archive holds, and what checking one finds. */
import type { Reading } from './datasets/dataset.ts'
import type { Examinee } from './examination/examinee.ts'
import type { Failure } from './failure.ts'
import type { Assurance, Counts, Some } from './results/outcome.ts'
import type { Text } from './text.ts'

/**
 * The format that this version writes, and the newest that it reads. An examination's has its own, so that a version that would
 * take its verdicts for Etalon's refuses it.
 */
export const archiveFormat = (examinee?: Examinee): number => (examinee ? 2 : 1)

/** An archive past one of these is neither written nor read. Sizes are once unpacked. */
export const archiveLimits = {
  entries: 200_000,
  bytes: 16 * 2 ** 30,
  fileBytes: 2 ** 31 - 1,
  /** Of each list that has to be held whole: the manifests, the index and the campaign. */
  listBytes: 256 * 2 ** 20,
}

/** Replayed figures agree to this relative gap: runtimes differ in the last bits of a power. */
export const REPLAY_TOLERANCE = 1e-9

/** A data file, as far as the calculations read it. */
export interface HeldDataset {
  path: string
  reading: Reading
  /** Null for a mortality table or a curve, which are about nobody. */
  rows: number | null
  /** The headers of the columns that are read. */
  columns: string[]
  fingerprint: string
  /** Of the file as received. Null in a corpus that was itself copied from an archive without its originals. */
  sha256: string | null
}

/** People's names that stand where ids are expected. */
export interface Names {
  count: number
  files: string[]
  /** Otherwise each is replaced by an alias. */
  kept: boolean
}

/** The personal data that an export holds. */
export interface Inventory {
  datasets: HeldDataset[]
  /** Files that cannot be read, so that nobody can say what they hold. They are left out, unless the originals are asked for. */
  unreadable: string[]
  goldens: number
  /** Manifests, retired or not, and oracles with rows of people written in them. */
  inline: number
  names: Names
}

export interface Versions {
  etalon: string
  /** `Node 20.19.0` or `Electron 41.1.0`, with the system and the processor. */
  runtime: string
}

/** `unknown`: valid, with no key to hold it against. `trusted`, `other`: by the key given, or by another. */
export type SignerState = 'unsigned' | 'unknown' | 'trusted' | 'other' | 'invalid'

/** What an archive says of itself. */
export interface ArchiveSummary {
  corpus: string
  campaign: string
  startedAt: string
  /** Where the verdict is on another party's answers. */
  examinee?: Examinee
  verdict: 'passed' | 'failed'
  counts: Counts
  assurance: Assurance
  versions: Versions
  originals: boolean
  /** 0.1.0 did not look for any. */
  names?: Names
}

export interface Verification {
  intact: boolean
  files: number
  changed: string[]
  missing: string[]
  added: string[]
  /** The SHA-256 of the tag manifest, which covers every other file. */
  digest: string | null
  /** `key` is the SHA-256 of the public key that the archive names. */
  signer: { state: SignerState; key: string | null; expected: boolean }
  /** Null unless the archive is intact. */
  summary: ArchiveSummary | null
}

/** Whether nothing stands against an archive, before any replay. */
export const isSound = ({ intact, signer }: Verification): boolean =>
  intact && (signer.expected ? signer.state === 'trusted' : signer.state !== 'invalid')

/** Null on one side for what is absent there. */
export interface Discrepancy {
  /** A scenario's id, or a dataset's path. */
  subject: string
  path: string[]
  archived: string | number | null
  replayed: string | number | null
  /** Why this version refuses a scenario, or a file as received, that the archive accepted. */
  refusal?: Text
}

/** A scenario or a file that differs, and that met a fault which has been mended since the archive was made. */
export interface Mended {
  subject: string
  text: Text
}

export interface Replay {
  scenarios: number
  /** Rows of per-employee results compared. */
  employees: number
  /** Originals read again and held against the columns in the archive. */
  originals: number
  discrepancies: Some<Discrepancy>
  /** How many of those are such refusals. */
  refused: number
  mended: Mended[]
  versions: Versions
}

export type EvidenceStep = 'snapshot' | 'run' | 'strength' | 'results' | 'pack' | 'check' | 'compare'

export interface Watch {
  signal?: AbortSignal
  onProgress?: (step: EvidenceStep, done: number, total: number) => void
}

/** A scenario that could not be read in the corpus itself. */
export interface Stopped {
  /** Its place in the list of scenarios. */
  rank: number
  failures: Failure[]
  /** The same, as the archive words them. */
  shown: Failure[]
  /** The unreadable file, whose cells the failures may quote. */
  unreadable?: string
}
