/** How a waterfall is laid out, wherever it is shown. */
import { keysWhere, waterfallFields, type FigureName } from './fields.ts'
import { shownFields } from './figures.ts'
import { partsOf, type WaterfallFigures, type WaterfallLine, type WaterfallTotals } from './result.ts'

/** An amount below this rounds to nothing: it is neither drawn nor named. */
export const NOISE = 0.005

export const subtotals = ['profit_or_loss', 'remeasurements'] as const
export type Subtotal = (typeof subtotals)[number]

export const assetFields: FigureName[] = keysWhere(waterfallFields, { only: 'totals' })

const balances: FigureName[] = ['opening', 'closing', 'assets_opening', 'assets_closing', 'net_opening', 'net_closing']
export const isBalance = (field: FigureName): boolean => balances.includes(field)

/** A result of 0.1.0 has no classification. */
export const paysAwards = ({ classification }: Partial<WaterfallFigures>): boolean => classification?.plan === 'awards'

/** The lines of the obligation that a subtotal holds. Any other line holds itself. */
export function linesIn(line: WaterfallLine, isLongTerm: boolean): WaterfallLine[] {
  if (partsOf(line).length === 0) return [line]
  if (!isLongTerm) return partsOf(line)
  return line === 'profit_or_loss' ? subtotals.flatMap(partsOf) : []
}

/** What a subtotal adds and what it takes off, less whatever rounds to nothing. */
export function heldBy(subtotal: Subtotal, totals: WaterfallTotals, isLongTerm: boolean): Record<'added' | 'less', FigureName[]> {
  const ofAssets = [
    ...(subtotal === 'profit_or_loss' ? (['interest_income'] as const) : []),
    ...((subtotal === 'profit_or_loss') === isLongTerm ? (['return_on_assets'] as const) : []),
  ]
  const counts = (field: keyof WaterfallTotals): boolean => Math.abs(totals[field] ?? 0) >= NOISE
  return { added: linesIn(subtotal, isLongTerm).filter(counts), less: ofAssets.filter(counts) }
}

export type StatementPart = 'obligation' | 'outside' | 'assets'

/** The totals worth showing, in tables of their own where they are no part of the obligation. A simple waterfall has one. */
export function statementOf(figures: WaterfallFigures): [StatementPart, FigureName[]][] {
  const partOf = (field: FigureName): StatementPart =>
    assetFields.includes(field) ? 'assets' : field === 'paid_outside_plan' ? 'outside' : 'obligation'
  const shown = shownFields({ pipeline: 'waterfall', figures })
  return [...new Set(shown.map(partOf))].map((part) => [part, shown.filter((field) => partOf(field) === part)])
}
