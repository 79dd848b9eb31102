import { caughtNames, mistakeNames, notExercised } from '../../messages/strength.ts'
import { strengthLeftOut, strengthSummary } from '../../messages/terminal.ts'
import type { MistakeResult } from '../../model/results/strength.ts'
import { measureStrength } from '../../runner/mistakes/strength.ts'
import { exitFor, type ExitCode } from '../exit.ts'
import type { Invocation } from '../invocation.ts'
import { printJson } from '../json.ts'
import { Session } from '../session.ts'
import { abridged, table } from '../views/layout.ts'

const marks = { kill: '✓', green: '~', missed: '✗' }

export async function strength(invocation: Invocation, { json }: { json?: boolean }): Promise<ExitCode> {
  const { terminal, runner, corpus, entries } = new Session(invocation)
  const { language } = terminal
  const { results, tried, leftOut } = await measureStrength(runner, corpus, entries, {
    onProgress: (done, total) => terminal.progress(`${done}/${total}`),
  })
  terminal.progress('')
  const count = (caught: MistakeResult['caught']): number => results.filter((result) => result.caught === caught).length
  const counts = { kill: count('kill'), green: count('green'), missed: count('missed') }
  if (json) {
    const mistakes = results.map((result) => ({ ...result, name: mistakeNames[result.mistake][language] }))
    await printJson(terminal, { counts, tried, left_out: leftOut, mistakes })
  } else {
    const rows = results.map(({ mistake, caught, by, exercised }) => [
      `${marks[caught]} ${mistakeNames[mistake][language]}`,
      caughtNames[caught][language],
      exercised ? abridged(by, 2) : notExercised[language],
    ])
    await terminal.print([
      ...table(rows, 3),
      '',
      strengthSummary(counts.kill, counts.green, counts.missed),
      ...(leftOut.length > 0 ? [strengthLeftOut(leftOut.length)] : []),
    ])
  }
  return exitFor(counts.missed === 0)
}
