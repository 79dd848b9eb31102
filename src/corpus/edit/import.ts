/** Files a copy of someone's data in the corpus, byte for byte, with the choices that settle it beside it. */
import { basename, dirname } from 'node:path'
import { nameTaken, notEditable } from '../../messages/app/authoring-failures.ts'
import { isDataFile, safeName } from '../../model/corpus/authored.ts'
import { datasetLimits } from '../../model/datasets/limits.ts'
import { Problem } from '../../model/failure.ts'
import type { Raw } from '../../model/corpus/raw.ts'
import type { Corpus } from '../corpus.ts'
import { checkedText, isTaken, readStored, removeFile } from './documents.ts'
import { onFile, readBytes } from '../read/files.ts'
import { settingsPath } from '../read/reader.ts'
import { withLock } from '../writing.ts'
import { realPath } from '../read/paths.ts'

/** A file that the user picked outside the corpus. */
export function readPicked(path: string): Buffer {
  const real = onFile(basename(path), () => realPath(path))
  return readBytes({ root: dirname(real) }, basename(real), datasetLimits.bytes)
}

/** Gives the path that the copy has. No file is ever replaced, since scenarios and seals may rest on it. */
export function importDataset(corpus: Corpus, picked: string, destination: string, settings: Raw): Promise<string> {
  const file = destination.split('/').map(safeName).join('/')
  if (!isDataFile(file)) throw new Problem(notEditable(file))
  const bytes = readPicked(picked)
  return withLock(corpus, async (write) => {
    const taken = [file, settingsPath(file), `${file}.yml`].find((path) => isTaken(corpus, path))
    if (taken) throw new Problem(nameTaken(taken))
    const text = checkedText(corpus, readStored(corpus, settingsPath(file)), { source: '', raw: settings })
    // The settings come first, so that the file is never read without them.
    if (text !== '') await write(settingsPath(file), text)
    await write(file, bytes).catch((error) => {
      removeFile(corpus, settingsPath(file))
      throw error
    })
    return file
  })
}
