/**
 * The valuation written a second time, as directly as its rules can be: each person afresh, with none of the engine's code.
 * It is slow, and serves only to check the engine.
 */
import type { Assumptions, Basis, Benefit, BenefitScale, Counting, Plan, Scale } from '../../src/model/terms/terms.ts'
import type { Row } from './builders.ts'

const EPSILON = 1e-9
const floor = (value: number) => Math.floor(value + EPSILON)
const ceil = (value: number) => Math.ceil(value - EPSILON)
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0)

export function yearsBetween(from: string, to: string) {
  const [year, month, day] = from.split('-').map(Number)
  const after = (months: number) => Math.min(Date.UTC(year, month - 1 + months, day), Date.UTC(year, month + months, 0))
  const end = Date.parse(to)
  let months = Math.max(0, 12 * (parseInt(to) - year - 1))
  while (after(months + 1) <= end) months++
  return (months + (end - after(months)) / (after(months + 1) - after(months))) / 12
}

function measure(dayCount: Basis['day_count'], from: string, to: string) {
  const days = (Date.parse(to) - Date.parse(from)) / 86_400_000
  if (dayCount === 'days-365.25') return days / 365.25
  if (dayCount === 'days-365') return days / 365
  return dayCount === 'calendar-years' ? parseInt(to) - parseInt(from) : yearsBetween(from, to)
}

const sorted = new WeakMap<Scale, number[][]>()

function points(scale: Scale) {
  if (!sorted.has(scale))
    sorted.set(
      scale,
      Object.entries(scale)
        .map(([key, value]) => [Number(key), value])
        .toSorted((a, b) => a[0] - b[0]),
    )
  return sorted.get(scale)!
}

const readAt = (scale: Scale, at: number) => (points(scale).findLast(([key]) => key <= at + EPSILON) ?? points(scale)[0])[1]

export function spotRate(discount: Assumptions['discount'], t: number) {
  if (typeof discount === 'number') return discount
  const below = points(discount.curve).findLast(([term]) => term <= t)
  const above = points(discount.curve).find(([term]) => term > t)
  if (!below || !above) return (below ?? above)![1]
  return below[1] + ((above[1] - below[1]) * (t - below[0])) / (above[0] - below[0])
}

/** What each slice of `whole` gives at its own rate. */
const sliced = (scale: Scale, whole: number, stretch = 1) =>
  sum(
    points(scale).map(([key, rate], rank, all) => {
      const [from, to] = [rank === 0 ? 0 : key * stretch, (all[rank + 1]?.[0] ?? Infinity) * stretch]
      return rate * Math.max(0, Math.min(whole, to) - from)
    }),
  )

const reached = (scale: Scale = {}, at: number) => points(scale).findLast(([key]) => key <= at + EPSILON)?.[1] ?? 0

function monthsFor(scale: BenefitScale, counted: number): number {
  if (counted < (scale.min_service ?? 0) - EPSILON) return 0
  const parts = (scale.best_of ?? scale.sum_of ?? []).map((inner) => monthsFor(inner, counted))
  let months = scale.best_of ? Math.max(...parts) : sum(parts)
  if (scale.steps) months = reached(scale.steps, counted)
  if (scale.bands) months = sliced(scale.bands, counted)
  return Math.min(Math.max(months, scale.min_months ?? 0), scale.max_months ?? Infinity) * (scale.factor ?? 1)
}

export function benefitMonths(scale: BenefitScale, counting: Counting = 'exact', S: number) {
  const counted = { exact: S, completed_months: floor(12 * S) / 12, completed_years: floor(S), nearest_years: floor(S + 0.5) }
  return monthsFor(scale, counted[counting])
}

/** m, found by bisection. Thresholds are met ε early, so m is short by as much, which the tests' tolerance allows. */
function leastService(pays: (service: number) => number, S: number) {
  const enough = pays(S) - 1e-12
  if (pays(0) >= enough) return S
  let [low, high] = [0, S]
  while (high - low > 1e-11) {
    if (pays((low + high) / 2) >= enough) high = (low + high) / 2
    else low = (low + high) / 2
  }
  return high
}

/** `most` is the ceiling on the benefit, in months. */
function sharing(benefit: Benefit, counting: Counting | undefined, S: number, most: number) {
  const pays = (service: number) => Math.min(benefitMonths(benefit, counting, service), most)
  const { attribution } = benefit
  const m = attribution === 'prorata' || attribution === 'formula' ? S : leastService(pays, S)
  function share(u: number) {
    if (u >= S - EPSILON) return 1
    const [part, whole] =
      attribution === 'formula'
        ? [Math.min(monthsFor({ ...benefit, min_service: 0 }, u), most), pays(S)]
        : [attribution === 'first-years' ? u : u - (S - m), m]
    return whole === 0 ? 1 : Math.min(1, Math.max(0, part / whole))
  }
  return { m, share }
}

export function chargesRate(charges: Assumptions['charges'], monthlySalary: number, index = 1) {
  return typeof charges === 'number' ? charges : sliced(charges.by_salary, 12 * monthlySalary, index) / (12 * monthlySalary)
}

function retirementAge(stated, row: Row, date: string, x: number, basis: Basis): number {
  if (typeof stated === 'number') return stated
  if (stated.by_birth_year) return readAt(stated.by_birth_year, parseInt(String(row.birth_date)))
  if (!stated.census) return retirementAge(stated[row.sex!], row, date, x, basis)
  const planned = String(row.retirement_date ?? '')
  if (planned) return planned > date ? x + measure(basis.day_count, date, planned) : x
  return Number(row.retirement_age) || retirementAge(stated.otherwise, row, date, x, basis)
}

/** `later` postpones retirement, for its sensitivity. */
function personOf(row: Row, date: string, basis: Basis, later = 0) {
  const round = (value: number, how = 'exact') => (how === 'exact' ? value : floor(how === 'nearest' ? value + 0.5 : value))
  const since = String(row.service_date ?? row.hire_date)
  const x = round(measure(basis.day_count, String(row.birth_date), date), basis.age_rounding)
  const s = round(measure(basis.day_count, since, date), basis.service_rounding)
  const wait = Math.max(0, retirementAge(basis.retirement_age, row, date, x, basis) + later - x)
  const firstYear = parseInt(date) + (date.endsWith('12-31') ? 1 : 0)
  return { x, s, wait, firstYear, sex: String(row.sex), served: yearsBetween(since, date) }
}
type Person = ReturnType<typeof personOf>

function rateOf(rates, { age, service, year }: { age: number; service: number; year?: number }): number {
  if (rates === undefined || typeof rates === 'number') return rates ?? 0
  if (rates.by_age) return readAt(rates.by_age, age)
  return rates.by_service ? readAt(rates.by_service, service) : readAt(rates.by_year, year!)
}

/** Each step, with the probabilities of being there at its two ends and of each way out. */
function stepsOf({ x, s, wait, sex }: Person, basis: Basis) {
  const { mortality, projection, decrements } = basis
  const table = typeof mortality === 'object' && 'M' in mortality ? mortality[sex as 'M' | 'F'] : mortality
  const steps = []
  for (let [k, t0, P] = [0, 0, 1]; t0 < wait - EPSILON; k++) {
    const at = { age: floor(x) + k, service: floor(s + t0) }
    const t1 = Math.min(projection === 'anniversaries' ? k + 1 : at.age + 1 - x, wait)
    const part = (rate: number) => ((t1 - t0) * rate) / (projection === 'anniversaries' ? 1 : 1 - (x + t0 - at.age) * rate)
    const q = table === 'none' ? 0 : part(Math.min(1, table.scale * table.qx[at.age + table.shift - table.first_age]))
    const [resigning, dismissed] = [rateOf(basis.turnover, at), rateOf(basis.dismissal, at)]
    const w = part(Math.min(1, resigning + dismissed))
    const [die, leave] = {
      shared: [q * (1 - w / 2), w * (1 - q / 2)],
      added: [q, Math.min(w, 1 - q)],
      'death-first': [q, w * (1 - q)],
    }[decrements ?? 'shared']
    const dismissal = dismissed && (P * leave * dismissed) / (resigning + dismissed)
    const after = P * Math.max(0, 1 - die - leave)
    steps.push({ t0, t1, at, before: P, after, death: P * die, withdrawal: P * leave - dismissal, dismissal })
    ;[t0, P] = [t1, after]
  }
  return steps
}
type Steps = ReturnType<typeof stepsOf>

/** G, for the span h. */
function growthOver(
  h: number,
  { x, s, firstYear }: Person,
  steps: Steps,
  { raises = 'continuous', salary_growth: rates }: Basis,
) {
  const years = Array.from({ length: Math.max(0, Math.ceil(h)) }, (_, k) => ({
    t0: k,
    t1: k + 1,
    at: { age: floor(x) + k, service: floor(s) + k, year: firstYear + k },
  }))
  const spans = raises === 'continuous' && !(typeof rates === 'object' && 'by_year' in rates) ? steps : years
  return spans.reduce((grown, { t0, t1, at }) => (t0 < h ? grown * (1 + rateOf(rates, at)) ** (Math.min(h, t1) - t0) : grown), 1)
}

function inServiceAt(t: number, steps: Steps) {
  const step = steps.find(({ t1 }) => t <= t1)
  if (!step) return steps.at(-1)?.after ?? 1
  return step.before + ((step.after - step.before) * (t - step.t0)) / (step.t1 - step.t0)
}

/** Each occasion that the plan pays for. One that `opens` a step is paid just after its `t`. */
function occasionsOf({ s, wait, served }: Person, steps: Steps, { exit_timing: timing }: Basis, { benefits = {}, awards }: Plan) {
  if (awards) {
    return points(awards.at)
      .filter(([milestone]) => served < milestone - EPSILON && milestone - s <= wait + EPSILON)
      .map(([milestone, months]) => {
        const t = Math.max(0, milestone - s)
        const benefit: Benefit = {
          steps: { 0: months },
          unit: awards.unit,
          max_salary: awards.max_salary,
          attribution: 'prorata',
        }
        return { cause: 'award', t, probability: inServiceAt(t, steps), opens: false, benefit }
      })
  }
  const early = steps.flatMap((step) => {
    const t = { start: step.t0, middle: (step.t0 + step.t1) / 2, end: step.t1 }[timing ?? 'middle']
    return ['death', 'withdrawal', 'dismissal'].map((cause) => ({
      cause,
      t,
      probability: step[cause],
      opens: timing === 'start',
    }))
  })
  return [...early, { cause: 'retirement', t: wait, probability: steps.at(-1)?.after ?? 1, opens: false }]
    .map((exit) => ({ ...exit, benefit: benefits[exit.cause] as Benefit }))
    .filter(({ benefit }) => benefit)
}

/** What a bonus for seniority and a career in part time do to today's salary. */
function careerFactor(row: Row, { seniority_bonus: bonus, part_time: partTime }: Plan, s: number, t: number) {
  const a = Number(row.activity_rate) || 1
  const c = Number(row.career_activity_rate) || a
  const activity = partTime === 'career' && s + t > 0 ? (c * s + a * t) / ((s + t) * a) : 1
  return (activity * (1 + reached(bonus, s + t))) / (1 + reached(bonus, s))
}

/** The terms are those of the row's category. */
export function valueDirectly(row: Row, date: string, basis: Basis, plan: Plan, { period = 1, exchange = 1, later = 0 } = {}) {
  const person = personOf(row, date, basis, later)
  const { s } = person
  const steps = stepsOf(person, basis)
  const flows: number[] = Array.from({ length: Math.max(1, ceil(person.wait)) }, () => 0)
  const exits = occasionsOf(person, steps, basis, plan).map(({ cause, t, probability, opens, benefit }) => {
    const h = { continuous: t, start: ceil(t), end: floor(t), lagged: Math.max(0, ceil(t) - 1) }[basis.raises ?? 'continuous']
    const G = growthOver(h, person, steps, basis)
    const index = (1 + (basis.indexation ?? 0)) ** h
    const salary = Number(row.monthly_salary) * G * careerFactor(row, plan, s, t)
    const month = benefit.unit ? benefit.unit * index : Math.min(salary, (benefit.max_salary ?? Infinity) * index)
    const ceiling = (benefit.max_amount ?? Infinity) * index
    const months = benefitMonths(benefit, plan.service, s + t)
    const amount = Math.min(months * month, ceiling)
    const payment = probability * amount * (1 + chargesRate(basis.charges, salary, index)) * exchange
    flows[opens ? floor(t) : Math.max(0, ceil(t) - 1)] += payment

    const r = spotRate(basis.discount, t)
    const presentValue = payment * (1 + r) ** -t
    const accrual = (1 + r) ** Math.min(t, period)
    const { share } = sharing(benefit, plan.service, s + t, ceiling / month)
    const [earned, earning] = [presentValue * share(s), presentValue * (share(s + period) - share(s))]
    const due = (opens ? t < period - EPSILON : t <= period + EPSILON) ? payment : 0
    const atStart = basis.service_cost_at === 'start'
    const bearing = atStart ? earned + earning : earned
    const interestCost = {
      exact: bearing * (accrual - 1),
      opening: earned * r * period,
      'mid-period': (bearing - due / 2) * r * period,
    }[basis.interest ?? 'exact']
    const serviceCost = atStart ? earning : earning * accrual
    return {
      cause,
      t,
      probability,
      months,
      growth: G,
      index,
      salary,
      amount,
      payment,
      presentValue,
      dbo: earned,
      serviceCost,
      interestCost,
      due,
    }
  })
  const total = (field: string) => sum(exits.map((exit) => exit[field]))
  const figures = {
    age: person.x,
    service: s,
    pvfb: total('presentValue'),
    dbo: total('dbo'),
    service_cost: total('serviceCost'),
    interest_cost: total('interestCost'),
    expected_payments: total('due'),
    duration: total('dbo') && sum(exits.map(({ t, dbo }) => t * dbo)) / total('dbo'),
  }
  return { figures, flows, exits, payroll: 12 * Number(row.monthly_salary) * exchange }
}

/** The totals and the cash flows of several valuations. */
export function addUp(valued: ReturnType<typeof valueDirectly>[]) {
  const total = (field: string) => sum(valued.map(({ figures }) => figures[field]))
  const amounts = ['pvfb', 'dbo', 'service_cost', 'interest_cost', 'expected_payments'].map((field) => [field, total(field)])
  const totals = {
    ...Object.fromEntries(amounts),
    headcount: valued.length,
    payroll: sum(valued.map(({ payroll }) => payroll)),
    duration: total('dbo') && sum(valued.map(({ figures }) => figures.dbo * figures.duration)) / total('dbo'),
  }
  const length = Math.max(...valued.map(({ flows }) => flows.length))
  return { totals, flows: Array.from({ length }, (_, year) => sum(valued.map(({ flows }) => flows[year] ?? 0))) }
}

/** What the basis expects of one person over a period. A step that the period cuts counts for its part. */
export function expectations(row: Row, date: string, basis: Basis, plan: Plan, period: number) {
  const person = personOf(row, date, basis)
  const steps = stepsOf(person, basis)
  const within = (cause: string) =>
    sum(steps.map((step) => step[cause] * Math.min(1, Math.max(0, (period - step.t0) / (step.t1 - step.t0)))))
  const lasting = stepsOf({ ...person, wait: period }, basis)
  return {
    age: person.x,
    deaths: within('death'),
    departures: within('withdrawal') + within('dismissal'),
    retirements: person.wait <= period + EPSILON ? inServiceAt(person.wait, steps) : 0,
    growth: growthOver(period, person, lasting, basis) * careerFactor(row, { ...plan, part_time: 'none' }, person.s, period),
  }
}

/** Whether `ifric-2021` would push into the future what resigning pays today. */
export function defersVestedRight(row: Row, date: string, basis: Basis, { benefits = {}, service }: Plan) {
  const { s, wait } = personOf(row, date, basis)
  const salary = Number(row.monthly_salary)
  const inSalaries = (benefit: Benefit, served: number) =>
    (benefitMonths(benefit, service, served) * (benefit.unit ?? Math.min(salary, benefit.max_salary ?? Infinity))) / salary
  const vested = benefits.withdrawal ? inSalaries(benefits.withdrawal, s) : 0
  return [benefits.retirement, benefits.withdrawal].some((benefit) => {
    if (benefit?.attribution !== 'ifric-2021') return false
    const { m, share } = sharing(benefit, service, s + wait, Infinity)
    const months = inSalaries(benefit, s + wait)
    return s + wait - m >= 1 - 1e-7 && share(s) * months < Math.min(months, vested) - 1e-7
  })
}
