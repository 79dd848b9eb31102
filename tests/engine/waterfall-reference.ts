/** The waterfall written a second time, one person at a time, on the valuation of `reference.ts`. */
import type { Terms } from '../../src/model/terms/terms.ts'
import { termsFor } from './arbitraries.ts'
import type { Row } from './builders.ts'
import { addUp, chargesRate, expectations, spotRate, sum, valueDirectly, yearsBetween } from './reference.ts'

const OPENING_DATE = '2024-12-31'

/** Someone's rows in the two photos, their movement, and whether they keep their service. */
export interface Career {
  id: string
  before?: Row
  after?: Row
  move?: Row
  keeps: boolean
}

export interface Year {
  careers: Career[]
  date: string
  opening: Terms
  closing: Terms
  classify?: { attribution?: string; retirement_age?: string }
  other_payments?: string
  assets?: Record<string, Record<string, number>>
}

const periodOf = ({ date }: Year) => yearsBetween(OPENING_DATE, date)
const mapValues = (record: object, change) =>
  Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]))

/** An entity's opening terms, with the attributions of its closing plan. */
function restated({ opening, closing, classify }: Year, row: Row, entity) {
  const terms = termsFor(opening, row, entity)
  if (classify?.attribution === 'plan' || !terms.plan.benefits) return terms
  const benefits = mapValues(terms.plan.benefits, (benefit, cause) => {
    const attribution = termsFor(closing, row, entity).plan.benefits![cause]?.attribution ?? benefit.attribution
    return attribution === 'formula' && (!benefit.bands || benefit.min_months) ? benefit : { ...benefit, attribution }
  })
  return { ...terms, plan: { ...terms.plan, benefits } }
}

function indexed({ basis, plan }, period: number) {
  const index = (1 + basis.indexation) ** period
  const raised = (benefit) =>
    mapValues(benefit, (value, key) => (['unit', 'max_salary', 'max_amount'].includes(key) ? value * index : value))
  const slices = Object.entries(basis.charges.by_salary ?? {}).map(([key, rate]) => [Number(key) * index, rate])
  return {
    basis: slices.length > 0 ? { ...basis, charges: { by_salary: Object.fromEntries(slices) } } : basis,
    plan: plan.awards ? { ...plan, awards: raised(plan.awards) } : { ...plan, benefits: mapValues(plan.benefits, raised) },
  }
}

export function isPlans({ benefits = {}, awards }, kind) {
  if (awards || kind === 'award') return Boolean(awards) && kind === 'award'
  if (kind === 'withdrawal' || kind === 'curtailment') return 'withdrawal' in benefits || 'dismissal' in benefits
  return kind === 'transfer' || kind === 'disposal' || kind in benefits
}

/** The part of the period that has run at a movement. */
const elapsed = (year: Year, move: Row) => yearsBetween(OPENING_DATE, String(move.date)) / periodOf(year)

function openingLines(year: Year, { before, move, keeps }: Career) {
  const stated = termsFor(year.opening, before!)
  const value = ({ basis, plan, exchange }) =>
    valueDirectly(before!, OPENING_DATE, basis, plan, { period: periodOf(year), exchange }).figures
  const [opening, costs] = [value(stated).dbo, value(restated(year, before!, before!.entity))]
  const event = { curtailment: 'curtailments', disposal: 'disposals' }[move?.kind]
  const f = event ? elapsed(year, move!) : 1
  const gross =
    Number(move?.paid ?? 0) * (1 + chargesRate(stated.basis.charges, Number(before!.monthly_salary))) * stated.exchange
  const paid = isPlans(stated.plan, move?.kind) || year.other_payments === 'benefits' ? gross : 0
  const expected = costs.dbo + f * costs.service_cost + f * costs.interest_cost - paid
  const lines = {
    opening,
    method_change: costs.dbo - opening,
    service_cost: f * costs.service_cost,
    interest_cost: f * costs.interest_cost,
    benefits_paid: -paid,
    paid_outside_plan: gross - paid,
    ...(!keeps && { [event ?? 'experience_leavers']: -expected }),
  }
  return { lines, expected }
}

function closingSteps(year: Year, { before, after, keeps }: Career) {
  const origin = keeps ? before!.entity : after!.entity
  const existed = year.careers.some((career) => career.before?.entity === origin)
  const now = termsFor(year.closing, after!)
  const old = existed ? indexed(restated(year, after!, origin), periodOf(year)) : now
  const { discount, salary_growth, charges, raises, indexation, retirement_age } = old.basis
  const financial = { ...now.basis, ...(year.classify?.retirement_age === 'plan' && { retirement_age }) }
  const demographic = { ...financial, discount, salary_growth, charges, raises, indexation }
  const value = (basis, plan) => valueDirectly(after!, year.date, basis, plan, { exchange: now.exchange }).figures
  return [value(old.basis, old.plan), value(demographic, old.plan), value(financial, old.plan), value(now.basis, now.plan)]
}

/** A career's lines, each with the entity to which it is booked. */
export function bookings(year: Year, career: Career): [entity: string, lines: Record<string, number>][] {
  const { before, after, move, keeps } = career
  const opened = before && openingLines(year, career)
  if (!after) return [[String(before!.entity), opened!.lines]]
  const [first, ...later] = closingSteps(year, career)
  const [A, D, F, C] = [first, ...later].map(({ dbo }) => dbo)
  const moved = keeps && before!.entity !== after.entity ? A : 0
  const earnedSince = () => (1 - elapsed(year, move!)) * periodOf(year) * (first.service_cost + first.interest_cost)
  const acquisitions = move?.kind === 'acquisition' ? A - Math.min(A, earnedSince()) : 0
  const closing = {
    transfers_in: moved,
    acquisitions,
    new_entrants: keeps ? 0 : A - acquisitions,
    demographic: D - A,
    financial: F - D,
    past_service_cost: C - F,
    closing: C,
  }
  if (!opened) return [[String(after.entity), closing]]
  return [
    [String(before.entity), { ...opened.lines, experience_stayers: keeps ? A - opened.expected : 0, transfers_out: -moved }],
    [String(after.entity), closing],
  ]
}

const COSTS = ['service_cost', 'interest_cost', 'new_entrants', 'past_service_cost', 'curtailments']
const REMEASUREMENTS = ['experience_stayers', 'experience_leavers', 'demographic', 'financial']
const OTHERS = ['opening', 'method_change', 'benefits_paid', 'disposals', 'acquisitions', 'transfers_in', 'transfers_out']

/** Every line and subtotal of several sets of lines, with those of their assets if they have any. */
export function totalOf({ opening }: Year, booked: Record<string, number>[]) {
  const total = (...names: string[]) => sum(booked.flatMap((lines) => names.map((name) => lines[name] ?? 0)))
  const [costs, remeasured] = [total(...COSTS) - total('interest_income'), total(...REMEASUREMENTS) - total('return_on_assets')]
  const names = [
    ...COSTS,
    ...REMEASUREMENTS,
    ...OTHERS,
    'closing',
    'unexplained',
    'paid_outside_plan',
    ...booked.flatMap(Object.keys),
  ]
  return {
    ...Object.fromEntries(names.map((name) => [name, total(name)])),
    ...(opening.plan!.awards
      ? { profit_or_loss: costs + remeasured, remeasurements: 0 }
      : { profit_or_loss: costs, remeasurements: remeasured }),
    ...(names.includes('assets_opening') && {
      net_opening: total('opening') - total('assets_opening'),
      net_closing: total('closing') - total('assets_closing'),
    }),
  }
}

function valuePhoto(year: Year, side: 'opening' | 'closing', entity?: string) {
  const rows = year.careers.flatMap((career) => (side === 'opening' ? career.before : career.after) ?? [])
  return addUp(
    rows
      .filter((row) => !entity || row.entity === entity)
      .map((row) => {
        const { basis, plan, exchange } = termsFor(year[side], row)
        return valueDirectly(row, side === 'opening' ? OPENING_DATE : year.date, basis, plan, { exchange })
      }),
  )
}

const fundRate = (year: Year, side: 'opening' | 'closing', entity: string) =>
  spotRate(termsFor(year[side], {}, entity).basis.discount, valuePhoto(year, side, entity).totals.duration)

const fundOf = (year: Year, entity: string) =>
  mapValues(
    year.assets?.[entity] ?? { opening: 0, contributions: 0, benefits_paid: 0, closing: 0 },
    (amount) => amount * termsFor(year.opening, {}, entity).exchange,
  )

export function assetLines(year: Year, entity: string) {
  const { opening, contributions, benefits_paid: paid, closing } = fundOf(year, entity)
  const income = fundRate(year, 'opening', entity) * periodOf(year) * (opening + (contributions - paid) / 2)
  return {
    assets_opening: opening,
    interest_income: income,
    contributions,
    paid_from_assets: -paid,
    return_on_assets: closing - opening - contributions + paid - income,
    assets_closing: closing,
  }
}

export function nextYear(year: Year) {
  const { totals, flows } = valuePhoto(year, 'closing')
  const { pvfb: _pvfb, dbo: _dbo, ...outlook } = totals
  const income = Object.keys(year.assets ?? {}).map((entity) => fundRate(year, 'closing', entity) * fundOf(year, entity).closing)
  const paidIn = (from: number, to?: number) => sum(flows.slice(from, to))
  return {
    outlook: { ...outlook, ...(year.assets && { interest_income: sum(income) }) },
    maturities: { year_1: paidIn(0, 1), years_2_to_5: paidIn(1, 5), years_6_to_10: paidIn(5, 10), later: paidIn(10) },
  }
}

/** Actual against expected for those of the opening photo, in all or in the band that starts at an age. */
export function experienceOf(year: Year, band?: number) {
  const people = year.careers
    .filter(({ before }) => before)
    .map((career) => {
      const { basis, plan, exchange } = termsFor(year.opening, career.before!)
      const expected = expectations(career.before!, OPENING_DATE, basis, plan, periodOf(year))
      return { ...career, expected, salary: Number(career.before!.monthly_salary) * exchange }
    })
    .filter(({ expected: { age } }) => band === undefined || (age >= band - 1e-9 && age < band + 10 - 1e-9))
  const left = (kind: string) => people.filter(({ keeps, move }) => !keeps && move?.kind === kind).length
  const expectedOf = (cause: string) => sum(people.map(({ expected }) => expected[cause]))
  const stayers = people.filter(({ keeps }) => keeps)
  const raise = (salaryOf) => (stayers.length > 0 ? sum(stayers.map(salaryOf)) / sum(stayers.map(({ salary }) => salary)) - 1 : 0)
  return {
    headcount: people.length,
    deaths: left('death'),
    departures: left('withdrawal'),
    retirements: left('retirement'),
    expected_deaths: expectedOf('deaths'),
    expected_departures: expectedOf('departures'),
    expected_retirements: expectedOf('retirements'),
    raise: raise(({ after }) => after.monthly_salary * termsFor(year.closing, after).exchange),
    expected_raise: raise(({ salary, expected }) => salary * expected.growth),
  }
}
