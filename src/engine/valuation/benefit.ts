/** Stage 6: what the plan pays at each exit or award. The months of salary `B(S)`, and what a month is worth. */
import type { Occasion } from '../../model/results/trace.ts'
import { causes } from '../../model/terms/plan.ts'
import {
  countedService,
  EPSILON,
  monthsOn,
  piecesOf,
  serviceCounts,
  type Piece,
  type ServiceCount,
} from '../../model/terms/scale.ts'
import type { Attribution, Benefit, Counting, PlanRules } from '../../model/terms/terms.ts'
import { yearsBegun } from '../years.ts'
import { attributions, type Attributing } from './attribution.ts'
import type { Schedule } from './schedule.ts'
import { chosen } from './sharing/chosen.ts'
import { series, SPAN } from './tables.ts'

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

interface Counter {
  counted(service: number): number
}

const countings: Record<Counting, Counter> = {
  exact: { counted: (service) => service },
  completed_months: { counted: (service) => countedService(service, serviceCounts.completed_months) },
  completed_years: { counted: (service) => countedService(service, serviceCounts.completed_years) },
  nearest_years: { counted: (service) => countedService(service, serviceCounts.nearest_years) },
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
  /** The piece in which each year of service starts, and the counted service at which each piece gives way to the next. */
  private readonly pieceOfYear = new Array<number>(SPAN)
  private readonly ends: number[]
  private readonly counter: Counter

  constructor(occasion: Occasion, benefit: Benefit, counting: Counting) {
    this.occasion = occasion
    this.attribution = benefit.attribution
    this.attributing = chosen(attributions[benefit.attribution])
    this.pieces = piecesOf(benefit)
    this.ends = series(0).concat(
      this.pieces.slice(1).map(({ start }) => start - EPSILON),
      Infinity,
    )
    this.count = serviceCounts[counting]
    this.pieces.forEach(({ start }, rank) => this.pieceOfYear.fill(rank, yearsBegun(start)))
    this.counter = chosen(countings[counting])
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
    const { pieces, pieceOfYear, ends, months, counter } = this
    if (this.occasion === 'award') {
      for (let award = first; award < end; award++) {
        months[award] = awarded[award]
        expected[award] += probability[award] * months[award]
      }
      return
    }
    const service = +s
    const last = end | 0
    // Service grows from one exit to the next, so the scale's pieces come in order. A service below 0 has none.
    let exit = first | 0
    for (let rank = pieceOfYear[counter.counted(service + time[exit]) | 0]; exit < last && rank < pieces.length; rank++) {
      const piece = pieces[rank]
      const limit = ends[rank]
      for (let years = 0; exit < last && (years = counter.counted(service + time[exit])) < limit; exit++) {
        const due = monthsOn(piece, years)
        months[exit] = due
        expected[exit] += probability[exit] * due
      }
    }
  }
}

/** Benefits that are earned pro rata, with no sum of money, differ only in their months: one sum values them all. */
export function earnedAlike(benefits: PlanBenefit[]): PlanBenefit[][] {
  const alike = benefits.filter(({ attribution, money }) => attribution === 'prorata' && money === null)
  const others = benefits.filter((benefit) => !alike.includes(benefit)).map((benefit) => [benefit])
  return alike.length > 0 ? [...others, alike] : others
}
