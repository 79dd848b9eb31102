import { checked, headings, howToRetire } from '../../messages/terminal.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import type { Invocation } from '../invocation.ts'
import { Session } from '../session.ts'
import { warningSection } from '../views/anomalies.ts'
import { abridged } from '../views/layout.ts'

export async function check(invocation: Invocation): Promise<ExitCode> {
  const { terminal, runner, corpus } = new Session(invocation)
  const { language } = terminal
  const { scenarios, findings, warned } = await runner.call('check', corpus, [])
  await terminal.print([
    ...warningSection(warned, language),
    ...findings.flatMap(({ code, file, text, scenarios: stopped }) => [
      `✗ ${text[language]}`,
      ...(code === 'golden_orphan' ? [`  ${howToRetire(file!)[language]}`] : []),
      ...(stopped.length > 0 ? [{ text: `  ${headings.stops[language]} ${abridged(stopped, 5)}`, style: 'dim' as const }] : []),
    ]),
    checked(scenarios, findings.length),
  ])
  return exitFor(findings.length === 0)
}
