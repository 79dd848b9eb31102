import { unknownEmployee } from '../../messages/campaign.ts'
import { written } from '../../messages/reports/evidence.ts'
import { Problem, unwrap } from '../../model/failure.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import type { Result } from '../../model/results/result.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import { rowAt } from '../../model/results/table.ts'
import type { Language } from '../../model/text.ts'
import { anomalyJson } from '../../runner/judge/paths.ts'
import { exit, type ExitCode } from '../exit.ts'
import { watched } from '../interruption.ts'
import type { Invocation } from '../invocation.ts'
import { printJson, Streamed } from '../json.ts'
import { Session } from '../session.ts'
import { employeeView } from '../views/employee.ts'
import { resultView } from '../views/result.ts'

interface ShowOptions {
  employee?: string
  all?: boolean
  json?: boolean
  xlsx?: string
}

function resultJson({ notes }: Outcome, { anomalies, output }: Result, language: Language): object {
  const employees = output?.employees
  return {
    ...output?.figures,
    employees: employees && new Streamed(employees.ids.length, (index) => rowAt(employees.columns, index), employees.ids),
    anomalies: new Streamed(anomalies.length, (index) => anomalyJson(anomalies[index], language)),
    reading: notes.map(({ code, file, text }) => ({ code, file, message: text[language] })),
  }
}

async function showEmployee(
  session: Session,
  scenario: Scenario,
  output: NonNullable<Result['output']>,
  employee: string,
  json?: boolean,
): Promise<void> {
  const { terminal, runner, corpus } = session
  const index = output.employees.ids.indexOf(employee)
  if (index < 0) throw new Problem(unknownEmployee(employee))
  const row = rowAt(output.employees.columns, index)
  const traces = await runner.trace(corpus, scenario, employee)
  await (json
    ? printJson(terminal, { employee, ...row, traces })
    : terminal.print(employeeView(employee, row, traces, terminal.language)))
}

/** Shows a result whatever its verdict, which is `run`'s to give. It fails only where there is nothing to show. */
export async function show(
  invocation: Invocation,
  id: string,
  { employee, all = false, json, xlsx }: ShowOptions,
): Promise<ExitCode> {
  const session = new Session(invocation)
  const { terminal, runner, corpus } = session
  const scenario = session.one(id)
  const inspection = await runner.inspect(corpus, scenario)
  const { outcome, result: found } = inspection
  const result = unwrap(found ? { ok: true, value: found } : { ok: false, failures: outcome.failures })
  if (employee !== undefined && result.output) await showEmployee(session, scenario, result.output, employee, json)
  else if (json) await printJson(terminal, resultJson(outcome, result, terminal.language))
  else await terminal.print(resultView(outcome, all ? result.anomalies : null, terminal.language))
  if (employee !== undefined && !result.output) return exit.failed
  if (xlsx === undefined) return exit.passed
  const { saveWorkbook } = await import('../../reports/workbook/save.ts')
  await watched(terminal, ({ signal, onProgress }) =>
    saveWorkbook(runner, corpus, { scenario, inspection, employee }, xlsx, terminal.language, {
      signal,
      onProgress: (done, total) => onProgress('results', done, total),
    }),
  )
  if (!json) await terminal.print(['', written(xlsx)])
  return exit.passed
}
