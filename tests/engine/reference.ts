/**
 * The valuation written a second time, as directly as its rules can be: no table, no cache and no shared code.
 * It is slow, and serves only to check the engine.
 */
import type { Assumptions, Benefit, BenefitScale, Cause, Counting, PlanRules, Scale } from '../../src/model/terms/terms.ts'
import type { Row } from './builders.ts'

const EPSILON = 1e-9
const floor = (value: number) => Math.floor(value + EPSILON)

export function yearsBetween(from: string, to: string) {
  const [year, month, day] = from.split('-').map(Number)
  const after = (months: number) => Math.min(Date.UTC(year, month - 1 + months, day), Date.UTC(year, month + months, 0))
  const end = Date.parse(to)
  let months = 0
  while (after(months + 1) <= end) months++
  return (months + (end - after(months)) / (after(months + 1) - after(months))) / 12
}

const points = (scale: Scale) =>
  Object.entries(scale)
    .map(([key, value]) => [Number(key), value])
    .toSorted((a, b) => a[0] - b[0])

const readAt = (scale: Scale, at: number) => (points(scale).findLast(([key]) => key <= at + EPSILON) ?? points(scale)[0])[1]

function spotRate(discount: Assumptions['discount'], t: number) {
  if (typeof discount === 'number') return discount
  const below = points(discount.curve).findLast(([term]) => term <= t)
  const above = points(discount.curve).find(([term]) => term > t)
  if (!below || !above) return (below ?? above)![1]
  return below[1] + ((above[1] - below[1]) * (t - below[0])) / (above[0] - below[0])
}

function monthsFor(scale: BenefitScale, counted: number): number {
  if (counted < (scale.min_service ?? 0) - EPSILON) return 0
  let months = 0
  if (scale.best_of) months = Math.max(...scale.best_of.map((inner) => monthsFor(inner, counted)))
  for (const [key, value] of points(scale.steps ?? {})) if (counted >= key - EPSILON) months = value
  points(scale.bands ?? {}).forEach(([key, rate], rank, all) => {
    months += rate * Math.max(0, Math.min(counted, all[rank + 1]?.[0] ?? Infinity) - key)
  })
  return Math.min(Math.max(months, scale.min_months ?? 0), scale.max_months ?? Infinity) * (scale.factor ?? 1)
}

export function benefitMonths(scale: BenefitScale, counting: Counting, service: number) {
  return monthsFor(
    scale,
    { exact: service, completed_months: floor(12 * service) / 12, completed_years: floor(service) }[counting],
  )
}

/** m, found by bisection. Thresholds are met ε early, so m is short by as much, which the tests' tolerance allows. */
function leastService(benefit: Benefit, counting: Counting, service: number) {
  const gives = (at: number) => benefitMonths(benefit, counting, at) >= benefitMonths(benefit, counting, service) - 1e-12
  if (gives(0)) return service
  let [low, high] = [0, service]
  while (high - low > 1e-11) {
    if (gives((low + high) / 2)) high = (low + high) / 2
    else low = (low + high) / 2
  }
  return high
}

function sharing(benefit: Benefit, counting: Counting, service: number) {
  const ratio = (part: number, whole: number) => (whole === 0 ? 1 : Math.min(1, Math.max(0, part / whole)))
  if (benefit.attribution === 'prorata') return (u: number) => ratio(u, service)
  if (benefit.attribution === 'formula') {
    return (u: number) => ratio(monthsFor({ ...benefit, min_service: 0 }, u), benefitMonths(benefit, counting, service))
  }
  const m = leastService(benefit, counting, service)
  return (u: number) => ratio(benefit.attribution === 'first-years' ? u : u - (service - m), m)
}

function exitsOf(x: number, s: number, sex: string, assumptions: Assumptions) {
  const { retirement_age: R, turnover, salary_growth: growth, mortality } = assumptions
  const table = typeof mortality === 'object' && 'M' in mortality ? mortality[sex as 'M' | 'F'] : mortality
  const exits: { cause: Cause; t: number; probability: number; G: number }[] = []
  let [P, G] = [1, 1]
  for (let a = x; a < R - EPSILON; a = Math.min(floor(a) + 1, R)) {
    const y = floor(a)
    const b = Math.min(y + 1, R)
    const part = (rate: number) => ((b - a) * rate) / (1 - (a - y) * rate)
    const q = table === 'none' ? 0 : part(Math.min(1, table.scale * table.qx[y + table.shift - table.first_age]))
    const rate =
      typeof turnover === 'number'
        ? turnover
        : 'by_age' in turnover
          ? readAt(turnover.by_age, y)
          : readAt(turnover.by_service, floor(s + a - x))
    const w = part(rate)
    const g = typeof growth === 'number' ? growth : readAt(growth.by_age, y)
    const middle = { t: (a + b) / 2 - x, G: G * (1 + g) ** ((b - a) / 2) }
    exits.push(
      { cause: 'death', probability: P * q * (1 - w / 2), ...middle },
      { cause: 'withdrawal', probability: P * w * (1 - q / 2), ...middle },
    )
    P *= (1 - q) * (1 - w)
    G *= (1 + g) ** (b - a)
  }
  return [...exits, { cause: 'retirement' as const, t: Math.max(R - x, 0), probability: P, G }]
}

export function valueDirectly(row: Row, date: string, assumptions: Assumptions, rules: PlanRules, period = 1) {
  const round = (value: number, how: string) => (how === 'exact' ? value : floor(how === 'nearest' ? value + 0.5 : value))
  const age = round(yearsBetween(String(row.birth_date), date), assumptions.age_rounding)
  const s = round(yearsBetween(String(row.service_date ?? row.hire_date), date), assumptions.service_rounding)
  const sums = { age, service: s, pvfb: 0, dbo: 0, service_cost: 0, interest_cost: 0, expected_payments: 0, duration: 0 }
  const flows: number[] = []
  for (const { cause, t, probability, G } of exitsOf(age, s, String(row.sex), assumptions)) {
    const year = Math.max(0, Math.ceil(t - EPSILON) - 1)
    while (flows.length <= year) flows.push(0)
    const benefit = rules.benefits[cause]
    if (!benefit) continue
    const payment =
      probability * benefitMonths(benefit, rules.service, s + t) * Number(row.monthly_salary) * G * (1 + assumptions.charges)
    const r = spotRate(assumptions.discount, t)
    const value = payment * (1 + r) ** -t
    const accrual = (1 + r) ** Math.min(t, period)
    const share = sharing(benefit, rules.service, s + t)
    sums.pvfb += value
    sums.dbo += value * share(s)
    sums.service_cost += value * (share(Math.min(s + period, s + t)) - share(s)) * accrual
    sums.interest_cost += value * share(s) * (accrual - 1)
    sums.expected_payments += t <= period + EPSILON ? payment : 0
    sums.duration += t * value * share(s)
    flows[year] += payment
  }
  return { figures: { ...sums, duration: sums.dbo === 0 ? 0 : sums.duration / sums.dbo }, flows }
}
