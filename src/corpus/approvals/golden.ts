/**
 * A golden is JSON with one employee a line, so that git shows it well. Its first line holds the format and the SHA-256 of all
 * that follows, carriage returns aside: a checkout on Windows leaves it intact, and an edit does not.
 */
import { newSha256 } from '../../datasets/canonical/sha256.ts'
import { firstTexts, parseLines, printLines } from '../../datasets/json-lines.ts'
import { failureAt } from '../../messages/failures.ts'
import { wordIssue } from '../../messages/issues.ts'
import type { AnomalyMark, Approval } from '../../model/results/diff.ts'
import { Problem } from '../../model/failure.ts'
import { FORMAT } from '../../model/corpus/limits.ts'
import type { Employees, Figures } from '../../model/results/result.ts'
import { listedRows, type Cell } from '../../model/results/table.ts'
import type { Description } from '../resolve/description.ts'
import { exists, listFiles, readBytes, type Folder } from '../read/files.ts'
import { sha256 } from '../hash.ts'

const MOST_BYTES = 2 ** 31 - 1
const EMPLOYEES = '\n"employees":[\n'
const END = ']}'

export interface GoldenHead {
  scenario: string
  /** Oldest first. */
  approvals: Approval[]
  /** The fields, anomalies and mends that had been added since 0.1.0, which wrote none. */
  knows?: string[]
  inputs: Description
  figures: Figures
  anomalies: AnomalyMark[]
  /** Each line of `employees` is the id, then these, then `data`. */
  fields: string[]
  data: string[]
}

export type GoldenRow = [string, ...Cell[]]

export type Golden = { file: string } & (
  | { state: 'missing' }
  /** `approvals` are those that the edited file still claims. */
  | { state: 'edited'; checksum: string; bytes: Buffer; approvals: Approval[] }
  | {
      state: 'intact'
      checksum: string
      bytes: Buffer
      approvals: Approval[]
      head: GoldenHead
      rows: () => Iterable<GoldenRow>
      ids: () => Iterable<string>
    }
)

/** A case's `/` becomes `+`, which no id holds. Windows reserves names such as `con`, whatever follows a dot. */
function fileStem(id: string): string {
  return id.replace('/', '+').replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '+$1')
}

export const goldenPath = (id: string): string => `golden/${fileStem(id)}.json`
export const supersededPath = (id: string, checksum: string): string =>
  `golden/superseded/${fileStem(id)}.${checksum.slice(0, 12)}.json`

/** The scenario that a golden is named after, whether it is in force or superseded. */
export function ownerOf(file: string): string {
  const stem = file
    .replace(/^golden\/superseded\/(.*?)(\.[0-9a-f]{12})?\.json$/, 'golden/$1.json')
    .slice('golden/'.length, -'.json'.length)
  return stem.replace(/^\+/, '').replace('+', '/')
}

/** The goldens in force, without the superseded ones. */
export function listGoldens(folder: Folder): string[] {
  return listFiles(folder, 'golden').filter((file) => !file.startsWith('golden/superseded/') && file.endsWith('.json'))
}

function withoutCarriageReturns(bytes: Buffer): Buffer {
  if (!bytes.includes(13)) return bytes
  const kept = Buffer.allocUnsafe(bytes.length)
  let length = 0
  for (let index = 0; index < bytes.length; index++) if (bytes[index] !== 13) kept[length++] = bytes[index]
  return kept.subarray(0, length)
}

function headOf(text: string): GoldenHead | undefined {
  try {
    return (JSON.parse(`{${text.slice(0, -1)}}`) as { head?: GoldenHead }).head
  } catch {
    return undefined
  }
}

/** An edit may leave anything in the history, which the next approval would carry into an intact golden. */
const isApproval = (entry: Partial<Approval> | null): boolean =>
  [entry?.sha256, entry?.by, entry?.at, entry?.reason].every((value) => typeof value === 'string')

export function readGolden(folder: Folder, id: string, file = goldenPath(id)): Golden {
  if (!exists(folder, file)) return { file, state: 'missing' }
  const bytes = withoutCarriageReturns(readBytes(folder, file, MOST_BYTES))
  const body = bytes.subarray(bytes.indexOf(10) + 1)
  const [, format, stated] =
    /^\uFEFF?\{"format":(\d+),"sha256":"(\w+)",\n$/.exec(bytes.toString('utf8', 0, bytes.length - body.length)) ?? []
  if (Number(format) > FORMAT)
    throw new Problem(failureAt('newer_format', file, 1, wordIssue({ code: 'newer_format', value: format })))
  const checksum = sha256(body)
  const split = body.indexOf(EMPLOYEES)
  const head = headOf(body.toString('utf8', 0, Math.max(split, 0)))
  const approvals = Array.isArray(head?.approvals) ? head.approvals.filter(isApproval) : []
  if (checksum !== stated || head?.scenario.toLowerCase() !== id.toLowerCase())
    return { file, state: 'edited', checksum, bytes, approvals }
  const lines = body.subarray(split + EMPLOYEES.length, body.lastIndexOf(END))
  const rows = (): Iterable<GoldenRow> => parseLines(lines, ',\n') as Iterable<GoldenRow>
  return { file, state: 'intact', checksum, bytes, approvals, head, rows, ids: () => firstTexts(lines) }
}

/** The bulk of a golden, made apart from its head so that the corpus is not locked meanwhile. */
export function employeeLines({ ids, columns, inputs }: Employees): Buffer[] {
  return [...printLines(listedRows(ids, [...Object.values(columns), ...Object.values(inputs)]), ',\n')]
}

export function goldenBytes(head: GoldenHead, lines: Buffer[]): Buffer {
  const body = [Buffer.from(`"head":${JSON.stringify(head, null, 1)},${EMPLOYEES}`), ...lines, Buffer.from(`${END}\n`)]
  const checksum = body.reduce((hash, chunk) => hash.update(chunk), newSha256()).digest('hex')
  return Buffer.concat([Buffer.from(`{"format":${FORMAT},"sha256":"${checksum}",\n`), ...body])
}

/** The same golden for a scenario that takes another id. Its approvals still hold, as they sign an output and its inputs. */
export function goldenUnder(scenario: string, { head, bytes }: Extract<Golden, { state: 'intact' }>): Buffer {
  return goldenBytes({ ...head, scenario }, [bytes.subarray(bytes.indexOf(EMPLOYEES) + EMPLOYEES.length, bytes.lastIndexOf(END))])
}
