/** Reads everything that a scenario rests on, without calculating. */
import { describe, essence } from '../corpus/resolve/description.ts'
import { goldenPath, readGolden, type Golden } from '../corpus/approvals/golden.ts'
import { hashOf } from '../corpus/hash.ts'
import { findOracle, sealState } from '../corpus/approvals/oracles.ts'
import type { Reader } from '../corpus/read/reader.ts'
import { currencyOf, resolveCalculation } from '../corpus/resolve/calculation.ts'
import { fingerprint } from '../datasets/index.ts'
import type { Comparison } from '../model/datasets/dataset.ts'
import type { OracleSummary } from '../model/results/outcome.ts'
import { headingOf, type Scenario } from '../model/corpus/scenario.ts'
import { pinsAmount, type Expect } from '../model/corpus/expect.ts'
import { about, type Calculation } from '../model/pipelines.ts'
import { VERSION } from '../model/version.ts'
import { approvedOpening, type ApprovedOpening } from './judge/opening.ts'

export interface Prepared {
  scenario: Scenario
  calculation: Calculation
  /** For a kill, its oracle's assertions. */
  expect: Expect
  currency?: string
  oracle?: OracleSummary
  golden?: Golden
  comparison?: Comparison
  opening?: ApprovedOpening
}

/** For work that needs a scenario's inputs and not its verdict: a large golden is slow to read. */
export const withoutGolden = (scenario: Scenario): Scenario =>
  scenario.type === 'kill' ? scenario : { ...scenario, expect: { ...scenario.expect, golden: undefined } }

export async function prepare(scenario: Scenario, reader: Reader): Promise<Prepared> {
  reader.files.add(scenario.file)
  if (scenario.type === 'kill') {
    const { file, oracle } = findOracle(reader, scenario.oracle)
    const { id, origin, source, derivation, assertions, seals = [] } = oracle
    const calculation = await resolveCalculation(oracle, reader, file)
    const summary: OracleSummary = { id, file, origin, source, derivation, seals, seal: sealState(oracle, calculation) }
    if (about(oracle.pipeline).headline && !assertions.some(pinsAmount)) summary.pinsNoAmount = true
    return { scenario, calculation, expect: { assertions }, currency: currencyOf(oracle), oracle: summary }
  }
  const { expect } = scenario
  if (expect.golden) reader.files.add(goldenPath(scenario.id))
  const { compare } = expect
  const calculation = await resolveCalculation(scenario.calculation, reader, scenario.file)
  return {
    scenario,
    expect,
    calculation,
    opening: approvedOpening(calculation, reader),
    currency: currencyOf(scenario.calculation),
    golden: expect.golden && readGolden(reader.corpus, scenario.id),
    comparison:
      compare &&
      (await reader.dataset(compare.file, {
        kind: 'comparison',
        key: compare.key,
        columns: compare.columns,
        sheet: compare.sheet,
      })),
  }
}

/** Two runs with the same fingerprint give the same outcome. */
export function fingerprintOf({
  scenario,
  calculation,
  expect,
  currency,
  oracle,
  golden,
  comparison,
  opening,
}: Prepared): string {
  return hashOf({
    engine: VERSION,
    heading: headingOf(scenario),
    timeout: scenario.timeout,
    inputs: essence(describe(calculation)),
    expect,
    currency,
    oracle,
    opening,
    golden: golden && [golden.state, golden.state !== 'missing' && golden.checksum],
    comparison: comparison && [fingerprint(comparison), comparison.notes],
  })
}
