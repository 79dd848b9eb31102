/** The checks of a row that depend on its assumptions. */
import { sexes } from '../../model/datasets/dataset.ts'
import { isoDay } from '../../model/day.ts'
import type { Anomaly } from '../../model/results/anomaly.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import { retiresByCensus, type Assumptions, type Mortality } from '../../model/terms/terms.ts'
import { placeOf, raise, type Details } from '../anomalies.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import { missingFromColumn, OLDEST_AGE, YOUNGEST_HIRE } from '../census/row-checks.ts'
import { Employee } from '../valuation/employee.ts'
import { termsOf } from '../valuation/projection.ts'
import { Schedule } from '../valuation/schedule.ts'
import { goesBySex, ofSex } from '../valuation/tables.ts'
import { years } from '../years.ts'
import type { Profile } from './book.ts'

/** A profile on which rows will be projected. `purpose` names a sensitivity or a waterfall's step, for the message. */
export interface Purposed {
  profile: Profile
  purpose?: string
}

const employeeOn = (photo: CheckedPhoto, profile: Profile): Employee =>
  new Employee(termsOf('employee', profile), photo, profile.postponement)

function needsSex({ mortality, retirement_age: age }: Assumptions): boolean {
  return goesBySex(mortality) || goesBySex(retiresByCensus(age) ? age.otherwise : age)
}

/** The first of the ages from `youngest` to `oldest` that a table lacks, its shift included. */
function lackingAge(mortality: Mortality, youngest: number, oldest: number): Details | null {
  if (mortality === 'none' || oldest < youngest) return null
  const { table, first_age: first, qx, shift } = mortality
  const last = first + qx.length - 1
  if (youngest + shift >= first && oldest + shift <= last) return null
  return { table, first, last, age: youngest + shift < first ? youngest + shift : Math.max(youngest + shift, last + 1) }
}

/** Null where the tables cover every age that anyone could reach, as nearly all do. */
function tableCheck(photo: CheckedPhoto, { profile, purpose }: Purposed): ((row: number) => Anomaly | null) | null {
  const { mortality } = profile.assumptions
  const employee = employeeOn(photo, profile)
  const oldest = Math.ceil(employee.latestRetirement)
  if (!sexes.some((sex) => lackingAge(ofSex(mortality, sex), YOUNGEST_HIRE - 1, oldest))) return null
  const schedule = new Schedule(termsOf('schedule', profile), employee, photo.services)
  return (row) => {
    const sex = sexes[photo.census.sex[row] - 1]
    if (sex === undefined && needsSex(profile.assumptions)) return null
    employee.work(row)
    schedule.work(row)
    const lacking = lackingAge(ofSex(mortality, sex), employee.wholeAge, employee.wholeAge + schedule.steps - 1)
    return (
      lacking && raise('age_outside_table', placeOf(photo.census, row, 'birth_date'), purpose ? { ...lacking, purpose } : lacking)
    )
  }
}

/** The retirement that a row states comes after the hire, and no later than the oldest age. */
function checkStatedRetirement({ census }: CheckedPhoto, row: number): Anomaly | null {
  const date = census.extra?.retirement_date?.[row] ?? 0
  // The age on that day, whatever the basis's day count and rounding.
  const age = date > 0 ? years(census.birthDate[row], date) : (census.extra?.retirement_age?.[row] ?? NaN)
  const ageAtHire = years(census.birthDate[row], census.hireDate[row])
  const isEarly = date > 0 ? date < census.hireDate[row] : age < ageAtHire - EPSILON
  if (!isEarly && !(age > OLDEST_AGE + EPSILON)) return null
  const stated: Details = date > 0 ? { date: isoDay(date) } : { retirement: age }
  const place = placeOf(census, row, date > 0 ? 'retirement_date' : 'retirement_age')
  return raise('implausible_retirement', place, { ...stated, ...(isEarly && { hire: isoDay(census.hireDate[row]), ageAtHire }) })
}

function pastRetirement({ census }: CheckedPhoto, { age, retirementAge: retirement }: Employee, row: number): Anomaly {
  const ageAtHire = years(census.birthDate[row], census.hireDate[row])
  const details = { age, retirement, ...(ageAtHire > retirement + EPSILON && { ageAtHire }) }
  return raise('past_retirement_age', placeOf(census, row, 'birth_date'), details)
}

interface RowTests {
  employee: Employee
  wantsSex: boolean
  byCensus: boolean
  tableChecks: ((row: number) => Anomaly | null)[]
}

function testRows(photo: CheckedPhoto, rows: Int32Array, { employee, wantsSex, byCensus, tableChecks }: RowTests): Anomaly[] {
  const { census, ages } = photo
  const anomalies: Anomaly[] = []
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]
    if (wantsSex && census.sex[row] === 0) anomalies.push(missingFromColumn(census, row, 'sex'))
    if (Number.isNaN(ages[row])) continue
    let fault = byCensus && census.hireDate[row] > 0 ? checkStatedRetirement(photo, row) : null
    employee.work(row)
    if (!fault && employee.age > employee.retirementAge + EPSILON) anomalies.push(pastRetirement(photo, employee, row))
    for (let rank = 0; rank < tableChecks.length; rank++) fault ??= tableChecks[rank](row)
    if (fault) anomalies.push(fault)
  }
  return anomalies
}

/** `own` is the profile of the photo's date; `others` are those of its sensitivities or steps. A row is reported once for them all. */
export function checkProjections(photo: CheckedPhoto, rows: Int32Array, own: Profile, others: Purposed[]): Anomaly[] {
  const projections = [{ profile: own }, ...others]
  return testRows(photo, rows, {
    employee: employeeOn(photo, own),
    wantsSex: projections.some(({ profile }) => needsSex(profile.assumptions)),
    byCensus: projections.some(({ profile }) => retiresByCensus(profile.assumptions.retirement_age)),
    tableChecks: projections.flatMap((projection) => tableCheck(photo, projection) ?? []),
  })
}
