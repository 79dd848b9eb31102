/** Reads whole manifests and oracles: the schemas, then the rules that span several keys. The loader and the forms both call these. */
import type * as z from 'zod/mini'
import { manifestLimits } from './limits.ts'
import { remembered } from '../remembered.ts'
import type { Scenario } from './scenario.ts'
import { about, pipelines, type Pipeline, type WrittenInputs } from '../pipelines.ts'
import type { Expect } from './expect.ts'
import type { CalculationSpec, ValuationChange, ValuationSpec } from './inputs.ts'
import { parseWith, type Issue, type KeyPath, type Parsed } from '../values/issue.ts'
import { DEFAULT_TIMEOUT, killSchema, manifestSchema, unknownPipelineSchema, type ManifestHeading } from './manifest.ts'
import { oracleSchema, type Oracle } from './oracle.ts'

type Keys = Record<string, unknown>

export const isMap = (value: unknown): value is Keys => typeof value === 'object' && value !== null && !Array.isArray(value)

const built = new Map<string, z.ZodMiniType>()

function once<T extends z.ZodMiniType>(key: string, build: () => T): T {
  return remembered(built, key, build) as T
}

const pipelineOf = (raw: unknown): Pipeline | null => pipelines.find((name) => isMap(raw) && raw.pipeline === name) ?? null

function changeValuation(shared: Keys | undefined, { basis, ...rest }: ValuationChange = {}): Keys {
  return { ...shared, ...rest, ...(basis === undefined ? {} : { basisChange: basis }) }
}

function applyCase(pipeline: Pipeline, shared: Keys = {}, change: Keys = {}): Keys {
  const { sides } = about(pipeline)
  if (sides.length === 0) return changeValuation(shared, change)
  const side = (key: string): Keys => changeValuation(shared[key] as Keys | undefined, change[key] as ValuationChange | undefined)
  return { ...shared, ...change, ...Object.fromEntries(sides.map((key) => [key, side(key)])) }
}

function missing(value: object, names: string[], path: KeyPath): Issue[] {
  return names.filter((name) => !(name in value)).map((name) => ({ code: 'required', path: [...path, name] }))
}

function valuationIssues(valuation: ValuationSpec, path: KeyPath): Issue[] {
  const named = Object.keys(valuation.entities ?? {}).length > 0
  const terms = named ? [] : valuation.basisChange ? ['plan'] : ['basis', 'plan']
  return missing(valuation, ['census', 'date', ...terms], path)
}

function photoIssues({ photos = [] }: WrittenInputs<'trajectoires'>, path: KeyPath): Issue[] {
  if (photos.length < 2) return [{ code: 'two_photos', path: [...path, 'photos'] }]
  const late = photos.findIndex((photo, index) => index > 0 && photo.date <= photos[index - 1].date)
  return late < 0 ? [] : [{ code: 'dates_out_of_order', path: [...path, 'photos', late, 'date'] }]
}

function waterfallIssues({ opening, closing }: WrittenInputs<'waterfall'>, path: KeyPath): Issue[] {
  const lacking = missing(closing, ['census', 'date'], [...path, 'closing'])
  if ('from' in opening) return lacking
  return [...valuationIssues(opening, [...path, 'opening']), ...lacking, ...closingIssues(opening, closing, path)]
}

export function closingIssues(opening: Pick<ValuationSpec, 'date' | 'entities'>, closing: ValuationSpec, path: KeyPath): Issue[] {
  const issues: Issue[] = []
  if (closing.date <= opening.date) issues.push({ code: 'dates_out_of_order', path: [...path, 'closing', 'date'] })
  // An entity's own terms replace the general ones, so last year's would silently outlive a new general basis or plan.
  for (const key of ['basis', 'plan'] as const) {
    if (closing[key] && !closing.entities && Object.values(opening.entities ?? {}).some((entity) => entity[key])) {
      issues.push({ code: 'restate_entities', path: [...path, 'closing', key] })
    }
  }
  return issues
}

const inputIssues: { [P in Pipeline]: (inputs: WrittenInputs<P>, path: KeyPath) => Issue[] } = {
  dbo: valuationIssues,
  trajectoires: photoIssues,
  waterfall: waterfallIssues,
}

/** An oracle stands on its own: it takes nothing from a scenario. */
const tiedOpenings = (oracle: CalculationSpec): Issue[] =>
  oracle.pipeline === 'waterfall' && 'from' in oracle.inputs.opening
    ? [{ code: 'not_here', key: 'from', context: 'oracle', path: ['inputs', 'opening', 'from'] }]
    : []

const calculationIssues = ({ pipeline, inputs }: CalculationSpec, path: KeyPath): Issue[] =>
  inputIssues[pipeline](inputs as never, path)

function expectIssues(type: 'green' | 'red', expect: Expect, path: KeyPath): Issue[] {
  const figures = (['golden', 'assertions', 'compare', 'reported'] as const).filter((key) => expect[key])
  if (type === 'green') return figures.length > 0 ? [] : [{ code: 'no_expectation', path }]
  // A refusal has no figures, but assertions can still read its anomalies.
  const idle = figures.filter((key) => key !== 'assertions')
  const issues = idle.map((key): Issue => ({ code: 'not_here', key, context: 'type: red', path: [...path, key] }))
  return expect.anomalies ? issues : [...issues, { code: 'red_without_anomaly', path }]
}

function common(manifest: ManifestHeading, file: string): Omit<Scenario, 'type'> {
  const { id, title, reference, tags = [], covers = [], timeout = DEFAULT_TIMEOUT } = manifest
  const story = Object.fromEntries(
    (['given', 'when', 'then'] as const).filter((key) => manifest[key]).map((key) => [key, manifest[key]]),
  )
  return { id, file, title, reference, tags, covers, timeout, story }
}

function readKill(raw: Keys, file: string): Parsed<Scenario[]> {
  const parsed = parseWith(killSchema, raw)
  if (parsed.ok) return { ok: true, value: [{ ...common(parsed.value, file), type: 'kill', oracle: parsed.value.oracle }] }
  const delegated = ['pipeline', 'inputs', 'expect', 'cases']
  const issues = parsed.issues.map((issue): Issue =>
    issue.code === 'unknown_key' && delegated.includes(issue.key) ? { ...issue, code: 'not_here', context: 'type: kill' } : issue,
  )
  return { ok: false, issues }
}

/** The scenarios that a manifest gives: itself, or one for each case. */
export function readManifest(raw: unknown, file: string): Parsed<Scenario[]> {
  if (!isMap(raw)) return { ok: false, issues: [{ code: 'wrong_shape', expected: ['map'], path: [] }] }
  if (raw.type === 'kill') return readKill(raw, file)
  if (Array.isArray(raw.cases) && raw.cases.length > manifestLimits.cases) {
    return { ok: false, issues: [{ code: 'too_many', limit: manifestLimits.cases, path: ['cases'] }] }
  }
  const pipeline = pipelineOf(raw)
  if (!pipeline) return parseWith(unknownPipelineSchema, raw) as Parsed<never>
  const withCases = 'cases' in raw
  const parsed = parseWith(
    once(`${pipeline} ${withCases}`, () => manifestSchema(pipeline, withCases)),
    raw,
  )
  if (!parsed.ok) return parsed

  const manifest = parsed.value
  const type = manifest.type as 'green' | 'red'
  const heading = common(manifest, file)
  const issues: Issue[] = []
  const names = new Set<string>()
  const scenarios = (manifest.cases ?? [null]).map((item, index): Scenario => {
    const at = (key: 'inputs' | 'expect'): KeyPath => (item?.[key] ? ['cases', index, key] : [key])
    const inputs = item
      ? applyCase(pipeline, manifest.inputs as Keys | undefined, item.inputs as Keys | undefined)
      : manifest.inputs
    const calculation = { pipeline, inputs } as CalculationSpec
    const expect = item?.expect ?? manifest.expect ?? {}
    issues.push(...calculationIssues(calculation, at('inputs')), ...expectIssues(type, expect, at('expect')))
    if (!item) return { type, ...heading, calculation, expect }
    if (names.has(item.name.toLowerCase())) issues.push({ code: 'duplicate', value: item.name, path: ['cases', index, 'name'] })
    names.add(item.name.toLowerCase())
    return { type, ...heading, id: `${heading.id}/${item.name}`, title: item.title ?? heading.title, calculation, expect }
  })
  const distinct = new Map(issues.map((issue) => [JSON.stringify(issue), issue]))
  return issues.length > 0 ? { ok: false, issues: [...distinct.values()] } : { ok: true, value: scenarios }
}

export function readOracle(raw: unknown): Parsed<Oracle> {
  const pipeline = pipelineOf(raw)
  const parsed = parseWith(
    once(`oracle ${pipeline}`, () => oracleSchema(pipeline)),
    raw,
  ) as Parsed<Oracle>
  const issues = parsed.ok ? [...calculationIssues(parsed.value, ['inputs']), ...tiedOpenings(parsed.value)] : []
  return issues.length > 0 ? { ok: false, issues } : parsed
}
