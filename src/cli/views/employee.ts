import { wordPath } from '../../messages/diff.ts'
import { formatAmount, formatDay, formatNumber } from '../../messages/format.ts'
import { planFacts, type Fact } from '../../messages/keys/facts.ts'
import {
  assumptionFacts,
  employeeFacts,
  exitFactorsOf,
  factorNames,
  stepFactorsOf,
  wordFormula,
  type Factor,
} from '../../messages/keys/trace.ts'
import { causeNames, entityName, eventNames, fieldNames, figureNames } from '../../messages/terms.ts'
import type { CareerEvent, Cell } from '../../model/results/table.ts'
import type { Language, Text } from '../../model/text.ts'
import type { Trace } from '../../model/results/trace.ts'
import type { Line } from '../terminal.ts'
import { indent, section, table } from './layout.ts'

function factLines(facts: Fact[]): string[] {
  return table(
    facts.flatMap(([label, lines]) => lines.map((line, rank) => [rank === 0 ? label : '', line])),
    2,
  )
}

/** A first column of words, then each factor. */
function factorTable<Row>(
  first: Text,
  nameOf: (row: Row) => string,
  factors: Factor<Row>[],
  rows: Row[],
  language: Language,
): string[] {
  const cell = (row: Row, { key, decimals }: Factor<Row>): string =>
    typeof decimals === 'number'
      ? formatNumber(row[key] as number, language, decimals, decimals)
      : formatAmount(row[key] as number, language)
  // A terminal shows the hyphen at which a page may break a word.
  const headers = [first, ...factors.map(({ header }) => header)].map((header) => header[language].replace('\u00ad', ''))
  return rows.length === 0
    ? []
    : ['', ...table([headers, ...rows.map((row) => [nameOf(row), ...factors.map((each) => cell(row, each))])])]
}

function traceSection(trace: Trace, language: Language): Line[] {
  const facts = [
    ...employeeFacts(trace, formatAmount(trace.monthlySalary, language), language),
    ...assumptionFacts(trace, language),
    ...planFacts(trace.rules, language),
  ]
  return section(
    `${formatDay(trace.date, language)} · ${entityName(trace.entity, language)} · ${figureNames.dbo[language]} ${formatAmount(trace.totals.dbo, language)}`,
    [
      ...factLines(facts),
      ...factorTable(
        factorNames.fromAge,
        ({ from }) => formatNumber(from, language, 2, 2),
        stepFactorsOf(trace),
        trace.steps,
        language,
      ),
      ...factorTable(factorNames.cause, ({ cause }) => causeNames[cause][language], exitFactorsOf(trace), trace.exits, language),
      '',
      wordFormula(trace, language),
    ],
    language,
  )
}

const eventRow = ({ kind, from, to, date }: CareerEvent, language: Language): string[] => [
  eventNames[kind][language],
  [date && formatDay(date, language), [from, to].filter(Boolean).join(' → ')].filter(Boolean).join(', '),
]

export function employeeView(employee: string, row: Record<string, Cell>, traces: Trace[], language: Language): Line[] {
  const rows = Object.entries(row).flatMap(([field, cell]) => {
    if (Array.isArray(cell)) return cell.map((event) => eventRow(event, language))
    const name = wordPath(field.endsWith('_entity') ? field.split('_') : [field], language)
    return cell === null ? [] : [[name, typeof cell === 'number' ? formatAmount(cell, language) : cell]]
  })
  return [
    { text: `${fieldNames.id[language]} ${employee}`, style: 'bold' },
    ...indent(table(rows)),
    ...traces.flatMap((trace) => traceSection(trace, language)),
  ]
}
