/** The checks of a census that need no basis or plan. */
import type { Anomaly, AnomalyCode } from '../../model/results/anomaly.ts'
import { sourceOf, type Census, type Field } from '../../model/datasets/dataset.ts'
import { isoDay, NO_DAY, type Day } from '../../model/day.ts'
import { EngineError } from '../../model/results/fault.ts'
import { remembered } from '../../model/remembered.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import { fieldAt, invalidValues, missingValue, otherRow, placeOf, raise, type Details } from '../anomalies.ts'
import { years } from '../years.ts'
import type { IdIndex } from './id-index.ts'

export const YOUNGEST_HIRE = 14
export const OLDEST_AGE = 100

export interface RowChecks {
  anomalies: Anomaly[]
  /** 1 for a row that failed a check, and so is not reported again as missing or changed. */
  failed: Uint8Array
  /** Exact, in years. An age is `NaN` where the birth date is in doubt. */
  ages: Float64Array
  services: Float64Array
}

export const serviceDateOf = (census: Pick<Census, 'serviceDate' | 'hireDate'>, row: number): Day =>
  census.serviceDate[row] || census.hireDate[row]
export const serviceFieldOf = (census: Census, row: number): Field => (census.serviceDate[row] ? 'service_date' : 'hire_date')
export const entityOf = (census: Census, row: number): string => census.entity.labels[census.entity.codes[row]]

/** An empty cell is an anomaly of its row. A file that lacks the whole column is one error, not an anomaly a row. */
export function missingFromColumn(census: Census, row: number, field: 'monthly_salary' | 'sex'): Anomaly {
  const anomaly = missingValue(census, row, field)
  if (anomaly.column === null) throw new EngineError({ code: 'column_missing', file: sourceOf(census, row).file, field })
  return anomaly
}

/** Days compare as numbers, which settles all but those born on 29 February, whose birthday may fall on the 28th. */
const tooYoung = (birth: Day, start: Day): boolean =>
  start > 0 && start < birth + YOUNGEST_HIRE * 10000 && years(birth, start) < YOUNGEST_HIRE - EPSILON

export function checkRows(census: Census, date: Day, needsSalary: boolean): RowChecks {
  const { size, ids, entity, birthDate, hireDate, serviceDate, exitDate, monthlySalary } = census
  const anomalies: Anomaly[] = []
  const failed = new Uint8Array(size)
  const ages = new Float64Array(size)
  const services = new Float64Array(size)
  const invalid = invalidValues(census)
  const noEntity = entity.labels.indexOf('')

  function report(row: number, code: AnomalyCode, field: Field, value: string | number, details: Details = {}): void {
    anomalies.push(raise(code, placeOf(census, row, field), { field: fieldAt(census, row, field), value, ...details }))
  }
  function reportStart(row: number, code: AnomalyCode, ofHire: boolean, details: Details): void {
    report(row, code, ofHire ? 'hire_date' : 'service_date', isoDay((ofHire ? hireDate : serviceDate)[row]), details)
  }

  for (let row = 0; row < size; row++) {
    const before = anomalies.length
    const birth = birthDate[row]
    const hire = hireDate[row]
    const start = serviceDate[row] || hire
    const unreadable = invalid.size > 0 ? invalid.get(row) : undefined
    if (unreadable) anomalies.push(...unreadable)
    if (ids[row] === '' && !isAmong(unreadable, 'id')) anomalies.push(missingValue(census, row, 'id'))
    if (entity.codes[row] === noEntity && !isAmong(unreadable, 'entity')) anomalies.push(missingValue(census, row, 'entity'))
    if (birth === NO_DAY) anomalies.push(missingValue(census, row, 'birth_date'))
    if (hire === NO_DAY) anomalies.push(missingValue(census, row, 'hire_date'))

    let age = birth > 0 ? years(birth, date) : NaN
    if (age > OLDEST_AGE + EPSILON) {
      report(row, 'implausible_age', 'birth_date', isoDay(birth), { age })
      age = NaN
    } else if (birth > 0 && (tooYoung(birth, hire) || tooYoung(birth, start))) {
      reportStart(row, 'hired_too_young', tooYoung(birth, hire), { birth: isoDay(birth) })
      age = NaN
    }
    ages[row] = age >= YOUNGEST_HIRE - EPSILON ? age : NaN
    services[row] = start > 0 ? years(start, date) : NaN
    if (hire > date || start > date) reportStart(row, 'hired_after_date', hire > date, { date: isoDay(date) })
    if (exitDate[row] > 0 && exitDate[row] < hire) {
      report(row, 'exit_before_hire', 'exit_date', isoDay(exitDate[row]), { hire: isoDay(hire) })
    }

    const salary = monthlySalary[row]
    if (salary <= 0) {
      report(
        row,
        'salary_not_positive',
        'monthly_salary',
        fieldAt(census, row, 'monthly_salary') === 'annual_salary' ? salary * 12 : salary,
      )
    } else if (
      needsSalary &&
      Number.isNaN(salary) &&
      !isAmong(unreadable, 'monthly_salary') &&
      !isAmong(unreadable, 'annual_salary')
    ) {
      anomalies.push(missingFromColumn(census, row, 'monthly_salary'))
    }
    if (anomalies.length > before) failed[row] = 1
  }
  return { anomalies, failed, ages, services }
}

function isAmong(unreadable: Anomaly[] | undefined, field: Field): boolean {
  return unreadable?.some((anomaly) => anomaly.details.field === field) ?? false
}

/** One anomaly for each row too many. Every row of a repeated id is marked in `failed`. */
export function checkIds(census: Census, index: IdIndex, failed: Uint8Array): Anomaly[] {
  const rowsByEntity = new Map<number, Map<string, number>>()
  return index.repeats.flatMap(({ row, first }) => {
    failed[row] = failed[first] = 1
    const [entity, otherEntity] = [entityOf(census, row), entityOf(census, first)]
    const seen = remembered(rowsByEntity, first, () => new Map([[otherEntity, first]]))
    const twin = remembered(seen, entity, () => row)
    const place = placeOf(census, row, 'id')
    if (twin !== row) return raise('duplicate_id', place, otherRow(census, twin))
    if (entity === '' || otherEntity === '') return raise('duplicate_id', place, otherRow(census, first))
    return raise('in_two_entities', place, { entity, otherEntity, ...otherRow(census, first) })
  })
}
