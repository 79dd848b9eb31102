/** Whether a plan can be valued on its basis and its census, and whether its attribution is one that IAS 19 allows. */
import type { ExtraField } from '../../model/datasets/dataset.ts'
import { yearOf } from '../../model/day.ts'
import type { Anomaly } from '../../model/results/anomaly.ts'
import { EngineError } from '../../model/results/fault.ts'
import { countedService, EPSILON, monthsAt, piecesOf } from '../../model/terms/scale.ts'
import { retiresByCensus, sumsOfMoney, type Benefit } from '../../model/terms/terms.ts'
import { NOWHERE, placeOf, raise } from '../anomalies.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import { benefitsOf, Money } from '../valuation/benefit.ts'
import { project, termsOf } from '../valuation/projection.ts'
import { inCohorts } from '../valuation/sharing/cohorts.ts'
import { Stages } from '../valuation/sharing/stages.ts'
import { Sums } from '../valuation/sums.ts'
import { workingsOf } from '../valuation/trace.ts'
import { ONE_YEAR } from '../valuation/valuation.ts'
import type { Group, Profile } from './book.ts'
import type { Dated } from './reach.ts'

/** IAS 19 §70 speaks of a "materially higher" benefit for later years, and gives no figure. */
const STEEPEST_RISE = 1.25

function requireColumn({ census }: CheckedPhoto, fields: ExtraField[], key: 'part_time' | 'retirement_age'): void {
  if (census.sources.some(({ headers }) => fields.some((field) => headers[field] !== undefined))) return
  throw new EngineError({ code: 'column_not_found', file: census.sources[0].file, key })
}

/** What one key needs of another, or of the census, is never taken as 0. */
function requireWhole(photo: CheckedPhoto, { assumptions, rules }: Profile): void {
  const [sum] = sumsOfMoney(assumptions, rules)
  if (sum && assumptions.indexation === undefined) throw new EngineError({ code: 'indexation_missing', key: sum })
  if (rules.benefits?.dismissal && assumptions.dismissal === undefined) throw new EngineError({ code: 'dismissal_rate_missing' })
  if (rules.part_time === 'career') requireColumn(photo, ['activity_rate', 'career_activity_rate'], 'part_time')
  if (retiresByCensus(assumptions.retirement_age)) requireColumn(photo, ['retirement_age', 'retirement_date'], 'retirement_age')
}

/** What the months of a scale would pay today, in months of salary, so that a fixed sum or a ceiling compares with them. */
function worthToday(money: Money, months: number, salary: number): number {
  const month = money.month(salary, 1)
  return money.monthsPaid(months, month, 1) * (month / salary)
}

/** The IFRIC decision concerns a benefit that is lost on leaving. It must not push into the future what resigning would pay today. */
function deferredRight(photo: CheckedPhoto, { terms, rows }: Group): Anomaly | null {
  const { retirement, withdrawal } = terms.rules.benefits ?? {}
  if (!withdrawal) return null
  for (const [cause, benefit] of Object.entries({ retirement, withdrawal })) {
    if (benefit?.attribution !== 'ifric-2021') continue
    const [resigning, onResigning] = [piecesOf(withdrawal), new Money(withdrawal)]
    // Either benefit is read at the service at retirement.
    const stages = new Stages(photo.census)
    const atRetirement = { ...terms, rules: { ...terms.rules, benefits: { retirement: benefit } } }
    const projection = project(stages, photo, atRetirement, ONE_YEAR)
    const { employee, schedule, salary, benefits } = projection
    const money = new Money(benefit)
    const sums = new Sums(termsOf('sums', terms), ONE_YEAR)
    for (const row of inCohorts(photo.census, rows, yearOf(photo.date))) {
      stages.work(row)
      const vested = worthToday(
        onResigning,
        monthsAt(resigning, countedService(employee.service, benefits[0].count)),
        salary.today,
      )
      if (vested === 0) continue
      const { months, share, vestingService } = workingsOf(sums, benefits[0], projection, 1, schedule.steps)
      const due = worthToday(money, months, salary.today)
      const earned = share * due
      const unearning = employee.service + schedule.wait - vestingService
      if (unearning < 1 - EPSILON || earned >= Math.min(due, vested) - EPSILON) continue
      return raise('vested_right_deferred', placeOf(photo.census, row, 'id'), { cause, vested, earned })
    }
  }
  return null
}

function backLoaded(cause: string, benefit: Benefit): Anomaly | null {
  if (benefit.attribution !== 'formula') return null
  const bands = piecesOf({ ...benefit, min_service: 0 })
  for (const [rank, late] of bands.entries()) {
    const early = bands.slice(0, rank).find(({ slope }) => late.slope > STEEPEST_RISE * slope + EPSILON)
    if (early) return raise('back_loaded', NOWHERE, { cause, from: late.start, months: late.slope, earlier: early.slope })
  }
  return null
}

/** For rows that passed every other check. Each anomaly is raised once for each plan, however many entities or dates share it. */
export function checkPlans(dates: (Dated & { groups: Group[] })[]): Anomaly[] {
  const found = new Map<string, Anomaly>()
  for (const { photo, book, groups } of dates) {
    for (const group of groups) {
      requireWhole(photo, group.terms)
      const ofScales = benefitsOf(group.terms.rules).map(([cause, benefit]) => backLoaded(cause, benefit))
      for (const anomaly of [deferredRight(photo, group), ...ofScales]) {
        if (!anomaly) continue
        const { plan } = book.of(photo.entityKeys[photo.census.entity.codes[group.rows[0]]])
        const key = anomaly.code + JSON.stringify(plan)
        if (!found.has(key)) found.set(key, anomaly)
      }
    }
  }
  return [...found.values()]
}
