/** Gaps planted at random: someone else's figures, made by changing the inputs that the search is then given unchanged. */
import { builtinLifeTable } from '../../src/corpus/read/builtins.ts'
import { dbo } from '../../src/engine/index.ts'
import { explainPanel } from '../../src/runner/explain/explain.ts'
import { roundingOf } from '../../src/runner/explain/fit.ts'
import { Panel } from '../../src/runner/explain/panel.ts'
import { valuing } from '../engine/builders.ts'

/** A generator of numbers from 0 up to 1, the same for each seed. */
export function seeded(seed: number) {
  let state = seed * 7919 + 13
  const next = () => (state = (state * 48271) % 2147483647) / 2147483647
  for (let warm = 0; warm < 5; warm++) next()
  return Object.assign(next, { of: <T>(items: T[]) => items[Math.floor(next() * items.length)] })
}

const dayAt = (yearsBack: number) => new Date(Date.UTC(2025, 11, 31) - yearsBack * 365.25 * 86_400_000).toISOString().slice(0, 10)

export function people(size: number, random = seeded(1)) {
  return Array.from({ length: size }, (_, rank) => {
    const age = 21 + 39 * random()
    return {
      id: `E${rank}`,
      entity: 'CI',
      sex: random.of(['M', 'F']),
      birth_date: dayAt(age),
      hire_date: dayAt((age - 19) * random() ** 1.5),
      monthly_salary: Math.round(150_000 + 600_000 * random()),
    }
  })
}

const bySex = (M: string, F: string) => ({ M: builtinLifeTable(M), F: builtinLifeTable(F) })
const bands = { 0: 0.3, 5: 0.35, 10: 0.4 }

export const ourBasis = {
  discount: 0.052,
  salary_growth: 0.03,
  turnover: { by_age: { 18: 0.12, 35: 0.04, 55: 0.01 } },
  mortality: bySex('th-00-02', 'tf-00-02'),
  retirement_age: 62,
  charges: 0.2,
}

export const planOn = (attribution = 'prorata', service = 'exact') => ({
  service,
  benefits: {
    retirement: { bands, max_months: 11, attribution },
    death: { bands, factor: 2, attribution },
    withdrawal: { bands, min_service: 2, factor: 0.5, attribution },
  },
})

/** What may be planted, written out here rather than taken from the search's own list. */
const plantable = {
  discount: [0.04, 0.0475, 0.0575, 0.061],
  salary_growth: [0, 0.02, 0.0335, 0.045],
  turnover: [0],
  mortality: ['none', bySex('cima-h', 'cima-f'), builtinLifeTable('tv-88-90')],
  retirement_age: [60, 61, 63, 64.5, 65],
  charges: [0, 0.18, 0.255],
  age_rounding: ['completed', 'nearest'],
  service_rounding: ['completed', 'nearest'],
  day_count: ['days-365.25', 'days-365', 'calendar-years'],
  projection: ['anniversaries'],
  exit_timing: ['start', 'end'],
  decrements: ['added', 'death-first'],
  raises: ['start', 'end', 'lagged'],
  service_cost_at: ['start'],
  interest: ['opening', 'mid-period'],
  service: ['completed_months', 'completed_years', 'nearest_years'],
  attribution: ['last-years', 'first-years', 'formula'],
}

export const FIELDS = ['dbo', 'service_cost', 'interest_cost']

/** To the cent, as a file would give them. */
export function figuresOf(rows, { service, attribution, ...basis } = {}, fields = FIELDS) {
  const { columns } = dbo(valuing(rows, { basis: { ...ourBasis, ...basis }, plan: planOn(attribution, service) })).output!
    .employees
  return fields.map((field) => columns[field].values.map((figure) => Math.round(figure * 100) / 100))
}

export function panelFor(rows, figures, { fields = FIELDS, terms = {}, onValuation = () => {} } = {}) {
  const inputs = valuing(rows, { basis: ourBasis, plan: planOn(), ...terms })
  return new Panel(inputs, { fields, figures, roundings: figures.map(roundingOf) }, onValuation)
}

export const explained = (rows, figures, { tolerance = { abs: 0.02 }, ...options } = {}) =>
  explainPanel(panelFor(rows, figures, options), tolerance)

/** One to six changes, and other data for about one person in fifty. */
export function plantGap(seed: number, size: number, fields = FIELDS) {
  const random = seeded(seed)
  const rows = people(size, random)
  const keys = Object.keys(plantable)
    .map((key) => [key, random()])
    .toSorted((a, b) => a[1] - b[1])
  const changes = Object.fromEntries(keys.slice(0, 1 + (seed % 6)).map(([key]) => [key, random.of(plantable[key])]))
  const theirRows = rows.map((row) =>
    random() < 0.02 ? { ...row, monthly_salary: row.monthly_salary * random.of([12, 1.3]) } : row,
  )
  return {
    rows,
    changes,
    figures: figuresOf(theirRows, changes, fields),
    outliers: rows.filter((row, rank) => row !== theirRows[rank]).map(({ id }) => id),
  }
}
