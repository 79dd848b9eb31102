import { wordCheckValue, wordExpected, wordTolerance } from '../../messages/checks.ts'
import { wordPath } from '../../messages/diff.ts'
import { formatAmount, formatDay, formatGap, formatNumber } from '../../messages/format.ts'
import { headings } from '../../messages/terminal.ts'
import { amountsIn, figureNames, headcountNames, namedEntities, pipelineNames, sensitivityNames } from '../../messages/terms.ts'
import type { Anomaly } from '../../model/results/anomaly.ts'
import type { Check, Outcome } from '../../model/results/outcome.ts'
import {
  dboFields,
  headcountLines,
  isDbo,
  isWaterfall,
  waterfallLines,
  type DboFigures,
  type Figures,
  type Sensitivity,
} from '../../model/results/result.ts'
import type { Language, Text } from '../../model/text.ts'
import type { Line } from '../terminal.ts'
import { anomalyLines } from './anomalies.ts'
import { outcomeLine, referenceLines } from './campaign.ts'
import { indent, section, table } from './layout.ts'
import { readingLines } from './reading.ts'

/** One line a figure, and one column an entity beside the total. */
function byEntity<K extends string>(
  { totals, entities }: { totals: Record<K, number>; entities: Record<string, Record<K, number>> },
  lines: readonly K[],
  names: Record<K, Text>,
  language: Language,
): string[] {
  const several = Object.keys(entities).length > 1 ? namedEntities(entities, language) : []
  const columns = [[headings.total[language], totals] as const, ...several]
  const isCount = (line: K): boolean => line === 'headcount' || (names as object) === headcountNames
  return table([
    ['', ...columns.map(([name]) => name)],
    ...lines.map((line) => [
      names[line][language],
      ...columns.map(([, values]) => (isCount(line) ? formatNumber : formatAmount)(values[line], language)),
    ]),
  ])
}

function valuationSections({ totals, sensitivities, cash_flows: flows }: DboFigures, language: Language): Line[] {
  const shocks = Object.entries(sensitivities ?? {}).map(([name, { dbo }]) => [
    sensitivityNames[name as Sensitivity][language],
    formatAmount(dbo, language),
    formatGap(dbo - totals.dbo, language),
  ])
  const years = flows.map((flow, year) => [`${headings.year[language]} ${year + 1}`, formatAmount(flow, language)])
  return [...section(headings.sensitivities, table(shocks), language), ...section(headings.cashFlows, table(years), language)]
}

function figureSections(figures: Figures, currency: string | undefined, adjustments: Line[], language: Language): Line[] {
  const title = (name: Text): string => name[language] + (currency ? ` · ${amountsIn(currency)[language]}` : '')
  if (isDbo(figures)) {
    const totals = byEntity(figures, ['headcount', 'payroll', ...dboFields], figureNames, language)
    return [...section(title(pipelineNames.dbo), totals, language), ...adjustments, ...valuationSections(figures, language)]
  }
  return [
    ...(isWaterfall(figures)
      ? section(title(pipelineNames.waterfall), byEntity(figures, waterfallLines, figureNames, language), language)
      : []),
    ...figures.periods.flatMap((period) => {
      const dates = `${figureNames.headcount[language]} · ${formatDay(period.from, language)} → ${formatDay(period.to, language)}`
      return section(dates, byEntity(period, headcountLines, headcountNames, language), language)
    }),
    ...adjustments,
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
  const { id, figures, currency, checks, failures, anomalies, anomalyCounts, notes } = outcome
  const listed = (acknowledged: boolean): string[] => {
    const counts = anomalyCounts.filter(({ severity }) => (severity === 'acknowledged') === acknowledged)
    return anomalyLines(id, counts, all ?? anomalies, all ? Infinity : 10, language)
  }
  const adjustments = section(headings.adjustments, listed(true), language)
  return [
    outcomeLine(outcome, language),
    ...indent([...referenceLines(outcome, language), ...failures.map(({ text }) => text[language])]),
    ...(figures ? figureSections(figures, currency, adjustments, language) : adjustments),
    ...section(
      headings.expectations,
      checks.map((check) => checkLine(check, language)),
      language,
    ),
    ...section(headings.anomalies, listed(false), language),
    ...section(headings.reading, readingLines(notes, language), language),
  ]
}
