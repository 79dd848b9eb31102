/** The assumptions and the plan behind each figure, in the words of the trace. */
import { formatDay, formatNumber } from '../../messages/format.ts'
import { withCategories, type Fact } from '../../messages/keys/facts.ts'
import { factorNames } from '../../messages/keys/trace.ts'
import { colon } from '../../messages/reports/evidence.ts'
import { atDate, sameAs, termsWords as words } from '../../messages/reports/terms.ts'
import { fieldNames } from '../../messages/terms.ts'
import type { DescribedTerms, Outcome } from '../../model/results/outcome.ts'
import type { Language } from '../../model/text.ts'
import { tag, type Content } from '../markup.ts'
import { capped } from './parts.ts'

const MOST_ENTITIES = 20

const factList = (facts: Fact[]): Content =>
  tag(
    'dl.terms',
    facts.map(([label, lines]) => [tag('dt', label), tag('dd', lines.join('\n'))]),
  )

/** Gives the writer of one report's terms. A basis or a plan is spelt out once, and referred to from then on. */
export function termsWriter(language: Language): (outcome: Outcome) => Content {
  const spelt = new Map<string, string>()

  function block(kind: 'basis' | 'plan', stated: object | undefined, id: string, place: string[]): Content {
    if (!stated) return null
    const [title, key] = [[words[kind][language], ...place].join(' · '), JSON.stringify(stated)]
    const earlier = spelt.get(key)
    if (earlier) return tag('p.fact', tag('b', title + colon[language]), sameAs(earlier)[language])
    spelt.set(key, [id, ...place].join(' · '))
    return tag('div.terms', tag('p.fact', tag('b', title)), factList(withCategories(kind, stated, language)))
  }

  const blocks = ({ basis, plan, exchange_rate: rate }: DescribedTerms, id: string, place: string[]): Content => [
    block('basis', basis, id, place),
    block('plan', plan, id, place),
    rate !== undefined &&
      tag(
        'p.fact',
        tag('b', [factorNames.exchangeRate[language], ...place].join(' · ') + colon[language]),
        formatNumber(rate, language, 8),
      ),
  ]

  return ({ id, terms = [] }) =>
    terms.map(({ date, entities = {}, ...general }) => {
      const when = terms.length > 1 ? [atDate(formatDay(date, language))[language]] : []
      return [
        blocks(general, id, when),
        capped(Object.entries(entities), MOST_ENTITIES, language, (shown) =>
          shown.map(([name, own]) => blocks(own, id, [`${fieldNames.entity[language]} ${name}`, ...when])),
        ),
      ]
    })
}
