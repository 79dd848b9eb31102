/** Adds a case to a manifest. One that had none keeps its own figures as a first case, which takes over its golden. */
import { sameName, type StoredDocument } from '../../model/corpus/authored.ts'
import { childOf, listOf, mapOf, textOf, type Raw, type RawMap } from '../../model/corpus/raw.ts'
import { isBroken } from '../../model/corpus/scenario.ts'
import { unwrap } from '../../model/failure.ts'
import { goldenPath, goldenUnder, readGolden, supersededPath } from '../approvals/golden.ts'
import type { Corpus } from '../corpus.ts'
import { listScenarios } from '../read/scenarios.ts'
import type { Write } from '../writing.ts'
import { checkedText, readStored, removeFile } from './documents.ts'
import { approvedIds } from './retire-scenario.ts'
import { rewriteYaml } from './rewrite.ts'

const LONGEST_STEM = 90

/** The manifest's values with that case last. Names that are taken, by a case or by a golden, get a number. */
export function withCase(corpus: Corpus, manifest: RawMap, added: RawMap, firstName: string): RawMap {
  const cases = listOf(manifest.cases)
  const approved = approvedIds(corpus, textOf(manifest.id).trim().normalize()).map((id) => id.split('/')[1] ?? '')
  const taken = [...cases.map((each) => textOf(childOf(each, 'name'))), ...approved]
  function free(wanted: string): string {
    const stem = wanted.slice(-LONGEST_STEM).replace(/^[._-]+/, '')
    let name = stem
    for (let rank = 2; taken.some((other) => sameName(other, name)); rank++) name = `${stem}-${rank}`
    return name
  }
  const before = cases.length > 0 ? cases : [{ name: free(firstName) }]
  return { ...manifest, cases: [...before, { ...added, name: free(textOf(added.name)) }] }
}

function reopened(raw: Raw, before: string, after: string): Raw {
  const inputs = mapOf(childOf(raw, 'inputs'))
  const opening = mapOf(inputs.opening)
  return sameName(textOf(opening.from), before)
    ? { ...mapOf(raw), inputs: { ...inputs, opening: { ...opening, from: after } } }
    : raw
}

/** The new text of each waterfall that opens from a scenario whose id changes. */
function openingsFollowing(corpus: Corpus, before: string, after: string): [file: string, text: string][] {
  const waterfalls = listScenarios(corpus).filter(
    (entry) => !isBroken(entry) && entry.type !== 'kill' && entry.calculation.pipeline === 'waterfall',
  )
  return [...new Set(waterfalls.map(({ file }) => file))].flatMap((file) => {
    const { source, raw } = readStored(corpus, file)
    const text = rewriteYaml(source, reopened(unwrap(raw), before, after), file)
    return text === source ? [] : [[file, text]]
  })
}

/** Under the corpus's lock. `id` is that of the scenario that the case is made from. Every copy is written before its original is removed. */
export async function saveWithCase(corpus: Corpus, write: Write, stored: StoredDocument, id: string, raw: RawMap): Promise<void> {
  const text = checkedText(corpus, stored, { source: stored.source, raw })
  if (id.includes('/')) return write(stored.file, text)
  const newId = `${id}/${textOf(childOf(listOf(raw.cases)[0], 'name'))}`
  const [golden, openings] = [readGolden(corpus, id), openingsFollowing(corpus, id, newId)]
  if (golden.state !== 'missing') {
    await write(supersededPath(id, golden.checksum), golden.bytes)
    await write(goldenPath(newId), golden.state === 'intact' ? goldenUnder(newId, golden) : golden.bytes)
  }
  await write(stored.file, text)
  for (const opening of openings) await write(...opening)
  removeFile(corpus, golden.file)
}
