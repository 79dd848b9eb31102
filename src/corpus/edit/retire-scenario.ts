/** Retires a scenario without losing anything: its manifest goes under `archive/`, and its goldens among the superseded ones. */
import { notEditable } from '../../messages/app/authoring-failures.ts'
import { changedMeanwhile } from '../../messages/corpus.ts'
import { sameName, stemOf, type StoredDocument } from '../../model/corpus/authored.ts'
import type { Signature } from '../../model/results/diff.ts'
import { Problem } from '../../model/failure.ts'
import { childOf, mapOf, textOf, without, type RawMap } from '../../model/corpus/raw.ts'
import { isMap } from '../../model/corpus/documents.ts'
import type { Corpus } from '../corpus.ts'
import { rewriteYaml } from './rewrite.ts'
import { editableKind, freeFile, readStored, removeFile } from './documents.ts'
import { goldenPath, listGoldens, readGolden, supersededPath } from '../approvals/golden.ts'
import { listScenarios } from '../read/scenarios.ts'
import { sign, withLock } from '../writing.ts'

/** The scenarios of a manifest that have an approved golden: itself, or cases that it has or once had. */
export function approvedIds(corpus: Corpus, id: string): string[] {
  const casePrefix = goldenPath(`${id}/`).replace(/\.json$/, '')
  return listGoldens(corpus).flatMap((file) => {
    if (file === goldenPath(id)) return [id]
    return file.startsWith(casePrefix) ? [`${id}/${file.slice(casePrefix.length).replace(/\.json$/, '')}`] : []
  })
}

/** A manifest that does not parse is kept as comments, so that the archive itself stays readable. */
function retiredText({ file, source, raw }: StoredDocument, archived: RawMap): string {
  if (!raw.ok || !isMap(raw.value)) return rewriteYaml(source.replace(/^(?=.)/gm, '# '), { id: stemOf(file), archived }, file)
  const kept = textOf(raw.value.title).trim() ? mapOf(raw.value) : without(raw.value, 'title')
  return rewriteYaml(source, { ...kept, id: textOf(kept.id).trim() || stemOf(file), archived }, file)
}

/** Gives the file under `archive/`. Every copy is written before anything is removed. */
export function retireScenario(corpus: Corpus, file: string, version: string, signature: Signature): Promise<string> {
  return withLock(corpus, async (write) => {
    if (editableKind(corpus, file) !== 'scenario') throw new Problem(notEditable(file))
    const stored = readStored(corpus, file)
    if (stored.version !== version) throw new Problem(changedMeanwhile(file))
    const { by, at, reason } = sign(signature, version)
    const id = (stored.raw.ok && textOf(childOf(stored.raw.value, 'id')).trim().normalize()) || stemOf(file)
    const isShared = listScenarios(corpus).some((other) => other.file !== file && sameName(other.id.split('/')[0], id))
    const goldens = (isShared ? [] : approvedIds(corpus, id)).map((owner) => ({ owner, golden: readGolden(corpus, owner) }))
    for (const { owner, golden } of goldens) {
      if (golden.state !== 'missing') await write(supersededPath(owner, golden.checksum), golden.bytes)
    }
    const target = freeFile(corpus, 'archive', stemOf(file))
    await write(target, retiredText(stored, { by, at, reason }))
    for (const gone of [file, ...goldens.map(({ golden }) => golden.file)]) removeFile(corpus, gone)
    return target
  })
}
