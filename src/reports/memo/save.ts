/** The memo on an explained gap, for an audit file. It says no more of the data than a report does. */
import type { Corpus } from '../../corpus/corpus.ts'
import { wordTolerance } from '../../messages/checks.ts'
import { gapVerdicts, gapWords, moneyIn, notComparedLines, wordAssessment, wordGap } from '../../messages/explain/gap.ts'
import { memoWords as words, ofTheirTotal } from '../../messages/explain/memo.ts'
import { formatDay, formatNumber, formatPercent } from '../../messages/format.ts'
import { comparisonWords } from '../../messages/reports/comparison.ts'
import { colon } from '../../messages/reports/evidence.ts'
import { reportWords } from '../../messages/reports/report.ts'
import { findingOf } from '../../model/results/explanation.ts'
import { valuesOf } from '../../model/results/figures.ts'
import { assess, type ExplainedGap, type Materiality } from '../../model/results/gap.ts'
import type { Language, Text } from '../../model/text.ts'
import { VERSION } from '../../model/version.ts'
import { withoutLocalPaths } from '../local-paths.ts'
import { redacted } from '../redaction.ts'
import { mapTexts } from '../safe-text.ts'
import { facts, heading, paragraph, room, type Block, type WordDocument } from '../word/blocks.ts'
import { saveDocument } from '../word/save.ts'
import { bothFigures, bridge, outliers, whatIsLeft } from './findings.ts'
import { dataAndChecks, termsInWords } from './inputs.ts'

function wordMateriality(gap: ExplainedGap, language: Language, materiality?: Materiality): string {
  if (!materiality) return words.noMateriality[language]
  const amount = moneyIn(gap, language).amount(assess(gap, materiality).threshold!)
  return 'share' in materiality ? `${amount} (${ofTheirTotal(formatPercent(materiality.share, language))[language]})` : amount
}

function scope(name: string, gap: ExplainedGap, language: Language, materiality?: Materiality): Block[] {
  const { id, reference, terms, currency, comparison, checks } = gap.outcome
  const [tolerance] = checks.flatMap((check) => (check.kind === 'compare' ? [check.tolerance!] : []))
  const stated: [Text, string | undefined][] = [
    [words.corpus, name],
    [reportWords.scenario, id],
    [words.reference, reference.join(', ')],
    [words.valuedAt, formatDay(terms![0].date, language)],
    [reportWords.currency, currency],
    [comparisonWords.theirs, comparison!.file],
    [words.valued, formatNumber(valuesOf(gap.outcome)!.totals.headcount!, language)],
    [comparisonWords.matched, formatNumber(comparison!.compared, language)],
    [words.tolerance, wordTolerance(tolerance, language)],
    [gapWords.materiality, wordMateriality(gap, language, materiality)],
    [words.madeOn, `${formatDay(new Date().toLocaleDateString('sv'), language)}, Etalon ${VERSION}`],
  ]
  return [
    paragraph(words.purpose[language]),
    facts(stated.flatMap(([label, value]) => (value ? [[label[language], value]] : []))),
  ]
}

function signOff(language: Language): Block[] {
  const blanks = [reportWords.name, reportWords.date, reportWords.signature].map((label) => label[language] + colon[language])
  const signers = [reportWords.preparedBy, reportWords.reviewedBy].map((role) => [role[language], ...blanks].join('\n\n'))
  return [room([words.toConclude[language]], 9), room(signers, 8)]
}

export function memoOf(name: string, given: ExplainedGap, language: Language, materiality?: Materiality): WordDocument {
  const gap = { ...given, outcome: redacted(given.outcome) }
  const { id, title } = gap.outcome
  const assessment = assess(gap, materiality)
  const sections: [Text, Block[]][] = [
    [words.scope, scope(name, gap, language, materiality)],
    [words.data, dataAndChecks(gap, language)],
    [words.terms, termsInWords(gap.outcome.terms![0], language)],
    [words.figures, bothFigures(gap, language)],
    [gapWords.bridge, bridge(gap, language)],
    [gapWords.outliers, outliers(gap, language)],
    [words.left, whatIsLeft(gap, assessment, language)],
    [words.conclusion, signOff(language)],
  ]
  const summary = [wordGap(gap, language), notComparedLines(gap, language).join(' '), wordAssessment(gap, assessment, language)]
  const blocks = [
    heading(words.summary[language]),
    paragraph(`${gapVerdicts[findingOf(gap.explanation)][language]}.`, 'strong'),
    ...summary.filter(Boolean).map((text) => paragraph(text)),
    ...sections.flatMap(([label, own], rank) => [heading(`${rank + 1}. ${label[language]}`), ...own]),
  ]
  const footer = `${words.title[language]} · ${id}`
  return mapTexts({ language, title: words.title[language], subtitle: title ?? id, footer, blocks }, withoutLocalPaths)
}

export const saveMemo = (
  corpus: Corpus,
  gap: ExplainedGap,
  path: string,
  language: Language,
  materiality?: Materiality,
): Promise<void> => saveDocument({ path, corpus }, memoOf(corpus.name, gap, language, materiality))
