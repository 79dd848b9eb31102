import { pageOf, type Handlers } from '../../model/ipc/call.ts'
import type { resultCalls } from '../../model/ipc/results.ts'
import { hasFigures } from '../../model/results/figures.ts'
import { paysAwards } from '../../model/results/statement.ts'
import { fold, wordsMatcher } from '../../model/text.ts'
import { changesBetween } from '../history/compare.ts'
import type { ServiceContext } from '../context.ts'
import { pageOfEmployees } from './employee-table.ts'
import { headcountOf } from '../workspace/inspections.ts'
import { approveAll, diffView, groupMembers, reviewGroups } from './review.ts'
import { byUrgency, headingMatcher, listScenarios, overviewOf, scenarioRow } from './scenario-list.ts'
import { employeeView } from './employee-view.ts'

export const resultHandlers: Handlers<typeof resultCalls, ServiceContext> = {
  'campaign.overview': (_, { workspace }) => overviewOf(workspace),
  'campaign.scenarios': (query, { workspace }) => listScenarios(workspace, query),
  'campaign.run': (wanted, { workspace }) => workspace.campaigns.run(wanted),
  'campaign.cancel': (_, { workspace }) => workspace.campaigns.cancel(),

  'scenario.view': async ({ id }, { workspace }) => {
    const inspection = await workspace.inspections.get(id)
    return { outcome: inspection.outcome, isStale: inspection.isStale, headcount: headcountOf(inspection) }
  },
  'scenario.employees': async (query, { workspace }) => {
    const { outcome, result, diff, compared } = await workspace.inspections.get(query.id)
    const table = { employees: result?.output?.employees, movers: diff?.movers, compared }[query.table]
    const isLongTerm = hasFigures(outcome, 'waterfall') && paysAwards(outcome.figures)
    return table ? pageOfEmployees(table, { ...query, isLongTerm }) : { total: 0, rows: [], sum: null }
  },
  'scenario.anomalies': async ({ id, code, severity, ...range }, { workspace }) => {
    const { result } = await workspace.inspections.get(id)
    return pageOf(result?.anomalies.filter((anomaly) => anomaly.code === code && anomaly.severity === severity) ?? [], range)
  },
  'scenario.employee': ({ id, employee }, { workspace }) => employeeView(workspace, id, employee),

  'review.groups': (_, { workspace }) => reviewGroups(workspace),
  'review.diff': ({ id }, { workspace }) => diffView(workspace, id),
  'review.members': ({ causeKey }, context) => groupMembers(causeKey, context),
  'review.approve': ({ scenarios, signature }, context) => approveAll(scenarios, signature, context),

  'history.campaigns': (_, { workspace }) => workspace.history.campaigns(),
  'history.scenarios': ({ campaign, search, ...range }, { workspace }) => {
    const outcomes = workspace.history.outcomes(campaign).filter(headingMatcher(search))
    return pageOf(outcomes.map((outcome) => scenarioRow(outcome, outcome.status, outcome)).toSorted(byUrgency), range)
  },
  'history.outcome': ({ campaign, id }, { workspace }) =>
    workspace.history.outcomes(campaign).find((each) => each.id === id) ?? null,
  'history.compare': ({ before, after, search, ...range }, { workspace: { history } }) => {
    const [earlier, later] = [history.outcomes(before), history.outcomes(after)]
    const found = new Set([...earlier, ...later].filter(headingMatcher(search)).map(({ id }) => id))
    return pageOf(
      changesBetween(earlier, later).filter(({ id }) => found.has(id)),
      range,
    )
  },
  'history.delete': ({ campaigns }, { workspace }) => {
    workspace.history.delete(campaigns)
    workspace.announce()
  },
  'history.signatures': async ({ search, ...range }, { workspace }) => {
    const matches = wordsMatcher(search)
    const found = (await workspace.signatures.list()).filter(({ subject, by, reason }) =>
      matches(fold(`${subject} ${by} ${reason}`)),
    )
    return pageOf(found, range)
  },
}
