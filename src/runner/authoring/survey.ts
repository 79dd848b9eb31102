/** Reads a data file for the Datasets screen, and sums it up. */
import { exists, listFiles } from '../../corpus/read/files.ts'
import { readPicked } from '../../corpus/edit/import.ts'
import { readCanonical, readDatasetFile, readSettings, type Reader } from '../../corpus/read/reader.ts'
import { refuseStraySettings } from '../../corpus/read/stray-settings.ts'
import { censusAt, pointsShown, previewDataset, type DatasetFile } from '../../datasets/index.ts'
import { checkCensus, years } from '../../engine/index.ts'
import { isBlocking, type Anomaly, type AnomalyCode } from '../../model/results/anomaly.ts'
import { dataFileOf, folderOf } from '../../model/corpus/authored.ts'
import {
  censusFields,
  isExtra,
  movementFields,
  type Census,
  type Dataset,
  type Field,
  type Movements,
} from '../../model/datasets/dataset.ts'
import type { Day } from '../../model/day.ts'
import { blankPreview, type Preview, type PreviewKind } from '../../model/datasets/preview.ts'
import type { DatasetSettings } from '../../model/datasets/settings.ts'
import { AGE_BAND, type AgeBand, type CensusSummary, type Survey } from '../../model/datasets/survey.ts'
import { tally } from '../judge/anomalies.ts'
import { likelyDate } from './photo-date.ts'

export interface SurveyRequest {
  file: string
  /** Where the file is, if it is not imported yet. */
  picked?: string
  kind?: PreviewKind
  settings: DatasetSettings
  date?: Day
}

export interface Findings extends Survey {
  people: Census | Movements | null
  /** The first of each code. */
  anomalies: Anomaly[]
  /** The rows that were pointed out, and whether for something that blocks. */
  marks: Map<number, boolean>
}

const LISTED_OF_EACH = 5000
const OLDEST = 100
const CATEGORIES_LISTED = 300

const checks: [AnomalyCode, needs?: Field[]][] = [
  ['empty_census'],
  ['missing_value'],
  ['invalid_value'],
  ['duplicate_id'],
  ['in_two_entities', ['entity']],
  ['implausible_age'],
  ['hired_too_young'],
  ['hired_after_date'],
  ['salary_not_positive', ['monthly_salary', 'annual_salary']],
  ['exit_before_hire', ['exit_date']],
  ['salary_outlier', ['monthly_salary', 'annual_salary']],
  ['already_left', ['exit_date']],
]

function summarise(census: Census, date: Day): Omit<CensusSummary, 'checks' | 'anomalyCounts' | 'hasSalaries'> {
  const entities = census.entity.labels.map((name) => ({ name, headcount: 0, payroll: 0 }))
  const bands = Array.from({ length: OLDEST / AGE_BAND + 1 }, (_, rank): AgeBand => ({
    from: rank * AGE_BAND,
    men: 0,
    women: 0,
    unstated: 0,
  }))
  const [ages, services] = [0, 1].map(() => ({ sum: 0, count: 0 }))
  const since = (day: Day, mean: typeof ages): number => {
    const elapsed = day > 0 && day <= date ? years(day, date) : NaN
    if (!(elapsed <= OLDEST)) return NaN
    mean.sum += elapsed
    mean.count++
    return elapsed
  }
  for (let index = 0; index < census.size; index++) {
    if (census.exitDate[index] > 0 && census.exitDate[index] <= date) continue
    const entity = entities[census.entity.codes[index]]
    entity.headcount++
    entity.payroll += 12 * (census.monthlySalary[index] || 0)
    since(census.serviceDate[index] || census.hireDate[index], services)
    const band = bands[Math.floor(since(census.birthDate[index], ages) / AGE_BAND)]
    if (band) band[census.sex[index] === 1 ? 'men' : census.sex[index] === 2 ? 'women' : 'unstated']++
  }
  const isPeopled = ({ men, women, unstated }: AgeBand): boolean => men + women + unstated > 0
  return {
    date,
    headcount: entities.reduce((sum, { headcount }) => sum + headcount, 0),
    entities: entities.filter(({ headcount }) => headcount > 0),
    categories: census.category.labels.filter(Boolean).slice(0, CATEGORIES_LISTED).toSorted(),
    meanAge: ages.count > 0 ? ages.sum / ages.count : null,
    meanService: services.count > 0 ? services.sum / services.count : null,
    ageBands: bands.slice(Math.max(0, bands.findIndex(isPeopled)), bands.findLastIndex(isPeopled) + 1),
  }
}

/** A file that came in an evidence archive without its original. Null where the file itself is there. */
function keptColumns({ corpus }: Reader, file: string): { preview: Preview; dataset: Dataset | null } | null {
  const forms = exists(corpus, file) ? [] : listFiles(corpus, folderOf(file)).filter((path) => dataFileOf(path) === file)
  if (forms.length === 0) return null
  const form = forms.find((path) => !path.startsWith(`${file}.comparison`))
  const dataset = form ? readCanonical(corpus, form, file) : null
  const kind = dataset?.kind as PreviewKind | undefined
  const rates = dataset?.kind === 'curve' || dataset?.kind === 'mortality' ? pointsShown(dataset) : []
  const fields = (kind === 'movements' ? movementFields : censusFields).map((field) => ({ field, required: false }))
  const preview: Preview = {
    ...blankPreview({ kind: kind ?? 'census', fields }, dataset?.notes ?? []),
    readRows: rates,
    size: dataset && ('size' in dataset ? dataset.size : rates.length),
  }
  return { preview, dataset }
}

export async function surveyFile(reader: Reader, { file, picked, kind, settings, date }: SurveyRequest): Promise<Findings> {
  const { corpus } = reader
  const given = (): DatasetFile =>
    picked
      ? { path: file, bytes: readPicked(picked), settings, dateOrder: corpus.dateOrder }
      : readDatasetFile(corpus, file, settings)
  if (!picked) refuseStraySettings(corpus, file)
  const kept = picked ? null : keptColumns(reader, file)
  const { preview, dataset } = kept ?? (await previewDataset(given(), kind))
  const bare: Findings = {
    preview,
    isKept: kept !== null,
    fields: [],
    unreadableRows: 0,
    hasCents: false,
    summary: null,
    people: null,
    anomalies: [],
    marks: new Map(),
  }
  if (dataset?.kind !== 'census' && dataset?.kind !== 'movements') return bare

  const fields = preview.fields.map(({ field }) => field).filter((field) => dataset.sources[0].headers[field] !== undefined)
  const marks = new Map(dataset.unreadable.map(({ index }) => [dataset.rows[index], true]))
  const amounts = dataset.kind === 'census' ? [dataset.monthlySalary] : [dataset.paid, dataset.chargesPaid]
  const hasCents = amounts.some((column) => column.some((amount) => Math.abs(amount % 1) > 0))
  const read = { ...bare, fields, unreadableRows: marks.size, hasCents, marks }
  if (dataset.kind === 'movements') return { ...read, people: dataset }

  const day = date ?? likelyDate(dataset, preview, file)
  const census = censusAt(dataset, day)
  // An optional column is checked by the scenarios that ask for it.
  const unreadable = census.unreadable.filter(({ field }) => !isExtra(field))
  const raised = checkCensus({ census: { ...census, unreadable }, date: day })
  const listed = new Map<AnomalyCode, number>()
  const anomalies = raised.filter((anomaly) => {
    const { code, row, severity } = anomaly
    if (row !== null && severity !== 'acknowledged') marks.set(row, marks.get(row) || isBlocking(anomaly))
    return listed.set(code, (listed.get(code) ?? 0) + 1).get(code)! <= LISTED_OF_EACH
  })
  const has = (needs?: Field[]): boolean => needs?.some((field) => fields.includes(field)) ?? true
  const summary = {
    ...summarise(census, day),
    hasSalaries: has(['monthly_salary', 'annual_salary']),
    checks: checks.filter(([code, needs]) => has(needs) || listed.has(code)).map(([code]) => code),
    anomalyCounts: tally(raised).counts,
  }
  return { ...read, people: census, summary, anomalies }
}

/** The headers of someone else's results, to pick the compared columns from. */
export async function headersOf(
  { corpus }: Reader,
  file: string,
  sheet?: string,
): Promise<{ sheets: string[]; headers: string[] }> {
  const settings = { ...readSettings(corpus, file), ...(sheet ? { sheet } : {}) }
  const { preview } = await previewDataset(readDatasetFile(corpus, file, settings), 'census')
  return { sheets: preview.sheets.map(({ name }) => name), headers: preview.columns.map(({ reference }) => reference) }
}
