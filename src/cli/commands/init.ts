import { initCorpus } from '../../corpus/init.ts'
import { created } from '../../messages/terminal.ts'
import { exit, type ExitCode } from '../exit.ts'
import type { Invocation } from '../invocation.ts'

export async function init(
  { terminal }: Invocation,
  directory: string,
  { empty = false }: { empty?: boolean },
): Promise<ExitCode> {
  await initCorpus(directory, { empty })
  await terminal.print([created(directory)])
  return exit.passed
}
