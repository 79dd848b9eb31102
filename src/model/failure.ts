import type { Text } from './text.ts'

/** Why something failed or could not be done. `code` is stable; `text` says what is wrong, where, and how to mend it. */
export interface Failure {
  code: string
  text: Text
  /** Relative to the corpus. */
  file?: string
  /** The line of a YAML file, or the row of a table as Excel numbers it. */
  line?: number
}

/** Carries failures that the user can act on. Any other exception is a crash. */
export class Problem extends Error {
  readonly failures: Failure[]

  constructor(...failures: [Failure, ...Failure[]]) {
    super(failures.map((failure) => failure.text.en).join('\n'))
    this.failures = failures
  }
}

/** A value or the reasons for its absence: the form in which errors cross threads and processes. */
export type Attempt<T> = { ok: true; value: T } | { ok: false; failures: Failure[] }

export function unwrap<T>(attempt: Attempt<T>): T {
  if (attempt.ok) return attempt.value
  throw new Problem(attempt.failures[0], ...attempt.failures.slice(1))
}
