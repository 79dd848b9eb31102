/** Finds what a corpus's scenarios rest on, and learns on the way what an archive must hide. */
import { goldenPath } from '../../corpus/approvals/golden.ts'
import type { Corpus } from '../../corpus/corpus.ts'
import { parseSource } from '../../corpus/edit/documents.ts'
import { isYaml, readBytes } from '../../corpus/read/files.ts'
import type { ReadCache } from '../../corpus/read/reader.ts'
import { listManifests, readEntries, wholeList } from '../../corpus/read/scenarios.ts'
import { readYaml, type YamlFile } from '../../corpus/read/yaml.ts'
import { decodeText } from '../../datasets/text.ts'
import { attempt } from '../../messages/failures.ts'
import { manifestLimits } from '../../model/corpus/limits.ts'
import type { Entry, Scenario } from '../../model/corpus/scenario.ts'
import type { HeldDataset, Stopped } from '../../model/evidence.ts'
import { photosOf } from '../../model/pipelines.ts'
import { remembered } from '../../model/remembered.ts'
import { prepare, withoutGolden } from '../../runner/prepare.ts'
import { Secrets } from '../privacy/secrets.ts'
import { Stamps, WatchedReader } from './watched.ts'

/** Looked for as text, since a manifest that does not parse, or a comment, holds its rows all the same. */
const typedRow = /\b(birth_date|hire_date|monthly_salary|annual_salary|paid|new_id)["']?\s*:|\bmovements["']?\s*:\s*[[-]/

export class Sources {
  /** Null for a stray or unreadable file, or a golden with no scenario. */
  readonly documents = new Map<string, Buffer | null>()
  /** By canonical path. Their rows are read again to be copied, so that they are never all held at once. */
  readonly datasets = new Map<string, Pick<HeldDataset, 'path' | 'reading'>>()
  /** The ids of the scenarios that have one. */
  readonly goldens: string[] = []
  readonly unreadable = new Set<string>()
  /** The manifests whose bytes in `documents` are those that `scenarios` parsed. */
  readonly asListed = new Set<string>()
  /** How many documents have rows of people typed in. */
  inline = 0
  readonly stamps: Stamps
  readonly secrets: Secrets
  readonly corpus: Corpus
  readonly cache: ReadCache
  private readonly manifests = new Map<string, YamlFile>()

  constructor(corpus: Corpus, cache: ReadCache, keepNames: boolean) {
    this.corpus = corpus
    this.cache = cache
    this.stamps = new Stamps(corpus)
    this.secrets = new Secrets(keepNames)
  }

  /** Null where it cannot be read, which the scenario that needs it reports. */
  bytes(path: string, limit: number): Buffer | null {
    try {
      return readBytes(this.corpus, path, limit)
    } catch {
      return null
    }
  }

  /** As `listScenarios`, and keeps what it parsed for `addDocument`. */
  scenarios(): Entry[] {
    const { corpus, manifests } = this
    const read: typeof readYaml = (folder, file) => remembered(manifests, file, () => readYaml(folder, file))
    return wholeList(
      corpus,
      listManifests(corpus).flatMap((file) => readEntries(corpus, file, read)),
    )
  }

  addDocument(path: string, isReadable = isYaml(path)): void {
    if (this.documents.has(path)) return
    const bytes = isReadable ? this.bytes(path, manifestLimits.bytes) : null
    this.documents.set(path, bytes)
    if (!bytes) return
    const source = decodeText(bytes)
    const known = this.manifests.get(path)
    const raw = known?.source === source ? ({ ok: true, value: known.raw } as const) : parseSource(source, path)
    if (known?.source === source) this.asListed.add(path)
    this.secrets.learnDocument(path, source, raw.ok ? raw.value : null)
    if (typedRow.test(source)) this.inline++
  }

  async addScenario(scenario: Scenario): Promise<Omit<Stopped, 'rank' | 'shown'> | null> {
    const { corpus, cache, stamps, secrets } = this
    const reader = new WatchedReader(corpus, cache, stamps)
    if (scenario.type !== 'kill' && scenario.expect.golden && stamps.note(goldenPath(scenario.id))) this.goldens.push(scenario.id)
    const prepared = await attempt(() => prepare(withoutGolden(scenario), reader))
    for (const path of reader.documents) this.addDocument(path, true)
    for (const [canonical, { path, reading, dataset }] of reader.uses) {
      if (!this.datasets.has(canonical) && 'sources' in dataset) secrets.learnDataset(dataset)
      this.datasets.set(canonical, { path, reading })
    }
    if (prepared.ok) {
      // A manifest names the entities of a census that comes as several files, and those of the rows typed in it.
      for (const { census } of photosOf(prepared.value.calculation)) {
        if (census.sources.length > 1 || census.sources[0].inline) secrets.learnLabels(census.entity.labels)
      }
      return null
    }
    const { failures } = prepared
    const { failed } = reader
    if (!failed || !stamps.note(failed.path)) return { failures }
    // What was taken for a basis or a plan and is no YAML may well be a payroll file.
    if (!failed.isDataset && isYaml(failed.path)) {
      this.addDocument(failed.path)
      return { failures }
    }
    this.unreadable.add(failed.path)
    return { failures, unreadable: failed.path }
  }
}
