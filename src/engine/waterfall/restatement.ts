/** The opening terms as a waterfall's steps take them: on the closing attribution, and with a period's indexation. */
import { remembered } from '../../model/remembered.ts'
import { fitsFormula } from '../../model/terms/benefit.ts'
import { termKeys, type Assumptions, type Benefit, type Cause, type PlanRules } from '../../model/terms/terms.ts'
import type { Profile, TermsBook } from '../terms/book.ts'

function eachBenefit({ benefits }: PlanRules, change: (benefit: Benefit, cause: Cause) => Benefit): PlanRules['benefits'] {
  return benefits && Object.fromEntries(Object.entries(benefits).map(([cause, own]) => [cause, change(own, cause as Cause)]))
}

/** A change of attribution is a change of accounting policy (IAS 8), so the opening is restated on the closing's. */
export class Restatement {
  /** Whether anyone's attribution differs between the two dates. */
  matters = false
  private readonly closing: TermsBook
  private readonly applies: boolean
  private readonly restated = new Map<Profile, Map<PlanRules, Profile>>()

  constructor(closing: TermsBook, applies: boolean) {
    this.closing = closing
    this.applies = applies
  }

  /** `opening` is the profile of that entity and category. It comes back itself where nothing changes. */
  of(opening: Profile, entity: string, category: string): Profile {
    const later = this.closing.rules(entity, category)
    if (!later) return opening
    const known = remembered(this.restated, opening, () => new Map<PlanRules, Profile>())
    return remembered(known, later, () => {
      let changed = false
      const benefits = eachBenefit(opening.rules, (benefit, cause) => {
        const { attribution } = later.benefits?.[cause] ?? benefit
        if (attribution === benefit.attribution || (attribution === 'formula' && !fitsFormula(benefit))) return benefit
        changed = this.matters = true
        return { ...benefit, attribution }
      })
      return changed && this.applies ? { ...opening, rules: { ...opening.rules, benefits } } : opening
    })
  }
}

function indexSums<T extends object>(terms: T, index: number): T {
  const indexed = Object.entries(terms).map(([key, value]) => [
    key,
    value && termKeys[key].unit === 'money' ? value * index : value,
  ])
  return Object.fromEntries(indexed) as T
}

function indexSlices(charges: Assumptions['charges'], index: number): Assumptions['charges'] {
  if (typeof charges === 'number') return charges
  return { by_salary: Object.fromEntries(Object.entries(charges.by_salary).map(([from, rate]) => [Number(from) * index, rate])) }
}

/** Every sum of money as it was expected to stand after `period` years, so that an expected rise is no plan amendment (§108). */
export function indexed(profile: Profile, period: number): Profile {
  const { assumptions, rules } = profile
  if (!assumptions.indexation) return profile
  const index = (1 + assumptions.indexation) ** period
  return {
    assumptions: { ...assumptions, charges: indexSlices(assumptions.charges, index) },
    rules: {
      ...rules,
      benefits: eachBenefit(rules, (benefit) => indexSums(benefit, index)),
      awards: rules.awards && indexSums(rules.awards, index),
    },
  }
}
