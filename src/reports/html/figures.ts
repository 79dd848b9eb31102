/** The valuations and waterfalls that the campaign worked out. */
import { isYaml } from '../../corpus/read/files.ts'
import { formatDay, formatInUnit, formatNumber, formatPercent } from '../../messages/format.ts'
import { namedSensitivities } from '../../messages/keys/sensitivities.ts'
import { factorNames } from '../../messages/keys/trace.ts'
import { colon } from '../../messages/reports/evidence.ts'
import { reportWords as words } from '../../messages/reports/report.ts'
import { termsWords } from '../../messages/reports/terms.ts'
import { headings } from '../../messages/terminal.ts'
import { amountsIn, fieldNames, figureNames, namedCategories, namedEntities, pipelineNames } from '../../messages/terms.ts'
import {
  experienceSheet,
  partTitles,
  sensitivitySheet,
  wordRemarks,
  type FigureSheet,
} from '../../messages/year-end/statement.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { waterfallFields, type FigureName, type WaterfallField } from '../../model/results/fields.ts'
import { hasFigures, type Totals } from '../../model/results/figures.ts'
import type { DboFigures, DboTotals, WaterfallFigures } from '../../model/results/result.ts'
import { isBalance, statementOf } from '../../model/results/statement.ts'
import type { Language, Text } from '../../model/text.ts'
import { tag, type Content } from '../markup.ts'
import { waterfallChart } from './charts.ts'
import { amountWriter, capped, outcomeBadge, scenarioHeading, table, type Section, type TableRow } from './parts.ts'
import { termsWriter } from './terms.ts'

const MOST_VALUATIONS = 60
const MOST_WATERFALLS = 4
const MOST_ENTITIES = 20
/** As many columns of large amounts as an A4 page holds beside the names of the lines. */
const COLUMNS_A_TABLE = 5

type Valued<F> = Outcome & { figures: F }

function adjustments({ anomalyCounts }: Outcome, language: Language): Content {
  const count = anomalyCounts.reduce((sum, entry) => sum + (entry.severity === 'acknowledged' ? entry.count : 0), 0)
  return count > 0 && tag('p.note', words.adjusted[language] + colon[language] + formatNumber(count, language))
}

const amounts = ['dbo', 'service_cost', 'interest_cost'] as const

const dateOf = ({ terms }: Outcome, language: Language): string => (terms ? formatDay(terms[0].date, language) : '')

function valuationTable(valuations: Valued<DboFigures>[], language: Language): Content {
  const titles = [
    words.scenario,
    words.date,
    words.currency,
    figureNames.headcount,
    ...amounts.map((field) => figureNames[field]),
  ]
  const rows = valuations.map((outcome) => {
    const { id, title, currency, figures } = outcome
    const write = amountWriter([figures.totals.dbo], language)
    return [
      [tag('span.id', id), outcomeBadge(outcome, language), title && tag('p.note', title), adjustments(outcome, language)],
      dateOf(outcome, language),
      currency,
      formatNumber(figures.totals.headcount, language),
      ...amounts.map((field) => write(figures.totals[field])),
    ]
  })
  return table(
    titles.map((title) => title[language]),
    rows,
    3,
  )
}

function valuationDetail(outcome: Valued<DboFigures>, terms: Content, language: Language): Content {
  const { figures, currency } = outcome
  const { totals } = figures
  const write = amountWriter([totals.dbo], language)
  const totalsTable = (first: Text, named: [string, DboTotals][]): Content =>
    capped(named.length > 1 ? named : [], MOST_ENTITIES, language, (shown) =>
      table(
        [first, figureNames.headcount, ...amounts.map((field) => figureNames[field])].map((title) => title[language]),
        shown.map(([name, own]) => [name, formatNumber(own.headcount, language), ...amounts.map((field) => write(own[field]))]),
        1,
        'lines',
      ),
    )
  const shocks = namedSensitivities(figures, language).map(([name, dbo]) => [
    name,
    write(dbo),
    write(dbo - totals.dbo),
    totals.dbo ? formatPercent(dbo / totals.dbo - 1, language, 1) : '',
  ])
  return tag(
    'article.long',
    scenarioHeading(outcome, language),
    tag(
      'p.note',
      factorNames.date[language] + colon[language] + dateOf(outcome, language),
      currency && ` · ${amountsIn(currency)[language]}`,
    ),
    terms,
    totalsTable(fieldNames.entity, namedEntities(figures.entities, language)),
    totalsTable(fieldNames.category, namedCategories(figures.categories, language)),
    table([headings.sensitivities[language], figureNames.dbo[language], headings.gap[language], '%'], shocks, 1, 'lines'),
  )
}

function rowKind(line: FigureName): TableRow['kind'] {
  return isBalance(line)
    ? 'total'
    : (waterfallFields as Record<string, WaterfallField>)[line].role === 'aside'
      ? 'aside'
      : undefined
}

function sheetTable(sheet: FigureSheet | null, write: (amount: number) => string, language: Language): Content {
  if (!sheet) return null
  const cell = (value: number, rank: number): string =>
    sheet.units[rank] === 'amount' ? write(value) : formatInUnit(value, sheet.units[rank], language)
  const rows = sheet.rows.map(({ name, values, isStrong }): TableRow => ({
    kind: isStrong ? 'total' : undefined,
    cells: [name, ...values.map(cell)],
  }))
  return [sheet.title !== sheet.headers[0] && tag('p.fact', tag('b', sheet.title)), table(sheet.headers, rows, 1, 'lines')]
}

function waterfall(outcome: Valued<WaterfallFigures>, language: Language): Content {
  const { figures, currency } = outcome
  const [{ from, to }] = figures.periods
  const write = amountWriter([figures.totals.opening, figures.totals.closing], language)
  const entities = namedEntities(figures.entities, language)
  const tables = (shown: typeof entities): Content => {
    const columns = [[headings.total[language], figures.totals] as const, ...shown]
    return Array.from({ length: Math.ceil(columns.length / COLUMNS_A_TABLE) }, (_, rank) => {
      const own = columns.slice(rank * COLUMNS_A_TABLE, (rank + 1) * COLUMNS_A_TABLE)
      return statementOf(figures).map(([part, lines]) => {
        const rows = lines.map((line) => ({
          kind: rowKind(line),
          cells: [figureNames[line][language], ...own.map(([, totals]) => write((totals as Totals)[line] ?? 0))],
        }))
        return table([part === 'obligation' ? '' : partTitles[part][language], ...own.map(([name]) => name)], rows, 1, 'lines')
      })
    })
  }
  return tag(
    'article.long',
    scenarioHeading(outcome, language),
    tag('p.note', `${formatDay(from, language)} → ${formatDay(to, language)}`, currency && ` · ${amountsIn(currency)[language]}`),
    adjustments(outcome, language),
    waterfallChart(figures.totals, write, language),
    capped(entities.length > 1 ? entities : [], MOST_ENTITIES, language, tables),
    wordRemarks(outcome, language).map((remark) => tag('p.note', remark)),
    [experienceSheet(figures, language), sensitivitySheet(figures, language)].map((sheet) => sheetTable(sheet, write, language)),
  )
}

const readsDataset = ({ files }: Outcome): boolean => files.some((file) => !isYaml(file) && !file.startsWith('golden/'))

/** A green on a payroll file is about the company's own people. Worked examples are shown only where there is none. */
function largestFirst<F>(outcomes: Valued<F>[], size: (figures: F) => number): Valued<F>[] {
  const own = outcomes.filter((outcome) => outcome.type === 'green' && readsDataset(outcome))
  return (own.length > 0 ? own : outcomes).toSorted((a, b) => size(b.figures) - size(a.figures))
}

export function figuresSection(outcomes: Outcome[], language: Language): Section | null {
  const valuations = largestFirst(
    outcomes.filter((one): one is Valued<DboFigures> => one.type === 'green' && hasFigures(one, 'dbo')),
    ({ totals }) => totals.headcount,
  )
  const waterfalls = largestFirst(
    outcomes.filter((one): one is Valued<WaterfallFigures> => one.type !== 'red' && hasFigures(one, 'waterfall')),
    ({ periods }) => periods[0].totals.closing,
  )
  const termsOf = termsWriter(language)
  const body = [
    valuations.length > 0 && tag('h3', pipelineNames.dbo[language]),
    capped(valuations, MOST_VALUATIONS, language, (shown) => [
      valuationTable(shown, language),
      shown.length > 0 && tag('h3', termsWords.detail[language]),
      shown.map((outcome) => valuationDetail(outcome, termsOf(outcome), language)),
    ]),
    waterfalls.length > 0 && tag('h3', pipelineNames.waterfall[language]),
    capped(waterfalls, MOST_WATERFALLS, language, (shown) =>
      shown.map((outcome) => [waterfall(outcome, language), termsOf(outcome)]),
    ),
  ]
  return valuations.length + waterfalls.length === 0 ? null : { title: words.figures, body }
}
