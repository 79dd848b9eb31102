import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Census, Photo } from '../../model/datasets/dataset.ts'
import { isoDay, type Day } from '../../model/day.ts'
import { remembered } from '../../model/remembered.ts'
import { fold } from '../../model/text.ts'
import { adjustmentsOf, NOWHERE, raise } from '../anomalies.ts'
import { classify, type Classes } from '../collections.ts'
import { IdIndex } from './id-index.ts'
import { withoutLeavers, type Leaver } from './leavers.ts'
import { checkIds, checkRows, type RowChecks } from './row-checks.ts'
import { checkOutliers } from './salaries.ts'

/** An entity with at least one employee. */
interface Staffed {
  name: string
  /** The folded name, by which entities match across photos, movements and terms. */
  key: string
  /** Its code in the census's `entity` column. */
  code: number
  headcount: number
  firstRow: number
}

/** All that depends on a census and a date alone. */
export interface CheckedPhoto extends RowChecks {
  /** Without those who have already left. */
  census: Census
  date: Day
  leavers: Leaver[]
  index: IdIndex
  entities: Staffed[]
  /** The folded labels of the census's `entity` and `category` columns. */
  entityKeys: string[]
  categoryKeys: string[]
  /** Employees of one entity and one category, who share their terms. */
  classes: Classes
}

function staffedEntities({ entity: { codes, labels } }: Census, keys: string[]): Staffed[] {
  const entities = labels.map((name, code) => ({ name, key: keys[code], code, headcount: 0, firstRow: 0 }))
  for (let row = 0; row < codes.length; row++) if (entities[codes[row]].headcount++ === 0) entities[codes[row]].firstRow = row
  return entities.filter(({ name, headcount }) => name !== '' && headcount > 0)
}

/** A census with a planted mistake keeps its ids. */
const indexes = new WeakMap<string[], IdIndex>()

function examine({ census: listed, date }: Photo, needsSalary: boolean): CheckedPhoto {
  const { census, leavers, anomalies: departures } = withoutLeavers(listed, date)
  const index = remembered(indexes, census.ids, () => new IdIndex(census.ids))
  const rows = checkRows(census, date, needsSalary)
  const file = listed.sources[0]?.file ?? null
  const empty = census.size === 0 ? [raise('empty_census', { ...NOWHERE, file }, { date: isoDay(date) })] : []
  const ofIds = checkIds(census, index, rows.failed)
  const outliers = needsSalary ? checkOutliers(census, rows.failed) : []
  const entityKeys = census.entity.labels.map(fold)
  return {
    census,
    date,
    ...rows,
    anomalies: rows.anomalies.concat(ofIds, outliers, empty, departures, adjustmentsOf(listed)),
    leavers,
    index,
    entities: staffedEntities(census, entityKeys),
    entityKeys,
    categoryKeys: census.category.labels.map(fold),
    classes: classify(census.entity.codes, census.category.codes, census.category.labels.length),
  }
}

/** A campaign values one census hundreds of times, at one date or a few. A census is never changed once read. */
const examined = new WeakMap<Census, Map<string, CheckedPhoto>>()
const DATES_KEPT = 4

export function checkPhoto(photo: Photo, needsSalary: boolean): CheckedPhoto {
  const byDate = remembered(examined, photo.census, () => new Map<string, CheckedPhoto>())
  const checked = remembered(byDate, `${photo.date} ${needsSalary}`, () => examine(photo, needsSalary))
  if (byDate.size > DATES_KEPT) byDate.delete([...byDate.keys()][0])
  return checked
}

/** The anomalies that need no basis or plan. An empty salary is one only in a census that gives salaries, and is to be valued. */
export function checkCensus(photo: Photo, toValue = true): Anomaly[] {
  const hasSalaries = photo.census.sources.every(({ headers }) => (headers.monthly_salary ?? headers.annual_salary) !== undefined)
  return [...checkPhoto(photo, toValue && hasSalaries).anomalies]
}
