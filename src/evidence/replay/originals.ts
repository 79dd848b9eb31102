import { readBytes } from '../../corpus/read/files.ts'
import { sha256 } from '../../corpus/hash.ts'
import { Reader } from '../../corpus/read/reader.ts'
import { fingerprint } from '../../datasets/index.ts'
import { WRONG_TOTAL } from '../../messages/comparison.ts'
import { attempt } from '../../messages/failures.ts'
import type { Dataset } from '../../model/datasets/dataset.ts'
import { archiveLimits, type Discrepancy, type HeldDataset } from '../../model/evidence.ts'
import type { Attempt } from '../../model/failure.ts'
import type { Text } from '../../model/text.ts'

/** Why no scenario can pass on a file. */
const objectionTo = (dataset: Attempt<Dataset>): Text | undefined =>
  (dataset.ok ? dataset.value.notes.find(({ code }) => code === WRONG_TOTAL) : dataset.failures[0])?.text

/** Shows that the files as received, in `folder`, are those whose hashes were recorded, and read as the corpus's columns. */
export async function compareOriginals(
  { corpus, cache }: Reader,
  folder: string,
  datasets: Pick<HeldDataset, 'path' | 'reading' | 'sha256'>[],
): Promise<Discrepancy[]> {
  const originals = { ...corpus, root: folder }
  const found: Discrepancy[] = []
  for (const { path, reading, sha256: recorded } of datasets) {
    const read = (reader: Reader): Promise<Attempt<Dataset>> => attempt(() => reader.dataset(path, reading))
    const [kept, original] = [await read(new Reader(corpus, cache)), await read(new Reader(originals))]
    const hash = await attempt(() => sha256(readBytes(originals, path, archiveLimits.fileBytes)))
    const pairs = {
      sha256: [recorded, hash.ok ? hash.value : null],
      fingerprint: [kept, original].map((dataset) => (dataset.ok ? fingerprint(dataset.value) : null)),
    }
    const refusal = pairs.sha256[1] === recorded && !objectionTo(kept) ? objectionTo(original) : undefined
    if (refusal) found.push({ subject: path, path: ['fingerprint'], archived: pairs.fingerprint[0], replayed: null, refusal })
    for (const [name, [archived, replayed]] of refusal ? [] : Object.entries(pairs)) {
      if (replayed === null || archived !== replayed) found.push({ subject: path, path: [name], archived, replayed })
    }
  }
  return found
}
