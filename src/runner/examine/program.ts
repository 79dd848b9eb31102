/** Another program as a respondent. Only the command line makes one, from what its user typed. */
import { decodeText } from '../../datasets/text.ts'
import { cancelled } from '../../messages/campaign.ts'
import * as say from '../../messages/exam/failures.ts'
import { answerSchema, type Reply } from '../../model/examination/answer.ts'
import type { Failure } from '../../model/failure.ts'
import { runCommand, type Ran } from './command.ts'
import type { Respondent } from './respondent.ts'

/** An answer may be some times longer than its question, but no longer than a text can be. */
const outputLimit = (question: string): number => Math.min(16 + Math.floor((10 * question.length) / 2 ** 20), 400) * 2 ** 20

function faultOf({ stopped, status, errors }: Ran, seconds: number): Failure | null {
  if (stopped === 'cancelled') return cancelled
  if (stopped === 'timeout') return say.programTimedOut(seconds)
  if (stopped) return say.programFlooded(stopped.flooded, stopped.bytes)
  return status === 0 ? null : say.programCrashed(status, decodeText(errors))
}

export function replyIn(output: string): Reply {
  let json: unknown
  try {
    json = JSON.parse(output)
  } catch {
    return { failures: [say.notJson(output)] }
  }
  const { data: answer, error } = answerSchema.safeParse(json)
  if (answer) return { answer }
  const [{ path }] = error.issues
  const found = path.reduce((holder, key): unknown => Reflect.get(Object(holder), key), json)
  return { failures: [path.length === 0 ? say.notJson(output) : say.misshapen(path.map(String), found)] }
}

/** It is started for one scenario at a time, so it may keep working files, and no run slows another into its time-out. */
export function programRespondent(command: string): Respondent {
  let last: Promise<unknown> = Promise.resolve()
  return {
    examinee: { kind: 'program', name: command },
    reply({ timeout }, ask, signal) {
      const turn = last.then(async () => {
        const question = await ask()
        if (signal?.aborted) return { failures: [cancelled] }
        const start = performance.now()
        const ran = await runCommand(command, question, { seconds: timeout, outputBytes: outputLimit(question), signal })
        const [fault, seconds] = [faultOf(ran, timeout), (performance.now() - start) / 1000]
        return { ...(fault ? { failures: [fault] } : replyIn(decodeText(ran.output))), seconds }
      })
      last = turn.catch(() => {})
      return turn
    },
  }
}
