/** Sets aside what nothing uses any more. Files are moved, never deleted. */
import { mkdirSync, renameSync } from 'node:fs'
import { dirname } from 'node:path'
import { notEditable, stillUsed } from '../../messages/app/authoring-failures.ts'
import { baseName, dataFileOf, folderOf, isDataFile, kindOfFile, sameName } from '../../model/corpus/authored.ts'
import { Problem } from '../../model/failure.ts'
import { childOf, textOf } from '../../model/corpus/raw.ts'
import { isBroken, type Entry } from '../../model/corpus/scenario.ts'
import type { Corpus } from '../corpus.ts'
import { mentions } from './inventory.ts'
import { followed, readStored } from './documents.ts'
import { exists, listFiles, locate, onFile } from '../read/files.ts'
import { goldenPath, listGoldens } from '../approvals/golden.ts'
import { listOracles } from '../approvals/oracles.ts'
import { listScenarios } from '../read/scenarios.ts'
import { withLock } from '../writing.ts'

/** Nothing reads this folder, and no evidence archive holds it. */
const RETIRED = 'retired'

/** Moves files together, under a numbered folder where one of them would replace an earlier one. */
function move(corpus: Corpus, files: string[], folder: string, nameOf: (file: string) => string): string {
  let home = folder
  for (let rank = 2; files.some((file) => exists(corpus, `${home}/${nameOf(file)}`)); rank++) home = `${folder}/${rank}`
  for (const file of files) {
    const target = locate(corpus, `${home}/${nameOf(file)}`)
    onFile(file, () => {
      mkdirSync(dirname(target), { recursive: true })
      renameSync(locate(corpus, file), target)
    })
  }
  return `${home}/${nameOf(files[0])}`
}

/** The scenarios, oracles and bases that name a file. One that is no longer YAML is searched as text. */
function usersOf(corpus: Corpus, file: string): string[] {
  const oracle = listOracles(corpus).find((each) => each.file === file)?.id
  const documents = ['scenarios', 'oracles', 'bases'].flatMap((folder) => listFiles(corpus, folder)).filter(kindOfFile)
  return documents.filter((other) => {
    if (other === file) return false
    const { source, raw } = readStored(corpus, other)
    if (!raw.ok) return source.toLowerCase().includes((oracle ?? baseName(file)).toLowerCase())
    return oracle === undefined ? mentions(raw.value, [file]) : sameName(textOf(childOf(raw.value, 'oracle')), oracle)
  })
}

/** Moves a basis, a plan, an oracle, or a data file with its settings. Gives its new path. */
export function retireFile(corpus: Corpus, file: string): Promise<string> {
  return withLock(corpus, async () => {
    const isData = isDataFile(file)
    const isTerms = ['basis', 'plan', 'oracle'].includes(kindOfFile(file) ?? '')
    if (!(isData || isTerms) || !sameName(followed(corpus, file), file)) throw new Problem(notEditable(file))
    const users = usersOf(corpus, file)
    if (users.length > 0) throw new Problem(stillUsed(file, users))
    const neighbours = isData ? listFiles(corpus, folderOf(file)) : []
    const data = neighbours.filter((each) => dataFileOf(each) === file)
    // The settings go last, so that the file is never read without them.
    const settings = neighbours.filter((each) => each !== file && each.replace(/\.ya?ml$/i, '') === file)
    return move(corpus, [...(data.length > 0 ? data : [file]), ...settings], RETIRED, (each) => each)
  })
}

/** The goldens that no scenario expects. None while a manifest cannot be read, as it may own any of them. */
export function orphanGoldens(corpus: Corpus, entries: Entry[]): string[] {
  if (entries.some(isBroken)) return []
  const owners = entries.filter((entry) => 'expect' in entry && entry.expect.golden)
  const expected = new Set(owners.map(({ id }) => goldenPath(id).normalize().toLowerCase()))
  return listGoldens(corpus).filter((file) => !expected.has(file.normalize().toLowerCase()))
}

/** Of the goldens that were shown, moves those that are still orphans. */
export function supersedeOrphans(corpus: Corpus, shown: string[]): Promise<void> {
  return withLock(corpus, async () => {
    for (const file of orphanGoldens(corpus, listScenarios(corpus)))
      if (shown.includes(file)) move(corpus, [file], 'golden/superseded', baseName)
  })
}
