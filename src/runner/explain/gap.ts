import { sha256 } from '../../corpus/hash.ts'
import { exists, readBytes } from '../../corpus/read/files.ts'
import type { Reader } from '../../corpus/read/reader.ts'
import { attempt } from '../../messages/failures.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import { datasetLimits } from '../../model/datasets/limits.ts'
import { Problem } from '../../model/failure.ts'
import type { ExplainedGap } from '../../model/results/gap.ts'
import { evaluate } from '../evaluate.ts'
import { planAdoption } from './adopt.ts'
import { explain, type OnProgress } from './explain.ts'

export async function explainGap(scenario: Scenario, reader: Reader, onProgress?: OnProgress): Promise<ExplainedGap> {
  const outcome = await evaluate(scenario, reader, { fingerprints: true })
  if (outcome.status === 'error') throw new Problem(outcome.failures[0], ...outcome.failures.slice(1))
  const files = outcome.files
    .filter((file) => !file.startsWith('golden/') && exists(reader.corpus, file))
    .map((file) => ({ file, sha256: sha256(readBytes(reader.corpus, file, datasetLimits.bytes)) }))
  const explanation = await explain(scenario, reader, onProgress)
  const planned = await attempt(() => planAdoption(scenario, explanation, reader, 'en'))
  return { outcome, explanation, files, obstacle: planned.ok ? null : planned.failures[0] }
}
