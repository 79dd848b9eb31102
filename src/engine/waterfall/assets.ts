/** Plan assets, from the insurer's statement (IAS 19 §113-115, §123-126). */
import type { Fund } from '../../model/pipelines.ts'
import type { Anomaly } from '../../model/results/anomaly.ts'
import { EngineError } from '../../model/results/fault.ts'
import type { AssetTotals, WaterfallTotals } from '../../model/results/result.ts'
import { EPSILON } from '../../model/terms/scale.ts'
import { byCodeUnit, fold } from '../../model/text.ts'
import { NOWHERE, raise } from '../anomalies.ts'
import type { TermsBook } from '../terms/book.ts'
import { SpotCurve } from '../valuation/discounting.ts'

const noFund: Fund = { opening: 0, contributions: 0, benefits_paid: 0, closing: 0 }

/** Each entity's statement in the currency of the results, by folded name. One left out has no assets. */
export function fundsOf(
  assets: Record<string, Fund>,
  entities: string[],
  rateOf: (entity: string) => number,
): (entity: string) => Fund {
  const stranger = Object.keys(assets).find((name) => !entities.some((entity) => fold(entity) === fold(name)))
  if (stranger !== undefined)
    throw new EngineError({ code: 'assets_match_nobody', entity: stranger, known: entities.toSorted(byCodeUnit) })
  const funds = new Map(Object.entries(assets).map(([name, fund]) => [fold(name), fund]))
  return (entity) =>
    Object.fromEntries(Object.entries(funds.get(entity) ?? noFund).map(([key, amount]) => [key, amount * rateOf(entity)])) as Fund
}

/** i, an entity's general discount rate at the duration of its obligation. */
export function fundRate(book: TermsBook, entity: string, duration = 0): number {
  return new SpotCurve(book.of(entity).basis?.discount ?? 0).at(duration)
}

export function withAssets(
  lines: WaterfallTotals,
  fund: Fund,
  rate: number,
  period: number,
  isLongTerm: boolean,
): WaterfallTotals & AssetTotals {
  const { opening, contributions, benefits_paid: paid, closing } = fund
  const interestIncome = rate * period * (opening + (contributions - paid) / 2)
  const returnOnAssets = closing - opening - contributions + paid - interestIncome
  return {
    ...lines,
    profit_or_loss: lines.profit_or_loss - interestIncome - (isLongTerm ? returnOnAssets : 0),
    remeasurements: lines.remeasurements - (isLongTerm ? 0 : returnOnAssets),
    assets_opening: opening,
    interest_income: interestIncome,
    contributions,
    paid_from_assets: 0 - paid,
    return_on_assets: returnOnAssets,
    assets_closing: closing,
    net_opening: lines.opening - opening,
    net_closing: lines.closing - closing,
  }
}

/** The ceiling of §64 is not applied, so a net asset may be overstated. */
export function checkSurplus(entities: Record<string, WaterfallTotals>): Anomaly[] {
  return Object.entries(entities).flatMap(([entity, lines]) => {
    const side = (['closing', 'opening'] as const).find((each) => lines[`net_${each}`]! < -EPSILON * lines[each])
    return side ? raise('surplus', NOWHERE, { entity, side, surplus: -lines[`net_${side}`]! }) : []
  })
}
