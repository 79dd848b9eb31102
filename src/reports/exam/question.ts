/** One question of an exam: what is asked, the cells to fill in, then all the data. */
import { wordPath } from '../../messages/diff.ts'
import { answerHeader } from '../../messages/exam/failures.ts'
import { meaningsOf } from '../../messages/exam/meanings.ts'
import { examWords as words, judgementNames, onDate, tasks, wordPrecision } from '../../messages/exam/sheet.ts'
import { questionName } from '../../messages/exam/verdicts.ts'
import { formatDay } from '../../messages/format.ts'
import { factorNames } from '../../messages/keys/trace.ts'
import { colon } from '../../messages/reports/evidence.ts'
import { amountsIn, fieldNames, figureNames, headcountNames } from '../../messages/terms.ts'
import { wordValue, yesOrNo } from '../../messages/values.ts'
import { censusFields, movementFields, ONLY_ENTITY, type Field } from '../../model/datasets/dataset.ts'
import {
  kindAsked,
  type ExamQuestion,
  type QuestionInputs,
  type WrittenPhoto,
  type WrittenRow,
} from '../../model/examination/question.ts'
import { namesOf } from '../../model/terms/key.ts'
import { sensitivityKeys } from '../../model/terms/sensitivities.ts'
import { termKeys } from '../../model/terms/terms.ts'
import type { Language, Text } from '../../model/text.ts'
import { scenarioKey, writeLabel } from '../../runner/examine/answers/labels.ts'
import type { Cell } from '../workbook/book.ts'
import type { Page } from './page.ts'
import { formatOf, TermsWriter, type TableNamer } from './terms.ts'

const holders: Record<string, Text> = { employees: words.employee, entities: fieldNames.entity, categories: fieldNames.category }

function nameOf(path: string[], language: Language): string {
  const holder = path.length > 2 && path[1] !== ONLY_ENTITY && holders[path[0]]
  return (holder ? `${holder[language]} ` : '') + wordPath(path, language)
}

function writeAsked(page: Page, { id, pipeline, asked, digest }: ExamQuestion, question: number): void {
  const { language } = page
  page.gap()
  page.header(words.figure, answerHeader, words.precision, words.label, '')
  asked.forEach((figure, rank) =>
    page.row(nameOf(figure.path, language), [
      [null, kindAsked(figure.path) === 'date' ? 'day' : 'plain', 'answer'],
      [`\u00a0${wordPrecision(figure, language)}`, 'plain'],
      [writeLabel({ question, rank, scenario: scenarioKey(id), digest }), 'plain', 'note'],
    ]),
  )
  const meanings = asked
    .flatMap(({ path }) => meaningsOf(pipeline, path))
    .map(([path, meaning]) => wordPath(path, language) + colon[language] + meaning[language])
  page.heading(words.meanings)
  for (const meaning of new Set(meanings)) page.paragraph(meaning)
}

const dateCell = (iso: string): Cell => [new Date(iso), 'day', 'given']

function cellOf(field: Field, value: WrittenRow[Field], language: Language): Cell {
  if (typeof value === 'number') return [value, formatOf(value, field.endsWith('rate') ? 'rate' : undefined), 'given']
  if (value === undefined) return [null, 'plain']
  const text = String(value)
  return field.endsWith('date') && /^\d{4}-\d\d-\d\d$/.test(text) ? dateCell(text) : [wordValue(field, text, language), 'text']
}

/** Only the columns that someone has a value in. */
function writeRows(page: Page, title: string, [id, ...others]: readonly Field[], rows: WrittenRow[]): void {
  page.heading(title)
  if (rows.length === 0) return page.paragraph(words.nobody)
  const fields = others.filter((field) => rows.some((row) => row[field] !== undefined && row[field] !== ONLY_ENTITY))
  page.header(...[id, ...fields].map((field) => fieldNames[field]))
  for (const row of rows)
    page.row(
      String(row[id] ?? ''),
      fields.map((field) => cellOf(field, row[field], page.language)),
    )
}

const termsText = ({ basis, plan, entities }: WrittenPhoto): string => JSON.stringify([basis, plan, entities])

function writePhoto(page: Page, writer: TermsWriter, photo: WrittenPhoto, whose: string, opening?: WrittenPhoto): void {
  page.gap()
  page.row(factorNames.date, [dateCell(photo.date)], 0, 'strong')
  writeRows(
    page,
    `${page.say(words.people)} ${page.say(onDate(formatDay(photo.date, page.language)))}`,
    censusFields,
    photo.census,
  )
  if (opening && termsText(opening) === termsText(photo)) {
    page.heading(`${page.say(words.basis)}, ${page.say(words.plan).toLowerCase()}${whose}`)
    return page.paragraph(words.asAtOpening)
  }
  writer.terms(photo, whose)
  for (const [name, own] of Object.entries(photo.entities ?? {})) {
    const entity = `${page.say(fieldNames.entity)} ${name}`
    page.heading(entity + whose)
    if (own.basis || own.plan) page.paragraph(words.ownTerms, 'note')
    writer.terms(own, `${whose} · ${entity}`)
  }
}

const fundNames = {
  opening: figureNames.assets_opening,
  contributions: figureNames.contributions,
  benefits_paid: figureNames.paid_from_assets,
  closing: figureNames.assets_closing,
}

function writePeriod(page: Page, { movements = [], portable_service, classify, other_payments, assets }: QuestionInputs): void {
  writeRows(page, page.say(words.movements), movementFields, movements)
  if (classify || portable_service !== undefined) page.heading(words.rules)
  if (portable_service !== undefined) page.fact(words.portable, page.say(yesOrNo[String(portable_service)]), 'plain')
  for (const [key, treatment] of Object.entries(classify ?? {}))
    page.fact(
      page.say(words.asChange) + page.say(colon) + page.say(termKeys[key].name),
      page.say(judgementNames[treatment]),
      'plain',
    )
  if (other_payments) page.fact(words.otherPayments, page.say(judgementNames[other_payments]), 'plain')
  for (const [entity, fund] of Object.entries(assets ?? {})) {
    page.heading(`${page.say(words.assets)} · ${wordValue('entity', entity, page.language)}`)
    for (const key of namesOf(fundNames)) page.fact(fundNames[key], fund[key], 'plain')
  }
}

export function writeQuestion(page: Page, question: ExamQuestion, number: number, nameTable: TableNamer): void {
  const { pipeline, inputs } = question
  const { opening, closing, currency, sensitivities, acknowledge } = inputs
  const photos = inputs.photos ?? (opening && closing ? [opening, closing] : [inputs as WrittenPhoto])
  page.paragraph(questionName(number), 'title')
  page.paragraph(tasks[pipeline](photos.map(({ date }) => formatDay(date, page.language))))
  if (currency) page.paragraph(amountsIn(currency), 'note')
  if (acknowledge) page.paragraph(words.accepted, 'note')
  writeAsked(page, question, number)

  const writer = new TermsWriter(page, nameTable)
  for (const photo of photos) {
    const side = opening && headcountNames[photo === opening ? 'opening' : 'closing']
    writePhoto(page, writer, photo, side ? ` · ${page.say(side)}` : '', photo === closing ? opening : undefined)
  }
  if (photos.length > 1) writePeriod(page, inputs)
  if (sensitivities) {
    page.heading(words.sizes)
    for (const [key, { name, unit }] of Object.entries(sensitivityKeys))
      page.fact(name, sensitivities[key], formatOf(sensitivities[key], unit))
  }
  page.gap()
}
