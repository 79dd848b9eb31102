import { readBytes } from '../../corpus/read/files.ts'
import { sha256 } from '../../corpus/hash.ts'
import { Reader } from '../../corpus/read/reader.ts'
import { fingerprint } from '../../datasets/index.ts'
import { WRONG_TOTAL } from '../../messages/comparison.ts'
import { attempt } from '../../messages/failures.ts'
import { mends } from '../../messages/mends.ts'
import { movementKinds, type Dataset } from '../../model/datasets/dataset.ts'
import { archiveLimits, type Discrepancy, type HeldDataset, type Mended } from '../../model/evidence.ts'
import type { Attempt } from '../../model/failure.ts'
import type { Text } from '../../model/text.ts'

/** Why no scenario can pass on a file. */
const objectionTo = (dataset: Attempt<Dataset>): Text | undefined =>
  (dataset.ok ? dataset.value.notes.find(({ code }) => code === WRONG_TOTAL) : dataset.failures[0])?.text

export interface OriginalsCompared {
  first: Discrepancy[]
  mended: Mended[]
}

/** Whether the two differ only in that 0.1.0 read a curtailment as a withdrawal. */
function differByCurtailments(kept: Attempt<Dataset>, original: Attempt<Dataset>): boolean {
  if (!kept.ok || !original.ok || original.value.kind !== 'movements') return false
  const [curtailment, withdrawal] = (['curtailment', 'withdrawal'] as const).map((kind) => movementKinds.indexOf(kind) + 1)
  const movement = original.value.movement.map((code) => (code === curtailment ? withdrawal : code))
  return fingerprint({ ...original.value, movement }) === fingerprint(kept.value)
}

/** Shows that the files as received, in `folder`, are those whose hashes were recorded, and read as the corpus's columns. */
export async function compareOriginals(
  { corpus, cache }: Reader,
  folder: string,
  datasets: Pick<HeldDataset, 'path' | 'reading' | 'sha256'>[],
  knows: string[] = [],
): Promise<OriginalsCompared> {
  const originals = { ...corpus, root: folder }
  const found: Discrepancy[] = []
  const mended: Mended[] = []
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
    const isOlder = !knows.includes('mend.events_set_apart')
    if (isOlder && pairs.fingerprint[0] !== pairs.fingerprint[1] && differByCurtailments(kept, original))
      mended.push({ subject: path, text: mends.events_set_apart.text })
  }
  return { first: found, mended }
}
