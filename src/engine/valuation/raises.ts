/** Stage 4: by how much salaries and sums of money have grown at each payment. `G(t)` and the index `I`. */
import { dayOfMonth, monthOf, yearOf, type Day } from '../../model/day.ts'
import type { TermsOf } from '../../model/terms/terms.ts'
import { wholeYears, yearsBegun } from '../years.ts'
import type { Employee } from './employee.ts'
import type { Schedule } from './schedule.ts'
import { LaterSteps } from './sharing/later-steps.ts'
import { annualRates, series, type AnnualRates } from './tables.ts'

type Terms = TermsOf<'raises'>

/** h, the years of growth by time `t`. */
const spans: Record<Terms['raises'], (t: number) => number> = {
  continuous: (t) => t,
  start: yearsBegun,
  end: wholeYears,
  lagged: (t) => Math.max(0, yearsBegun(t) - 1),
}

/** Y, the year of the day after the valuation date. */
const firstYear = (date: Day): number => yearOf(date) + (monthOf(date) === 12 && dayOfMonth(date) === 31 ? 1 : 0)

/** (1 + rate)^years. Nearly every span is a whole year or a half, or none. */
function compound(rate: number, years: number): number {
  if (years === 0 || years === 1) return 1 + rate * years
  return years === 0.5 ? Math.sqrt(1 + rate) : Math.exp(Math.log1p(rate) * years)
}

/** G at the start of each step, and at its exits. The step after the last stands for retirement. */
interface Grown {
  atStart: number[]
  atExit: number[]
}

const noGrowth = (length: number): Grown => ({ atStart: series(length), atExit: series(length) })

export class Raises {
  readonly isPersonal: boolean
  /** G(t) for each of the schedule's payments. All but the first are to be multiplied by `carried`. */
  growth = series()
  carried = NaN
  readonly index = series().fill(1)
  readonly spanTo: (t: number) => number

  private readonly employee: Employee
  private readonly schedule: Schedule
  private readonly table: AnnualRates
  private readonly indexation: number
  /** Null where growth goes by years from the valuation date, and not by steps. */
  private readonly later: LaterSteps<Grown> | null

  constructor({ salary_growth, raises, indexation = 0 }: Terms, employee: Employee, schedule: Schedule, date: Day) {
    this.employee = employee
    this.schedule = schedule
    this.spanTo = spans[raises]
    this.table = annualRates(salary_growth, firstYear(date))
    this.indexation = indexation
    const byService = this.table.by === 'by_service' ? this.table : null
    const goesByStep = raises === 'continuous' && this.table.by !== 'by_year'
    this.isPersonal = schedule.isPersonal || byService !== null
    const follow = (grown: Grown): void => {
      grown.atStart[schedule.steps] = grown.atExit[schedule.steps] = this.compoundSteps(grown, 1, schedule.steps)
    }
    this.later = goesByStep ? new LaterSteps(employee, schedule, byService, noGrowth, follow) : null
  }

  work(): void {
    const { schedule, index, indexation } = this
    if (this.later === null) this.compoundYears()
    else this.compoundBySteps(this.later.ofEmployee())
    if (indexation === 0) return
    const force = Math.log1p(indexation)
    for (let payment = schedule.kept; payment < schedule.payments; payment++)
      index[payment] = Math.exp(force * this.spanTo(schedule.time[payment]))
  }

  /** The rate of step `k`, or of raise `k` where growth goes by years. */
  rateOf(k: number): number {
    return this.table.rates[this.later === null ? this.firstKey() + k : this.schedule.keyOf(this.table, k)]
  }

  growthTo(payment: number): number {
    return this.growth[payment] * (payment === 0 ? 1 : this.carried)
  }

  /** The growth of a salary over a period, whenever its raises fall. It runs past retirement, since the employee may stay. */
  expectedOver(period: number): number {
    const { employee, table } = this
    const elapsed = this.later === null ? 0 : this.schedule.elapsed
    let grown = 1
    for (let k = 0, from = 0; from < period; from = ++k - elapsed) {
      const key = table.by === 'by_service' ? wholeYears(employee.service + from) : this.firstKey() + k
      grown *= compound(table.rates[key], Math.min(period, k + 1 - elapsed) - from)
    }
    return grown
  }

  /** Salary compounds through each step at that step's rate. */
  private compoundBySteps(grown: Grown): void {
    const { schedule } = this
    const carried = this.compoundSteps(grown, 0, Math.min(1, schedule.steps))
    this.carried = schedule.paysAwards ? 1 : carried
    if (!schedule.paysAwards) return void (this.growth = grown.atExit)
    for (let award = 0; award < schedule.payments; award++) {
      const step = schedule.awardStep[award]
      const within = compound(this.rateOf(step), schedule.time[award] - schedule.startOf(step))
      this.growth[award] = (step === 0 ? 1 : carried * grown.atStart[step]) * within
    }
  }

  /** From the start of step `first`. Gives the growth by the start of step `end`. */
  private compoundSteps({ atStart, atExit }: Grown, first: number, end: number): number {
    const { schedule } = this
    let grown = 1
    for (let step = first; step < end; step++) {
      const overStep = compound(this.rateOf(step), schedule.lengthOf(step))
      atStart[step] = grown
      atExit[step] = grown * compound(overStep - 1, schedule.timing)
      grown *= overStep
    }
    return grown
  }

  /** Salary has had `h` raises, each at the rate of its year from the valuation date. */
  private compoundYears(): void {
    const { growth, table } = this
    const { payments, time } = this.schedule
    let grown = 1
    let year = 0
    const first = this.firstKey()
    this.carried = 1
    for (let payment = 0; payment < payments; payment++) {
      const span = this.spanTo(time[payment])
      while (year + 1 <= span) grown *= 1 + table.rates[first + year++]
      growth[payment] = grown * compound(table.rates[first + year], span - year)
    }
  }

  /** The first raise is read at the age `floor(x)`, the service `floor(s)` or the year `Y`. */
  private firstKey(): number {
    const { by } = this.table
    return by === 'by_age' ? this.employee.wholeAge : by === 'by_service' ? wholeYears(this.employee.service) | 0 : 0
  }
}
