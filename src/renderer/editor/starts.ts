import { childOf, listOf, mapOf, pick, without, type Raw, type RawMap } from '../../model/corpus/raw.ts'
import type { ScenarioType } from '../../model/corpus/manifest.ts'

/** The keys of a manifest that depend on its type. */
export const typedKeys = ['type', 'oracle', 'pipeline', 'inputs', 'expect', 'cases']

/** One cent: far above the noise of arithmetic, and far below any real change. */
export const blankGolden = { abs: '0.01' }

/** Those keys for another type, keeping whatever still has a meaning. */
export function startAs(type: ScenarioType, manifest: RawMap): RawMap {
  if (type === 'kill') return { type }
  const expect = {
    ...pick(manifest.expect, 'no_anomalies'),
    ...(type === 'green' ? { golden: blankGolden } : { anomalies: [{}] }),
  }
  const cases = listOf(manifest.cases).map((item) => without(mapOf(item), 'expect'))
  return {
    type,
    pipeline: 'dbo',
    inputs: {},
    ...pick(manifest, 'pipeline', 'inputs'),
    expect,
    ...(cases.length > 0 ? { cases } : {}),
  }
}

/** A green and a red share their inputs and cases, which go on as they stood `last`. Each has its own expectations. */
export function withInputsOf(last: RawMap, manifest: Raw | undefined): RawMap {
  const own = listOf(childOf(manifest, 'cases'))
  const cases = listOf(last.cases).map((item) => ({
    ...without(item, 'expect'),
    ...pick(
      own.find((each) => childOf(each, 'name') === childOf(item, 'name')),
      'expect',
    ),
  }))
  return { ...without(manifest, 'cases'), ...pick(last, 'pipeline', 'inputs'), ...(cases.length > 0 ? { cases } : {}) }
}
