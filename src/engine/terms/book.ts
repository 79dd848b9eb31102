import { remembered } from '../../model/remembered.ts'
import { basisKeys } from '../../model/terms/basis.ts'
import { withDefaults, type Key } from '../../model/terms/key.ts'
import { planKeys } from '../../model/terms/plan.ts'
import type { Assumptions, Basis, EntityTerms, Plan, PlanRules, Terms } from '../../model/terms/terms.ts'
import { fold } from '../../model/text.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import { partition, type Classes } from '../collections.ts'

/** All that values one employee. */
export interface Profile {
  assumptions: Assumptions
  rules: PlanRules
  /** The years by which a sensitivity moves everyone's retirement. */
  postponement?: number
}

/** The terms by folded category, with every default filled in. Those for everyone else stand under `null`. */
function variantsOf<T>(table: Record<string, Key>, { categories = {}, ...general }: Basis | Plan): Map<string | null, T> {
  const variants = new Map<string | null, T>([[null, withDefaults(table, general) as T]])
  for (const [name, changes] of Object.entries(categories)) {
    const given = Object.entries(changes).filter(([, value]) => value !== undefined)
    variants.set(fold(name), withDefaults(table, { ...general, ...Object.fromEntries(given) }) as T)
  }
  return variants
}

/** The terms of one date, looked up by folded entity and category. Like terms come back as the very same profile. */
export class TermsBook {
  readonly terms: Terms
  readonly statesExchangeRates: boolean
  private readonly own: Map<string, EntityTerms>
  private readonly bases = new Map<object, Map<string | null, Assumptions>>()
  private readonly plans = new Map<object, Map<string | null, PlanRules>>()
  private readonly profiles = new Map<Assumptions, Map<PlanRules, Profile>>()

  constructor(terms: Terms) {
    this.terms = terms
    this.own = new Map(Object.entries(terms.entities ?? {}).map(([name, own]) => [fold(name), own]))
    this.statesExchangeRates = [...this.own.values()].some((own) => own.exchange_rate !== undefined)
  }

  /** An entity's own basis or plan replaces the general one whole. */
  of(entity: string): EntityTerms {
    const own = this.own.get(entity)
    return { basis: own?.basis ?? this.terms.basis, plan: own?.plan ?? this.terms.plan, exchange_rate: own?.exchange_rate }
  }

  takesGeneral(entity: string, kind: 'basis' | 'plan'): boolean {
    return this.own.get(entity)?.[kind] === undefined
  }

  exchangeRate(entity: string): number {
    return this.own.get(entity)?.exchange_rate ?? 1
  }

  rules(entity: string, category: string): PlanRules | undefined {
    const { plan } = this.of(entity)
    const plans = plan && remembered(this.plans, plan, () => variantsOf<PlanRules>(planKeys, plan))
    return plans?.get(category) ?? plans?.get(null)
  }

  /** Null where no basis or no plan applies. */
  profile(entity: string, category: string): Profile | null {
    const [{ basis }, rules] = [this.of(entity), this.rules(entity, category)]
    if (!basis || !rules || entity === '') return null
    const bases = remembered(this.bases, basis, () => variantsOf<Assumptions>(basisKeys, basis))
    const assumptions = (bases.get(category) ?? bases.get(null)) as Assumptions
    const byRules = remembered(this.profiles, assumptions, () => new Map<PlanRules, Profile>())
    return remembered(byRules, rules, () => ({ assumptions, rules }))
  }

  profileAt({ census, entityKeys, categoryKeys }: CheckedPhoto, row: number): Profile | null {
    return this.profile(entityKeys[census.entity.codes[row]], categoryKeys[census.category.codes[row]])
  }

  /** By code of the census's `entity` column. */
  exchangeRates({ entityKeys }: CheckedPhoto): number[] {
    return entityKeys.map((entity) => this.exchangeRate(entity))
  }

  /** Monthly salaries in the currency of the results. */
  salaries(photo: CheckedPhoto): Float64Array {
    const { census } = photo
    if (!this.statesExchangeRates) return census.monthlySalary
    const rates = this.exchangeRates(photo)
    return census.monthlySalary.map((salary, row) => salary * rates[census.entity.codes[row]])
  }
}

/** Rows of one photo that are valued on the same terms. */
export interface Group<T = Profile> {
  terms: T
  rows: Int32Array
}

/** Joins the classes for which `termsAt` gives the very same object, and leaves out those for which it gives none. */
export function groupsOf<T>({ classOf, firstRows }: Classes, termsAt: (row: number) => T | null): Group<T>[] {
  const parts = new Map<T, number>()
  const partOfClass = firstRows.map(termsAt).map((terms) => (terms === null ? -1 : remembered(parts, terms, () => parts.size)))
  const rows = partition(classOf, partOfClass, parts.size)
  return [...parts].map(([terms, part]) => ({ terms, rows: rows[part] }))
}

export function profileGroups(photo: CheckedPhoto, book: TermsBook): Group[] {
  return groupsOf(photo.classes, (row) => book.profileAt(photo, row))
}
