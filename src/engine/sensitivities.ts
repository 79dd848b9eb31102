/** IAS 19 §145: the obligation revalued with one assumption changed. */
import { sensitivityFactors, type Sensitivity } from '../model/results/result.ts'
import type { Assumptions, Mortality, Scale } from '../model/terms/terms.ts'
import { gather, sum } from './collections.ts'
import { goesBySex } from './projection/rates.ts'
import { revalue, sameTerms } from './projection/revaluation.ts'
import type { Payroll } from './projection/valuer.ts'
import type { Group } from './terms/book.ts'

const RATE_STEP = 0.005
const TURNOVER_STEP = 0.1

/** Changes a single rate, or every rate of a curve or table. */
function everyRate<T extends number | Record<string, Scale>>(rates: T, change: (rate: number) => number): T {
  if (typeof rates === 'number') return change(rates) as T
  const changed = (scale: Scale): Scale => Object.fromEntries(Object.entries(scale).map(([key, rate]) => [key, change(rate)]))
  return Object.fromEntries(Object.entries(rates).map(([form, scale]) => [form, changed(scale)])) as T
}

const shifted = (mortality: Mortality, years: number): Mortality =>
  mortality === 'none' ? mortality : { ...mortality, shift: mortality.shift + years }

const changes: Record<(typeof sensitivityFactors)[number], (assumptions: Assumptions, sign: number) => Partial<Assumptions>> = {
  discount: ({ discount }, sign) => ({ discount: everyRate(discount, (rate) => rate + sign * RATE_STEP) }),
  salary: ({ salary_growth: growth }, sign) => ({ salary_growth: everyRate(growth, (rate) => rate + sign * RATE_STEP) }),
  turnover: ({ turnover }, sign) => ({ turnover: everyRate(turnover, (rate) => Math.min(1, rate * (1 + sign * TURNOVER_STEP))) }),
  mortality: ({ mortality }, sign) => ({
    mortality: goesBySex(mortality) ? { M: shifted(mortality.M, sign), F: shifted(mortality.F, sign) } : shifted(mortality, sign),
  }),
  retirement: ({ retirement_age: age }, sign) => ({ retirement_age: age + sign }),
}

/** The ten changed bases, always in one order. */
export function shocksOf(assumptions: Assumptions): { purpose: Sensitivity; assumptions: Assumptions }[] {
  return sensitivityFactors.flatMap((factor) =>
    (['up', 'down'] as const).map((way) => ({
      purpose: `${factor}_${way}` as const,
      assumptions: { ...assumptions, ...changes[factor](assumptions, way === 'up' ? 1 : -1) },
    })),
  )
}

/** `central` is each employee's DBO with nothing changed. It stands wherever a change leaves the terms as they are. */
export function sensitivitiesOf(
  payroll: Payroll,
  groups: Group[],
  central: Float64Array,
  total: number,
): Record<Sensitivity, { dbo: number }> {
  const unchanged = shocksOf(groups[0].terms.assumptions).map(({ purpose }) => [purpose, { dbo: total }])
  const figures: Record<Sensitivity, { dbo: number }> = Object.fromEntries(unchanged)
  for (const { terms, rows } of groups) {
    const shocks = shocksOf(terms.assumptions).filter(({ assumptions }) => !sameTerms(assumptions, terms.assumptions))
    const revaluations = shocks.map(({ assumptions }) => ({ profile: { ...terms, assumptions }, column: null }))
    const before = sum(gather(new Float64Array(rows.length), central, rows))
    const after = revalue(payroll, rows, revaluations)
    shocks.forEach(({ purpose }, rank) => (figures[purpose].dbo += after[rank] - before))
  }
  return figures
}
