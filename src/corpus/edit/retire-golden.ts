/** Retires a golden that has lost its scenario: it goes among the superseded ones, and `archive/` says who did so and why. */
import { notAnOrphan } from '../../messages/corpus.ts'
import { stemOf } from '../../model/corpus/authored.ts'
import { isOrphan } from '../../model/corpus/scenario.ts'
import { Problem } from '../../model/failure.ts'
import type { Signature } from '../../model/results/diff.ts'
import { goldenPath, ownerOf, readGolden, supersededPath } from '../approvals/golden.ts'
import type { Corpus } from '../corpus.ts'
import { pathKey } from '../read/paths.ts'
import { listScenarios } from '../read/scenarios.ts'
import { sign, withLock } from '../writing.ts'
import { freeFile, removeFile } from './documents.ts'
import { rewriteYaml } from './rewrite.ts'

/** Each is named by its path, or by its scenario's id. Gives the records' files. Every copy is written before its original is removed. */
export function retireGoldens(corpus: Corpus, names: string[], signature: Signature): Promise<string[]> {
  return withLock(corpus, async (write) => {
    const orphans = new Map(listScenarios(corpus).flatMap(({ file }) => (isOrphan({ file }) ? [[pathKey(file), file]] : [])))
    const files = names.map((name) => {
      const file = orphans.get(pathKey(name)) ?? orphans.get(pathKey(goldenPath(name)))
      if (!file) throw new Problem(notAnOrphan(name))
      return file
    })
    const records: string[] = []
    for (const file of new Set(files)) {
      const id = ownerOf(file)
      const golden = readGolden(corpus, id, file)
      if (golden.state === 'missing') continue
      const { by, at, reason } = sign(signature, golden.checksum)
      const [kept, record] = [supersededPath(id, golden.checksum), freeFile(corpus, 'archive', stemOf(file))]
      await write(kept, golden.bytes)
      await write(record, rewriteYaml('', { id, golden: kept, archived: { by, at, reason } }, record))
      removeFile(corpus, file)
      records.push(record)
    }
    return records
  })
}
