/** The checks of a row that depend on its assumptions. */
import type { Anomaly } from '../../model/results/anomaly.ts'
import { sexes } from '../../model/datasets/dataset.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import type { Assumptions, Mortality } from '../../model/terms/terms.ts'
import { placeOf, raise, type Details } from '../anomalies.ts'
import type { CheckedPhoto } from '../census/photo.ts'
import { missingFromColumn, YOUNGEST_HIRE } from '../census/row-checks.ts'
import { goesBySex, mortalityOf } from '../projection/rates.ts'
import { rounded, wholeYears } from '../years.ts'

/** Assumptions on which rows will be projected. `purpose` names a sensitivity or a waterfall's step, for the message. */
export interface Projected {
  assumptions: Assumptions
  purpose?: string
}

/** The first age of the table that a projection from `age` to `retirement` needs and does not find. */
function lackingAge(mortality: Mortality, age: number, retirement: number): Details | null {
  if (mortality === 'none' || age >= retirement - EPSILON) return null
  const { table, first_age: first, qx, shift } = mortality
  const last = first + qx.length - 1
  const youngest = wholeYears(age) + shift
  const oldest = Math.ceil(retirement - EPSILON) - 1 + shift
  if (youngest >= first && oldest <= last) return null
  return { table, first, last, age: youngest < first ? youngest : Math.max(youngest, last + 1) }
}

const mayLackAges = ({ assumptions }: Projected): boolean =>
  sexes.some((sex) => lackingAge(mortalityOf(assumptions, sex), YOUNGEST_HIRE, assumptions.retirement_age))

function checkTables(photo: CheckedPhoto, row: number, projections: Projected[]): Anomaly | null {
  for (const { assumptions, purpose } of projections) {
    const sex = sexes[photo.census.sex[row] - 1]
    if (sex === undefined && goesBySex(assumptions.mortality)) continue
    const age = rounded(photo.ages[row], assumptions.age_rounding)
    const lacking = lackingAge(mortalityOf(assumptions, sex), age, assumptions.retirement_age)
    if (lacking)
      return raise('age_outside_table', placeOf(photo.census, row, 'birth_date'), purpose ? { ...lacking, purpose } : lacking)
  }
  return null
}

/** `own` is the basis of the photo's date; `others` are those of its sensitivities or steps. A row is reported once for them all. */
export function checkProjections(photo: CheckedPhoto, rows: Int32Array, own: Assumptions, others: Projected[]): Anomaly[] {
  const { census, ages } = photo
  const projections = [{ assumptions: own }, ...others]
  const needsSex = projections.some(({ assumptions }) => goesBySex(assumptions.mortality))
  const doubtful = projections.filter(mayLackAges)
  const { age_rounding: rounding, retirement_age: retirement } = own
  const anomalies: Anomaly[] = []
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at]
    if (needsSex && census.sex[row] === 0) anomalies.push(missingFromColumn(census, row, 'sex'))
    if (Number.isNaN(ages[row])) continue
    const age = rounded(ages[row], rounding)
    if (age > retirement + EPSILON)
      anomalies.push(raise('past_retirement_age', placeOf(census, row, 'birth_date'), { age, retirement }))
    const outside = doubtful.length > 0 && checkTables(photo, row, doubtful)
    if (outside) anomalies.push(outside)
  }
  return anomalies
}
