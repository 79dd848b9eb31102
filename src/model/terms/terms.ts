/** A basis and a plan as the engine is given them: every file read and every name looked up. Keys are spelt as users write them. */
import type { ExtraField, Photo } from '../datasets/dataset.ts'
import type { Scale } from '../values/values.ts'
import { basisKeys, type BasisSpec } from './basis.ts'
import { awardKeys, benefitKeys, type BenefitSpec, type ScaleOf } from './benefit.ts'
import { storedValues, type Filled, type Key, type KeysOfStage, type Stage } from './key.ts'
import { planKeys, type Cause, type RulesSpec } from './plan.ts'

export type { Cause, Scale }

export interface LifeTable {
  /** The built-in name or the path, for messages. */
  table: string
  first_age: number
  /** From `first_age`, one for each whole age. */
  qx: number[]
  shift: number
  scale: number
}

export type Mortality = LifeTable | 'none'

type WithCategories<T> = T & { categories?: Record<string, Partial<T>> }

export interface StatedAssumptions extends Omit<BasisSpec, 'discount' | 'mortality' | 'categories'> {
  discount: number | { curve: Scale }
  mortality: Mortality | { M: Mortality; F: Mortality }
}

export type BenefitScale = ScaleOf<never>
export type Benefit = Omit<BenefitSpec, keyof BenefitScale> & BenefitScale
export type Awards = NonNullable<RulesSpec['awards']>

/** It has either `benefits` or `awards`. */
export interface StatedRules extends Omit<RulesSpec, 'benefits'> {
  benefits?: Partial<Record<Cause, Benefit>>
}

export type Basis = WithCategories<StatedAssumptions>
export type Plan = WithCategories<StatedRules>

/** What applies to one employee: their category's keys over the general ones, and every default filled in. */
export type Assumptions = Filled<typeof basisKeys, StatedAssumptions>
export type PlanRules = Filled<typeof planKeys, StatedRules>

/** The keys that one stage of the engine may read. */
export type TermsOf<S extends Stage> = Pick<Assumptions, KeysOfStage<typeof basisKeys, S>> &
  Pick<PlanRules, KeysOfStage<typeof planKeys, S>>

export type Rounding = Assumptions['age_rounding']
export type Counting = PlanRules['service']
export type Attribution = Benefit['attribution']

export interface EntityTerms {
  basis?: Basis
  plan?: Plan
  exchange_rate?: number
}

export interface Terms {
  basis?: Basis
  plan?: Plan
  entities?: Record<string, EntityTerms>
}

export interface Valuation extends Photo, Terms {}

/** Every key of a basis, a plan, a benefit or awards, by its name. No name has two meanings. */
export const termKeys: Record<string, Key> = { ...basisKeys, ...planKeys, ...benefitKeys, ...awardKeys }

/** A basis or a plan as seals and goldens hold it. A category keeps all that it states, since a default there overrides too. */
export function storedTerms(kind: 'basis' | 'plan', { categories, ...general }: Basis | Plan): object {
  return { ...storedValues(kind === 'basis' ? basisKeys : planKeys, general), categories }
}

/** The general keys of a basis or a plan, then those of each category. */
const variantsOf = <T extends object>(terms?: WithCategories<T>): Partial<T>[] =>
  terms ? [terms, ...Object.values(terms.categories ?? {})] : []

export const retiresByCensus = (
  age: Assumptions['retirement_age'] | undefined,
): age is Extract<typeof age, { census: boolean }> => typeof age === 'object' && 'census' in age

/** The columns of a census that are read only because these terms ask for them. */
export function extraFieldsOf(...dates: Terms[]): ExtraField[] {
  const stated = dates.flatMap((terms) => [terms, ...Object.values(terms.entities ?? {})])
  const partTime = stated.flatMap(({ plan }) => variantsOf<StatedRules>(plan)).some(({ part_time }) => part_time === 'career')
  const ownAges = stated
    .flatMap(({ basis }) => variantsOf<StatedAssumptions>(basis))
    .some((own) => retiresByCensus(own.retirement_age))
  return [
    ...(partTime ? (['activity_rate', 'career_activity_rate'] as const) : []),
    ...(ownAges ? (['retirement_age', 'retirement_date'] as const) : []),
  ]
}

/** The keys of a basis and a plan that state a sum of money, which `indexation` makes grow. */
export function sumsOfMoney({ charges }: Assumptions, { benefits = {}, awards }: PlanRules): string[] {
  const stated = [...Object.values(benefits), awards ?? {}].flatMap((benefit) => Object.entries(benefit))
  const sums = stated.filter(([key, value]) => value !== undefined && termKeys[key].unit === 'money').map(([key]) => key)
  return typeof charges === 'number' ? sums : [...sums, 'by_salary']
}
