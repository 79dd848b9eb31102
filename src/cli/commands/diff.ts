import { notApprovable } from '../../messages/checks.ts'
import { Problem, unwrap } from '../../model/failure.ts'
import { isWorthPricing } from '../../model/results/move.ts'
import { rowAt } from '../../model/results/table.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import type { Invocation } from '../invocation.ts'
import { printJson, Streamed } from '../json.ts'
import { Session } from '../session.ts'
import { diffView, MOST_LINES } from '../views/diff.ts'

export async function diff(
  invocation: Invocation,
  id: string,
  { all = false, json }: { all?: boolean; json?: boolean },
): Promise<ExitCode> {
  const session = new Session(invocation)
  const { terminal, runner, corpus } = session
  const scenario = session.one(id)
  if (scenario.type !== 'green' || !scenario.expect.golden) throw new Problem(notApprovable(scenario.id))
  const shown = { toApprove: false, movers: all || json ? undefined : MOST_LINES }
  const { outcome, diff: found } = await runner.call('diff', corpus, [scenario, shown], { seconds: scenario.timeout })
  const moved = unwrap(found ? { ok: true, value: found } : { ok: false, failures: outcome.failures })
  const effects = isWorthPricing(moved.causes)
    ? await runner.call('priceMove', corpus, [scenario, moved.causes, outcome.figures!])
    : null
  const { ids, columns } = moved.movers
  const movers = new Streamed(ids.length, (index) => ({ id: ids[index], ...rowAt(columns, index) }))
  await (json
    ? printJson(terminal, { ...moved, effects, movers })
    : terminal.print(diffView(outcome, moved, effects, all, terminal.language)))
  return exitFor(moved.state === 'same')
}
