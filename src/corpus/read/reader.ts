/** Reads the files that scenarios point to, each once a campaign, and keeps track of which a scenario rests on. */
import type * as z from 'zod/mini'
import { fromCanonical, Joins, readDataset, type DatasetFile } from '../../datasets/index.ts'
import { datasetLimits } from '../../model/datasets/limits.ts'
import type { Dataset, DatasetOf, Reading, ReadingNote } from '../../model/datasets/dataset.ts'
import { remembered } from '../../model/remembered.ts'
import { settingsSchema, type DatasetSettings } from '../../model/datasets/settings.ts'
import { readDocument, type Corpus } from '../corpus.ts'
import { exists, readBytes, stampOf, storedPath } from './files.ts'
import { refuseStraySettings } from './stray-settings.ts'
import { hashOf } from '../hash.ts'

/** Datasets are let go, least recently used first, beyond this many rows in all. */
const MOST_ROWS_KEPT = 2_500_000
const MOST_CANONICAL_BYTES = 2 ** 30

export class ReadCache {
  readonly joins = new Joins()
  private readonly memos = new Map<string, unknown>()
  private readonly datasets = new Map<string, Dataset>()

  memo<T>(key: string, make: () => T): T {
    return remembered(this.memos, key, make) as T
  }

  /** `key` tells the file's version too, so that a dataset can outlive `forgetDocuments`. */
  async dataset(key: string, read: () => Promise<Dataset>): Promise<Dataset> {
    const dataset = this.datasets.get(key) ?? (await read())
    this.datasets.delete(key)
    const rowsOf = (kept: Dataset): number => ('size' in kept ? kept.size : 0)
    let rows = [...this.datasets.values()].reduce((sum, kept) => sum + rowsOf(kept), rowsOf(dataset))
    for (const [oldest, kept] of this.datasets) {
      if (rows <= MOST_ROWS_KEPT) break
      this.datasets.delete(oldest)
      rows -= rowsOf(kept)
    }
    this.datasets.set(key, dataset)
    return dataset
  }

  forgetDocuments(): void {
    this.memos.clear()
  }
}

export const settingsPath = (path: string): string => `${path}.yaml`

/** Where an evidence archive keeps the columns read from a file, in place of the file. It is read only if the file is absent. */
export function canonicalPath(path: string, reading: Reading): string {
  const isOneOfMany = reading.kind === 'comparison' || reading.extra !== undefined
  return `${path}.${reading.kind}${isOneOfMany ? `-${hashOf(reading).slice(0, 8)}` : ''}.json`
}

export const readCanonical = (corpus: Corpus, canonical: string, path: string): Dataset =>
  fromCanonical(readBytes(corpus, canonical, MOST_CANONICAL_BYTES), path)

export function readSettings(corpus: Corpus, path: string): DatasetSettings {
  refuseStraySettings(corpus, path)
  const file = [settingsPath(path), `${path}.yml`].find((candidate) => exists(corpus, candidate))
  return file ? readDocument(corpus, file, settingsSchema) : {}
}

export function readDatasetFile(corpus: Corpus, path: string, settings: DatasetSettings): DatasetFile {
  return { path, bytes: readBytes(corpus, path, datasetLimits.bytes), settings, dateOrder: corpus.dateOrder }
}

export interface DatasetUse {
  path: string
  reading: Reading
  dataset: Dataset
}

/** One scenario's view of the corpus. */
export class Reader {
  /** Every file that was read or looked for. */
  readonly files = new Set<string>()
  /** By canonical path. */
  readonly uses = new Map<string, DatasetUse>()
  readonly corpus: Corpus
  readonly cache: ReadCache
  private readonly noted = new Set<ReadingNote>()

  constructor(corpus: Corpus, cache = new ReadCache()) {
    this.corpus = corpus
    this.cache = cache
  }

  get notes(): ReadingNote[] {
    return [...this.noted]
  }

  /** For every dataset that the scenario rests on, whether it is read from one file or joined from several. */
  takeNotes({ notes }: Dataset): void {
    for (const note of notes) this.noted.add(note)
  }

  document<T>(kind: string, written: string, schema: z.ZodMiniType<T>): T {
    const path = storedPath(written)
    this.files.add(path)
    return this.cache.memo(`${kind} ${path}`, () => readDocument(this.corpus, path, schema))
  }

  async dataset<R extends Reading>(written: string, reading: R): Promise<DatasetOf<R['kind']>> {
    const { corpus, cache } = this
    const path = storedPath(written)
    const canonical = canonicalPath(path, reading)
    this.files.add(path).add(settingsPath(path))
    const { file, key, settings } = cache.memo(`dataset ${canonical}`, () => {
      const found = !exists(corpus, path) && exists(corpus, canonical) ? canonical : path
      const given = found === path ? readSettings(corpus, path) : {}
      return { file: found, settings: given, key: JSON.stringify([corpus, canonical, stampOf(corpus, found), given]) }
    })
    this.files.add(file)
    const dataset = await cache.dataset(key, async () =>
      file === path ? readDataset(readDatasetFile(corpus, path, settings), reading) : readCanonical(corpus, file, path),
    )
    this.uses.set(canonical, { path, reading, dataset })
    this.takeNotes(dataset)
    return dataset as DatasetOf<R['kind']>
  }
}
