/** Explains the move from the opening DBO to the closing one, entity by entity (IAS 19 §140-141). */
import type { Employees, Result, WaterfallFigures } from '../../model/results/result.ts'
import type { WaterfallInputs } from '../../model/pipelines.ts'
import type { CareerEvent } from '../../model/results/table.ts'
import type { Trace } from '../../model/results/trace.ts'
import type { Careers } from '../careers/careers.ts'
import { historyOf } from '../careers/events.ts'
import { entityColumn, peopleTable } from '../careers/table.ts'
import { byName, gather, sum } from '../collections.ts'
import { numberColumns } from '../columns.ts'
import { requireFinite } from '../finite.ts'
import { totalsOf } from '../totals.ts'
import { traceRow } from '../valuation/trace.ts'
import { ONE_YEAR, valueFully, type Valued } from '../valuation/valuation.ts'
import { years } from '../years.ts'
import { bookLines } from './bookings.ts'
import { checkWaterfall, type CheckedWaterfall } from './checks.ts'
import { checkClosing, linesOf, settle, type Lines } from './ledger.ts'
import { paymentsOf, type Payments } from './payments.ts'
import { valueSteps } from './steps.ts'

const periodOf = ({ opening, closing }: CheckedWaterfall): number => years(opening.photo.date, closing.photo.date)

function employeesOf(
  careers: Careers,
  valued: Valued[],
  lines: Lines,
  payments: Payments,
  events: Map<number, CareerEvent[]>,
): Employees {
  const age = new Float64Array(careers.roster.ids.length).fill(NaN)
  valued.forEach(({ columns }, rank) => careers.roster.persons[rank].forEach((person, row) => (age[person] = columns.age[row])))
  const entity = entityColumn(careers, [0, 1])
  for (const stray of payments.strays)
    if (payments.outsiders.has(stray.person)) entity.codes[stray.person] = entity.codeOf(stray.entity)
  const columns: Employees['columns'] = {
    entity: entity.done(),
    opening_entity: entityColumn(careers, [0]).done(),
    closing_entity: entityColumn(careers, [1]).done(),
    ...numberColumns({ age }),
    events: { type: 'events', values: events },
    ...numberColumns(lines),
  }
  return peopleTable(careers, ['opening', 'closing'], columns, payments.outsiders)
}

/** The lines come from `careers` and `steps`. The closing comes from the closing photo and terms alone, as `dbo` values them. */
export function explain(checked: CheckedWaterfall): Result<WaterfallFigures> {
  const { opening, closing, careers, anomalies } = checked
  const { roster, entityNames, idleAcknowledgements } = careers
  const opened = valueFully(opening, opening.groups, periodOf(checked))
  const payments = paymentsOf(opening, closing, careers)
  const ledger = bookLines(careers, opened, valueSteps(closing, checked.steps), payments)

  const closed = valueFully(closing, closing.groups, ONE_YEAR)
  const { entities: closingTotals } = totalsOf(closing, closed)
  const closingByName = new Map(closing.photo.entities.map(({ key, name }) => [entityNames.get(key), closingTotals[name].dbo]))
  settle(ledger.people, gather(new Float64Array(roster.ids.length), closed.columns.dbo, roster.rowsIn(1)))
  settle(
    ledger.entities,
    Float64Array.from(ledger.names, (name) => closingByName.get(name) ?? 0),
  )

  const totals = linesOf(ledger.entities, sum)
  requireFinite(Object.values(totals), roster.ids, Object.values(ledger.people))
  const entities = byName(ledger.names.map((name, rank) => [name, linesOf(ledger.entities, (values) => values[rank])]))
  const gaps = checkClosing(entities)
  if (gaps.length > 0) return { anomalies: anomalies.concat(gaps), idleAcknowledgements, output: null }
  const { periods, events } = historyOf(careers)
  const employees = employeesOf(careers, [opened, closed], ledger.people, payments, events)
  return { anomalies, idleAcknowledgements, output: { figures: { totals, entities, periods }, employees } }
}

export function waterfall(inputs: WaterfallInputs): Result<WaterfallFigures> {
  const checked = checkWaterfall(inputs)
  if (!checked.refused) return explain(checked)
  return { anomalies: checked.anomalies, idleAcknowledgements: checked.careers.idleAcknowledgements, output: null }
}

/** `employee` is the id that the results give. The opening's costs run over the waterfall's period. */
export function waterfallTraces(inputs: WaterfallInputs, employee: string): { opening: Trace | null; closing: Trace | null } {
  const checked = checkWaterfall(inputs)
  const { roster } = checked.careers
  const person = checked.refused ? -1 : roster.ids.indexOf(employee)
  const [before, after] = roster.persons.map((persons) => persons.indexOf(person))
  return { opening: traceRow(checked.opening, before, periodOf(checked)), closing: traceRow(checked.closing, after, ONE_YEAR) }
}
