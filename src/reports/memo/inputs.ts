/** What our own figure rests on. */
import { anomalyNames, wordAnomaly } from '../../messages/anomalies/anomalies.ts'
import { memoWords as words, others } from '../../messages/explain/memo.ts'
import { formatNumber } from '../../messages/format.ts'
import { withCategories } from '../../messages/keys/facts.ts'
import { factorNames } from '../../messages/keys/trace.ts'
import { colon } from '../../messages/reports/evidence.ts'
import { reportWords } from '../../messages/reports/report.ts'
import { sameAs, termsWords } from '../../messages/reports/terms.ts'
import { headings } from '../../messages/terminal.ts'
import { fieldNames, severityNames } from '../../messages/terms.ts'
import type { ExplainedGap } from '../../model/results/gap.ts'
import type { DescribedTerms, Outcome, ValuationTerms } from '../../model/results/outcome.ts'
import type { Language } from '../../model/text.ts'
import { facts, heading, list, paragraph, table, type Block, type Row } from '../word/blocks.ts'

const MOST_OF_EACH = 10

function anomalyRows({ anomalyCounts, anomalies }: Outcome, language: Language): Row[] {
  return anomalyCounts.flatMap(({ code, severity, count }): Row[] => {
    const shown = anomalies.filter((one) => one.code === code && one.severity === severity).slice(0, MOST_OF_EACH)
    const messages = shown.map((anomaly) => wordAnomaly(anomaly, language))
    const rest = count > shown.length ? [`… ${others(count - shown.length)[language]}`] : []
    return [
      {
        look: 'group',
        cells: [`${anomalyNames[code][language]} · ${severityNames[severity][language]}`, formatNumber(count, language)],
      },
      { look: 'detail', cells: [[...messages, ...rest].join('\n')] },
    ]
  })
}

export function dataAndChecks({ outcome, files }: ExplainedGap, language: Language): Block[] {
  const anomalies = anomalyRows(outcome, language)
  const notes = [...new Set(outcome.notes.map(({ file, text }) => file + colon[language] + text[language]))]
  const columns = [
    { title: headings.anomalies[language], width: 8 },
    { title: words.count[language], isFigure: true },
  ]
  return [
    table(
      [{ title: `${reportWords.file[language]} · SHA-256` }],
      files.flatMap(({ file, sha256 }): Row[] => [[file], { look: 'detail', cells: [sha256] }]),
    ),
    paragraph(words.checks[language] + (anomalies.length > 0 ? '' : ` ${words.noAnomaly[language]}`)),
    ...(anomalies.length > 0 ? [table(columns, anomalies)] : []),
    ...(notes.length > 0 ? [heading(headings.reading[language], 2), list(notes)] : []),
  ]
}

/** A basis or a plan is spelt out once, and referred to from then on. */
export function termsInWords({ entities = {}, ...general }: ValuationTerms, language: Language): Block[] {
  const spelt = new Map<string, string>()
  function blocks(terms: DescribedTerms, place?: string): Block[] {
    const titled = (label: string): string => (place ? `${label} · ${place}` : label)
    const stated = (['basis', 'plan'] as const).flatMap((kind) => {
      if (!terms[kind]) return []
      const [title, key] = [titled(termsWords[kind][language]), JSON.stringify(terms[kind])]
      if (spelt.has(key)) return [paragraph(title + colon[language] + sameAs(spelt.get(key)!)[language])]
      spelt.set(key, title)
      return [
        heading(title, 2),
        facts(withCategories(kind, terms[kind], language).map(([label, lines]) => [label, lines.join('\n')])),
      ]
    })
    const { exchange_rate: rate } = terms
    const exchange = titled(factorNames.exchangeRate[language]) + colon[language]
    return rate === undefined ? stated : [...stated, paragraph(exchange + formatNumber(rate, language, 8))]
  }
  return [
    ...blocks(general),
    ...Object.entries(entities).flatMap(([name, own]) => blocks(own, `${fieldNames.entity[language]} ${name}`)),
  ]
}
