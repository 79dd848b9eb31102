import type * as z from 'zod/mini'
import type { Corpus } from '../../corpus/corpus.ts'
import { stampOf, storedPath, type Folder } from '../../corpus/read/files.ts'
import { Reader, settingsPath, type ReadCache } from '../../corpus/read/reader.ts'
import type { DatasetOf, Reading } from '../../model/datasets/dataset.ts'

/** How each file stood just before it was first read. */
export class Stamps {
  private readonly stamps = new Map<string, string | null>()
  private readonly folder: Folder

  constructor(folder: Folder) {
    this.folder = folder
  }

  private now(path: string): string | null {
    try {
      return stampOf(this.folder, path)
    } catch {
      return null
    }
  }

  /** False where the file is absent or out of reach. */
  note(path: string): boolean {
    if (!this.stamps.has(path)) this.stamps.set(path, this.now(path))
    return this.stamps.get(path) !== null
  }

  firstChanged(): string | undefined {
    return [...this.stamps].find(([path, stamp]) => this.now(path) !== stamp)?.[0]
  }
}

export const settingsFiles = (path: string): string[] => [settingsPath(path), `${path}.yml`]

/** A reader that tells documents from datasets, and knows which file stopped it. */
export class WatchedReader extends Reader {
  readonly documents = new Set<string>()
  failed?: { path: string; isDataset: boolean }
  private readonly stamps: Stamps

  constructor(corpus: Corpus, cache: ReadCache, stamps: Stamps) {
    super(corpus, cache)
    this.stamps = stamps
  }

  override document<T>(kind: string, written: string, schema: z.ZodMiniType<T>): T {
    const path = storedPath(written)
    this.stamps.note(path)
    this.failed = { path, isDataset: false }
    const value = super.document(kind, written, schema)
    this.failed = undefined
    this.documents.add(path)
    return value
  }

  override async dataset<R extends Reading>(written: string, reading: R): Promise<DatasetOf<R['kind']>> {
    const path = storedPath(written)
    for (const file of [path, ...settingsFiles(path)]) this.stamps.note(file)
    this.failed = { path, isDataset: true }
    const dataset = await super.dataset(written, reading)
    this.failed = undefined
    return dataset
  }
}
