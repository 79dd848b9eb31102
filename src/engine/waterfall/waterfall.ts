/** Explains the move from the opening DBO to the closing one, entity by entity (IAS 19 §140-141). */
import type { DboFigures, DboTotals, Employees, Result, WaterfallFigures, WaterfallTotals } from '../../model/results/result.ts'
import type { WaterfallInputs } from '../../model/pipelines.ts'
import type { CareerEvent } from '../../model/results/table.ts'
import type { Trace } from '../../model/results/trace.ts'
import { fold } from '../../model/text.ts'
import type { Careers } from '../careers/careers.ts'
import { historyOf } from '../careers/events.ts'
import { entityColumn, peopleTable } from '../careers/table.ts'
import { byName, gather } from '../collections.ts'
import { numberColumns } from '../columns.ts'
import { requireFinite } from '../finite.ts'
import { totalsOf } from '../totals.ts'
import { traceRow } from '../valuation/trace.ts'
import type { Spread } from '../valuation/payroll.ts'
import { ONE_YEAR, valueFully, type Valued } from '../valuation/valuation.ts'
import { checkSurplus, fundRate, fundsOf, withAssets } from './assets.ts'
import { bookLines } from './bookings.ts'
import { checkWaterfall, type CheckedWaterfall } from './checks.ts'
import { experienceOf } from './experience.ts'
import { checkClosing, linesOf, settle, totalOf, type Lines } from './ledger.ts'
import { outlookOf } from './outlook.ts'
import { paymentsOf, type Payments } from './payments.ts'
import { openingBooks, valueSteps } from './steps.ts'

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

/** An entity's totals, whatever the spelling of its name at that date. */
const byKey = ({ entities }: Pick<DboFigures, 'entities'>): Map<string, DboTotals> =>
  new Map(Object.entries(entities).map(([name, totals]) => [fold(name), totals]))

/** Adds each entity's plan assets to its lines. Gives the interest that they are expected to earn next year. */
function addAssets(
  checked: CheckedWaterfall,
  entities: Record<string, WaterfallTotals>,
  booked: Valued,
  closed: Map<string, DboTotals>,
): number {
  const { inputs, opening, closing, period, classification } = checked
  const bookOf = openingBooks(opening, closing)
  const fundOf = fundsOf(inputs.assets!, Object.keys(entities), (entity) => bookOf(entity).exchangeRate(entity))
  const opened = byKey(totalsOf(opening, booked))
  let nextIncome = 0
  for (const [name, lines] of Object.entries(entities)) {
    const [entity, fund] = [fold(name), fundOf(fold(name))]
    const rate = fundRate(bookOf(entity), entity, opened.get(entity)?.duration)
    entities[name] = withAssets(lines, fund, rate, period, classification.plan === 'awards')
    nextIncome += fundRate(closing.book, entity, closed.get(entity)?.duration) * fund.closing
  }
  return nextIncome
}

/** The lines come from `careers` and `steps`. The closing comes from the closing photo and terms alone, as `dbo` values them. */
export function reconcile(checked: CheckedWaterfall): Result<WaterfallFigures> {
  const { inputs, opening, closing, period, careers, classification } = checked
  const { roster, idleAcknowledgements } = careers
  const booked = valueFully(opening, opening.groups, period)
  const restated = checked.restated ? valueFully(opening, checked.restated, period) : booked
  const payments = paymentsOf(opening, closing, careers, inputs.other_payments)
  const ledger = bookLines(checked, { booked, restated }, valueSteps(closing, checked.steps), payments)

  const closed = valueFully(closing, closing.groups, ONE_YEAR)
  const valuation = totalsOf(closing, closed)
  const closedByKey = byKey(valuation)
  const isLongTerm = classification.plan === 'awards'
  settle(ledger.people, gather(new Float64Array(roster.ids.length), closed.columns.dbo, roster.rowsIn(1)), isLongTerm)
  settle(
    ledger.entities,
    Float64Array.from(ledger.names, (name) => closedByKey.get(fold(name))?.dbo ?? 0),
    isLongTerm,
  )

  const entities = byName(ledger.names.map((name, rank) => [name, linesOf(ledger.entities, rank)]))
  const ahead = outlookOf(closing, valuation.totals, closed.cashFlows, inputs.sensitivities)
  if (inputs.assets) ahead.outlook.interest_income = addAssets(checked, entities, booked, closedByKey)
  const totals = totalOf(Object.values(entities))
  requireFinite(Object.values(totals), roster.ids, Object.values(ledger.people))
  const gaps = checkClosing(entities)
  const anomalies = checked.anomalies.concat(gaps, checkSurplus(entities))
  if (gaps.length > 0) return { anomalies, idleAcknowledgements, output: null }
  const { periods, events } = historyOf(careers)
  const figures = { totals, entities, periods, classification, experience: experienceOf(checked), ...ahead }
  const employees = employeesOf(careers, [booked, closed], ledger.people, payments, events)
  return { anomalies, idleAcknowledgements, output: { figures, employees } }
}

export function waterfall(inputs: WaterfallInputs, spread?: Spread): Result<WaterfallFigures> {
  const checked = checkWaterfall(inputs, spread)
  if (!checked.refused) return reconcile(checked)
  return { anomalies: checked.anomalies, idleAcknowledgements: checked.careers.idleAcknowledgements, output: null }
}

/** `employee` is the id that the results give. The opening's costs run over the waterfall's period. */
export function waterfallTraces(inputs: WaterfallInputs, employee: string): { opening: Trace | null; closing: Trace | null } {
  const checked = checkWaterfall(inputs)
  const { roster } = checked.careers
  const person = checked.refused ? -1 : roster.ids.indexOf(employee)
  const [before, after] = roster.persons.map((persons) => persons.indexOf(person))
  return { opening: traceRow(checked.opening, before, checked.period), closing: traceRow(checked.closing, after, ONE_YEAR) }
}
