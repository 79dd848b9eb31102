/** A scenario's result as a workbook: totals, entities, categories, employees, waterfall and anomalies. */
import { wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import { wordPath } from '../../messages/diff.ts'
import { formatDay, inBoth } from '../../messages/format.ts'
import { namedSensitivities } from '../../messages/keys/sensitivities.ts'
import { wordOutcome } from '../../messages/proofs.ts'
import { comparisonWords, matchNames } from '../../messages/reports/comparison.ts'
import { coverageWords } from '../../messages/reports/coverage.ts'
import { colon, wordVersions } from '../../messages/reports/evidence.ts'
import { reportWords } from '../../messages/reports/report.ts'
import { sheetNames, workbookWords as words } from '../../messages/reports/workbook.ts'
import { headings } from '../../messages/terminal.ts'
import {
  namedEntities,
  eventNames,
  fieldNames,
  figureNames,
  headcountNames,
  severityNames,
  statusNames,
} from '../../messages/terms.ts'
import {
  experienceSheet,
  outlookSheets,
  partTitles,
  sensitivitySheet,
  statementWords,
  wordRemarks,
} from '../../messages/year-end/statement.ts'
import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Inspection, MatchState, Outcome } from '../../model/results/outcome.ts'
import { unitAt, valuationGroups, waterfallGroups, type FigureName } from '../../model/results/fields.ts'
import { hasFigures, periodsOf, shownFields, valuesOf } from '../../model/results/figures.ts'
import { headcountLines, type Period, type WaterfallFigures } from '../../model/results/result.ts'
import { statementOf } from '../../model/results/statement.ts'
import { cellAt, type CareerEvent, type Table } from '../../model/results/table.ts'
import type { Language, Text } from '../../model/text.ts'
import { currentVersions } from '../dossier.ts'
import { refuseTooManyRows, writeWorkbook, type Book, type Format, type Heading, type WorkbookWatch } from './book.ts'

/** Excel has 16,384 columns, and nobody reads a waterfall across more than a few. The Entities sheet has them all. */
const MOST_ENTITY_COLUMNS = 200

const formatOf = (field: string): Format => unitAt([field])

function totalsSheet(book: Book, outcome: Outcome, language: Language): void {
  const { id, title, reference, currency, failures, notes, anomalyCounts } = outcome
  const sheet = book.sheet(sheetNames.totals[language], [50, 24])
  const text = (name: Text, value?: string): unknown => value && sheet.line([name[language], 'text'], [value, 'text'])
  const section = (name: Text, rows: [string, number | null, Format][]): void => {
    if (rows.length === 0) return
    sheet.line()
    sheet.line([name[language], 'text', 'header'], [null, 'text', 'header'])
    for (const [label, value, format] of rows) sheet.line([label, 'text'], [value, format])
  }
  sheet.line([title ?? id, 'text', 'title'])
  text(reportWords.scenario, id)
  text(coverageWords.reference, reference.join(' ; '))
  text(words.status, wordOutcome(outcome)[language])
  text(reportWords.currency, currency)
  text(reportWords.software, wordVersions(currentVersions()))
  section(
    statusNames.failed,
    failures.map((failure) => [failure.text[language], null, 'text']),
  )

  const totals = valuesOf(outcome)?.totals
  const amounts = (lines: FigureName[]): Parameters<typeof section>[1] =>
    lines.map((line) => [figureNames[line][language], totals![line]!, formatOf(line)])
  if (hasFigures(outcome, 'waterfall')) {
    for (const [part, lines] of statementOf(outcome.figures))
      section(part === 'obligation' ? headings.total : partTitles[part], amounts(lines))
    section(
      statementWords.remarks,
      wordRemarks(outcome, language).map((remark) => [remark, null, 'text']),
    )
    for (const { title: name, rows } of [
      sensitivitySheet(outcome.figures, language) ?? [],
      outlookSheets(outcome.figures, language),
    ].flat())
      section(
        inBoth(() => name),
        rows.map((row) => [row.name, row.values[0], 'amount']),
      )
  } else section(headings.total, amounts(shownFields(outcome)))
  section(
    headings.anomalies,
    anomalyCounts.map(({ code, severity, count }) => [`${severityNames[severity][language]} · ${code}`, count, 'count']),
  )
  if (hasFigures(outcome, 'dbo')) {
    const { figures } = outcome
    section(
      headings.sensitivities,
      namedSensitivities(figures, language).map(([name, dbo]) => [name, dbo, 'amount']),
    )
    section(
      headings.cashFlows,
      figures.cash_flows.map((flow, year) => [`${headings.year[language]} ${year + 1}`, flow, 'amount']),
    )
  }
  section(
    headings.reading,
    notes.map((note) => [note.file + colon[language] + note.text[language], null, 'text']),
  )
}

async function groupSheets(book: Book, outcome: Outcome, language: Language): Promise<void> {
  const figures = valuesOf(outcome)
  if (!figures) return
  const [lines, entities] = [shownFields(outcome), namedEntities(figures.entities, language)]
  const columns = lines.map((line) => ({ title: figureNames[line][language], format: formatOf(line) }))
  const groupSheet = (sheet: Text, heading: Text, groups: typeof entities): Promise<void> =>
    book.table(sheet[language], [{ title: heading[language], format: 'text' }, ...columns], groups.length, (index) => {
      const [name, values] = groups[index]
      return [name, ...lines.map((line) => values[line] ?? null)]
    })
  await groupSheet(sheetNames.entities, fieldNames.entity, entities)
  const categories = hasFigures(outcome, 'dbo') ? Object.entries(outcome.figures.categories ?? {}) : []
  if (categories.length > 0) await groupSheet(valuationGroups.categories.name, fieldNames.category, categories)
  if (!hasFigures(outcome, 'waterfall')) return
  const across = [[headings.total[language], figures.totals] as const, ...(entities.length > MOST_ENTITY_COLUMNS ? [] : entities)]
  const titles: Heading[] = [
    { title: '', format: 'text', width: 36 },
    ...across.map(([title]): Heading => ({ title, format: 'amount' })),
  ]
  await book.table(sheetNames.waterfall[language], titles, lines.length, (index) => [
    figureNames[lines[index]][language],
    ...across.map(([, values]) => values[lines[index]] ?? null),
  ])
  await experienceTable(book, outcome.figures, language)
}

async function experienceTable(book: Book, figures: WaterfallFigures, language: Language): Promise<void> {
  const { headers, units, rows } = experienceSheet(figures, language)!
  const titles = headers.map((title, rank): Heading => ({ title, format: units[rank - 1] ?? 'text' }))
  await book.table(waterfallGroups.experience.name[language], titles, rows.length, (index) => [
    rows[index].name,
    ...rows[index].values,
  ])
}

function headcountSheet(book: Book, periods: Period[], language: Language): Promise<void> {
  const rows = periods.flatMap(({ from, to, totals, entities }) =>
    [...Object.entries(entities), [headings.total[language], totals] as const].map(([name, counts]) => [
      `${formatDay(from, language)} → ${formatDay(to, language)}`,
      name,
      ...headcountLines.map((line) => counts[line]),
    ]),
  )
  const titles: Heading[] = [
    { title: words.period[language], format: 'text', width: 26 },
    { title: fieldNames.entity[language], format: 'text' },
    ...headcountLines.map((line): Heading => ({ title: headcountNames[line][language], format: 'count' })),
  ]
  return book.table(sheetNames.headcounts[language], titles, rows.length, (index) => rows[index])
}

function wordEvents(events: CareerEvent[], language: Language): string | null {
  const worded = events.map(({ kind, from, to, date }) =>
    [eventNames[kind][language], [from, to].filter(Boolean).join(' → '), date && formatDay(date, language)]
      .filter(Boolean)
      .join(' '),
  )
  return worded.join(' ; ') || null
}

/** The columns that a comparison adds, and the parts of each figure that it compares. */
const comparedTitles: Record<string, Text | undefined> = {
  state: comparisonWords.state,
  row: comparisonWords.row,
  theirs: comparisonWords.theirs,
  gap: headings.gap,
  excess: comparisonWords.excess,
}

function titleOf(column: string, language: Language): string {
  const titles = column
    .split('.')
    .map((key) => comparedTitles[key]?.[language] ?? wordPath(key.endsWith('_entity') ? key.split('_') : [key], language))
  return titles.join(' · ')
}

function withStatesWorded({ ids, columns }: Table, language: Language): Table {
  const { state } = columns
  if (state.type !== 'label') return { ids, columns }
  const labels = state.labels.map((label) => matchNames[label as MatchState][language])
  return { ids, columns: { ...columns, state: { ...state, labels } } }
}

function peopleSheet(book: Book, name: Text, { ids, columns }: Table, language: Language): Promise<void> {
  const all = Object.values(columns)
  const titles = Object.entries(columns).map(([key, { type }]): Heading => ({
    title: titleOf(key, language),
    format: type !== 'number' ? 'text' : key === 'row' ? 'plain' : formatOf(key),
    width: type === 'events' || key === 'state' ? 36 : 18,
  }))
  return book.table(name[language], [{ title: fieldNames.id[language], format: 'text' }, ...titles], ids.length, (index) => [
    ids[index],
    ...all.map((column) => {
      const cell = cellAt(column, index)
      return Array.isArray(cell) ? wordEvents(cell, language) : cell
    }),
  ])
}

function anomalySheet(book: Book, anomalies: Anomaly[], language: Language): Promise<void> {
  const heading = (title: Text, width: number, format: Format = 'text'): Heading => ({ title: title[language], format, width })
  const titles = [
    heading(fieldNames.id, 14),
    heading(words.severity, 15),
    heading(words.code, 28),
    heading(reportWords.file, 40),
    heading(words.row, 10, 'plain'),
    heading(words.column, 20),
    heading(words.message, 140),
  ]
  return book.table(headings.anomalies[language], titles, anomalies.length, (index) => {
    const { employee, severity, code, file, row, column } = anomalies[index]
    return [employee, severityNames[severity][language], code, file, row, column, wordAnomaly(anomalies[index], language)]
  })
}

export async function writeResultWorkbook(
  file: string,
  { outcome, result, compared }: Inspection,
  language: Language,
  watch: WorkbookWatch = {},
): Promise<void> {
  const { output, anomalies = [] } = result ?? {}
  refuseTooManyRows(Math.max(output?.employees.ids.length ?? 0, compared?.ids.length ?? 0, anomalies.length))
  await writeWorkbook(file, watch, async (book) => {
    totalsSheet(book, outcome, language)
    if (output) {
      await groupSheets(book, outcome, language)
      const periods = periodsOf(outcome)
      if (periods.length > 0) await headcountSheet(book, periods, language)
      await peopleSheet(book, sheetNames.employees, output.employees, language)
    }
    if (compared) await peopleSheet(book, sheetNames.compared, withStatesWorded(compared, language), language)
    await anomalySheet(book, anomalies, language)
  })
}
