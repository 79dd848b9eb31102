/** A column that says who is in service, and the settings' `keep`, which answers for it. */
import * as say from '../../messages/datasets/unread.ts'
import type { Choice } from '../../model/datasets/preview.ts'
import { fold } from '../../model/text.ts'
import { isNoValue } from '../cells/cell.ts'
import { referenceTo } from '../headers/match.ts'
import { columnName, ignoreChoice } from '../headers/settle.ts'
import type { LabelColumn } from '../people/names.ts'
import { exitsOf, headerAt, inService, type Inquiry } from './inquiry.ts'
import { headerSays, isFlag, namesWork, saysCancelled, saysClosed, saysEmployed, saysLeft, saysPresent } from './vocabulary.ts'
import type { Held, Watched } from './watched.ts'

/** How `keep` names an empty cell. */
const EMPTY = '-'
/** More values than this are remarks, which no list can keep. */
const MOST_STATUSES = 15
const MOST_CHOICES = 8

const keyOf = (text: string): string => (isNoValue(text) ? '' : fold(text))
const isOfLeaving = (header: string): boolean =>
  headerSays('leaving', header) && !headerSays('notOfLeaving', header) && !headerSays('harmlessDate', header)
const isOfStatus = (header: string): boolean =>
  saysPresent(header) || (headerSays('status', header) && !headerSays('harmlessDate', header))

/** Leaves out the rows whose value is not listed. Someone who has left and has an exit date goes by that date. */
export function keepListed(inquiry: Inquiry, reference: string, column: LabelColumn): void {
  const { context, columns, table } = inquiry
  const { [reference]: listed, ...others } = context.settings.keep!
  const header = table.headers[column.position] ?? ''
  const isStatus = isOfLeaving(header) || isOfStatus(header)
  const rankAt = column.reader((label) => listed.findIndex((value) => keyOf(value) === keyOf(label)))
  const goesByDate = column.reader((label) => isStatus || saysLeft(label))
  const exitAt = exitsOf(inquiry)
  const isMet = listed.map((value) => keyOf(value) === '')
  const rows: number[] = []
  for (let index = 0; index < columns.size; index++) {
    if (rankAt(index) >= 0) isMet[rankAt(index)] = true
    else if (!columns.dropped[index] && !(exitAt(index) > 0 && goesByDate(index))) {
      columns.dropped[index] = 1
      rows.push(columns.rows[index])
    }
  }
  const stray = listed.find((value) => !isMet[listed.findIndex((each) => keyOf(each) === keyOf(value))])
  const rest = listed.filter((value) => value !== stray)
  if (stray !== undefined) context.refuseIdle('keep', stray, { ...others, ...(rest.length > 0 && { [reference]: rest }) })
  context.note(say.keptNote(columnName(table.headers, column.position), rows))
}

/** The values that put a row in doubt, among those of the rows that would be valued. */
function doubtful(header: string, values: Held[]): Held[] {
  const left = values.filter(({ text }) => saysLeft(text) || (isOfStatus(header) && saysClosed(text)))
  if (new Set(values.map(({ text }) => keyOf(text))).size <= 1) return left
  // Only those who have left have a reason for leaving.
  if (
    isOfLeaving(header) &&
    values.some(({ text }) => text === '') &&
    !values.some(({ text }) => saysEmployed(text) || /^(?:non?|n|0)$/i.test(text))
  )
    return values.filter(({ text }) => text !== '')
  if (values.length > MOST_STATUSES) return left
  if (
    isOfStatus(header)
      ? values.some(({ text }) => saysPresent(text))
      : saysPresent(values[0].text) && !/cours/i.test(values[0].text)
  )
    return values.filter(({ text }) => saysLeft(text) || !saysEmployed(text))
  if (left.length > 0) return left
  const isCoded = isOfStatus(header) && values.every(({ text }) => isFlag(text))
  return isCoded || (isOfLeaving(header) && !values.some(({ text }) => /\d{3}/.test(text))) ? values.slice(1) : []
}

export function askAboutStatus(inquiry: Inquiry, watched: Watched): void {
  const { context, columns, table, matcher } = inquiry
  const { position } = watched
  const header = headerAt(inquiry, position)
  if (headerSays('foreign', header) || headerSays('name', header)) return
  const isCensus = matcher.shape.kind === 'census'
  const isCategory = columns.byField.get('category')?.position === position
  const isWork = headerSays('work', header)
  const tells = isCensus ? (text: string): boolean => saysLeft(text) && !(isWork && namesWork(text)) : saysCancelled
  const isOpen = isCensus && !isCategory && (isOfStatus(header) || isOfLeaving(header) || watched.holds(saysPresent))
  // Dates have had their own question.
  if (isOpen ? watched.dates() : !watched.holds(tells)) return
  const values = watched.values(inService(inquiry))
  const suspects = isOpen ? doubtful(header, values) : values.filter(({ text }) => tells(text))
  if (suspects.length === 0) return

  const reference = referenceTo(position, table.headers)
  const namesOf = (held: Held[]): string[] => [...new Map(held.map(({ text }) => [keyOf(text), text || EMPTY])).values()]
  const keeping = (kept: Held[]): Choice[] =>
    kept.length === 0 || (kept.length === values.length && !isCategory)
      ? []
      : [{ label: say.keepOnly(namesOf(kept), EMPTY), patch: { keep: { ...context.settings.keep, [reference]: namesOf(kept) } } }]
  const without = (dropped: Held[]): Choice[] => keeping(values.filter((each) => !dropped.includes(each)))
  const unknown = suspects.filter(({ text }) => isCensus && !saysLeft(text))
  const isCoded = unknown.length === values.length - 1 && !saysEmployed(values[0].text)
  const lists = [
    ...without(suspects),
    ...without(suspects.filter((each) => !unknown.includes(each))),
    ...(isCoded ? values.flatMap((each) => keeping([each])) : []),
    ...unknown.flatMap((each) => without([each])),
  ]
  const isList = isCategory || !(watched.isPartial || values.length - suspects.length > MOST_STATUSES)
  const choices = isList
    ? [...new Map(lists.map((choice) => [choice.label.en, choice])).values()]
    : [excluding(inquiry, watched, suspects)]
  const count = suspects.reduce((sum, each) => sum + each.count, 0)
  const row = columns.rows[Math.min(...suspects.map(({ first }) => first))]
  throw context.question(
    (isCensus ? say.statusColumn : say.cancelledColumn)(columnName(table.headers, position), count, row),
    isList ? 'keep' : 'exclude',
    [...choices.slice(0, MOST_CHOICES), ...(isCategory ? keeping(values) : [ignoreChoice(context, table.headers, [position])])],
    row,
    // The message goes into reports, which hold no cell of a column that is not read.
    isList ? { keep: { [reference]: ['…', '…'] } } : { employee: '…', reason: '…' },
  )
}

function excluding(inquiry: Inquiry, watched: Watched, suspects: Held[]): Choice {
  const { context, columns, table } = inquiry
  const [codes, isValued] = [new Set(suspects.map(({ code }) => code)), inService(inquiry)]
  const indexes = [...Array(watched.size).keys()].filter((index) => isValued(index) && codes.has(watched.codeAt(index)))
  const reason = referenceTo(watched.position, table.headers)
  const entries = indexes.map((index) => ({ employee: columns.id.ids[index] || undefined, row: columns.rows[index], reason }))
  return {
    label: say.excludeRows(entries.map(({ row }) => row)),
    patch: { exclude: [...(context.settings.exclude ?? []), ...entries] },
  }
}
