import type { ReactNode } from 'react'
import { otherFigures, reviewWords as words } from '../../messages/app/review.ts'
import { scenarioWords } from '../../messages/app/scenario.ts'
import { wordAssumption, wordPath } from '../../messages/diff.ts'
import { amountsIn } from '../../messages/terms.ts'
import { ONLY_ENTITY } from '../../model/datasets/dataset.ts'
import type { MovedFigure } from '../../model/results/diff.ts'
import { unitAt } from '../../model/results/fields.ts'
import { isHeadline } from '../../model/results/figures.ts'
import { gapOf } from '../../model/results/moves.ts'
import { useWords } from '../core/words.ts'
import { CopyButton } from '../kit/CopyButton.tsx'
import { Disclosure, Section } from '../kit/Layout.tsx'
import { Table, type Column } from '../kit/Table.tsx'

const MOST_IN_SIGHT = 24

/** A small figure, or a small move of a large one, needs more decimals to show. */
function decimalsFor({ path, before, after }: MovedFigure, usual: number): number {
  if (unitAt(path) === 'count') return 0
  const gap = Math.abs(Number(after) - Number(before))
  return gap > 0 && gap < 10 ** (1 - usual) ? Math.min(12, 1 - Math.floor(Math.log10(gap))) : usual
}

/** The totals and the entities' obligations that moved, with the rest folded away. */
export function MovedFigures({ figures: all }: { figures: MovedFigure[] }): ReactNode {
  const { t, language, currency, decimalsOf, number, percent, change, entity } = useWords()
  // A single company's figures only repeat the totals.
  const hasTotals = all.some(({ path }) => path[0] === 'totals')
  const figures = all.filter(
    ({ path, before, after }) => !(hasTotals && path[1] === ONLY_ENTITY && before !== null && after !== null),
  )
  if (figures.length === 0) return null
  const decimals = (figure: MovedFigure): number => decimalsFor(figure, decimalsOf(unitAt(figure.path)))
  const shown = (value: MovedFigure['before'], figure: MovedFigure): string =>
    typeof value === 'number'
      ? unitAt(figure.path) === 'rate'
        ? percent(value, decimals(figure))
        : number(value, decimals(figure), decimals(figure))
      : value === null
        ? t(words.absent)
        : wordAssumption(figure.path, value, language)
  const gap = (figure: MovedFigure): ReactNode =>
    gapOf(figure) !== null && (gapOf(figure)! > 0 ? '+' : '') + shown(gapOf(figure), figure)
  const share = (figure: MovedFigure): ReactNode =>
    gapOf(figure) !== null && figure.before !== 0 && change(gapOf(figure)! / Math.abs(Number(figure.before)))
  const columns: Column<MovedFigure>[] = [
    {
      id: 'figure',
      header: t(words.figure),
      cell: ({ path }) => wordPath(path[0] === 'totals' ? path.slice(1) : path.map(entity), language),
    },
    { id: 'before', header: t(words.before), isNumeric: true, cell: (figure) => shown(figure.before, figure) },
    { id: 'after', header: t(words.after), isNumeric: true, cell: (figure) => shown(figure.after, figure) },
    { id: 'gap', header: t(scenarioWords.gap), isNumeric: true, cell: gap },
    { id: 'share', header: '%', isNumeric: true, cell: share },
  ]
  const isMain = ({ path }: MovedFigure): boolean => path[0] === 'totals' || (path[0] === 'entities' && isHeadline(path[2]))
  const first = figures.filter((figure) => !hasTotals || isMain(figure)).slice(0, MOST_IN_SIGHT)
  const rest = figures.filter((figure) => !first.includes(figure))
  const copy = (
    <CopyButton
      isCompact
      headers={columns.slice(0, 4).map(({ header }) => header)}
      rows={figures}
      cells={(figure) => [wordPath(figure.path.map(entity), language), figure.before, figure.after, gapOf(figure)]}
    />
  )
  return (
    <Section title={t(words.moved)} description={currency && t(amountsIn(currency))} actions={copy}>
      <Table label={t(words.moved)} columns={columns} rows={first} />
      {rest.length > 0 && (
        <Disclosure title={t(otherFigures(rest.length))}>
          <Table label={t(otherFigures(rest.length))} columns={columns} rows={rest} />
        </Disclosure>
      )}
    </Section>
  )
}
