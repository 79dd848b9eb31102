/** IAS 19 §145: the obligation revalued with one assumption changed. */
import { sensitivityFactors, type DboFigures, type Sensitivity } from '../model/results/result.ts'
import { withDefaults } from '../model/terms/key.ts'
import { sensitivityKeys, type Sensitivities } from '../model/terms/sensitivities.ts'
import type { Assumptions, Mortality, Scale } from '../model/terms/terms.ts'
import type { Group, Profile } from './terms/book.ts'
import type { Payroll } from './valuation/payroll.ts'
import { revalue } from './valuation/revaluation.ts'
import { goesBySex } from './valuation/tables.ts'

/** Changes a single rate, or every rate of a curve or table. */
function everyRate<T extends number | Record<string, Scale | undefined>>(rates: T, change: (rate: number) => number): T {
  if (typeof rates === 'number') return change(rates) as T
  const changed = (scale: Scale): Scale => Object.fromEntries(Object.entries(scale).map(([key, rate]) => [key, change(rate)]))
  return Object.fromEntries(Object.entries(rates).map(([form, scale]) => [form, changed(scale!)])) as T
}

const shifted = (mortality: Mortality, years: number): Mortality =>
  mortality === 'none' ? mortality : { ...mortality, shift: mortality.shift + years }

type Shock = (profile: Profile, size: number) => Profile

const inBasis =
  (change: (assumptions: Assumptions, size: number) => Partial<Assumptions>): Shock =>
  (profile, size) => ({ ...profile, assumptions: { ...profile.assumptions, ...change(profile.assumptions, size) } })

/** `size` is negative for the change downwards. */
const shocks: Record<(typeof sensitivityFactors)[number], Shock> = {
  discount: inBasis(({ discount }, size) => ({ discount: everyRate(discount, (rate) => rate + size) })),
  salary: inBasis(({ salary_growth: growth }, size) => ({ salary_growth: everyRate(growth, (rate) => rate + size) })),
  turnover: inBasis(({ turnover, dismissal }, size) => {
    const scaled = (rate: number): number => Math.min(1, rate * (1 + size))
    return { turnover: everyRate(turnover, scaled), dismissal: dismissal && everyRate(dismissal, scaled) }
  }),
  mortality: inBasis(({ mortality }, size) => ({
    mortality: goesBySex(mortality) ? { M: shifted(mortality.M, size), F: shifted(mortality.F, size) } : shifted(mortality, size),
  })),
  retirement: (profile, size) => ({ ...profile, postponement: size }),
}

const chosenSizes = (wanted: Sensitivities): Exclude<Sensitivities, boolean> => (typeof wanted === 'boolean' ? {} : wanted)

/** The ten changed profiles, always in one order; or none. */
export function shocksOf(profile: Profile, wanted: Sensitivities): { purpose: Sensitivity; profile: Profile }[] {
  const sizes = withDefaults(sensitivityKeys, chosenSizes(wanted))
  return (wanted ? sensitivityFactors : []).flatMap((factor) => [
    { purpose: `${factor}_up` as const, profile: shocks[factor](profile, sizes[factor]) },
    { purpose: `${factor}_down` as const, profile: shocks[factor](profile, -sizes[factor]) },
  ])
}

/** Each is `total` plus what the change moves, so that one which moves nothing gives `total` itself. */
export function sensitivitiesOf(
  payroll: Payroll,
  groups: Group[],
  wanted: Sensitivities,
  total: number,
): DboFigures['sensitivities'] {
  const sizes = chosenSizes(wanted)
  const shocked = groups.map(({ terms, rows }) => ({
    terms: [terms, ...shocksOf(terms, wanted).map(({ profile }) => profile)],
    rows,
  }))
  const [central, ...moved] = revalue(payroll, shocked).sums
  const entries = sensitivityFactors.flatMap((factor, rank) =>
    ['up', 'down'].map((way, side) => [
      `${factor}_${way}`,
      { dbo: total + (moved[2 * rank + side] - central), ...(sizes[factor] && { size: sizes[factor] }) },
    ]),
  )
  return Object.fromEntries(entries)
}
