import { posix } from 'node:path'
import type { Corpus } from '../corpus/corpus.ts'
import { exists, listFiles } from '../corpus/read/files.ts'
import { placeIn } from '../corpus/read/paths.ts'
import { makeCorpus } from '../corpus/init.ts'
import { canonicalPath } from '../corpus/read/reader.ts'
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
  return makeCorpus(directory, new Map(files.map((file) => [file.slice(file.indexOf('/') + 1), placeIn(folder, file)])))
}
