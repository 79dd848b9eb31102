/** What the note of IAS 19 §145-147 says of the closing valuation: its sensitivities, its maturity and next year's costs. */
import { maturityBands } from '../../model/results/fields.ts'
import type { DboTotals, WaterfallFigures } from '../../model/results/result.ts'
import type { Sensitivities } from '../../model/terms/sensitivities.ts'
import { sensitivitiesOf } from '../sensitivities.ts'
import type { End } from './checks.ts'

function maturitiesOf(cashFlows: number[]): WaterfallFigures['maturities'] {
  const bands = Object.entries(maturityBands).map(([band, { from, to }]) => [
    band,
    cashFlows.slice(from, to).reduce((total, payments) => total + payments, 0),
  ])
  return Object.fromEntries(bands)
}

export function outlookOf(
  closing: End,
  { headcount, payroll, duration, service_cost, interest_cost, expected_payments, dbo }: DboTotals,
  cashFlows: number[],
  wanted: Sensitivities = false,
): Pick<WaterfallFigures, 'outlook' | 'maturities' | 'sensitivities'> {
  return {
    outlook: { headcount, payroll, duration, service_cost, interest_cost, expected_payments },
    maturities: maturitiesOf(cashFlows),
    ...(wanted && { sensitivities: sensitivitiesOf(closing, closing.groups, wanted, dbo) }),
  }
}
