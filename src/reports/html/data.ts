/** What was done to the data, how it was read, and what was retired. */
import { wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import { formatNumber } from '../../messages/format.ts'
import { leftOutFiles } from '../../messages/reports/evidence.ts'
import { coverageWords } from '../../messages/reports/coverage.ts'
import { wordNames } from '../../messages/reports/privacy.ts'
import { reportWords as words } from '../../messages/reports/report.ts'
import { headings, signedBy } from '../../messages/terminal.ts'
import type { HeldDataset } from '../../model/evidence.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import type { Language } from '../../model/text.ts'
import type { Dossier } from '../dossier.ts'
import { tag, type Content } from '../markup.ts'
import { capped, someIds, table, type Section } from './parts.ts'

const MOST_ROWS = 200

export interface Adjustments {
  /** Each message once, with the scenarios that it bears on. */
  listed: Map<string, string[]>
  /** At least this many: an outcome lists only the first few of each code. */
  count: number
}

export function adjustmentsOf(outcomes: Outcome[], language: Language): Adjustments {
  const listed = new Map<string, string[]>()
  let unlisted = 0
  for (const { id, anomalies, anomalyCounts } of outcomes) {
    const own = anomalies.filter(({ severity }) => severity === 'acknowledged')
    const all = anomalyCounts.reduce((sum, { severity, count }) => sum + (severity === 'acknowledged' ? count : 0), 0)
    unlisted = Math.max(unlisted, all - own.length)
    for (const anomaly of own) {
      const message = wordAnomaly(anomaly, language)
      if (!listed.has(message)) listed.set(message, [])
      listed.get(message)!.push(id)
    }
  }
  return { listed, count: listed.size + unlisted }
}

export function adjustmentsSection({ listed, count }: Adjustments, language: Language): Section {
  const rows = [...listed].map(([message, ids]) => [message, tag('span.note', someIds(ids))])
  const titles = [headings.anomalies[language], coverageWords.scenarios[language]]
  const body =
    count === 0
      ? tag('p', words.noAdjustment[language])
      : capped(rows, MOST_ROWS, language, (shown) => table(titles, shown, 2, 'remarks'), count)
  return { title: headings.adjustments, body }
}

function datasetRow({ path, rows, columns, sha256 }: HeldDataset, language: Language): Content[] {
  return [
    [path, sha256 && tag('p.hash', `SHA-256 ${sha256}`)],
    tag('span.note', columns.join(', ')),
    rows === null ? '' : formatNumber(rows, language),
  ]
}

function noteRows(outcomes: Outcome[], language: Language): string[][] {
  const byFile = new Map<string, Set<string>>()
  for (const { file, text } of outcomes.flatMap(({ notes }) => notes)) {
    byFile.set(file, (byFile.get(file) ?? new Set<string>()).add(text[language]))
  }
  return [...byFile].map(([file, notes]) => [file, [...notes].join(' ')])
}

export function dataSection({ campaign, inventory, originals }: Dossier, language: Language): Section | null {
  const notes = noteRows(campaign.outcomes, language)
  const datasets = inventory?.datasets ?? []
  const unreadable = inventory && !originals ? inventory.unreadable : []
  const titles = [words.file, words.columns, words.rows].map((title) => title[language])
  const body = [
    capped(datasets, MOST_ROWS, language, (shown) =>
      table(
        titles,
        shown.map((dataset) => datasetRow(dataset, language)),
        2,
        'datasets',
      ),
    ),
    inventory && inventory.names.count > 0 && tag('p', wordNames(inventory.names)[language]),
    unreadable.length > 0 && tag('p', leftOutFiles(unreadable)[language]),
    notes.length > 0 && [
      tag('h3', headings.reading[language]),
      capped(notes, MOST_ROWS, language, (shown) => table([words.file[language], words.readAs[language]], shown, 2, 'notes')),
    ],
  ]
  return notes.length + datasets.length + unreadable.length === 0 ? null : { title: words.data, body }
}

export function retiredSection({ retired }: Dossier, language: Language): Section | null {
  const rows = retired.map(({ file, id, title, archived }) => [
    [tag('span.id', id ?? file), title],
    archived ? signedBy({ ...archived, sha256: '' })[language] : words.noReason[language],
  ])
  const titles = [words.scenario[language], words.retiredWhy[language]]
  return rows.length === 0
    ? null
    : { title: words.retired, body: capped(rows, MOST_ROWS, language, (shown) => table(titles, shown, 2)) }
}
