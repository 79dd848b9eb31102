/** Stage 4: by how much salaries and sums of money have grown at each payment. `G(t)` and the index `I`. */
import { dayOfMonth, monthOf, yearOf, type Day } from '../../model/day.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import type { TermsOf } from '../../model/terms/terms.ts'
import { wholeYears } from '../years.ts'
import type { Employee } from './employee.ts'
import type { Schedule } from './schedule.ts'
import { annualRates, series, type AnnualRates } from './tables.ts'

type Terms = TermsOf<'raises'>

const yearsBegun = (t: number): number => Math.max(0, Math.ceil(t - EPSILON))

/** h, the years of growth by time `t`. */
const spans: Record<Terms['raises'], (t: number) => number> = {
  continuous: (t) => t,
  start: yearsBegun,
  end: wholeYears,
  lagged: (t) => Math.max(0, yearsBegun(t) - 1),
}

/** Y, the year of the day after the valuation date. */
const firstYear = (date: Day): number => yearOf(date) + (monthOf(date) === 12 && dayOfMonth(date) === 31 ? 1 : 0)

export class Raises {
  readonly isPersonal: boolean
  readonly growth = series()
  readonly index = series().fill(1)
  readonly spanTo: (t: number) => number

  private readonly employee: Employee
  private readonly schedule: Schedule
  private readonly table: AnnualRates
  /** ln(1 + g) and (1 + g)^½ for each rate of the table, and ln(1 + indexation). */
  private readonly forces: Float64Array
  private readonly halfYears: Float64Array
  private readonly indexForce: number
  private readonly goesByStep: boolean

  constructor({ salary_growth, raises, indexation = 0 }: Terms, employee: Employee, schedule: Schedule, date: Day) {
    this.employee = employee
    this.schedule = schedule
    this.spanTo = spans[raises]
    this.table = annualRates(salary_growth, firstYear(date))
    this.forces = this.table.rates.map(Math.log1p)
    this.halfYears = this.table.rates.map((rate) => Math.sqrt(1 + rate))
    this.indexForce = Math.log1p(indexation)
    this.goesByStep = raises === 'continuous' && this.table.by !== 'by_year'
    this.isPersonal = schedule.isPersonal || this.table.by === 'by_service'
  }

  work(): void {
    if (this.goesByStep) this.compoundBySteps()
    else this.compoundByYears()
    if (this.indexForce === 0) return
    const { payments, time } = this.schedule
    for (let payment = 0; payment < payments; payment++)
      this.index[payment] = Math.exp(this.indexForce * this.spanTo(time[payment]))
  }

  /** The rate of step `k`, or of raise `k` where growth goes by years. */
  rateOf(k: number): number {
    return this.table.rates[this.goesByStep ? this.schedule.keyOf(this.table, k) : this.firstKey() + k]
  }

  /** Salary compounds through each step at that step's rate. */
  private compoundBySteps(): void {
    const { schedule, table, growth } = this
    const { steps, bounds, payments, time } = schedule
    let grown = 1
    for (let payment = 0, step = 0; payment < payments; payment++) {
      const t = time[payment]
      for (; step < steps && bounds[step + 1] <= t; step++) {
        grown *= this.compound(schedule.keyOf(table, step), bounds[step + 1] - bounds[step])
      }
      growth[payment] = grown * this.compound(schedule.keyOf(table, step), t - bounds[step])
    }
  }

  /** Salary has had `h` raises, each at the rate of its year from the valuation date. */
  private compoundByYears(): void {
    const { growth } = this
    const { payments, time } = this.schedule
    const first = this.firstKey()
    let grown = 1
    for (let payment = 0, year = 0; payment < payments; payment++) {
      const span = this.spanTo(time[payment])
      for (; year + 1 <= span; year++) grown *= this.compound(first + year, 1)
      growth[payment] = grown * this.compound(first + year, span - year)
    }
  }

  /** The first raise is read at the age `floor(x)`, the service `floor(s)` or the year `Y`. */
  private firstKey(): number {
    const { by } = this.table
    return by === 'by_age' ? this.employee.wholeAge : by === 'by_service' ? wholeYears(this.employee.service) | 0 : 0
  }

  /** (1 + g)^span. Nearly every span is a whole year or a half, or none. */
  private compound(key: number, span: number): number {
    if (span === 1) return 1 + this.table.rates[key]
    if (span === 0.5) return this.halfYears[key]
    return span === 0 ? 1 : Math.exp(this.forces[key] * span)
  }
}
