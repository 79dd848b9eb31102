/** The plan and the assumptions in words, at the closing and at the opening (IAS 19 §139, §144). */
import { formatNumber } from '../../messages/format.ts'
import { factWords, withCategories, type Fact } from '../../messages/keys/facts.ts'
import { factorNames } from '../../messages/keys/trace.ts'
import { atDay, noteWords as words } from '../../messages/year-end/note.ts'
import { remembered } from '../../model/remembered.ts'
import type { ValuationTerms } from '../../model/results/outcome.ts'
import type { Period } from '../../model/results/result.ts'
import { fold, type Language } from '../../model/text.ts'
import type { NoteBlock } from './model.ts'

type Kind = 'basis' | 'plan'

/** What applies to an entity: its own terms, or else the general ones. The default conventions are the method's, and go unsaid. */
function factsOf(kind: Kind, terms: ValuationTerms, entity: string, language: Language): Map<string, string> {
  const own = Object.entries(terms.entities ?? {}).find(([name]) => fold(name) === fold(entity))?.[1]
  const [stated, rate] = [own?.[kind] ?? terms[kind], kind === 'basis' && own?.exchange_rate]
  const exchange: Fact[] = rate ? [[factorNames.exchangeRate[language], [formatNumber(rate, language, 8)]]] : []
  const facts = [...(stated ? withCategories(kind, stated, language) : []), ...exchange]
  return new Map(facts.flatMap(([label, lines]) => (lines[0] === factWords.usual[language] ? [] : [[label, lines.join('\n')]])))
}

/**
 * One table for each set of entities that have the same terms. `dates` are oldest first. An entity has no terms at a date where it
 * has nobody, such as before it was bought.
 */
export function termsTables(kind: Kind, dates: ValuationTerms[], entities: Period['entities'], language: Language): NoteBlock[] {
  const latestFirst = dates.toReversed()
  const tables = new Map<string, { names: string[]; rows: string[][] }>()
  for (const [entity, { opening, closing }] of Object.entries(entities)) {
    const facts = [closing, opening].map((headcount, rank) =>
      headcount > 0 ? factsOf(kind, latestFirst[rank], entity, language) : new Map<string, string>(),
    )
    const labels = [...new Set(facts.flatMap((own) => [...own.keys()]))]
    const rows = labels.map((label) => [label, ...facts.map((own) => own.get(label) ?? '–')])
    if (rows.length > 0) remembered(tables, JSON.stringify(rows), () => ({ names: [], rows })).names.push(entity)
  }
  return [...tables.values()].map(({ names, rows }): NoteBlock => {
    const title = tables.size > 1 ? names.join(', ') : ''
    return kind === 'plan' && rows.every(([, closing, opening]) => closing === opening)
      ? { kind: 'words', titles: [title, words.samePlan[language]], rows: rows.map((row) => row.slice(0, 2)) }
      : { kind: 'words', titles: [title, ...latestFirst.map(({ date }) => atDay(date)[language])], rows }
  })
}
