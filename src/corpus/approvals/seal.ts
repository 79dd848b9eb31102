import { isMap, isNode, isScalar, parseAllDocuments, stringify } from 'yaml'
import { changedMeanwhile } from '../../messages/corpus.ts'
import type { Signature, Signed } from '../../model/results/diff.ts'
import { Problem } from '../../model/failure.ts'
import type { Corpus } from '../corpus.ts'
import { findOracle, sealHash } from './oracles.ts'
import { Reader } from '../read/reader.ts'
import { resolveCalculation } from '../resolve/calculation.ts'
import { sign, withLock } from '../writing.ts'
import { readYaml } from '../read/yaml.ts'
import { sealOf, vouchesFor } from './signed-seal.ts'

/** Rewrites the `seals` key alone, so that the oracle's own text and comments stay as they were typed. */
function withSeals(source: string, seals: Signed[]): string {
  const document = parseAllDocuments(source, { schema: 'failsafe' }).find(({ contents }) => isMap(contents))!
  const root = document.contents
  if (!isMap(root) || root.flow || root.range[0] !== source.lastIndexOf('\n', root.range[0]) + 1) {
    document.set('seals', seals)
    return document.toString({ lineWidth: 0 })
  }
  const newline = source.includes('\r\n') ? '\r\n' : '\n'
  const block = stringify({ seals }, { lineWidth: 0 }).replaceAll('\n', newline)
  const pair = root.items.find(({ key }) => isScalar(key) && key.value === 'seals')
  const [start, end] = pair && isNode(pair.value) ? [pair.key.range[0], pair.value.range[2]] : [root.range[1], root.range[1]]
  const before = source.slice(0, start)
  return before + (before === '' || before.endsWith('\n') ? '' : newline) + block + source.slice(end)
}

/** Seals an oracle as it stands, and keeps its earlier seals. Null where its seal was intact already. The engine is never called. */
export async function sealOracle(corpus: Corpus, id: string, signature: Signature): Promise<Signed | null> {
  const reader = new Reader(corpus)
  const { file, source, oracle } = findOracle(reader, id)
  const content = sealHash(oracle, await resolveCalculation(oracle, reader, file))
  const seal = sealOf(sign(signature, content))
  const earlier = oracle.seals ?? []
  if (vouchesFor(earlier.at(-1), content)) return null
  return withLock(corpus, async (write) => {
    if (readYaml(corpus, file).source !== source) throw new Problem(changedMeanwhile(file))
    await write(file, withSeals(source, [...earlier, seal]))
    return seal
  })
}
