import { wordPath } from '../../messages/diff.ts'
import {
  bridgeRows,
  gapLines,
  gapVerdicts,
  gapWords as words,
  moneyIn,
  notComparedLines,
  stepNotes,
  wordAssessment,
  wordGap,
  wordRest,
} from '../../messages/explain/gap.ts'
import { kindNames, wordOutlierCause } from '../../messages/explain/steps.ts'
import { formatNumber } from '../../messages/format.ts'
import { bandName, comparisonWords } from '../../messages/reports/comparison.ts'
import { headings } from '../../messages/terminal.ts'
import { fieldNames } from '../../messages/terms.ts'
import type { GapGroup } from '../../model/results/diff.ts'
import { findingOf } from '../../model/results/explanation.ts'
import type { Assessment, ExplainedGap } from '../../model/results/gap.ts'
import type { Language } from '../../model/text.ts'
import type { Line } from '../terminal.ts'
import { indent, section, table, withRest } from './layout.ts'

const MOST_OUTLIERS = 15
const styles = { explained: 'green', tolerated: 'yellow', partly: 'yellow', unexplained: 'red' } as const

/** One column of amounts for each figure that is compared. */
function bridge(gap: ExplainedGap, language: Language): string[] {
  const fields = Object.keys(gap.explanation.columns)
  const columns = fields.map((field) => gapLines(gap.explanation, field, language))
  const [lines] = columns
  const rows = bridgeRows(columns, moneyIn(gap, language)).map(([label, ...amounts], rank) => {
    const { step } = lines[rank]
    return [label, step ? kindNames[step.kind][language] : '', ...amounts]
  })
  const [header, ...printed] = table([['', '', ...fields.map((field) => wordPath([field], language))], ...rows], 2)
  return [header, ...lines.flatMap(({ step }, rank) => [printed[rank], ...indent(step ? stepNotes(step, gap, language) : [])])]
}

function outliers(gap: ExplainedGap, language: Language): string[] {
  const { outcome, explanation } = gap
  const { amount, signed } = moneyIn(gap, language)
  const titles = [fieldNames.id, words.cause, words.afterSteps, comparisonWords.theirs, headings.gap].map(
    (title) => title[language],
  )
  const rows = explanation.outliers
    .slice(0, MOST_OUTLIERS)
    .map(({ employee, cause, ours, theirs }) => [
      employee,
      wordOutlierCause(cause, language),
      amount(ours),
      amount(theirs),
      signed(theirs - ours),
    ])
  const [header, ...lines] = table([titles, ...rows], 2)
  const all = `etalon explain ${outcome.id} --json`
  return rows.length > 0 ? [header, ...withRest(lines, explanation.outliers.length, language, all)] : []
}

export function gapView(gap: ExplainedGap, assessment: Assessment, language: Language): Line[] {
  const { outcome, explanation } = gap
  const { rest } = explanation
  const finding = findingOf(explanation)
  const { signed } = moneyIn(gap, language)
  const bands = (groups: GapGroup[]): string[] =>
    finding !== 'explained'
      ? table(groups.map(({ key, count, gap: left }) => [bandName(key), `(${formatNumber(count, language)})`, signed(left)]))
      : []
  const left = [wordRest(gap, language), wordAssessment(gap, assessment, language)]
  return [
    { text: `${outcome.id} — ${gapVerdicts[finding][language]}`, style: styles[finding] },
    wordGap(gap, language),
    ...section(words.bridge, bridge(gap, language), language),
    ...section(words.outliers, outliers(gap, language), language),
    ...section(words.left, left.filter(Boolean), language),
    ...section(words.leftByAge, bands(rest.byAge), language),
    ...section(words.leftByService, bands(rest.byService), language),
    ...section(words.notCompared, notComparedLines(gap, language), language),
    ...(explanation.steps.length > 0 ? ['', words.suggestion] : []),
  ]
}

export function gapJson(gap: ExplainedGap, { left, threshold }: Assessment, language: Language): object {
  const { verdict, isTolerated, field, compared, steps, outliers: found, columns, rest, adoption } = gap.explanation
  const { ours, theirs, unexplained } = columns[field]
  const { onlyOurs, onlyTheirs, twice, unreadable } = gap.outcome.comparison!
  const worded = gapLines(gap.explanation, field, language).slice(1)
  return {
    verdict,
    ours,
    theirs,
    outliers: found.map(({ employee }) => employee),
    unexplained,
    steps: steps.map(({ key, to, effect, ...others }, rank) => ({ key, to, effect, ...others, message: worded[rank].label })),
    tolerated: isTolerated,
    field,
    compared,
    columns,
    outlier_details: found.map((outlier) => ({ ...outlier, message: wordOutlierCause(outlier.cause, language) })),
    rest: { past_tolerance: rest.pastTolerance, by_age: rest.byAge, by_service: rest.byService },
    not_compared: { only_ours: onlyOurs.count, only_theirs: onlyTheirs.count, twice: twice.count, unreadable: unreadable.count },
    materiality: threshold === null ? undefined : { amount: threshold, left, below: left < threshold },
    adoption: gap.obstacle ? null : adoption,
  }
}
