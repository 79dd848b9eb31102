/** Reads a filled-in exam as one reply for each of its questions. */
import { Reader } from '../../../corpus/read/reader.ts'
import { cellText, isBroken } from '../../../datasets/cells/cell.ts'
import { readNumber, type Mark } from '../../../datasets/cells/numbers.ts'
import { serialDay } from '../../../datasets/cells/serial.ts'
import * as say from '../../../messages/exam/failures.ts'
import { attempt } from '../../../messages/failures.ts'
import { eventNames } from '../../../messages/terms.ts'
import type { Scenario } from '../../../model/corpus/scenario.ts'
import { isoDay, NO_DAY, parseDay } from '../../../model/day.ts'
import type { AnswerCell, Reply } from '../../../model/examination/answer.ts'
import { kindAsked, type Asked } from '../../../model/examination/question.ts'
import { Problem, type Failure } from '../../../model/failure.ts'
import { remembered } from '../../../model/remembered.ts'
import { eventKinds } from '../../../model/results/table.ts'
import { fold } from '../../../model/text.ts'
import { prepare } from '../../prepare.ts'
import { examQuestionOf } from '../question.ts'
import { alteredKeys } from './altered.ts'
import { findAnswers, isFilled, type Found } from './find.ts'
import { scenarioKey } from './labels.ts'

/** The decimal mark that the figures typed as text show, if they agree on one. It settles `1,234`. */
function decimalMarkOf(found: Found[]): Mark | undefined {
  const numbers = found.map(({ cell }) => readNumber(cell))
  const marks = new Set(numbers.flatMap((number) => (number?.mark && !number.either ? number.mark : [])))
  return marks.size === 1 ? [...marks][0] : undefined
}

function figureIn({ cell, place }: Found, decimalMark?: Mark): number {
  const number = readNumber(cell)
  if (!number || Number.isNaN(number.value)) throw new Problem(say.notANumber(place, cellText(cell)))
  if (!number.either) return number.value
  if (!decimalMark) throw new Problem(say.ambiguousNumber(place, cellText(cell)))
  return number.mark === decimalMark ? number.value / 1000 : number.value
}

function answerIn(found: Found, { path }: Asked, decimalMark?: Mark): AnswerCell {
  const [text, kind] = [cellText(found.cell), kindAsked(path)]
  if (isBroken(text)) throw new Problem(say.brokenCell(found.place, text))
  if (kind === 'number') return { value: figureIn(found, decimalMark) }
  if (/^(none|aucune?)$/i.test(text)) return 'none'
  if (kind === 'date') {
    const { cell, place } = found
    const day = typeof cell === 'string' ? parseDay(text) : serialDay(cell.value, cell.format.from1904)
    if (day <= NO_DAY) throw new Problem(say.notADate(place, text))
    return { value: isoDay(day) }
  }
  const event = eventKinds.find((each) => Object.values(eventNames[each]).some((name) => fold(name) === fold(text)))
  return { value: (kind === 'event' && event) || text }
}

/** A sheet may have been copied to work on. Its cells count, so long as no two give different answers. */
function cellOf(copies: Found[], asked: Asked, decimalMark?: Mark): AnswerCell {
  const cells = copies.map((found) => answerIn(found, asked, decimalMark))
  const other = cells.findIndex((cell) => JSON.stringify(cell) !== JSON.stringify(cells[0]))
  if (other >= 0) throw new Problem(say.answeredTwice(copies[0].place, copies[other].place))
  return cells[0] ?? 'blank'
}

async function replyTo(scenario: Scenario, found: Found[], reader: Reader, decimalMark?: Mark): Promise<Reply> {
  const filled = found.filter(isFilled)
  const { question } = filled[0] ?? found[0]
  const prepared = await attempt(() => prepare(scenario, reader))
  // What cannot be read is reported when it is marked.
  if (filled.length === 0 || !prepared.ok) return { question, cells: [] }
  const { inputs, asked, digest } = examQuestionOf(prepared.value)
  if (filled.some((one) => one.digest !== digest))
    return { question, ...(prepared.value.oracle!.seal === 'intact' ? { failures: [say.questionChanged] } : { cells: [] }) }
  const cells: AnswerCell[] = []
  const failures: Failure[] = []
  for (const [rank, figure] of asked.entries()) {
    const copies = filled.filter((one) => one.rank === rank)
    const read = await attempt(() => cellOf(copies, figure, decimalMark))
    if (read.ok) cells.push(read.value)
    else failures.push(...read.failures)
  }
  if (failures.length > 0) return { question, failures }
  const altered = alteredKeys(inputs, [...new Set(found.map(({ data }) => data))])
  return { question, cells, ...(altered.length > 0 && { altered }) }
}

export async function repliesIn(file: string, scenarios: Scenario[], { corpus, cache }: Reader): Promise<Map<string, Reply>> {
  const found = await findAnswers(file)
  const decimalMark = decimalMarkOf(found)
  const byScenario = new Map<string, Found[]>()
  for (const one of found) remembered(byScenario, one.scenario, () => []).push(one)
  const replies = new Map<string, Reply>()
  for (const scenario of scenarios) {
    const own = byScenario.get(scenarioKey(scenario.id))
    if (own) replies.set(scenario.id, await replyTo(scenario, own, new Reader(corpus, cache), decimalMark))
  }
  return replies
}
