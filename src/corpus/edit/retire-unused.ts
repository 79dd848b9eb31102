/** Sets aside what nothing uses any more. Files are moved, never deleted. */
import { mkdirSync, renameSync } from 'node:fs'
import { dirname } from 'node:path'
import { notEditable, stillUsed } from '../../messages/app/authoring-failures.ts'
import { baseName, dataFileOf, folderOf, isDataFile, kindOfFile, sameName } from '../../model/corpus/authored.ts'
import { Problem } from '../../model/failure.ts'
import { childOf, textOf } from '../../model/corpus/raw.ts'
import type { Corpus } from '../corpus.ts'
import { mentions } from './inventory.ts'
import { followed, readStored } from './documents.ts'
import { exists, listFiles, locate, onFile } from '../read/files.ts'
import { listOracles } from '../approvals/oracles.ts'
import { withLock } from '../writing.ts'

/** Nothing reads this folder, and no evidence archive holds it. */
const RETIRED = 'retired'

/** Moves files together, under a numbered folder where one of them would replace an earlier one. */
function move(corpus: Corpus, files: string[]): string {
  let home = RETIRED
  for (let rank = 2; files.some((file) => exists(corpus, `${home}/${file}`)); rank++) home = `${RETIRED}/${rank}`
  for (const file of files) {
    const target = locate(corpus, `${home}/${file}`)
    onFile(file, () => {
      mkdirSync(dirname(target), { recursive: true })
      renameSync(locate(corpus, file), target)
    })
  }
  return `${home}/${files[0]}`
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
    return move(corpus, [...(data.length > 0 ? data : [file]), ...settings])
  })
}
