import { goldenStates, namedAnomaly } from '../../messages/checks.ts'
import { wordCause, wordDataChange, wordExtent, wordMovedFigure, wordPath, wordUnfrozen } from '../../messages/diff.ts'
import { bridgeRows, moneyWith } from '../../messages/explain/gap.ts'
import { hasJointSteps, moveLines, moveWords } from '../../messages/explain/move.ts'
import { formatAmount } from '../../messages/format.ts'
import { headings, howToApprove, signedBy } from '../../messages/terminal.ts'
import { fieldNames, figureNames } from '../../messages/terms.ts'
import type { DiffCause, GoldenDiff } from '../../model/results/diff.ts'
import type { PricedMove } from '../../model/results/move.ts'
import type { Outcome } from '../../model/results/outcome.ts'
import { rowAt } from '../../model/results/table.ts'
import type { Language } from '../../model/text.ts'
import type { Line } from '../terminal.ts'
import { indent, section, table, withRest } from './layout.ts'

export const MOST_LINES = 15
const FIGURES_A_TABLE = 3

function causeLines(cause: DiffCause, most: number, language: Language): string[] {
  if (cause.kind !== 'data') return [wordCause(cause, language)]
  const changes = cause.first.slice(0, most).map((change) => wordDataChange(change, language))
  return [wordCause(cause, language), ...indent(withRest(changes, cause.changed, language))]
}

function moverRows({ movers, field }: GoldenDiff, most: number, language: Language): string[][] {
  return movers.ids.slice(0, most).map((id, index) => {
    const { change, entity, before, after, gap } = rowAt(movers.columns, index)
    const figures = (field ? [before, after, gap] : []).map((value) =>
      typeof value === 'number' ? formatAmount(value, language) : '—',
    )
    return [id, String(entity ?? ''), headings[change as 'moved' | 'added' | 'missing'][language], ...figures]
  })
}

/** The first few figures, or all of them a few at a time. */
function effectLines(move: PricedMove, all: boolean, language: Language): string[] {
  const fields = Object.keys(move.before)
  const tables = Array.from({ length: all ? Math.ceil(fields.length / FIGURES_A_TABLE) : 1 }, (_, rank) => {
    const shown = fields.slice(rank * FIGURES_A_TABLE, (rank + 1) * FIGURES_A_TABLE)
    const columns = shown.map((field) => moveLines(move, field, language))
    return table([['', ...shown.map((field) => wordPath([field], language))], ...bridgeRows(columns, moneyWith(2, language))])
  })
  return [...tables.flat(), ...(hasJointSteps(move) ? [moveWords.together[language]] : [])]
}

/** Why the figures moved comes before which. */
export function diffView(
  { id, golden, failures }: Outcome,
  diff: GoldenDiff,
  effects: PricedMove | null,
  all: boolean,
  language: Language,
): Line[] {
  const most = all ? Infinity : MOST_LINES
  const cut = (lines: string[], total = lines.length): string[] =>
    withRest(lines.slice(0, most), total, language, `etalon diff ${id} --all`)
  const title: Line = { text: `${id} — ${goldenStates[diff.state][language]}`, style: diff.state === 'same' ? 'green' : 'red' }
  const approvals = section(
    headings.approvals,
    (golden?.approvals ?? []).map((approval) => signedBy(approval)[language]),
    language,
  )
  if (diff.state === 'same')
    return [title, ...approvals, ...(diff.unfrozen ? ['', wordUnfrozen(diff.unfrozen, language), howToApprove(id)] : [])]
  if (diff.state !== 'moved')
    return [title, ...failures.filter(({ code }) => code.startsWith('golden_')).map(({ text }) => text), howToApprove(id)]

  const alarm = diff.causes
    .filter(({ kind }) => kind === 'engine')
    .map((cause): Line => ({ text: `!!! ${wordCause(cause, language)}`, style: 'red' }))
  const why = diff.causes.flatMap((cause) => (cause.kind === 'engine' ? [] : causeLines(cause, most, language)))
  const others = (['added', 'missing'] as const).flatMap((change) => [
    ...diff.fields[change].map((field) => `${field} (${headings[change][language]})`),
    ...diff.anomalyChanges[change].map(
      ({ code, employee }) => `${change === 'added' ? '+' : '−'} ${namedAnomaly(code, language)} ${employee ?? ''}`,
    ),
  ])
  const figures = diff.field ? [headings.before, headings.after, headings.gap] : []
  const titles = [fieldNames.id, fieldNames.entity, null, ...figures].map((name) => name?.[language] ?? '')
  const { moved, added, missing } = diff.employees
  const [header, ...movers] = table([titles, ...moverRows(diff, most, language)], 3)
  return [
    title,
    ...alarm,
    ...section(headings.why, why, language),
    ...section(moveWords.title, effects ? effectLines(effects, all, language) : [], language),
    ...section(
      headings.what,
      [wordExtent(diff, language), ...cut(diff.figures.map((figure) => wordMovedFigure(figure, language))), ...cut(others)],
      language,
    ),
    ...section(
      diff.field ? `${headings.employees[language]} · ${figureNames[diff.field][language]}` : headings.people,
      movers.length > 0 ? [header, ...cut(movers, moved + added + missing)] : [],
      language,
    ),
    ...approvals,
    '',
    howToApprove(id),
  ]
}
