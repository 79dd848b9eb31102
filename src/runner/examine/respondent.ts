/** One scenario put to another party: asked, marked, and where the figures are wrong, looked into. */
import { attempt } from '../../messages/failures.ts'
import { isBroken, type Entry, type Scenario } from '../../model/corpus/scenario.ts'
import type { Reply } from '../../model/examination/answer.ts'
import type { Examined, Examinee } from '../../model/examination/examinee.ts'
import { unwrap, type Attempt } from '../../model/failure.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { errorOutcome } from '../outcomes.ts'
import type { ArgumentsOf, TaskName, ValueOf } from '../threads/job.ts'

export interface Respondent {
  examinee: Examinee
  /** `ask` gives the question as a program reads it. `seconds` is how long the answer took. */
  reply(scenario: Scenario, ask: () => Promise<string>, signal?: AbortSignal): Promise<Reply & { seconds?: number }>
}

/** Answers that were given earlier: those of a workbook, or of an archive. Nothing is run. */
export const recorded = (examinee: Examinee, replies: Map<string, Reply>): Respondent => ({
  examinee,
  reply: async ({ id }) => replies.get(id) ?? {},
})

export type OnThread = <N extends TaskName>(task: N, args: ArgumentsOf<N>, seconds: number) => Promise<Attempt<ValueOf<N>>>

/** Etalon's own share of the work, which must not count against a short time-out that was meant for the calculation. */
const LEAST_SECONDS = 30

export async function examine(entry: Entry, respondent: Respondent, onThread: OnThread, signal?: AbortSignal): Promise<Outcome> {
  const examined: Examined = { ...respondent.examinee }
  if (isBroken(entry)) return { ...errorOutcome(entry, entry.failures), examined }
  const bound = Math.max(entry.timeout, LEAST_SECONDS)
  const marked = await attempt(async () => {
    const ask = async (): Promise<string> => unwrap(await onThread('ask', [entry], bound))
    const { seconds = 0, ...reply } = await respondent.reply(entry, ask, signal)
    examined.question = reply.question
    return { ...unwrap(await onThread('mark', [entry, reply], bound)), seconds }
  })
  const outcome = marked.ok ? marked.value : errorOutcome(entry, marked.failures)
  if (outcome.oracle?.seal === 'intact' && outcome.failures.some(({ code }) => code === 'assertion_failed')) {
    const found = await onThread('suggest', [entry, outcome.checks], bound)
    if (found.ok) examined.suggestions = found.value
  }
  return { ...outcome, examined }
}
