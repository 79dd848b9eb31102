import { wordPath } from '../../messages/diff.ts'
import { formatAmount, formatDay, formatNumber } from '../../messages/format.ts'
import { traceHeadings } from '../../messages/terminal.ts'
import { causeNames, eventNames, fieldNames, figureNames } from '../../messages/terms.ts'
import type { CareerEvent, Cell } from '../../model/results/table.ts'
import type { Language } from '../../model/text.ts'
import type { Trace } from '../../model/results/trace.ts'
import type { Line } from '../terminal.ts'
import { indent, section, table } from './layout.ts'

function traceSection(trace: Trace, language: Language): Line[] {
  const digits = (value: number, count: number): string => formatNumber(value, language, count, count)
  const steps = trace.steps.map(({ from, to, inService, q, w }) => [
    `${digits(from, 2)} → ${digits(to, 2)}`,
    ...[inService, q, w].map((value) => digits(value, 6)),
  ])
  const { cause, probability, months, salary, payment, discountFactor, presentValue, share, inService } = traceHeadings
  const titles = [
    cause,
    fieldNames.age,
    figureNames.service,
    probability,
    months,
    salary,
    payment,
    discountFactor,
    presentValue,
    share,
    figureNames.dbo,
  ]
  const exits = trace.exits.map((exit) => [
    causeNames[exit.cause][language],
    digits(exit.age, 2),
    digits(exit.service, 2),
    digits(exit.probability, 6),
    digits(exit.months, 4),
    formatAmount(exit.salary, language),
    formatAmount(exit.payment, language),
    digits(exit.discountFactor, 6),
    formatAmount(exit.presentValue, language),
    digits(exit.share, 6),
    formatAmount(exit.dbo, language),
  ])
  return section(
    `${formatDay(trace.date, language)} · ${trace.entity} · ${figureNames.dbo[language]} ${formatAmount(trace.totals.dbo, language)}`,
    [
      ...(steps.length > 0 ? [...table([[fieldNames.age[language], inService[language], 'q', 'w'], ...steps]), ''] : []),
      ...table([titles.map((title) => title[language]), ...exits]),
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
