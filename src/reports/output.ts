/** Reports, workbooks, documents and archives: each appears whole or not at all, and replaces only an earlier one of its kind. */
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path'
import { isYaml, listFiles, onFile, readBytes, type Folder } from '../corpus/read/files.ts'
import { decodeText } from '../datasets/text.ts'
import { cancelled } from '../messages/campaign.ts'
import { amongManifests, noSuchFolder, notAnOrdinaryFile, ofAnotherKind, wouldOverwrite } from '../messages/reports/failures.ts'
import { Problem } from '../model/failure.ts'
import { manifestLimits } from '../model/corpus/limits.ts'
import { realPath } from '../corpus/read/paths.ts'
import { partialOf, writeWhole, type Content } from '../corpus/whole-file.ts'
import { isOutputOf, type OutputKind } from './output-kinds.ts'

export interface Output {
  path: string
  kind: OutputKind
  /** Where one is open, its files are spared even if Etalon wrote them: a workbook may have become a dataset. */
  corpus?: Folder | null
}

export function stopIfAborted(signal?: AbortSignal): void {
  if (signal?.aborted) throw new Problem(cancelled)
}

/** Where a file will stand, links followed. Putting one in the place of a device or a pipe would destroy it. */
function targetOf(path: string): string {
  if (!existsSync(dirname(path))) throw new Problem(noSuchFolder(dirname(path)))
  return onFile(path, () => {
    if (!existsSync(path)) return join(realPath(dirname(path)), basename(path))
    if (!statSync(path).isFile()) throw new Problem(notAnOrdinaryFile(path))
    return realPath(path)
  })
}

const ownFolders = /^(datasets|bases|plans|tables|scenarios|oracles|golden|archive)$/i

/** Whether any document names the file: a payroll file may stand anywhere in a corpus, and serve a scenario that did not run. */
function isNamed(corpus: Folder, name: string): boolean {
  const plain = (text: string): string => text.normalize().toLowerCase().replace(/'+/g, "'")
  const names = (document: string): boolean => {
    try {
      return plain(decodeText(readBytes(corpus, document, manifestLimits.bytes))).includes(plain(name))
    } catch {
      return false
    }
  }
  return ['scenarios', 'oracles', 'bases', 'archive'].some((folder) => listFiles(corpus, folder).filter(isYaml).some(names))
}

function spareCorpus(corpus: Folder, target: string, path: string): void {
  const [top] = relative(corpus.root, target).split(sep)
  if (top === '..' || isAbsolute(relative(corpus.root, target))) return
  if (existsSync(target) && (ownFolders.test(top) || isYaml(target) || isNamed(corpus, basename(target))))
    throw new Problem(wouldOverwrite(path))
  if (top.toLowerCase() === 'scenarios') throw new Problem(amongManifests(path))
}

/** Fails now, rather than after a long run, where the output may not or cannot be written. */
export async function checkOutput({ path, kind, corpus }: Output): Promise<void> {
  const target = targetOf(path)
  if (corpus) spareCorpus(corpus, target, path)
  // An empty file holds nothing to lose, and scripts make one to reserve a name.
  if (statSync(target, { throwIfNoEntry: false })?.size && !(await isOutputOf(kind, target)))
    throw new Problem(ofAnotherKind(path))
  const trial = partialOf(target)
  onFile(path, () => {
    writeFileSync(trial, '', { flag: 'wx' })
    rmSync(trial)
  })
}

export async function saveOutput(output: Output, content: Content): Promise<void> {
  await checkOutput(output)
  await writeWhole(output.path, content)
}
