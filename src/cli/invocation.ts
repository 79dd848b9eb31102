import { Problem } from '../model/failure.ts'
import type { Runner } from '../runner/runner.ts'
import type { Terminal } from './terminal.ts'

/** What every command is given. */
export interface Invocation {
  terminal: Terminal
  runner: Runner
  /** From `-C`. */
  directory?: string
}

/** The command was called wrongly, or there is no corpus. */
export class UsageProblem extends Problem {}

export interface ExamineeOptions {
  program?: string
  answers?: string
}

export const namesExaminee = ({ program, answers }: ExamineeOptions): boolean => (program ?? answers) !== undefined
