import { pageOf, type Handlers } from '../../model/ipc/call.ts'
import type { resultCalls } from '../../model/ipc/results.ts'
import { isBroken } from '../../model/corpus/scenario.ts'
import { rowAt } from '../../model/results/table.ts'
import { fold } from '../../model/text.ts'
import { changesBetween } from '../history/compare.ts'
import type { ServiceContext } from '../context.ts'
import { pageOfEmployees } from './employee-table.ts'
import { headcountOf } from '../workspace/inspections.ts'
import { approveAll, diffView, groupMembers, reviewGroups } from './review.ts'
import { byUrgency, headingMatcher, listScenarios, overviewOf, scenarioRow } from './scenario-list.ts'
import { signaturesOf } from '../history/signatures.ts'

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
    const { result, diff, compared } = await workspace.inspections.get(query.id)
    const table = { employees: result?.output?.employees, movers: diff?.movers, compared }[query.table]
    return table ? pageOfEmployees(table, query) : { total: 0, rows: [], sum: null }
  },
  'scenario.anomalies': async ({ id, code, severity, ...range }, { workspace }) => {
    const { result } = await workspace.inspections.get(id)
    return pageOf(result?.anomalies.filter((anomaly) => anomaly.code === code && anomaly.severity === severity) ?? [], range)
  },
  'scenario.employee': async ({ id, employee }, { workspace, corpus, runner }) => {
    // A trace is worked out from the files as they are now, so the figures beside it must be too.
    workspace.inspections.forgetIfStale(id)
    const { outcome, result } = await workspace.inspections.get(id)
    const entry = workspace.entry(id)
    const employees = result?.output?.employees
    const index = employees?.ids.indexOf(employee) ?? -1
    if (!employees || index < 0 || isBroken(entry)) return { outcome, cells: null, origin: null, traces: [] }
    const { files, file, row } = employees.origin
    const traces = await runner.trace(corpus, entry, employee)
    return { outcome, cells: rowAt(employees.columns, index), origin: { file: files[file[index]], row: row[index] }, traces }
  },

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
  'history.compare': ({ before, after, ...range }, { workspace: { history } }) =>
    pageOf(changesBetween(history.outcomes(before), history.outcomes(after)), range),
  'history.delete': ({ campaigns }, { workspace }) => {
    workspace.history.delete(campaigns)
    workspace.announce()
  },
  'history.signatures': ({ search, ...range }, { workspace }) => {
    const found = signaturesOf(workspace).filter(({ subject, by, reason }) =>
      fold(`${subject} ${by} ${reason}`).includes(fold(search)),
    )
    return pageOf(found, range)
  },
}
