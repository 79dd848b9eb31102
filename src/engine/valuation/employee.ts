/** Stage 1: who is valued. Their age `x`, their service `s` and their retirement age `R`. */
import { sexes } from '../../model/datasets/dataset.ts'
import { yearOf, type Day } from '../../model/day.ts'
import { retiresByCensus, type TermsOf } from '../../model/terms/terms.ts'
import { OLDEST_AGE, serviceDateOf } from '../census/row-checks.ts'
import { days, roundings, wholeYears, years } from '../years.ts'
import type { Staff } from './payroll.ts'
import { ofSex, StepTable } from './tables.ts'

type Terms = TermsOf<'employee'>

/** The years from one day to a later one. */
const dayCounts: Record<Terms['day_count'], (from: Day, to: Day) => number> = {
  months: years,
  'days-365.25': (from, to) => days(from, to) / 365.25,
  'days-365': (from, to) => days(from, to) / 365,
  'calendar-years': (from, to) => yearOf(to) - yearOf(from),
}

/** One object serves each row in turn. Its figures start as `NaN`, which has them stored as floating-point numbers. */
export class Employee {
  readonly isPersonal = true
  /** Whether two people of one sex, born on one day, may retire at different ages. */
  readonly retiresByCensus: boolean
  /** Nobody's R is later. */
  readonly latestRetirement: number
  row = 0
  /** The rank in `sexes`. */
  sex = 0
  /** x and s, rounded as the basis says, and R. */
  age = NaN
  wholeAge = 0
  service = NaN
  retirementAge = NaN

  private readonly photo: Staff
  private readonly dayCount: (from: Day, to: Day) => number
  private readonly roundAge: (age: number) => number
  private readonly roundService: (service: number) => number
  /** For each sex, by year of birth. */
  private readonly statedAges: StepTable[]
  private readonly postponement: number

  /** `postponement` moves everyone's retirement, for its sensitivity. */
  constructor(terms: Terms, photo: Staff, postponement = 0) {
    const { retirement_age: retirement } = terms
    const stated = retiresByCensus(retirement) ? retirement.otherwise : retirement
    this.photo = photo
    this.dayCount = dayCounts[terms.day_count]
    this.roundAge = roundings[terms.age_rounding]
    this.roundService = roundings[terms.service_rounding]
    this.retiresByCensus = retiresByCensus(retirement)
    this.statedAges = sexes
      .map((sex) => ofSex(stated, sex))
      .map((age) => new StepTable(typeof age === 'number' ? { 0: age } : age.by_birth_year))
    this.postponement = postponement
    this.latestRetirement =
      (this.retiresByCensus ? OLDEST_AGE : Math.max(...this.statedAges.flatMap(({ values }) => values))) + postponement
  }

  work(row: number): void {
    const { census, date, ages, services } = this.photo
    // The photo has measured everyone in calendar months already.
    const inMonths = this.dayCount === years
    this.row = row
    // A row with no sex is valued only where nothing goes by it.
    this.sex = census.sex[row] === sexes.length ? 1 : 0
    this.age = this.roundAge(inMonths ? ages[row] : this.dayCount(census.birthDate[row], date))
    this.wholeAge = wholeYears(this.age) | 0
    this.service = this.roundService(inMonths ? services[row] : this.dayCount(serviceDateOf(census, row), date))
    const own = this.retiresByCensus ? this.ageInCensus(row) : NaN
    this.retirementAge = (own > 0 ? own : this.statedAges[this.sex].at(yearOf(census.birthDate[row]))) + this.postponement
  }

  /** From the row's retirement date, or else its retirement age. `NaN` where it gives neither. */
  ageInCensus(row: number): number {
    const { census, date } = this.photo
    const planned = census.extra?.retirement_date?.[row] ?? 0
    if (planned <= 0) return census.extra?.retirement_age?.[row] ?? NaN
    return planned <= date ? this.age : this.age + this.dayCount(date, planned)
  }
}
