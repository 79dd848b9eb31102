import { wordPath } from '../../messages/diff.ts'
import { formatAmount, formatAmountGap, formatNumber } from '../../messages/format.ts'
import { comparedWith, comparisonWords as words, lineNames, matchNames } from '../../messages/reports/comparison.ts'
import { colon } from '../../messages/reports/evidence.ts'
import { headings } from '../../messages/terminal.ts'
import { fieldNames } from '../../messages/terms.ts'
import type { ComparedColumn, ComparisonSummary, Outcome } from '../../model/results/outcome.ts'
import { reconciliationOf } from '../../model/results/reconciliation.ts'
import type { Language } from '../../model/text.ts'
import { tag, type Content } from '../markup.ts'
import { gapChart } from './charts.ts'
import { capped, scenarioHeading, signs, table, type Section } from './parts.ts'

const MOST_COMPARISONS = 12
const MOST_GAPS = 8

function unmatchedTable(summary: ComparisonSummary, column: ComparedColumn, language: Language): Content {
  const { lines, total } = reconciliationOf(summary, column)
  const cells = ({ kind, count, ours, theirs }: (typeof lines)[number] | typeof total): Content[] => [
    lineNames[kind][language],
    formatNumber(count, language),
    formatAmount(ours, language),
    formatAmount(theirs, language),
    formatAmountGap(theirs - ours, language),
  ]
  const titles = [
    wordPath([column.field], language),
    ...[words.rows, words.ours, words.theirs, words.net].map((title) => title[language]),
  ]
  return lines.length > 1 && table(titles, [...lines.map(cells), { cells: cells(total), kind: 'total' }], 1, 'lines')
}

function detail({ field, largest, byAge, byService }: ComparedColumn, language: Language): Content {
  const name = wordPath([field], language)
  const rows = largest
    .slice(0, MOST_GAPS)
    .map(({ employee, ours, theirs, gap, isPast }) => [
      employee,
      isPast ? [tag('span.mark.bad', signs.bad), matchNames.past[language]] : matchNames.within[language],
      formatAmount(ours, language),
      formatAmount(theirs, language),
      formatAmountGap(gap, language),
    ])
  return [
    rows.length > 0 && tag('h5', `${words.largest[language]} · ${name}`),
    table(
      [fieldNames.id, words.state, words.ours, words.theirs, headings.gap].map((title) => title[language]),
      rows,
      2,
      'lines',
    ),
    tag('div.pair', gapChart(words.byAge[language], byAge, language), gapChart(words.byService[language], byService, language)),
  ]
}

function comparison(outcome: Outcome, summary: ComparisonSummary, language: Language): Content {
  const { file, compared, sample, columns } = summary
  const oneSided = (['onlyOurs', 'onlyTheirs'] as const).map((side) => {
    const { count, first } = summary[side]
    const ids = count === 0 ? '' : ` (${first.join(', ')}${count > first.length ? ', …' : ''})`
    return tag('p.fact', tag('b', matchNames[side][language] + colon[language]), formatNumber(count, language), ids)
  })
  const totals = columns.map((column) => {
    const { ours, theirs } = reconciliationOf(summary, column).total
    return [
      wordPath([column.field], language),
      formatAmount(ours, language),
      formatAmount(theirs, language),
      formatAmountGap(theirs - ours, language),
      formatAmount(column.grossGap, language),
      formatNumber(column.outsideTolerance, language),
    ]
  })
  const failing = columns.filter(({ outsideTolerance }) => outsideTolerance > 0)
  return tag(
    'article',
    scenarioHeading(outcome, language),
    tag('p.fact', comparedWith(compared, file)[language], sample && ` ${words.sample[language]}`),
    oneSided,
    table(
      [words.figure, words.ours, words.theirs, words.net, words.gross, words.outside].map((title) => title[language]),
      totals,
      1,
      'lines',
    ),
    unmatchedTable(summary, columns[0], language),
    (failing.length > 0 ? failing : columns.slice(0, 1)).map((column) => detail(column, language)),
  )
}

export function comparisonSection(outcomes: Outcome[], language: Language): Section | null {
  const compared = outcomes
    .filter((outcome) => outcome.comparison)
    .toSorted((a, b) => Number(a.status === 'passed') - Number(b.status === 'passed'))
  const each = (shown: Outcome[]): Content => shown.map((outcome) => comparison(outcome, outcome.comparison!, language))
  return compared.length === 0
    ? null
    : { title: words.title, body: [tag('p.lead', words.meaning[language]), capped(compared, MOST_COMPARISONS, language, each)] }
}
