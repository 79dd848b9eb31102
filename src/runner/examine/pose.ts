import type { Reader } from '../../corpus/read/reader.ts'
import { tooManyPeople } from '../../messages/exam/failures.ts'
import { attempt } from '../../messages/failures.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import type { ExamQuestion } from '../../model/examination/question.ts'
import { Problem, type Attempt } from '../../model/failure.ts'
import { photosOf } from '../../model/pipelines.ts'
import { judgeSeal } from '../judge/judge.ts'
import { prepare } from '../prepare.ts'
import { examQuestionOf } from './question.ts'

/** More than anyone would work through on a sheet. */
const MOST_PEOPLE = 5000

export type Posed = Attempt<ExamQuestion>

/** A kill as a question of an exam, or why nobody should be asked to work on it. */
export const pose = (scenario: Scenario, reader: Reader): Promise<Posed> =>
  attempt(async () => {
    const prepared = await prepare(scenario, reader)
    const [unsealed] = judgeSeal(prepared.oracle!).failures
    if (unsealed) throw new Problem(unsealed)
    if (photosOf(prepared.calculation).some(({ census }) => census.size > MOST_PEOPLE))
      throw new Problem(tooManyPeople(MOST_PEOPLE))
    return examQuestionOf(prepared)
  })
