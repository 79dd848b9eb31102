/** The heavy part of making and replaying evidence. */
import type { Reader } from '../corpus/read/reader.ts'
import type { HeldDataset } from '../model/evidence.ts'
import type { OriginalsCompared } from './replay/originals.ts'
import type { ResultFile, ResultsCompared } from './results.ts'
import type { Destination, Snapshot } from './snapshot/copy.ts'

export const evidenceTasks = {
  snapshot: async (reader: Reader, destination: Destination | null): Promise<Snapshot> =>
    (await import('./snapshot/copy.ts')).takeSnapshot(reader, destination),

  writeResults: async (reader: Reader, folder: string, files: ResultFile[]): Promise<void> =>
    (await import('./results.ts')).writeResults(reader, folder, files),

  writeKeptResults: async (reader: Reader, folder: string, files: Map<string, string>): Promise<string[]> =>
    (await import('./results.ts')).writeKeptResults(reader, folder, files),

  compareResults: async (reader: Reader, folder: string, files: ResultFile[], knows?: string[]): Promise<ResultsCompared> =>
    (await import('./results.ts')).compareResults(reader, folder, files, knows),

  compareOriginals: async (
    reader: Reader,
    folder: string,
    datasets: Pick<HeldDataset, 'path' | 'reading' | 'sha256'>[],
    knows?: string[],
  ): Promise<OriginalsCompared> => (await import('./replay/originals.ts')).compareOriginals(reader, folder, datasets, knows),
}

declare module '../runner/threads/job.ts' {
  interface Tasks extends Readonly<typeof evidenceTasks> {}
}
