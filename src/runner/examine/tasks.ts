/** What an examination asks of a worker thread. */
import { Reader } from '../../corpus/read/reader.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import type { Reply } from '../../model/examination/answer.ts'
import type { InputChange } from '../../model/results/explanation.ts'
import type { Check, Outcome } from '../../model/results/outcome.ts'
import { prepare } from '../prepare.ts'
import type { Posed } from './pose.ts'

/** In ASCII, which reads the same whatever encoding a program assumes. */
const asAscii = (json: string): string =>
  json.replace(/[\u0080-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)

export const examineTasks = {
  /** A program's standard input. */
  ask: async (reader: Reader, scenario: Scenario): Promise<string> =>
    `${asAscii(JSON.stringify((await import('./question.ts')).questionOf(await prepare(scenario, reader))))}\n`,

  mark: async (reader: Reader, scenario: Scenario, reply: Reply): Promise<Outcome> =>
    (await import('./mark.ts')).mark(scenario, reader, reply),

  suggest: async (reader: Reader, scenario: Scenario, checks: Check[]): Promise<InputChange[][]> =>
    (await import('./suggest.ts')).suggest((await prepare(scenario, reader)).calculation, checks),

  pose: async ({ corpus, cache }: Reader, scenarios: Scenario[]): Promise<Posed[]> => {
    const { pose } = await import('./pose.ts')
    const posed: Posed[] = []
    for (const scenario of scenarios) posed.push(await pose(scenario, new Reader(corpus, cache)))
    return posed
  },

  readAnswers: async (reader: Reader, file: string, scenarios: Scenario[]): Promise<Map<string, Reply>> =>
    (await import('./answers/replies.ts')).repliesIn(file, scenarios, reader),
}
