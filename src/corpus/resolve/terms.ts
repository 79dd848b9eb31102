/** Turns a basis, a plan and entities as written into what the engine is given: files read and names looked up. */
import { countedOtherwise, noScaleFor, partialBasis, unknownName } from '../../messages/corpus.ts'
import type { DeathRates } from '../../model/datasets/dataset.ts'
import { Problem } from '../../model/failure.ts'
import type { ScaleSpec } from '../../model/terms/benefit.ts'
import { namesOf } from '../../model/terms/key.ts'
import {
  basisKeys,
  basisSchema,
  type AssumptionsSpec,
  type BasisChange,
  type BasisSpec,
  type TableSpec,
} from '../../model/terms/basis.ts'
import type { EntitySpec, ValuationSpec } from '../../model/corpus/inputs.ts'
import { parseWith } from '../../model/values/issue.ts'
import { planKeys, planSchema, type PlanSpec, type RulesSpec } from '../../model/terms/plan.ts'
import type {
  Basis,
  BenefitScale,
  Cause,
  EntityTerms,
  Mortality,
  Plan,
  StatedAssumptions,
  StatedRules,
  Terms,
} from '../../model/terms/terms.ts'
import { builtinLifeTable, builtinPlans, builtinTableNames } from '../read/builtins.ts'
import { storedPath } from '../read/files.ts'
import type { Reader } from '../read/reader.ts'
import { interpret, parseYaml } from '../read/yaml.ts'

export type TermsSpec = Pick<ValuationSpec, 'basis' | 'plan' | 'entities'>

const looksLikePath = (name: string): boolean => /[./\\]/.test(name)
const builtinName = (name: string): string => name.toLowerCase().replace(/[\s_]+/g, '-')

async function mapValues<A, B>(record: Record<string, A>, change: (value: A) => B | Promise<B>): Promise<Record<string, B>> {
  const entries: [string, B][] = []
  for (const [key, value] of Object.entries(record)) entries.push([key, await change(value)])
  return Object.fromEntries(entries)
}

const forBoth = (table: Mortality): Record<'M' | 'F', Mortality> => ({ M: table, F: table })

/** A file may have a column for each sex. */
async function resolveTable(spec: TableSpec, reader: Reader): Promise<Record<'M' | 'F', Mortality>> {
  const { table, shift = 0, scale = 1 } = typeof spec === 'string' ? { table: spec } : spec
  if (looksLikePath(table)) {
    const file = await reader.dataset(table, { kind: 'mortality' })
    const tableOf = ({ firstAge, qx }: DeathRates): Mortality => ({
      table: storedPath(table),
      first_age: firstAge,
      qx,
      shift,
      scale,
    })
    return file.female ? { M: tableOf(file), F: tableOf(file.female) } : forBoth(tableOf(file))
  }
  const name = builtinName(table)
  if (name === 'none') return forBoth('none')
  const builtin = builtinLifeTable(name)
  if (!builtin) throw new Problem(unknownName('table', table, [...builtinTableNames, 'none']))
  return forBoth({ ...builtin, shift, scale })
}

async function resolveAssumptions(
  { discount, mortality, ...rest }: AssumptionsSpec,
  reader: Reader,
): Promise<Partial<StatedAssumptions>> {
  const assumptions: Partial<StatedAssumptions> = rest
  if (typeof discount === 'number') assumptions.discount = discount
  else if (discount) {
    const { curve } = discount
    assumptions.discount = { curve: typeof curve === 'string' ? (await reader.dataset(curve, { kind: 'curve' })).curve : curve }
  }
  if (typeof mortality === 'object' && 'M' in mortality) {
    assumptions.mortality = { M: (await resolveTable(mortality.M, reader)).M, F: (await resolveTable(mortality.F, reader)).F }
  } else if (mortality) {
    const bySex = await resolveTable(mortality, reader)
    assumptions.mortality = bySex.M === bySex.F ? bySex.M : bySex
  }
  return assumptions
}

const readBasis = (spec: string | BasisSpec, reader: Reader): BasisSpec =>
  typeof spec === 'string' ? reader.document('basis', spec, basisSchema) : spec

export async function resolveBasis(spec: string | BasisSpec, reader: Reader): Promise<Basis> {
  const { categories, ...general } = readBasis(spec, reader)
  const basis = (await resolveAssumptions(general, reader)) as Basis
  return categories ? { ...basis, categories: await mapValues(categories, (own) => resolveAssumptions(own, reader)) } : basis
}

const readPlan = (name: string, reader: Reader): PlanSpec =>
  looksLikePath(name) ? reader.document('plan', name, planSchema) : readBuiltinPlan(name, reader)

function readBuiltinPlan(name: string, reader: Reader): PlanSpec {
  const source = builtinPlans.get(builtinName(name))
  if (!source) throw new Problem(unknownName('plan', name, [...builtinPlans.keys()]))
  return reader.cache.memo(`built-in ${name}`, () => interpret(parseYaml(source, name), (raw) => parseWith(planSchema, raw)))
}

/** Puts each built-in plan that a `best_of` or a `sum_of` names in the place of its name, as its scale on that cause. */
function resolveScale(scale: ScaleSpec, cause: Cause, reader: Reader): BenefitScale {
  function resolvePart(part: ScaleSpec | string): BenefitScale {
    if (typeof part !== 'string') return resolveScale(part, cause, reader)
    const benefit = readBuiltinPlan(part, reader).benefits?.[cause]
    if (!benefit) throw new Problem(noScaleFor(part, cause))
    const { attribution: _own, ...own } = benefit
    return resolveScale(own, cause, reader)
  }
  const { best_of: best, sum_of: added, ...plain } = scale
  return { ...plain, ...(best && { best_of: best.map(resolvePart) }), ...(added && { sum_of: added.map(resolvePart) }) }
}

function resolveRules({ benefits, ...rules }: RulesSpec, reader: Reader): StatedRules {
  const resolved = Object.entries(benefits ?? {}).map(([cause, benefit]) => [
    cause,
    resolveScale(benefit, cause as Cause, reader),
  ])
  return benefits ? { ...rules, benefits: Object.fromEntries(resolved) } : rules
}

const namesIn = (scale: ScaleSpec | string): string[] =>
  typeof scale === 'string' ? [scale] : (scale.best_of ?? scale.sum_of ?? []).flatMap(namesIn)

/** A plan counts service in one way for all its scales, so a built-in one that has its own way is lent only where the two agree. */
function requireOneCounting({ service = planKeys.service.default, benefits = {} }: RulesSpec, reader: Reader): void {
  for (const name of Object.values(benefits).flatMap(namesIn)) {
    const own = readBuiltinPlan(name, reader).service ?? service
    if (own !== service) throw new Problem(countedOtherwise(name, own, service))
  }
}

async function resolvePlan(spec: string | PlanSpec, reader: Reader): Promise<Plan> {
  const { categories, ...general } = typeof spec === 'string' ? readPlan(spec, reader) : spec
  const plan = resolveRules(general, reader)
  for (const own of [general, ...Object.values(categories ?? {})]) requireOneCounting({ ...general, ...own }, reader)
  return categories ? { ...plan, categories: await mapValues(categories, (own) => resolveRules(own, reader)) } : plan
}

async function resolveEntity({ basis, plan, exchange_rate }: EntitySpec, reader: Reader): Promise<EntityTerms> {
  return {
    basis: basis ? await resolveBasis(basis, reader) : undefined,
    plan: plan ? await resolvePlan(plan, reader) : undefined,
    exchange_rate,
  }
}

export async function resolveTerms({ entities, ...general }: TermsSpec, reader: Reader): Promise<Terms> {
  const { basis, plan } = await resolveEntity(general, reader)
  return { basis, plan, entities: entities && (await mapValues(entities, (entity) => resolveEntity(entity, reader))) }
}

export function changeBasis(basis: BasisSpec, change: BasisChange): BasisSpec {
  const changed = { ...basis, ...change }
  if (change.categories || !basis.categories) return changed
  const replaced = (own: AssumptionsSpec): AssumptionsSpec => ({
    ...own,
    ...Object.fromEntries(Object.entries(change).filter(([key]) => key in own)),
  })
  return {
    ...changed,
    categories: Object.fromEntries(Object.entries(basis.categories).map(([name, own]) => [name, replaced(own)])),
  }
}

const required = namesOf(basisKeys).filter((name) => 'required' in basisKeys[name])

/** Applies a case's `basis` to every basis: keys replace those keys, categories' included, and a file replaces the basis whole. */
export function applyBasisChange(
  terms: TermsSpec,
  change: ValuationSpec['basisChange'],
  reader: Reader,
  file: string,
): TermsSpec {
  if (!change) return terms
  const apply = (basis?: string | BasisSpec): string | BasisSpec | undefined =>
    basis && (typeof change === 'string' ? change : changeBasis(readBasis(basis, reader), change))
  const entities = Object.entries(terms.entities ?? {})
  if (!terms.basis && !entities.some(([, entity]) => entity.basis)) {
    const lacking = typeof change === 'string' ? [] : required.filter((key) => !(key in change))
    if (lacking.length > 0) throw new Problem(partialBasis(file, lacking))
    return { ...terms, basis: change as string | BasisSpec }
  }
  const changed = entities.map(([name, entity]) => [name, { ...entity, basis: apply(entity.basis) }])
  return { ...terms, basis: apply(terms.basis), entities: terms.entities && Object.fromEntries(changed) }
}
