// A small valuation program that Etalon can examine:  etalon run --program "node example-program/engine.mjs"
// It reads one question on standard input, and writes one answer on standard output: see docs/examining.md.
// It values a retirement benefit by bands, earned pro rata, on flat rates. For anything else it says `unsupported`.
import { text } from 'node:stream/consumers'

const { pipeline, inputs } = JSON.parse(await text(process.stdin))
const { census, date, basis, plan } = inputs

const usual = {
  age_rounding: 'exact',
  service_rounding: 'exact',
  day_count: 'months',
  projection: 'birthdays',
  decrements: 'shared',
  raises: 'continuous',
  service_cost_at: 'end',
  interest: 'exact',
  exit_timing: 'middle',
}
const rates = ['discount', 'salary_growth', 'turnover', 'retirement_age', 'charges']
const otherKey = (values, known) => Object.keys(values).find((key) => !known.includes(key))

/** The first thing in the question that this program does not do. A key that it has never heard of is one. */
function lacking() {
  if (!basis || !plan?.benefits?.retirement) return 'anything but one basis and a retirement benefit'
  return (
    otherKey(inputs, ['census', 'date', 'basis', 'plan', 'currency', 'sensitivities']) ??
    (inputs.sensitivities ? 'sensitivities' : undefined) ??
    otherKey(basis, [...rates, 'mortality', ...Object.keys(usual)]) ??
    rates.find((key) => typeof basis[key] !== 'number') ??
    Object.keys(usual).find((key) => basis[key] !== usual[key]) ??
    otherKey(plan, ['service', 'part_time', 'benefits']) ??
    otherKey(plan.benefits, ['retirement']) ??
    otherKey(plan.benefits.retirement, ['bands', 'min_service', 'attribution']) ??
    (plan.service === 'exact' && plan.part_time === 'none' ? undefined : 'service that is not counted exactly') ??
    (plan.benefits.retirement.attribution === 'prorata' ? undefined : 'attribution') ??
    census
      .map((row) => otherKey(row, ['id', 'entity', 'category', 'sex', 'birth_date', 'hire_date', 'monthly_salary']))
      .find(Boolean)
  )
}

/** Calendar months, the last in proportion to its days, divided by 12. */
function yearsTo(end, start) {
  const [year, month, day] = start.split('-').map(Number)
  const after = (months) => Math.min(Date.UTC(year, month - 1 + months, day), Date.UTC(year, month + months, 0))
  let months = 0
  while (after(months + 1) <= Date.parse(end)) months++
  return (months + (Date.parse(end) - after(months)) / (after(months + 1) - after(months))) / 12
}

/** A cell that cannot be read arrives as it was typed, and an empty one is left out. */
function anomaliesOf(row, rank) {
  const isDay = (cell) => /^\d{4}-\d\d-\d\d$/.test(cell) && new Date(cell).toJSON()?.startsWith(cell)
  const cells = [row.id, row.birth_date, row.hire_date, row.monthly_salary, ...(basis?.mortality.M ? [row.sex] : [])]
  const isReadable = isDay(row.birth_date) && isDay(row.hire_date) && typeof row.monthly_salary === 'number'
  const codes = cells.includes(undefined)
    ? ['missing_value']
    : !isReadable || !['M', 'F', undefined].includes(row.sex)
      ? ['invalid_value']
      : [
          census.findIndex(({ id, entity }) => id === row.id && entity === row.entity) < rank && 'duplicate_id',
          row.hire_date > date && 'hired_after_date',
          row.monthly_salary <= 0 && 'salary_not_positive',
        ]
  return codes.filter(Boolean).map((code) => ({ code, severity: 'blocking', employee: row.id }))
}

function deathRate(sex, age) {
  const mortality = basis.mortality[sex] ?? basis.mortality
  if (mortality === 'none') return 0
  return Math.min(1, mortality.scale * mortality.table.qx[age + mortality.shift - mortality.table.first_age])
}

function monthsFor(service) {
  if (service + 1e-9 < (plan.benefits.retirement.min_service ?? 0)) return 0
  const bands = Object.entries(plan.benefits.retirement.bands).sort(([a], [b]) => a - b)
  const inside = (from, to = Infinity) => Math.max(0, Math.min(service, to) - from)
  return bands.reduce((sum, [from, months], rank) => sum + months * inside(from, bands[rank + 1]?.[0]), 0)
}

function value(row) {
  const { discount, salary_growth: growth, turnover, retirement_age: retirement, charges } = basis
  const [age, service] = [yearsTo(date, row.birth_date), yearsTo(date, row.hire_date)]
  const t = Math.max(0, retirement - age)
  let staying = 1
  for (let year = Math.floor(age); t > 0 && year < retirement; year++) {
    const [from, to] = [Math.max(age, year), Math.min(retirement, year + 1)]
    for (const rate of [deathRate(row.sex, year), turnover]) staying *= 1 - ((to - from) * rate) / (1 - (from - year) * rate)
  }
  const payment = staying * monthsFor(service + t) * row.monthly_salary * (1 + growth) ** t * (1 + charges)
  const pvfb = payment / (1 + discount) ** t
  const earned = (years) => (years < t ? (pvfb * (service + years)) / (service + t) : pvfb)
  const accrual = (1 + discount) ** Math.min(t, 1)
  const costs = { service_cost: (earned(1) - earned(0)) * accrual, interest_cost: earned(0) * (accrual - 1) }
  return { ...row, age, service, t, payment, pvfb, dbo: earned(0), ...costs, expected_payments: t <= 1 ? payment : 0 }
}

function totalsOf(people) {
  const sum = (amount) => people.reduce((total, person) => total + amount(person), 0)
  const fields = ['pvfb', 'dbo', 'service_cost', 'interest_cost', 'expected_payments']
  const totals = Object.fromEntries(fields.map((field) => [field, sum((person) => person[field])]))
  const duration = sum(({ t, dbo }) => t * dbo) / (totals.dbo || 1)
  return { headcount: people.length, payroll: sum((person) => 12 * person.monthly_salary), ...totals, duration }
}

function answer() {
  if (pipeline !== 'dbo') return { unsupported: `the ${pipeline} pipeline` }
  // Bad data are refused whatever the plan, even one that this program could not value.
  const anomalies = census.length === 0 ? [{ code: 'empty_census', severity: 'blocking' }] : census.flatMap(anomaliesOf)
  if (anomalies.length > 0) return { anomalies }
  const unsupported = lacking()
  if (unsupported) return { unsupported }
  const people = census.map(value)
  const by = (key) =>
    Object.fromEntries(
      people.filter((one) => key in one).map((one) => [one[key], totalsOf(people.filter((all) => all[key] === one[key]))]),
    )
  const yearOf = ({ t }) => Math.max(0, Math.ceil(t - 1e-9) - 1)
  const flows = Array(Math.max(...people.map(yearOf)) + 1).fill(0)
  for (const person of people) flows[yearOf(person)] += person.payment
  return {
    totals: totalsOf(people),
    entities: by('entity'),
    categories: by('category'),
    employees: Object.fromEntries(people.map((person) => [person.id, { ...person, duration: person.t }])),
    cash_flows: flows,
  }
}

console.log(JSON.stringify(answer()))
