import { readBytes } from '../../corpus/read/files.ts'
import { sha256 } from '../../corpus/hash.ts'
import { Reader } from '../../corpus/read/reader.ts'
import { fingerprint } from '../../datasets/index.ts'
import { archiveLimits, type Discrepancy, type HeldDataset } from '../../model/evidence.ts'

const orNull = (work: () => Promise<string>): Promise<string | null> => work().catch(() => null)

/** Shows that the files as received, in `folder`, are those whose hashes were recorded, and read as the corpus's columns. */
export async function compareOriginals(
  { corpus, cache }: Reader,
  folder: string,
  datasets: Pick<HeldDataset, 'path' | 'reading' | 'sha256'>[],
): Promise<Discrepancy[]> {
  const originals = { ...corpus, root: folder }
  const found: Discrepancy[] = []
  for (const { path, reading, sha256: recorded } of datasets) {
    const through = (reader: Reader): Promise<string | null> =>
      orNull(async () => fingerprint(await reader.dataset(path, reading)))
    const pairs = {
      sha256: [recorded, await orNull(async () => sha256(readBytes(originals, path, archiveLimits.fileBytes)))],
      fingerprint: [await through(new Reader(corpus, cache)), await through(new Reader(originals))],
    }
    for (const [name, [archived, replayed]] of Object.entries(pairs)) {
      if (replayed === null || archived !== replayed) found.push({ subject: path, path: [name], archived, replayed })
    }
  }
  return found
}
