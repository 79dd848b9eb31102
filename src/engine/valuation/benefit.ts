/** Stage 6: what the plan pays at each exit or award. The months of salary `B(S)`, and what a month is worth. */
import type { Occasion } from '../../model/results/trace.ts'
import { causes } from '../../model/terms/plan.ts'
import { countedService, piecesOf, serviceCounts, type Piece, type ServiceCount } from '../../model/terms/scale.ts'
import type { Attribution, Benefit, Counting, PlanRules } from '../../model/terms/terms.ts'
import { attributions, type Attributing } from './attribution.ts'
import type { Schedule } from './schedule.ts'
import { YearlyPieces } from './sharing/yearly-pieces.ts'
import { series } from './tables.ts'

/** Everything that a plan pays for. Awards are earned pro rata, and have no scale: the schedule holds their months. */
export function benefitsOf({ benefits, awards }: Pick<PlanRules, 'benefits' | 'awards'>): [Occasion, Benefit][] {
  if (awards) return [['award', { unit: awards.unit, max_salary: awards.max_salary, attribution: 'prorata' }]]
  return causes.flatMap((cause): [Occasion, Benefit][] => (benefits?.[cause] ? [[cause, benefits[cause]]] : []))
}

/** A benefit's sums of money, in the entity's own currency. */
export class Money {
  private readonly unit: number
  private readonly maxSalary: number
  private readonly maxAmount: number

  constructor({ unit = 0, max_salary = Infinity, max_amount = Infinity }: Benefit) {
    this.unit = unit
    this.maxSalary = max_salary
    this.maxAmount = max_amount
  }

  /** What a month is worth: unit × I, or min(projected salary, max_salary × I). */
  month(salary: number, index: number): number {
    return this.unit > 0 ? this.unit * index : Math.min(salary, this.maxSalary * index)
  }

  /** The months that are paid, so that the amount is min(B × month, max_amount × I). */
  monthsPaid(months: number, month: number, index: number): number {
    return Math.min(months, (this.maxAmount * index) / month)
  }
}

/** One thing that a plan pays for. Its payments are the schedule's, from `first` up to `end`. */
export class PlanBenefit {
  readonly occasion: Occasion
  readonly attribution: Attribution
  readonly attributing: Attributing
  readonly pieces: Piece[]
  readonly count: ServiceCount
  /** B°, the scale with no `min_service`, where the attribution follows it. */
  readonly accruing: Piece[] | null
  /** Null where the amount is simply B(S) times the salary. */
  readonly money: Money | null
  /** B(S) at each payment, once `measure` has been called. */
  readonly months = series()
  private readonly scale: YearlyPieces

  constructor(occasion: Occasion, benefit: Benefit, counting: Counting) {
    this.occasion = occasion
    this.attribution = benefit.attribution
    this.attributing = attributions[benefit.attribution]
    this.pieces = piecesOf(benefit)
    this.scale = new YearlyPieces(this.pieces)
    this.count = serviceCounts[counting]
    this.accruing = benefit.attribution === 'formula' ? piecesOf({ ...benefit, min_service: 0 }) : null
    this.money = (benefit.unit ?? benefit.max_salary ?? benefit.max_amount) === undefined ? null : new Money(benefit)
  }

  first({ steps }: Schedule): number {
    return this.occasion === 'retirement' ? steps : 0
  }

  end({ steps, payments }: Schedule): number {
    return this.occasion === 'retirement' || this.occasion === 'award' ? payments : steps
  }

  /** Works out B(S) for someone with service `s`, and adds probability × B(S) to `expected`. */
  measure({ time, awarded }: Schedule, s: number, first: number, end: number, probability: number[], expected: number[]): void {
    const { scale, count, months } = this
    const isAward = this.occasion === 'award'
    const service = +s
    for (let exit = first; exit < end; exit++) {
      const due = isAward ? awarded[exit] : scale.at(countedService(service + time[exit], count))
      months[exit] = due
      expected[exit] += probability[exit] * due
    }
  }
}

/** Benefits on leaving early that are earned pro rata, with no sum of money, differ only in their months: one sum values them all. */
export function earnedAlike(benefits: PlanBenefit[]): PlanBenefit[][] {
  const alike = benefits.filter(
    ({ occasion, attribution, money }) => occasion !== 'retirement' && attribution === 'prorata' && money === null,
  )
  const others = benefits.filter((benefit) => !alike.includes(benefit)).map((benefit) => [benefit])
  return alike.length > 0 ? [...others, alike] : others
}
