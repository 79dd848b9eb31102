/** Copies what a corpus's scenarios rest on, and nothing else: each dataset reduced to the columns that are read, and no private text. */
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, posix } from 'node:path'
import { CORPUS_FILE, openCorpus, requirementFiles, type Corpus } from '../../corpus/corpus.ts'
import { isYaml, listFiles, readBytes } from '../../corpus/read/files.ts'
import { pathKey, placeIn } from '../../corpus/read/paths.ts'
import { goldenPath, readGolden } from '../../corpus/approvals/golden.ts'
import { sha256 } from '../../corpus/hash.ts'
import { listOracles } from '../../corpus/approvals/oracles.ts'
import { Reader } from '../../corpus/read/reader.ts'
import { listManifests, listScenarios } from '../../corpus/read/scenarios.ts'
import { fingerprint, fromCanonical, toCanonical } from '../../datasets/index.ts'
import { decodeText } from '../../datasets/text.ts'
import { attempt } from '../../messages/failures.ts'
import { changedDuringExport, withheld } from '../../messages/reports/failures.ts'
import type { Dataset } from '../../model/datasets/dataset.ts'
import { archiveLimits, type HeldDataset, type Inventory, type Stopped } from '../../model/evidence.ts'
import { putTo, type Examinee } from '../../model/examination/examinee.ts'
import { Problem, unwrap } from '../../model/failure.ts'
import { isBroken, isOrphan, type Entry } from '../../model/corpus/scenario.ts'
import type { Language } from '../../model/text.ts'
import { mayHoldLocalPath } from '../../reports/local-paths.ts'
import { mapTexts, safeNote } from '../../reports/safe-text.ts'
import { carryOver } from '../privacy/carry-over.ts'
import { hiddenGolden, hiddenPeople, hiddenYaml, withoutPathsInReasons } from '../privacy/hide.ts'
import { Sources } from './sources.ts'
import { settingsFiles, Stamps } from './watched.ts'

/** Enough for a golden's first line, which gives its format and its checksum. */
const GOLDEN_START = 90

export interface Destination {
  /** Receives `corpus/` and, if asked for, `originals/`. */
  folder: string
  /** The files as received hold every name and every cell, so these are then left as they are throughout. */
  originals: boolean
  keepNames?: boolean
  /** Keeps only the scenarios that are put to such a party. */
  examinee?: Examinee['kind']
  /** For the reason of a seal that is carried over. */
  language: Language
}

export interface Snapshot {
  inventory: Inventory
  /** Relative to the destination. */
  files: string[]
  scenarios: number
  /** Where the copy holds every manifest as it was read, so that they need not be parsed again. */
  entries?: Entry[]
  stopped: Stopped[]
  /** Whether a text that a verdict might rest on was replaced. */
  isAltered: boolean
}

const listed = (corpus: Corpus): string[] => [
  ...listManifests(corpus),
  ...requirementFiles(corpus),
  ...['oracles', 'archive'].flatMap((folder) => listFiles(corpus, folder).filter(isYaml)),
]

class Copy {
  readonly files = new Set<string>()
  isAltered = false
  private readonly sources: Sources
  private readonly destination: Destination

  constructor(sources: Sources, destination: Destination) {
    this.sources = sources
    this.destination = destination
  }

  private put(part: 'corpus' | 'originals', path: string, bytes: Uint8Array): void {
    const file = posix.join(part, path)
    // A path that leaves the corpus and comes back by its folder's name has no place in a copy.
    if (!file.startsWith(`${part}/`) || this.files.has(file)) return
    this.files.add(file)
    const target = placeIn(this.destination.folder, file)
    mkdirSync(dirname(target), { recursive: true })
    writeFileSync(target, bytes)
  }

  private yaml(bytes: Buffer): Buffer {
    const source = decodeText(bytes)
    const { secrets } = this.sources
    if (!secrets.hidesIds && !mayHoldLocalPath(source)) return bytes
    const hidden = hiddenYaml(source, (text) => secrets.text(text))
    this.isAltered ||= hidden !== source
    return hidden === source ? bytes : Buffer.from(hidden)
  }

  /** One that cannot be read stands as an empty file: it is still an error on replay, and gives nothing away. */
  documents(): void {
    for (const [path, bytes] of this.sources.documents) this.put('corpus', path, bytes ? this.yaml(bytes) : new Uint8Array())
  }

  original(path: string): void {
    if (!this.destination.originals) return
    for (const file of [path, ...settingsFiles(path)]) {
      const bytes = this.sources.stamps.note(file) && this.sources.bytes(file, archiveLimits.fileBytes)
      if (bytes) this.put('originals', file, file === path ? bytes : this.yaml(bytes))
    }
  }

  /** Gives the dataset as a replay will read it. */
  dataset(canonical: string, dataset: Dataset): Dataset {
    const hide = this.destination.originals ? withoutPathsInReasons : hiddenPeople
    const { secrets } = this.sources
    const hidden = 'sources' in dataset ? hide(dataset, secrets) : dataset
    const notes = hidden.notes.map(safeNote).map((note) => ({ ...note, text: mapTexts(note.text, (text) => secrets.text(text)) }))
    const bytes = toCanonical({ ...hidden, notes })
    this.put('corpus', canonical, bytes)
    this.isAltered ||= hidden !== dataset
    return hidden === dataset ? dataset : fromCanonical(bytes, canonical)
  }

  /** Two names that differ by their case are one file on some disks. */
  holdsAsRead(entries: Entry[]): boolean {
    const files = [...new Set(entries.map(({ file }) => file))]
    const isSame = !this.isAltered && files.every((file) => this.sources.asListed.has(file))
    return isSame && new Set(files.map(pathKey)).size === files.length
  }

  /** Comes last, since it reads the copy. */
  async approvals(entries: Entry[]): Promise<void> {
    const { corpus, cache, goldens, secrets } = this.sources
    let fingerprints = new Map<string, string>()
    if (this.isAltered) {
      const copied = openCorpus(placeIn(this.destination.folder, 'corpus'))
      const copies = new Map(listScenarios(copied).map((entry) => [entry.id, entry]))
      const twins = entries.flatMap((source) => {
        const copy = copies.get(source.id)
        const isApproved = source.type === 'kill' || goldens.includes(source.id)
        return isApproved && copy && !isBroken(copy) && !isBroken(source) ? [{ source, copy }] : []
      })
      fingerprints = await carryOver(twins, new Reader(corpus, cache), copied, this.destination.language)
    }
    for (const id of goldens) {
      const read = await attempt(() => readGolden(corpus, id))
      const golden = read.ok && read.value.state === 'intact' ? read.value : null
      const hidden = golden && hiddenGolden(golden, secrets, fingerprints)
      this.isAltered ||= hidden !== null
      // Nobody can say what an edited golden holds. Its first line is enough for it to fail again on replay.
      const bytes =
        hidden ?? golden?.bytes ?? this.sources.bytes(goldenPath(id), archiveLimits.fileBytes)?.subarray(0, GOLDEN_START)
      if (bytes) this.put('corpus', goldenPath(id), bytes)
    }
  }
}

async function heldDatasets({ corpus, cache, datasets, stamps }: Sources, copy: Copy | null): Promise<HeldDataset[]> {
  const held: HeldDataset[] = []
  for (const [canonical, { path, reading }] of datasets) {
    const dataset = await new Reader(corpus, cache).dataset(path, reading)
    const people = 'sources' in dataset ? dataset : null
    const compared = reading.kind === 'comparison' ? [...reading.key, ...Object.values(reading.columns)] : null
    held.push({
      path,
      reading,
      rows: people?.size ?? null,
      columns: compared ?? Object.values(people?.sources[0].headers ?? {}),
      fingerprint: fingerprint(copy?.dataset(canonical, dataset) ?? dataset),
      sha256: stamps.note(path) ? sha256(readBytes(corpus, path, archiveLimits.fileBytes)) : null,
    })
    copy?.original(path)
  }
  return held
}

/** Oracles that share an id are all kept, so that the clash is still one on replay. */
function citedOracles(corpus: Corpus, entries: Entry[]): string[] {
  const cited = new Set(entries.flatMap((entry) => ('oracle' in entry ? [entry.oracle.normalize().toLowerCase()] : [])))
  return listOracles(corpus).flatMap(({ id, file }) => (cited.has(id.toLowerCase()) ? [file] : []))
}

/** Without a destination, only says what a copy would hold. Fails if any file changes before the copy is whole. */
export async function takeSnapshot({ corpus: { root }, cache }: Reader, destination: Destination | null): Promise<Snapshot> {
  const settings = new Stamps({ root })
  settings.note(CORPUS_FILE)
  const corpus = openCorpus(root)
  const { originals = false, keepNames = false, examinee } = destination ?? {}
  const sources = new Sources(corpus, cache, originals || keepNames)
  const { stamps, secrets } = sources
  const before = listed(corpus)
  for (const path of before) stamps.note(path)

  const entries = putTo(examinee, sources.scenarios())
  const documents = examinee ? entries.map(({ file }) => file) : before.filter((path) => !path.startsWith('oracles/'))
  const kept = [CORPUS_FILE, ...documents, ...citedOracles(corpus, entries)]
  for (const path of [...kept, ...entries.filter(isOrphan).map(({ file }) => file)]) sources.addDocument(path)
  const stops: Omit<Stopped, 'shown'>[] = []
  for (const [rank, entry] of entries.entries()) {
    const stop = isBroken(entry) ? { failures: entry.failures } : await sources.addScenario(entry)
    if (stop) stops.push({ rank, ...stop })
  }
  secrets.settle(originals)

  const copy = destination && new Copy(sources, destination)
  const copied = await attempt(async () => {
    copy?.documents()
    for (const path of sources.unreadable) copy?.original(path)
    const held = await heldDatasets(sources, copy)
    await copy?.approvals(entries)
    return held
  })
  const known = new Set(before)
  const changed = settings.firstChanged() ?? stamps.firstChanged() ?? listed(corpus).find((path) => !known.has(path))
  if (changed) throw new Problem(changedDuringExport(changed))

  const { unreadable, goldens, inline } = sources
  const inventory = {
    datasets: unwrap(copied),
    unreadable: [...unreadable],
    goldens: goldens.length,
    inline,
    names: secrets.names,
  }
  const stopped = stops.map((stop) => ({
    ...stop,
    shown:
      stop.unreadable === undefined || originals
        ? mapTexts(stop.failures, (text) => secrets.text(text))
        : [withheld(stop.unreadable, stop.failures[0].code)],
  }))
  return {
    inventory,
    files: [...(copy?.files ?? [])],
    scenarios: entries.length,
    entries: stopped.length === 0 && copy?.holdsAsRead(entries) ? entries : undefined,
    stopped,
    isAltered: copy?.isAltered ?? false,
  }
}
