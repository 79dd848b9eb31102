import { checked, headings } from '../../messages/terminal.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import type { Invocation } from '../invocation.ts'
import { Session } from '../session.ts'
import { abridged } from '../views/layout.ts'

export async function check(invocation: Invocation): Promise<ExitCode> {
  const { terminal, runner, corpus } = new Session(invocation)
  const { language } = terminal
  const { scenarios, findings } = await runner.call('check', corpus, [])
  await terminal.print([
    ...findings.flatMap(({ text, scenarios: stopped }) => [
      `✗ ${text[language]}`,
      ...(stopped.length > 0 ? [{ text: `  ${headings.stops[language]} ${abridged(stopped, 5)}`, style: 'dim' as const }] : []),
    ]),
    checked(scenarios, findings.length),
  ])
  return exitFor(findings.length === 0)
}
