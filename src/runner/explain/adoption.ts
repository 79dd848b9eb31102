/** Writes a gap's steps as the `inputs` of a case, where they are judged like any other. */
import { isMap } from '../../model/corpus/documents.ts'
import { toRaw, type RawMap } from '../../model/corpus/raw.ts'
import type { Calculation, DboInputs } from '../../model/pipelines.ts'
import { termKeys, type Basis, type EntityTerms } from '../../model/terms/terms.ts'
import { sameTerms } from '../../engine/valuation/sharing/stages.ts'
import { altered, type Candidate } from './candidates.ts'

/** A value as a manifest holds it: a table by its name, and a rate with its sign. */
function written(value: unknown, isRate = false): unknown {
  if (typeof value === 'number') return isRate ? `${Number((value * 100).toFixed(10))}%` : value
  if (Array.isArray(value)) return value.map((item) => written(item))
  if (!isMap(value)) return value
  if ('qx' in value)
    return value.shift === 0 && value.scale === 1 ? value.table : { table: value.table, shift: value.shift, scale: value.scale }
  const given = Object.entries(value).filter(([, inner]) => inner !== undefined)
  const entries = given.map(([key, inner]) => [
    key,
    written(inner, Object.hasOwn(termKeys, key) ? termKeys[key].unit === 'rate' : isRate),
  ])
  // A category that a step has emptied says nothing.
  return Object.fromEntries(entries.filter(([, inner]) => !isMap(inner) || Object.keys(inner).length > 0))
}

const basesOf = ({ basis, entities = {} }: DboInputs): Basis[] =>
  [basis, ...Object.values(entities).map((own) => own.basis)].flatMap((own) => own ?? [])

/** A case's keys replace those of every basis. Null where the bases do not agree on a key that moved: entities must then be written in full. */
function basisChange(before: Basis[], after: Basis[]): object | null {
  const keys = Object.keys(Object.assign({}, ...before, ...after)) as (keyof Basis)[]
  const moves = (pick: (basis: Basis) => unknown): boolean =>
    before.some((basis, rank) => !sameTerms(pick(basis), pick(after[rank])))
  const valuesIn = (basis: Basis, key: keyof Basis): unknown[] =>
    [basis, ...Object.values(basis.categories ?? {})].flatMap((own) => Reflect.get(own, key) ?? [])
  const moved = keys.filter((key) => key !== 'categories' && moves((basis) => valuesIn(basis, key)))
  const [first] = after
  const change = Object.fromEntries(moved.map((key) => [key, first[key] ?? termKeys[key].default]))
  if (moved.every((key) => after.every((basis) => valuesIn(basis, key).every((value) => sameTerms(value, change[key])))))
    return change
  return after.length === 1 ? { ...change, categories: first.categories } : null
}

/** Null where there is no step, or one changes the census. `adopt.ts` checks that the case gives what the steps gave. */
export function adoptionOf(calculation: Calculation & { inputs: DboInputs }, changes: Candidate[]): RawMap | null {
  const [before, after] = [calculation.inputs, altered(calculation, changes).inputs as DboInputs]
  const basis = basisChange(basesOf(before), basesOf(after))
  if (changes.length === 0 || after.census !== before.census) return null
  const ownTerms = ({ entities = {} }: DboInputs): Omit<EntityTerms, 'basis'>[] =>
    Object.values(entities).map(({ plan, exchange_rate }) => ({ plan, exchange_rate }))
  const inputs = {
    basis: basis ?? undefined,
    plan: sameTerms(before.plan, after.plan) ? undefined : after.plan,
    entities: basis && sameTerms(ownTerms(before), ownTerms(after)) ? undefined : after.entities,
  }
  return toRaw(written(inputs)) as RawMap
}
