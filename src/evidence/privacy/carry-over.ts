/** Seals and goldens name their datasets by fingerprint, and a dataset with a text replaced has another. */
import { sealOracle } from '../../corpus/approvals/seal.ts'
import type { Corpus } from '../../corpus/corpus.ts'
import { ReadCache, Reader } from '../../corpus/read/reader.ts'
import { describe } from '../../corpus/resolve/description.ts'
import { attempt } from '../../messages/failures.ts'
import { sealCarriedOver } from '../../messages/reports/privacy.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import { CARRIER } from '../../model/results/outcome.ts'
import type { Language } from '../../model/text.ts'
import { prepare, withoutGolden } from '../../runner/prepare.ts'

export interface Twins {
  /** The same scenario in the corpus and in its copy. */
  source: Scenario
  copy: Scenario
}

/**
 * Seals again, in the copy, each oracle whose seal is intact in the corpus. Any other stays as it is.
 * Gives each dataset's fingerprint in the copy, by the one that it has in the corpus.
 */
export async function carryOver(twins: Twins[], source: Reader, copy: Corpus, language: Language): Promise<Map<string, string>> {
  const fingerprints = new Map<string, string>()
  const cache = new ReadCache()
  for (const twin of twins) {
    const before = await attempt(() => prepare(withoutGolden(twin.source), new Reader(source.corpus, source.cache)))
    const after = await attempt(() => prepare(withoutGolden(twin.copy), new Reader(copy, cache)))
    if (!before.ok || !after.ok) continue
    const [was, is] = [before, after].map(({ value }) => describe(value.calculation).datasets)
    for (const place in was) if (is[place]) fingerprints.set(was[place].fingerprint, is[place].fingerprint)
    const { oracle } = after.value
    if (before.value.oracle?.seal === 'intact' && oracle?.seal === 'broken')
      await sealOracle(copy, oracle.id, { by: CARRIER, reason: sealCarriedOver(oracle.seals.at(-1)!)[language] })
  }
  return fingerprints
}
