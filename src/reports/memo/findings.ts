/** What the comparison and the search found. */
import { wordPath } from '../../messages/diff.ts'
import { gapLines, gapWords, moneyIn, notComparedLines, stepNotes, wordAssessment, wordRest } from '../../messages/explain/gap.ts'
import { memoWords as words, others, partNames } from '../../messages/explain/memo.ts'
import { kindNames, wordOutlierCause } from '../../messages/explain/steps.ts'
import { formatNumber, formatPercent } from '../../messages/format.ts'
import { bandName, comparisonWords } from '../../messages/reports/comparison.ts'
import { headings } from '../../messages/terminal.ts'
import { fieldNames } from '../../messages/terms.ts'
import { layOutBridge } from '../../model/results/bridge.ts'
import type { GapGroup } from '../../model/results/diff.ts'
import { findingOf } from '../../model/results/explanation.ts'
import type { Assessment, ExplainedGap } from '../../model/results/gap.ts'
import { namesOf } from '../../model/terms/key.ts'
import type { Language, Text } from '../../model/text.ts'
import { heading, list, paragraph, table, type Block, type Column, type Row } from '../word/blocks.ts'

const MOST_OUTLIERS = 60
/** As many columns of amounts as a page holds beside the steps. */
const MOST_FIGURES = 3

const figures = (titles: Text[], language: Language): Column[] =>
  titles.map((title) => ({ title: title[language], isFigure: true }))

export function bothFigures(gap: ExplainedGap, language: Language): Block[] {
  const { amount, signed } = moneyIn(gap, language)
  const { ours, theirs, net, gross, outside } = comparisonWords
  const rows = gap.outcome.comparison!.columns.map((column) => [
    wordPath([column.field], language),
    amount(column.ours),
    amount(column.theirs),
    signed(column.netGap),
    amount(column.grossGap),
    formatNumber(column.outsideTolerance, language),
  ])
  const columns = [
    { title: comparisonWords.matched[language], width: 1.4 },
    ...figures([ours, theirs, net, gross], language),
    { title: outside[language], isFigure: true, width: 0.8 },
  ]
  const apart = notComparedLines(gap, language)
  return [
    table(columns, rows),
    paragraph(`${comparisonWords.meaning[language]} ${words.rounding[language]}`, 'note'),
    ...(apart.length > 0 ? [heading(gapWords.notCompared[language], 2), list(apart)] : []),
  ]
}

export function bridge(gap: ExplainedGap, language: Language): Block[] {
  const { explanation } = gap
  const { amount, signed } = moneyIn(gap, language)
  const fields = Object.keys(explanation.columns).slice(0, MOST_FIGURES)
  const columns = fields.map((field) => layOutBridge(gapLines(explanation, field, language)))
  const [{ bars, low }] = columns
  const write = (bar: (typeof bars)[number]): string => (bar.kind === 'total' ? amount : signed)(bar.amount)
  const rows = bars.flatMap(({ label, kind, step }, rank): Row[] => {
    const cells = [label, step ? kindNames[step.kind][language] : '', ...columns.map((column) => write(column.bars[rank]))]
    const notes = step ? stepNotes(step, gap, language) : []
    if (kind === 'total') return [{ cells, look: 'total' }]
    return notes.length > 0 ? [cells, { cells: [notes.join('\n')], look: 'detail' }] : [cells]
  })
  const titles = [
    { title: gapWords.step[language], width: 2.4 },
    { title: gapWords.kind[language], width: 0.85 },
    ...fields.map((field) => ({ title: wordPath([field], language), isFigure: true })),
  ]
  if (explanation.steps.length === 0) return [table(titles, rows)]
  const title = wordPath([explanation.field], language)
  return [
    paragraph(gapWords.suggestion[language]),
    table(titles, rows),
    { kind: 'bridge', title, bars: bars.map((bar) => ({ ...bar, from: bar.from - low, to: bar.to - low })) },
    paragraph([gapWords.order[language], low > 0 && words.cutAxis[language]].filter(Boolean).join(' '), 'note'),
  ]
}

export function outliers(gap: ExplainedGap, language: Language): Block[] {
  const { amount, signed } = moneyIn(gap, language)
  const all = gap.explanation.outliers
  if (all.length === 0) return [paragraph(words.noOutlier[language])]
  const cells = (name: string, cause: string, some: typeof all): string[] => {
    const [ours, theirs] = (['ours', 'theirs'] as const).map((side) => some.reduce((sum, one) => sum + one[side], 0))
    return [name, cause, amount(ours), amount(theirs), signed(theirs - ours)]
  }
  const rest = all.slice(MOST_OUTLIERS)
  const columns = [
    { title: fieldNames.id[language], width: 0.9 },
    { title: gapWords.cause[language], width: 1.8 },
    ...figures([gapWords.afterSteps, comparisonWords.theirs, headings.gap], language),
  ]
  return [
    paragraph(gapWords.outliersMeaning[language]),
    table(columns, [
      ...all.slice(0, MOST_OUTLIERS).map((one) => cells(one.employee, wordOutlierCause(one.cause, language), [one])),
      ...(rest.length > 0 ? [cells(others(rest.length)[language], '', rest)] : []),
      { cells: cells(headings.total[language], '', all), look: 'total' },
    ]),
  ]
}

export function whatIsLeft(gap: ExplainedGap, assessment: Assessment, language: Language): Block[] {
  const { rest } = gap.explanation
  const { amount, signed } = moneyIn(gap, language)
  const { parts, whole, left, threshold } = assessment
  const cells = (label: Text, value: number, write = signed): string[] => [
    label[language],
    write(value),
    threshold ? formatPercent(Math.abs(value) / threshold, language, 0) : '',
  ]
  const rows: Row[] = [
    ...namesOf(parts).flatMap((part) =>
      parts[part] !== 0 || part === 'unexplained' ? [cells(partNames[part], parts[part])] : [],
    ),
    { cells: cells(words.whole, whole), look: 'total' },
    { cells: cells(words.leftMeaning, left, amount), look: 'group' },
  ]
  const bands = (title: Text, groups: GapGroup[]): Block[] => [
    heading(title[language], 2),
    table(
      [{ title: words.years[language] }, ...figures([comparisonWords.matched, comparisonWords.net], language)],
      groups.map(({ key, count, gap: net }) => [bandName(key), formatNumber(count, language), signed(net)]),
    ),
  ]
  return [
    paragraph(wordRest(gap, language)),
    table([{ title: words.part[language], width: 3 }, ...figures([words.amount, words.ofMateriality], language)], rows),
    ...(threshold === null ? [] : [paragraph(wordAssessment(gap, assessment, language), 'strong')]),
    ...(findingOf(gap.explanation) !== 'explained'
      ? [...bands(gapWords.leftByAge, rest.byAge), ...bands(gapWords.leftByService, rest.byService)]
      : []),
  ]
}
