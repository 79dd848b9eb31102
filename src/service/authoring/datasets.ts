/** Serves the Datasets screen. The file last looked at stays here, and its rows reach the window a page at a time. */
import { statSync } from 'node:fs'
import { usesOf } from '../../corpus/edit/inventory.ts'
import { readStored } from '../../corpus/edit/documents.ts'
import { exists, onFile, stampOf } from '../../corpus/read/files.ts'
import { importDataset } from '../../corpus/edit/import.ts'
import { settingsPath } from '../../corpus/read/reader.ts'
import { interpret } from '../../corpus/read/yaml.ts'
import { readPasted } from '../../datasets/pasted/read.ts'
import { rowsShown } from '../../datasets/people/shown.ts'
import type { Census, Movements } from '../../model/datasets/dataset.ts'
import type { authoringCalls, Surveyed } from '../../model/ipc/authoring.ts'
import { pageOf, type Handlers } from '../../model/ipc/call.ts'
import { parseWith } from '../../model/values/issue.ts'
import { mapOf, without, type Raw } from '../../model/corpus/raw.ts'
import { adjustmentKeys, renamedAdjustments } from '../../model/datasets/adjusting.ts'
import { settingsSchema, type DatasetSettings } from '../../model/datasets/settings.ts'
import type { SurveyedRow } from '../../model/datasets/survey.ts'
import type { Findings } from '../../runner/authoring/survey.ts'
import type { ServiceContext } from '../context.ts'

/** Rows are asked for again as the user scrolls, so the file is let go only after a pause. */
const KEPT_MS = 5 * 60_000

let last: { key: string; findings: Promise<Findings>; stop: AbortController; expiry: NodeJS.Timeout } | undefined

const settingsOf = (raw: Raw, file: string): DatasetSettings =>
  interpret({ file: settingsPath(file), source: '', raw }, (given) => parseWith(settingsSchema, given))

function findingsOf(
  { file, token, kind, settings: raw, date }: Surveyed,
  { corpus, runner, pathOf }: ServiceContext,
): Promise<Findings> {
  const picked = token && pathOf(token, 'read')
  const settings = settingsOf(raw, file)
  const request = { file, picked, kind: kind === 'comparison' ? 'census' : kind, settings, date } as const
  const stamp = picked ? onFile(file, () => statSync(picked).mtimeMs) : exists(corpus, file) && stampOf(corpus, file)
  const key = JSON.stringify([corpus, request, stamp])
  if (last?.key !== key) {
    // A large file would hold a thread for seconds after the user has moved on. A small one ends before its thread is worth losing.
    const previous = last
    if (previous) setTimeout(() => previous.stop.abort(), 500)
    clearTimeout(previous?.expiry)
    const stop = new AbortController()
    const findings = runner.call('survey', corpus, [request], { signal: stop.signal })
    last = { key, findings, stop, expiry: setTimeout(() => (last = undefined), KEPT_MS) }
    findings.catch(() => last?.findings === findings && (last.key = ''))
  }
  last.expiry.refresh()
  return last.findings
}

function rowsAt(people: Census | Movements, { marks }: Findings, indexes: number[]): SurveyedRow[] {
  const markOf = (row: number): SurveyedRow['mark'] => (marks.has(row) ? (marks.get(row) ? 'bad' : 'warn') : undefined)
  return rowsShown(people, indexes).map((read) => ({ ...read, mark: markOf(read.row) }))
}

type DatasetCalls = { [M in keyof typeof authoringCalls as M & `dataset.${string}`]: (typeof authoringCalls)[M] }

export const datasetHandlers: Handlers<DatasetCalls, ServiceContext> = {
  'dataset.open': ({ file }, { corpus, entries }) => {
    const uses = usesOf(corpus, entries, file)
    const settings = [settingsPath(file), `${file}.yml`].find((path) => exists(corpus, path)) ?? settingsPath(file)
    return {
      settings: readStored(corpus, settings),
      isComparison: uses.length > 0 && uses.every(({ isComparison }) => isComparison),
      date: uses.find(({ date }) => date)?.date,
    }
  },

  'dataset.headers': ({ file, sheet }, { corpus, runner, signal }) => runner.call('headers', corpus, [file, sheet], { signal }),

  'dataset.survey': async (surveyed, context) => {
    const { preview, isKept, fields, unreadableRows, hasCents, summary } = await findingsOf(surveyed, context)
    return { preview, isKept, fields, unreadableRows, hasCents, summary }
  },

  'dataset.rows': async ({ of, search, ...range }, context) => {
    const findings = await findingsOf(of, context)
    const { people } = findings
    if (!people) return { total: 0, rows: [] }
    const sought = search.trim().toLowerCase()
    const indexes: number[] = []
    let total = 0
    for (let index = 0; index < people.size; index++) {
      if (sought !== '' && !people.ids[index].toLowerCase().includes(sought)) continue
      if (total++ >= range.offset && indexes.length < range.limit) indexes.push(index)
    }
    return { total, rows: rowsAt(people, findings, indexes) }
  },

  'dataset.row': async ({ of, row }, context) => {
    const findings = await findingsOf(of, context)
    const index = findings.people?.rows.indexOf(row) ?? -1
    if (index < 0) return null
    const [read] = rowsAt(findings.people!, findings, [index])
    return { index, read, anomalies: findings.anomalies.filter((anomaly) => anomaly.row === row) }
  },

  'dataset.anomalies': async ({ of, code, ...range }, context) => {
    const { anomalies } = await findingsOf(of, context)
    return pageOf(
      anomalies.filter((anomaly) => anomaly.code === code),
      range,
    )
  },

  'dataset.renamed': async ({ of, next }, context) => {
    const read = async (settings: Raw): Promise<Findings['people']> =>
      (await findingsOf({ ...of, settings: without(settings, ...adjustmentKeys) }, context)).people
    const [before, after] = [await read(of.settings), await read(next)]
    return before && after ? renamedAdjustments(mapOf(next), before, after) : {}
  },

  'dataset.paste': ({ text, target, settings, language }, { corpus }) =>
    readPasted({ text, settings: settingsOf(settings, ''), dateOrder: corpus.dateOrder }, target, language),

  'dataset.import': async ({ token, destination, settings }, { corpus, pathOf }) =>
    readStored(corpus, settingsPath(await importDataset(corpus, pathOf(token, 'read'), destination, settings))),
}
