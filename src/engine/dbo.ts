/** Values one census at one date. */
import { isBlocking, type Anomaly } from '../model/results/anomaly.ts'
import type { DboFigures, Result } from '../model/results/result.ts'
import type { DboInputs } from '../model/pipelines.ts'
import type { Trace } from '../model/results/trace.ts'
import { Findings } from './careers/acknowledgements.ts'
import { keepRows } from './census/leavers.ts'
import { checkPhoto } from './census/photo.ts'
import { inputColumns, numberColumns, originOf } from './columns.ts'
import { requireFinite } from './finite.ts'
import { sensitivitiesOf, shocksOf } from './sensitivities.ts'
import { profileGroups, TermsBook, type Group } from './terms/book.ts'
import { checkTerms } from './terms/checks.ts'
import { checkPlans } from './terms/plan-checks.ts'
import { checkProjections } from './terms/projectable.ts'
import { requireTermsUsed, type Dated } from './terms/reach.ts'
import { totalsOf } from './totals.ts'
import type { Spread } from './valuation/payroll.ts'
import { traceRow } from './valuation/trace.ts'
import { ONE_YEAR, valueFully, type Valued } from './valuation/valuation.ts'

export function checkValuation(
  inputs: DboInputs,
  findings = new Findings(inputs.acknowledge),
): Dated & { groups: Group[]; anomalies: Anomaly[]; refused: boolean } {
  const photo = checkPhoto(inputs, true)
  const book = new TermsBook(inputs)
  const groups = profileGroups(photo, book)
  const ofRows = groups.flatMap(({ terms, rows }) => checkProjections(photo, rows, terms, shocksOf(terms, inputs.sensitivities)))
  const anomalies = photo.anomalies.concat(checkTerms([{ photo, book }], findings), ofRows)
  if (!anomalies.some(isBlocking)) {
    requireTermsUsed([{ photo, book }])
    anomalies.push(...checkPlans([{ photo, book, groups }]))
  }
  return { photo, book, groups, anomalies, refused: anomalies.some(isBlocking) }
}

export function dbo(inputs: DboInputs, spread?: Spread): Result<DboFigures> {
  const findings = new Findings(inputs.acknowledge)
  const { photo, book, groups, anomalies, refused } = checkValuation(inputs, findings)
  if (refused) return { anomalies, idleAcknowledgements: [], output: null }
  const { census } = photo
  const payroll = { photo, exchangeRates: book.exchangeRates(photo), spread }
  const valued = valueFully(payroll, groups, ONE_YEAR)
  const figures: DboFigures = { ...totalsOf(payroll, valued), cash_flows: valued.cashFlows }
  if (inputs.sensitivities) figures.sensitivities = sensitivitiesOf(payroll, groups, inputs.sensitivities, figures.totals.dbo)
  const shocked = Object.values(figures.sensitivities ?? {}).map((sensitivity) => sensitivity.dbo)
  requireFinite([...Object.values(figures.totals), ...figures.cash_flows, ...shocked], census.ids, Object.values(valued.columns))
  const data = inputColumns(census)
  const columns = { entity: data.entity, ...numberColumns(valued.columns) }
  const employees = { ids: census.ids, columns, inputs: data, origin: originOf(census) }
  return { anomalies, idleAcknowledgements: findings.idle(), output: { figures, employees } }
}

/** Null where there is no such employee, or the valuation is refused. */
export function trace(inputs: DboInputs, employee: string): Trace | null {
  const checked = checkValuation(inputs)
  return checked.refused ? null : traceRow(checked, checked.photo.index.find(employee), ONE_YEAR)
}

/** The same valuation of some of those in service alone, given by their ranks in its results, in rising order. */
export function someOf(inputs: DboInputs, ranks: number[]): DboInputs {
  const { census } = checkPhoto(inputs, true)
  return { ...inputs, census: ranks.length === census.size ? census : keepRows(census, Int32Array.from(ranks)) }
}

/** Each employee's figures, with no check and no total: for a search that varies inputs which were accepted. */
export function valueEmployees(inputs: DboInputs): Valued['columns'] {
  const photo = checkPhoto(inputs, true)
  const book = new TermsBook(inputs)
  return valueFully({ photo, exchangeRates: book.exchangeRates(photo) }, profileGroups(photo, book), ONE_YEAR).columns
}
