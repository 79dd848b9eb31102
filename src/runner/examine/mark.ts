/** Judges another party's reply, which takes the place of the engine's result. */
import type { Reader } from '../../corpus/read/reader.ts'
import * as say from '../../messages/exam/failures.ts'
import { failuresOf } from '../../messages/failures.ts'
import { isMap } from '../../model/corpus/documents.ts'
import type { Scenario } from '../../model/corpus/scenario.ts'
import type { Answer, AnswerCell, Reply } from '../../model/examination/answer.ts'
import type { Asked } from '../../model/examination/question.ts'
import { Problem } from '../../model/failure.ts'
import { isBlocking, type Anomaly } from '../../model/results/anomaly.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import type { Result } from '../../model/results/result.ts'
import { tally } from '../judge/anomalies.ts'
import { judge, judgeSeal } from '../judge/judge.ts'
import type { Stated } from '../judge/paths.ts'
import { errorOutcome } from '../outcomes.ts'
import { calculate } from '../pipelines.ts'
import { prepare, type Prepared } from '../prepare.ts'
import { expectedOfOthers, figuresAsked } from './question.ts'

/** Each cell at its path. A blank one leads nowhere. It keeps its key, or a blank count would be worked out from the cells beside it. */
function answerIn(cells: AnswerCell[], asked: Asked[]): Answer {
  const answer = Object.create(null) as Record<string, unknown>
  asked.forEach(({ path }, rank) => {
    const cell = cells[rank] ?? 'blank'
    const inner = (holder: unknown, key: string): unknown => isMap(holder) && (holder[key] ??= Object.create(null))
    const holder = path.slice(0, -1).reduce(inner, answer)
    if (isMap(holder)) holder[path.at(-1)!] = cell === 'blank' ? undefined : cell === 'none' ? null : cell.value
  })
  return answer
}

const holdsFigure = (value: unknown): boolean =>
  typeof value === 'number' || (typeof value === 'object' && value !== null && Object.values(value).some(holdsFigure))

/** Paths lead into the answer itself, so what stands for its output is empty. */
function resultOf(answer: Answer): Stated {
  const anomalies = (answer.anomalies ?? []) as Anomaly[]
  const isRefusal = anomalies.some(isBlocking)
  if (isRefusal && holdsFigure(Reflect.get(answer, 'totals'))) throw new Problem(say.refusesWithTotals)
  const output = isRefusal ? null : ({ figures: {} } as Result['output'])
  return { anomalies, idleAcknowledgements: [], output, stated: { ...answer, anomalies } }
}

type Marked = Pick<Outcome, 'status' | 'failures' | 'checks'> & { refused?: boolean }

/** An oracle that is not sealed fails whoever is examined, and whether they answer or not. */
function notAttempted({ oracle }: Prepared, { answer, cells }: Reply): Marked {
  const seal = oracle && judgeSeal(oracle)
  if (seal?.check.passed === false) return { status: 'failed', failures: seal.failures, checks: [seal.check] }
  const reason = answer ? say.unsupported(answer.unsupported!) : cells ? say.leftBlank : say.notInWorkbook
  return { status: 'not attempted', failures: [reason], checks: [] }
}

function judgeReply(prepared: Prepared, reply: Reply): Marked {
  const { answer, cells = [], altered, failures: faults = [] } = reply
  if (faults.length > 0) return { status: 'error', failures: faults, checks: [] }
  if (answer ? typeof answer.unsupported === 'string' : cells.every((cell) => cell === 'blank'))
    return notAttempted(prepared, reply)
  const result = resultOf(answer ?? answerIn(cells, figuresAsked(prepared)))
  const fair = { ...prepared, expect: expectedOfOthers(prepared), opening: undefined }
  const { checks, failures } = judge(fair, result, tally(result.anomalies).counts, () => calculate(prepared.calculation))
  // The answers are judged on the oracle's own data, so a change to the sheet's can only explain a failure.
  if (altered && failures.length > 0) failures.unshift(say.dataAltered(altered))
  return { status: failures.length === 0 ? 'passed' : 'failed', failures, checks, refused: !result.output }
}

/** The outcome holds no totals, terms or anomalies, so that nothing of another party's can be shown as Etalon's. */
export async function mark(scenario: Scenario, reader: Reader, reply: Reply): Promise<Outcome> {
  const context = (): Pick<Outcome, 'notes' | 'files'> => ({ notes: reader.notes, files: [...reader.files] })
  try {
    const prepared = await prepare(scenario, reader)
    const { calculation, currency, oracle } = prepared
    const about = { pipeline: calculation.pipeline, currency, oracle }
    return { ...errorOutcome(scenario, []), ...about, ...judgeReply(prepared, reply), ...context() }
  } catch (error) {
    return { ...errorOutcome(scenario, failuresOf(error)), ...context() }
  }
}
