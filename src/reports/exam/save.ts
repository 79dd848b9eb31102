/** Writes kills as a workbook of questions. It is given no expected figure, title, source or id, so it can hold none. */
import { existsSync } from 'node:fs'
import type { Corpus } from '../../corpus/corpus.ts'
import { holdsAnswers, notAWorkbookName, nothingToAsk } from '../../messages/exam/failures.ts'
import { attributionFormulas, conventionFormulas, methodParts } from '../../messages/exam/method.ts'
import { examWords as words, instructions } from '../../messages/exam/sheet.ts'
import { questionName } from '../../messages/exam/verdicts.ts'
import { colon } from '../../messages/reports/evidence.ts'
import { fieldNames, pipelineNames } from '../../messages/terms.ts'
import { isBroken, type Entry } from '../../model/corpus/scenario.ts'
import type { ExamQuestion, WrittenExam, WrittenTable } from '../../model/examination/question.ts'
import { Problem } from '../../model/failure.ts'
import { remembered } from '../../model/remembered.ts'
import { termKeys } from '../../model/terms/terms.ts'
import type { Language, Text } from '../../model/text.ts'
import { findAnswers, isFilled } from '../../runner/examine/answers/find.ts'
import { killsAmong } from '../../runner/examine/workbook.ts'
import type { Runner } from '../../runner/runner.ts'
import { checkOutput } from '../output.ts'
import { writeWorkbook, type Book, type Heading } from '../workbook/book.ts'
import { Page } from './page.ts'
import { writeQuestion } from './question.ts'

/** Past this many questions, each sheet takes several, so that the workbook leaves room for sheets of working and can still be read. */
const MOST_SHEETS = 140

interface Paper {
  name: string
  questions: [number: number, question: ExamQuestion][]
}

function papersOf(questions: ExamQuestion[]): Paper[] {
  const size = Math.ceil(questions.length / MOST_SHEETS)
  const numbered = questions.map((question, rank): Paper['questions'][number] => [rank + 1, question])
  return Array.from({ length: Math.ceil(questions.length / size) }, (_, sheet) => {
    const own = numbered.slice(sheet * size, (sheet + 1) * size)
    return { name: `Q${own[0][0]}${own.length > 1 ? `-${own.at(-1)![0]}` : ''}`, questions: own }
  })
}

function writeReadMe(page: Page, papers: Paper[]): void {
  page.paragraph(words.title, 'title')
  for (const instruction of instructions) {
    page.gap()
    page.paragraph(instruction)
  }
  page.heading(words.contents)
  page.header(words.subject, words.sheet, words.answers)
  for (const { name, questions } of papers) {
    for (const [number, { pipeline, asked }] of questions)
      page.row(`${questionName(number)} · ${page.say(pipelineNames[pipeline])}`, [
        [{ formula: `HYPERLINK("#'${name}'!A1","${name}")`, result: name }, 'plain', 'link'],
        [asked.length, 'count', 'given'],
      ])
  }
}

const formulas: Record<string, Record<string, Text>> = { ...conventionFormulas, attribution: attributionFormulas }

function writeMethod(page: Page, questions: ExamQuestion[]): void {
  page.paragraph(words.method, 'title')
  for (const { title, lines } of methodParts.filter(({ serves }) =>
    questions.some(({ pipeline }) => serves.includes(pipeline)),
  )) {
    page.heading(title)
    for (const line of lines) {
      if (typeof line !== 'string') page.paragraph(line)
      else {
        page.paragraph(termKeys[line].name, 'strong', 1)
        for (const [option, { name }] of Object.entries(termKeys[line].options!))
          page.paragraph(page.say(name) + page.say(colon) + page.say(formulas[line][option]), 'plain', 2)
      }
      page.gap()
    }
  }
}

type NamedTable = WrittenTable['table'] & { name: string }

function writeMortality(book: Book, tables: NamedTable[], language: Language): Promise<void> {
  const first = Math.min(...tables.map(({ first_age }) => first_age))
  const end = Math.max(...tables.map(({ first_age, qx }) => first_age + qx.length))
  const headings = tables.map(({ name }): Heading => {
    return { title: name + colon[language] + words.deathRate[language], format: 'plain', width: 24 }
  })
  return book.table(
    words.mortality[language],
    [{ title: fieldNames.age[language], format: 'count', width: 8 }, ...headings],
    end - first,
    (row) => [first + row, ...tables.map(({ first_age, qx }) => qx[first + row - first_age] ?? null)],
  )
}

async function fillIn(book: Book, questions: ExamQuestion[], language: Language): Promise<void> {
  const papers = papersOf(questions)
  writeReadMe(new Page(book, words.readMe[language], language), papers)
  writeMethod(new Page(book, words.method[language], language), questions)
  const tables = new Map<string, NamedTable>()
  const nameTable = (rates: WrittenTable['table']): string =>
    remembered(tables, JSON.stringify(rates), () => ({ ...rates, name: `Table ${tables.size + 1}` })).name
  for (const paper of papers) {
    const page = new Page(book, paper.name, language)
    for (const [number, question] of paper.questions) writeQuestion(page, question, number, nameTable)
    await book.pause()
  }
  if (tables.size > 0) await writeMortality(book, [...tables.values()], language)
}

/** A program that fills an exam in may leave Etalon as its last author. */
async function refuseAnswered(file: string): Promise<void> {
  const found = existsSync(file) ? await findAnswers(file).catch(() => []) : []
  if (found.some(isFilled)) throw new Problem(holdsAnswers(file))
}

export async function saveExam(
  runner: Runner,
  corpus: Corpus,
  entries: Entry[],
  file: string,
  { language, signal }: { language: Language; signal?: AbortSignal },
): Promise<WrittenExam> {
  if (!/\.xlsx$/i.test(file)) throw new Problem(notAWorkbookName(file))
  await refuseAnswered(file)
  await checkOutput({ path: file, kind: 'xlsx', corpus })
  const kills = killsAmong(entries)
  const posed = await runner.call('pose', corpus, [kills], { signal })
  const questions = posed.flatMap((one) => (one.ok ? [one.value] : []))
  const leftOut = [
    ...entries.filter(isBroken).map(({ id, failures }) => ({ id, failure: failures[0] })),
    ...posed.flatMap((one, rank) => (one.ok ? [] : [{ id: kills[rank].id, failure: one.failures[0] }])),
  ]
  if (questions.length === 0) throw new Problem(nothingToAsk.workbook, ...leftOut.map(({ failure }) => failure))
  await writeWorkbook(file, { signal }, (book) => fillIn(book, questions, language))
  return { questions: questions.length, leftOut }
}
