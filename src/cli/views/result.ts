import { wordCheckValue, wordExpected, wordTolerance } from '../../messages/checks.ts'
import { wordPath } from '../../messages/diff.ts'
import { formatAmount, formatAmountGap, formatDay, formatInUnit, formatNumber } from '../../messages/format.ts'
import { namedSensitivities } from '../../messages/keys/sensitivities.ts'
import { headings } from '../../messages/terminal.ts'
import {
  amountsIn,
  byCategory,
  figureNames,
  headcountNames,
  namedCategories,
  namedEntities,
  pipelineNames,
} from '../../messages/terms.ts'
import { experienceSheet, partTitles, sensitivitySheet, statementWords, wordRemarks } from '../../messages/year-end/statement.ts'
import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Check, Outcome } from '../../model/results/outcome.ts'
import { unitAt, type FigureName, type Unit } from '../../model/results/fields.ts'
import { hasFigures, periodsOf, shownFields, valuesOf, viewOf, type Views } from '../../model/results/figures.ts'
import { headcountLines, type DboFigures, type WaterfallFigures } from '../../model/results/result.ts'
import { statementOf } from '../../model/results/statement.ts'
import type { Language, Text } from '../../model/text.ts'
import type { Line } from '../terminal.ts'
import { anomalyLines } from './anomalies.ts'
import { outcomeLine, referenceLines } from './campaign.ts'
import { indent, section, table } from './layout.ts'
import { readingLines } from './reading.ts'

/** One line a figure, and one column an entity beside the total. */
function byEntity<K extends string>(
  { totals, entities }: { totals: Partial<Record<K, number>>; entities: Record<string, Partial<Record<K, number>>> },
  lines: readonly K[],
  names: Record<K, Text>,
  language: Language,
): string[] {
  const several = Object.keys(entities).length > 1 ? namedEntities(entities, language) : []
  const columns = [[headings.total[language], totals] as const, ...several]
  const unitOf = (line: K): Unit => ((names as object) === headcountNames ? 'count' : unitAt([line]))
  return table([
    ['', ...columns.map(([name]) => name)],
    ...lines.map((line) => [
      names[line][language],
      ...columns.map(([, values]) => formatInUnit(values[line] ?? 0, unitOf(line), language)),
    ]),
  ])
}

function valuationSections(figures: DboFigures, language: Language): Line[] {
  const { totals, cash_flows: flows } = figures
  const fields = ['headcount', 'payroll', 'dbo', 'service_cost', 'interest_cost'] as const
  const categories = namedCategories(figures.categories, language).map(([name, own]) => [
    name,
    ...fields.map((field) => (field === 'headcount' ? formatNumber : formatAmount)(own[field], language)),
  ])
  const header = ['', ...fields.map((field) => figureNames[field][language])]
  const shocks = namedSensitivities(figures, language).map(([name, dbo]) => [
    name,
    formatAmount(dbo, language),
    formatAmountGap(dbo - totals.dbo, language),
  ])
  const years = flows.map((flow, year) => [`${headings.year[language]} ${year + 1}`, formatAmount(flow, language)])
  return [
    ...section(byCategory, categories.length > 0 ? table([header, ...categories]) : [], language),
    ...section(headings.sensitivities, table(shocks), language),
    ...section(headings.cashFlows, table(years), language),
  ]
}

function waterfallSections(figures: WaterfallFigures, language: Language): Line[] {
  return [experienceSheet(figures, language), sensitivitySheet(figures, language)].flatMap((sheet) => {
    if (!sheet) return []
    const rows = sheet.rows.map(({ name, values }) => [
      name,
      ...values.map((value, rank) => formatInUnit(value, sheet.units[rank], language)),
    ])
    // Each title takes two lines, so that the table fits a terminal.
    const titles = sheet.headers.slice(1).map((header) => /^(?:(\S+) )?(.*)$/.exec(header)!)
    const head = [1, 2].map((line) => ['', ...titles.map((words) => words[line] ?? '')])
    return section(sheet.title, table([...head, ...rows]), language)
  })
}

/** What follows the totals, the headcounts and the adjustments. */
const furtherSections: Views<Line[], Language> = { dbo: valuationSections, trajectoires: () => [], waterfall: waterfallSections }

function totalsSections(outcome: Outcome, language: Language): Line[] {
  const { pipeline, currency } = outcome
  const values = valuesOf(outcome)
  if (!values) return []
  const totals = (title: Text, fields: FigureName[]): Line[] =>
    section(
      title[language] + (currency ? ` · ${amountsIn(currency)[language]}` : ''),
      byEntity(values, fields, figureNames, language),
      language,
    )
  if (!hasFigures(outcome, 'waterfall')) return totals(pipelineNames[pipeline!], shownFields(outcome))
  return [
    ...statementOf(outcome.figures).flatMap(([part, fields]) => totals(partTitles[part], fields)),
    // The check of the opening stands among the expectations.
    ...section(statementWords.remarks, wordRemarks({ ...outcome, checks: [] }, language), language),
  ]
}

function figureSections(outcome: Outcome, adjustments: Line[], language: Language): Line[] {
  return [
    ...totalsSections(outcome, language),
    ...periodsOf(outcome).flatMap((period) => {
      const dates = `${figureNames.headcount[language]} · ${formatDay(period.from, language)} → ${formatDay(period.to, language)}`
      return section(dates, byEntity(period, headcountLines, headcountNames, language), language)
    }),
    ...adjustments,
    ...(viewOf(furtherSections, outcome, language) ?? []),
  ]
}

function checkLine(check: Check, language: Language): string {
  const mark = check.passed ? '✓' : '✗'
  if (check.kind !== 'assertion') {
    const actual = check.actual[language] === check.expected[language] ? '' : ` → ${check.actual[language]}`
    return `${mark} ${check.expected[language]}${check.tolerance ? ` (${wordTolerance(check.tolerance, language)})` : ''}${actual}`
  }
  const tolerance = check.allowed === null ? '' : ` (${wordTolerance({ abs: check.allowed }, language)})`
  const actual = check.actual === null ? '—' : wordCheckValue(check.actual, check, language)
  return `${mark} ${wordPath(check.path, language)} ${wordExpected(check, language)}${tolerance} → ${actual}`
}

/** With `all`, every anomaly is listed. */
export function resultView(outcome: Outcome, all: Anomaly[] | null, language: Language): Line[] {
  const { id, checks, failures, anomalies, anomalyCounts, notes } = outcome
  const listed = (acknowledged: boolean): string[] => {
    const counts = anomalyCounts.filter(({ severity }) => (severity === 'acknowledged') === acknowledged)
    return anomalyLines(id, counts, all ?? anomalies, all ? Infinity : 10, language)
  }
  const adjustments = section(headings.adjustments, listed(true), language)
  return [
    outcomeLine(outcome, language),
    ...indent([...referenceLines(outcome, language), ...failures.map(({ text }) => text[language])]),
    ...figureSections(outcome, adjustments, language),
    ...section(
      headings.expectations,
      checks.map((check) => checkLine(check, language)),
      language,
    ),
    ...section(headings.anomalies, listed(false), language),
    ...section(headings.reading, readingLines(notes, language), language),
  ]
}
