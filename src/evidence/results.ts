/**
 * A scenario's full result as JSON Lines: a head that names the fields, one list an employee, then one object an anomaly.
 * It is made apart from the campaign, so that writing or reading it never counts against a scenario's time-out.
 */
import { closeSync, mkdirSync, openSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { readBytes } from '../corpus/read/files.ts'
import { Reader } from '../corpus/read/reader.ts'
import { parseLines, printLines } from '../datasets/json-lines.ts'
import type { Anomaly } from '../model/results/anomaly.ts'
import { archiveLimits, type Discrepancy, type Mended } from '../model/evidence.ts'
import type { Calculation } from '../model/pipelines.ts'
import type { Some } from '../model/results/outcome.ts'
import type { Result } from '../model/results/result.ts'
import type { Scenario } from '../model/corpus/scenario.ts'
import { cellAt, listedRows, type Table } from '../model/results/table.ts'
import { StoredView } from '../runner/diff/stored.ts'
import { finder } from '../runner/gaps.ts'
import { keptResults, type Worked } from '../runner/kept-results.ts'
import { calculate } from '../runner/pipelines.ts'
import { prepare, withoutGolden } from '../runner/prepare.ts'
import { agree, Discrepancies, noiseOf } from './replay/discrepancies.ts'

export interface ResultFile {
  scenario: Scenario
  file: string
}

export interface ResultsCompared {
  employees: number
  discrepancies: Some<Discrepancy>
  mended: Mended[]
}

const nobody: Table = { ids: [], columns: {} }

const calculationOf = async (scenario: Scenario, { corpus, cache }: Reader): Promise<Calculation> =>
  (await prepare(withoutGolden(scenario), new Reader(corpus, cache))).calculation

async function resultOf(scenario: Scenario, reader: Reader): Promise<Worked> {
  const kept = keptResults(reader).take(scenario.id)
  if (kept) return kept
  const calculation = await calculationOf(scenario, reader)
  return { ...calculate(calculation), pipeline: calculation.pipeline }
}

function* linesOf(scenario: string, { output, anomalies }: Result): Iterable<unknown> {
  const { ids, columns } = output?.employees ?? nobody
  yield { scenario, fields: ['id', ...Object.keys(columns)] }
  yield* listedRows(ids, Object.values(columns))
  yield* anomalies
}

function writeResult(path: string, scenario: string, result: Result): void {
  mkdirSync(dirname(path), { recursive: true })
  const descriptor = openSync(path, 'w')
  try {
    for (const chunk of printLines(linesOf(scenario, result), '\n')) writeFileSync(descriptor, chunk)
  } finally {
    closeSync(descriptor)
  }
}

export async function writeResults(reader: Reader, folder: string, files: ResultFile[]): Promise<void> {
  for (const { scenario, file } of files) writeResult(join(folder, file), scenario.id, await resultOf(scenario, reader))
}

/** `files` are by scenario. Gives those that this thread had the result for. */
export function writeKeptResults(reader: Reader, folder: string, files: Map<string, string>): string[] {
  return [...files].flatMap(([scenario, file]) => {
    const result = keptResults(reader).take(scenario)
    if (result) writeResult(join(folder, file), scenario, result)
    return result ? file : []
  })
}

const markOf = ({ code, severity, employee }: Anomaly): string => [code, severity, employee].join(' ')

function compareResult(
  subject: string,
  bytes: Buffer,
  { pipeline, output, anomalies }: Worked,
  knows: string[] | undefined,
  found: Discrepancies,
): number {
  const view = new StoredView(pipeline, knows)
  const { ids, columns: given } = output?.employees ?? nobody
  const columns = view.fields(given)
  const [all, names] = [Object.values(columns), Object.keys(columns)]
  const noiseIn = noiseOf(pipeline)
  const find = finder(ids)
  const met = new Uint8Array(ids.length)
  const marks: string[] = []
  let places: number[] | undefined
  for (const line of parseLines(bytes, '\n')) {
    if (!places) {
      const { fields } = line as { fields: string[] }
      places = names.map((name) => fields.indexOf(name))
      for (const field of fields.slice(1)) if (!names.includes(field)) found.add(subject, ['fields'], field, null)
    } else if (Array.isArray(line)) {
      const index = find(line[0] as string)
      if (index < 0 || met[index]) {
        found.add(subject, ['employees'], line[0], null)
        continue
      }
      met[index] = 1
      const noise = noiseIn((field) => cellAt(columns[field], index))
      for (let rank = 0; rank < all.length; rank++) {
        const archived: unknown = line[places[rank]]
        const replayed = cellAt(all[rank], index)
        if (!agree(archived, replayed, noise)) found.compare(subject, ['employees', ids[index], names[rank]], archived, replayed)
      }
    } else marks.push(markOf(line as Anomaly))
  }
  ids.forEach((id, index) => met[index] || found.add(subject, ['employees'], null, id))
  found.compare(subject, ['anomalies'], marks.sort(), view.anomalies(anomalies).map(markOf).sort())
  return ids.length
}

async function mendsOf(scenario: Scenario, reader: Reader, knows?: string[]): Promise<Mended[]> {
  const calculation = await calculationOf(scenario, reader)
  return new StoredView(calculation.pipeline, knows).mendsOf(calculation).map(({ text }) => ({ subject: scenario.id, text }))
}

export async function compareResults(
  reader: Reader,
  folder: string,
  files: ResultFile[],
  knows?: string[],
): Promise<ResultsCompared> {
  const discrepancies = new Discrepancies()
  const mended: Mended[] = []
  let employees = 0
  for (const { scenario, file } of files) {
    const result = await resultOf(scenario, reader)
    const before = discrepancies.count
    try {
      employees += compareResult(
        scenario.id,
        readBytes({ root: folder }, file, archiveLimits.fileBytes),
        result,
        knows,
        discrepancies,
      )
    } catch {
      // A file that is absent, or not in this form, records no result.
      discrepancies.add(scenario.id, ['results'], null, file)
    }
    if (discrepancies.count > before) mended.push(...(await mendsOf(scenario, reader, knows)))
  }
  return { employees, discrepancies, mended }
}
