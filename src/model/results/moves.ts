/** Which of the figures that moved tell the story. A waterfall may close where it did while its opening and its lines have moved. */
import { about, type Pipeline } from '../pipelines.ts'
import type { MovedFigure } from './diff.ts'
import type { FigureName, WaterfallField } from './fields.ts'
import { fieldsOf, isHeadline } from './figures.ts'

export const gapOf = ({ before, after }: MovedFigure): number | null =>
  typeof before === 'number' && typeof after === 'number' ? after - before : null

export const fieldOf = ({ path }: MovedFigure): FigureName => path.at(-1) as FigureName

/** They only follow other lines. */
const derived: FigureName[] = ['unexplained', 'profit_or_loss', 'remeasurements', 'net_opening', 'net_closing']

/**
 * The amount that moved most, in the totals or else in an entity. A valuation is told by its obligation wherever that moved. A
 * balance counts double, since the lines that make up for its move are about as large.
 */
export function leadingMove(pipeline: Pipeline, moved: MovedFigure[]): MovedFigure | undefined {
  const { fields, sides } = about(pipeline)
  const declared = (figure: MovedFigure): WaterfallField | undefined => fields[fieldOf(figure)]
  const weight = (figure: MovedFigure): number =>
    sides.length === 0 && isHeadline(fieldOf(figure))
      ? Number.MAX_VALUE
      : Math.abs(gapOf(figure)!) * (declared(figure)!.role === 'balance' ? 2 : 1)
  const amounts = moved.filter(
    (figure) => gapOf(figure) && declared(figure)?.unit === 'amount' && !derived.includes(fieldOf(figure)),
  )
  const largestIn = (group: string): MovedFigure | undefined =>
    amounts.filter(({ path }) => path[0] === group).toSorted((a, b) => weight(b) - weight(a))[0]
  return largestIn('totals') ?? largestIn('entities')
}

/** The field by which employees' gaps are ranked and charted. */
export function rankedField(pipeline: Pipeline, moved: MovedFigure[]): FigureName | null {
  const own = fieldsOf(pipeline, 'employees')
  const lead = leadingMove(
    pipeline,
    moved.filter((figure) => own.includes(fieldOf(figure))),
  )
  return lead ? fieldOf(lead) : about(pipeline).headline
}

/** What goes into the accounts, beside the closing obligation. */
const booked: FigureName[] = ['opening', 'profit_or_loss', 'remeasurements', 'net_closing']

/** What someone who approves must see beside the headline. It is never empty where a figure moved and the headline did not. */
export function tellingMoves(pipeline: Pipeline, moved: MovedFigure[]): MovedFigure[] {
  const lead = leadingMove(pipeline, moved) ?? moved.find((figure) => gapOf(figure))
  return moved.filter((figure) =>
    figure.path[0] === 'totals'
      ? !isHeadline(fieldOf(figure)) && (figure === lead || (booked.includes(fieldOf(figure)) && gapOf(figure)))
      : figure === lead,
  )
}
