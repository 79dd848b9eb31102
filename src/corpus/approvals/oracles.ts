import { posix } from 'node:path'
import { sameId, unknownOracle } from '../../messages/corpus.ts'
import { failuresOf } from '../../messages/failures.ts'
import { Problem, unwrap, type Attempt } from '../../model/failure.ts'
import type { SealState } from '../../model/results/outcome.ts'
import { isMap, readOracle } from '../../model/corpus/documents.ts'
import type { Oracle } from '../../model/corpus/oracle.ts'
import type { Calculation } from '../../model/pipelines.ts'
import type { Corpus } from '../corpus.ts'
import { describe, essence } from '../resolve/description.ts'
import { isYaml, listFiles } from '../read/files.ts'
import { hashOf } from '../hash.ts'
import type { Reader } from '../read/reader.ts'
import { currencyOf } from '../resolve/calculation.ts'
import { interpret, readYaml } from '../read/yaml.ts'
import { vouchesFor } from './signed-seal.ts'

export interface OracleEntry {
  /** The file's name where it gives no id. */
  id: string
  file: string
  source: string
  oracle: Attempt<Oracle>
}

function readEntry(corpus: Corpus, file: string): OracleEntry {
  let [id, source] = [posix.parse(file).name, '']
  try {
    const yaml = readYaml(corpus, file)
    source = yaml.source
    if (isMap(yaml.raw) && typeof yaml.raw.id === 'string') id = yaml.raw.id.normalize()
    return { id, file, source, oracle: { ok: true, value: interpret(yaml, readOracle) } }
  } catch (error) {
    return { id, file, source, oracle: { ok: false, failures: failuresOf(error, file) } }
  }
}

const hasId = (entry: OracleEntry, id: string): boolean => entry.id.toLowerCase() === id.normalize().toLowerCase()

export function listOracles(corpus: Corpus): OracleEntry[] {
  const entries = listFiles(corpus, 'oracles')
    .filter(isYaml)
    .map((file) => readEntry(corpus, file))
  return entries.map((entry) => {
    const twin = entries.find((other) => other !== entry && hasId(other, entry.id))
    return twin ? { ...entry, oracle: { ok: false, failures: [sameId(entry.file, entry.id, twin.file)] } } : entry
  })
}

export function findOracle(reader: Reader, id: string): { file: string; source: string; oracle: Oracle } {
  const entry = reader.cache.memo('oracles', () => listOracles(reader.corpus)).find((candidate) => hasId(candidate, id))
  reader.files.add(entry?.file ?? `oracles/${id}.yaml`)
  if (!entry) throw new Problem(unknownOracle(id))
  return { ...entry, oracle: unwrap(entry.oracle) }
}

/** What a seal vouches for: the oracle's words and figures, and the values of all that its inputs point to. */
export function sealHash(oracle: Oracle, calculation: Calculation): string {
  const { id, origin, source, derivation, assertions } = oracle
  return hashOf({
    seal: 1,
    id,
    origin,
    source,
    derivation,
    assertions,
    currency: currencyOf(oracle),
    inputs: essence(describe(calculation)),
  })
}

/** Only the latest seal counts: an earlier one may have been replaced because its figure was wrong. */
export function sealState(oracle: Oracle, calculation: Calculation): SealState {
  const latest = oracle.seals?.at(-1)
  return !latest ? 'unsealed' : vouchesFor(latest, sealHash(oracle, calculation)) ? 'intact' : 'broken'
}
