/** What the report's sections are made of. */
import { formatNumber } from '../../messages/format.ts'
import { notListed } from '../../messages/reports/report.ts'
import { wordOutcome } from '../../messages/proofs.ts'
import { statusNames } from '../../messages/terms.ts'
import { isIndependent, proofOf, type Outcome, type Status } from '../../model/results/outcome.ts'
import type { Language, Text } from '../../model/text.ts'
import { tag, type Content, type Markup } from '../markup.ts'

export interface Section {
  title: Text
  body: Content
}

export type Tone = 'good' | 'plain' | 'warn' | 'bad'

/** Reports are often printed in grey, so every tone has its sign. */
export const signs: Record<Tone, string> = { good: '✓', plain: '=', warn: '!', bad: '✗' }

export const badge = (tone: Tone, label: string): Markup => tag(`span.badge.${tone}`, `${signs[tone]}\u00a0${label}`)

const statusTones: Record<Status, Tone> = { passed: 'good', failed: 'bad', error: 'warn', 'not attempted': 'warn' }

export function outcomeBadge(outcome: Outcome, language: Language): Markup {
  const proof = proofOf(outcome)
  const tone = proof ? (isIndependent(proof) ? 'good' : 'plain') : statusTones[outcome.status]
  // An examinee is named on the cover and at the head of every page.
  return badge(tone, (outcome.examined ? statusNames[outcome.status] : wordOutcome(outcome))[language])
}

/** Cents are shown only where the amounts are small enough for them to matter. */
export function amountWriter(amounts: number[], language: Language): (amount: number) => string {
  const decimals = amounts.some((amount) => Math.abs(amount) >= 100_000) ? 0 : 2
  return (amount) => formatNumber(amount, language, decimals, decimals)
}

export interface TableRow {
  cells: Content[]
  kind?: 'total' | 'aside'
}

/** The first `textColumns` hold text, and the others figures. */
export function table(titles: Content[], rows: (Content[] | TableRow)[], textColumns = 1, kind = 'list'): Content {
  const cells = (name: string, values: Content[]): Markup[] =>
    values.map((value, column) => tag(column < textColumns ? name : `${name}.figure`, value))
  const body = rows.map((row) =>
    Array.isArray(row) ? tag('tr', cells('td', row)) : tag(row.kind ? `tr.${row.kind}` : 'tr', cells('td', row.cells)),
  )
  return rows.length > 0 && tag(`table.${kind}`, tag('thead', tag('tr', cells('th', titles))), tag('tbody', body))
}

export const rest = (count: number, language: Language): Content => count > 0 && tag('p.note', notListed(count)[language])

/** The first `most` items, and how many of `total` that leaves out, so that the report stays short whatever the corpus. */
export function capped<T>(
  items: T[],
  most: number,
  language: Language,
  write: (shown: T[]) => Content,
  total = items.length,
): Content {
  const shown = items.slice(0, most)
  return [write(shown), rest(total - shown.length, language)]
}

export const bullets = (items: Content[]): Content =>
  items.length > 0 &&
  tag(
    'ul',
    items.map((item) => tag('li', item)),
  )

export const someIds = (ids: string[], most = 3): string =>
  ids.slice(0, most).join(', ') + (ids.length > most ? ` (+${ids.length - most})` : '')

export function scenarioHeading(outcome: Outcome, language: Language): Markup {
  const { id, title, type } = outcome
  return tag('header', tag('h4', tag('span.id', id), type && tag('span.type', type), title), outcomeBadge(outcome, language))
}
