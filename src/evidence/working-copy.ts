import { readFile } from 'node:fs/promises'
import { posix } from 'node:path'
import { CORPUS_FILE, openCorpus, type Corpus } from '../corpus/corpus.ts'
import { exists, listFiles } from '../corpus/read/files.ts'
import { placeIn } from '../corpus/read/paths.ts'
import { initCorpus } from '../corpus/init.ts'
import { canonicalPath } from '../corpus/read/reader.ts'
import { withLock } from '../corpus/writing.ts'
import type { ArchiveIndex } from './archive/layout.ts'

/** Makes an ordinary corpus, in a new or empty folder, of an unpacked archive. Originals, where there are any, take their place again. */
export async function copyToCorpus(folder: string, { datasets }: ArchiveIndex, directory: string): Promise<Corpus> {
  const unpacked = { root: folder }
  const replaced = new Set(
    datasets.flatMap(({ path, reading }) =>
      exists(unpacked, `originals/${path}`) ? [posix.join('corpus', canonicalPath(path, reading))] : [],
    ),
  )
  const files = [...listFiles(unpacked, 'originals'), ...listFiles(unpacked, 'corpus')].filter((file) => !replaced.has(file))
  const isManifest = (file: string): number => Number(file.startsWith('corpus/scenarios/') || file === `corpus/${CORPUS_FILE}`)
  const corpus = await initCorpus(directory, { empty: true })
  await withLock({ ...corpus, exactNames: true }, async (write) => {
    // Manifests come last, so that none stands without the files that it reads.
    for (const file of files.toSorted((a, b) => isManifest(a) - isManifest(b))) {
      await write(file.slice(file.indexOf('/') + 1), await readFile(placeIn(folder, file)))
    }
  })
  return openCorpus(corpus.root)
}
