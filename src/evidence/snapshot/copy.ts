/** Copies what a corpus's scenarios rest on, and nothing else, with each dataset reduced to the columns that are read. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, posix, win32 } from 'node:path'
import { CORPUS_FILE, openCorpus, requirementFiles, type Corpus } from '../../corpus/corpus.ts'
import { isYaml, listFiles, readBytes } from '../../corpus/read/files.ts'
import { placeIn } from '../../corpus/read/paths.ts'
import { goldenPath } from '../../corpus/approvals/golden.ts'
import { sha256 } from '../../corpus/hash.ts'
import { listOracles } from '../../corpus/approvals/oracles.ts'
import type { DatasetUse, ReadCache, Reader } from '../../corpus/read/reader.ts'
import { listManifests, listScenarios } from '../../corpus/read/scenarios.ts'
import { fingerprint, toCanonical } from '../../datasets/index.ts'
import { decodeText } from '../../datasets/text.ts'
import { attempt } from '../../messages/failures.ts'
import { changedDuringExport } from '../../messages/reports/failures.ts'
import { archiveLimits, type HeldDataset, type Inventory, type Stopped } from '../../model/evidence.ts'
import { Problem } from '../../model/failure.ts'
import { manifestLimits } from '../../model/corpus/limits.ts'
import { isBroken, isOrphan, type Entry, type Scenario } from '../../model/corpus/scenario.ts'
import { photosOf } from '../../model/pipelines.ts'
import { prepare } from '../../runner/prepare.ts'
import { withoutFolderOf } from '../../reports/local-paths.ts'
import { withoutGolden } from '../results.ts'
import { settingsFiles, Stamps, WatchedReader } from './watched.ts'

export interface Destination {
  /** Receives `corpus/` and, if asked for, `originals/`. */
  folder: string
  originals: boolean
}

export interface Snapshot {
  inventory: Inventory
  /** Relative to the destination. */
  files: string[]
  scenarios: number
  stopped: Stopped[]
}

const listed = (corpus: Corpus): string[] => [
  ...listManifests(corpus),
  ...requirementFiles(corpus),
  ...['oracles', 'archive'].flatMap((folder) => listFiles(corpus, folder).filter(isYaml)),
]

class Copy {
  readonly files = new Set<string>()
  readonly datasets = new Map<string, HeldDataset>()
  readonly unreadable = new Set<string>()
  readonly inline = new Set<string>()
  readonly stamps: Stamps
  private readonly corpus: Corpus
  private readonly destination: Destination | null

  constructor(corpus: Corpus, destination: Destination | null) {
    this.corpus = corpus
    this.destination = destination
    this.stamps = new Stamps(corpus)
  }

  private put(part: 'corpus' | 'originals', path: string, content: () => Uint8Array | null): void {
    const file = posix.join(part, path)
    // A path that leaves the corpus and comes back by its folder's name has no place in a copy.
    if (!file.startsWith(`${part}/`)) return
    if (this.files.has(file) || (part === 'originals' && !this.destination?.originals)) return
    const bytes = this.destination ? content() : new Uint8Array()
    if (!bytes) return
    this.files.add(file)
    if (!this.destination) return
    const target = placeIn(this.destination.folder, file)
    mkdirSync(dirname(target), { recursive: true })
    writeFileSync(target, bytes)
  }

  /** Null where it cannot be read, which the scenario that needs it reports. */
  private bytes(path: string, limit: number): Buffer | null {
    try {
      return readBytes(this.corpus, path, limit)
    } catch {
      return null
    }
  }

  file(path: string, limit = manifestLimits.bytes): void {
    if (this.stamps.note(path)) this.put('corpus', path, () => this.bytes(path, limit))
  }

  /** A stray or unreadable file, or a golden with no scenario, stands as an empty one: it is still an error on replay, and gives nothing away. */
  listedFile(path: string): void {
    this.put('corpus', path, () => (isYaml(path) && this.bytes(path, manifestLimits.bytes)) || new Uint8Array())
  }

  private original(path: string): void {
    for (const file of [path, ...settingsFiles(path)]) {
      if (this.stamps.note(file)) this.put('originals', file, () => this.bytes(file, archiveLimits.fileBytes))
    }
  }

  private dataset(canonical: string, { path, reading, dataset }: DatasetUse): void {
    if (this.datasets.has(canonical)) return
    this.put('corpus', canonical, () => toCanonical(dataset))
    this.original(path)
    const people = 'sources' in dataset ? dataset : null
    const compared = reading.kind === 'comparison' ? [...reading.key, ...Object.values(reading.columns)] : null
    this.datasets.set(canonical, {
      path,
      reading,
      rows: people?.size ?? null,
      columns: compared ?? Object.values(people?.sources[0].headers ?? {}),
      fingerprint: fingerprint(dataset),
      sha256: this.stamps.note(path) ? sha256(readBytes(this.corpus, path, archiveLimits.fileBytes)) : null,
    })
  }

  private hideFolderOf(path: string, documents: string[]): void {
    for (const file of documents.map((document) => posix.join('corpus', document))) {
      if (!this.destination || !this.files.has(file)) continue
      const target = placeIn(this.destination.folder, file)
      const text = decodeText(readFileSync(target))
      const hidden = withoutFolderOf(path, text)
      if (hidden !== text) writeFileSync(target, hidden)
    }
  }

  async scenario(scenario: Scenario, cache: ReadCache): Promise<Omit<Stopped, 'rank'> | null> {
    const reader = new WatchedReader(this.corpus, cache, this.stamps)
    if (scenario.type !== 'kill' && scenario.expect.golden) this.file(goldenPath(scenario.id), archiveLimits.fileBytes)
    const prepared = await attempt(() => prepare(withoutGolden(scenario), reader))
    for (const path of reader.documents) this.file(path)
    for (const [canonical, use] of reader.uses) this.dataset(canonical, use)
    if (prepared.ok) {
      const sources = photosOf(prepared.value.calculation).flatMap(({ census }) => census.sources)
      for (const { file, inline } of sources) if (inline) this.inline.add(file)
      return null
    }
    const { failures } = prepared
    const { failed } = reader
    if (failed && win32.isAbsolute(failed.path)) this.hideFolderOf(failed.path, [...reader.files].filter(isYaml))
    if (!failed || !this.stamps.note(failed.path)) return { failures }
    // What was taken for a basis or a plan and is no YAML may well be a payroll file.
    if (!failed.isDataset && isYaml(failed.path)) {
      this.file(failed.path)
      return { failures }
    }
    this.unreadable.add(failed.path)
    this.original(failed.path)
    return { failures, unreadable: failed.path }
  }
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
  const copy = new Copy(corpus, destination)
  const before = listed(corpus)
  for (const path of before) copy.stamps.note(path)

  const entries = listScenarios(corpus)
  const kept = [CORPUS_FILE, ...before.filter((path) => !path.startsWith('oracles/')), ...citedOracles(corpus, entries)]
  for (const path of [...kept, ...entries.filter(isOrphan).map(({ file }) => file)]) copy.listedFile(path)
  const stopped: Stopped[] = []
  for (const [rank, entry] of entries.entries()) {
    const stop = isBroken(entry) ? { failures: entry.failures } : await copy.scenario(entry, cache)
    if (stop) stopped.push({ rank, ...stop })
  }

  const known = new Set(before)
  const changed = settings.firstChanged() ?? copy.stamps.firstChanged() ?? listed(corpus).find((path) => !known.has(path))
  if (changed) throw new Problem(changedDuringExport(changed))
  const files = [...copy.files]
  const inventory = {
    datasets: [...copy.datasets.values()],
    unreadable: [...copy.unreadable],
    goldens: files.filter((file) => file.startsWith('corpus/golden/')).length,
    inline: copy.inline.size,
  }
  return { inventory, files, scenarios: entries.length, stopped }
}
