/** A company of four, over the closings of 2024 to 2026. */
import { basis, green, makeCorpus, plan } from '../support/corpus.ts'

const people = [
  ['A', 'F', '1966-03-14', '1996-09-21', 400_000],
  ['B', 'M', '1987-11-30', '2015-01-05', 250_000],
  ['C', 'M', '1995-06-01', '2021-04-19', 180_000],
  ['D', 'F', '1979-02-11', '2008-06-02', 310_000],
] as const

/** D leaves in 2025, and A retires in 2026. */
export function payroll(year: number) {
  const rows = people
    .filter(([id]) => !(id === 'D' && year > 2024) && !(id === 'A' && year > 2025))
    .map((row) => [...row.slice(0, 4), Math.round(row[4] * 1.04 ** (year - 2024))].join())
  return ['id,sex,birth_date,hire_date,monthly_salary', ...rows, ''].join('\n')
}

export const movements = {
  2025: 'id,date,kind,paid\nD,2025-06-30,withdrawal,0\n',
  2026: 'id,date,kind,paid\nA,2026-03-31,retirement,4900000\n',
}

export const side = (year: number) => ({
  census: `datasets/${year}.csv`,
  date: `${year}-12-31`,
  basis: `bases/${year}.yaml`,
  plan: 'plans/ci.yaml',
})

export const fund = { opening: 2_000_000.4, contributions: 500_000, benefits_paid: 0, closing: 2_640_000.7 }

export const waterfall = (inputs = {}, changes = {}) =>
  green({
    id: 'w',
    pipeline: 'waterfall',
    inputs: { opening: side(2024), closing: side(2025), movements: 'datasets/m2025.csv', currency: 'XOF', ...inputs },
    ...changes,
  })

export const company = (files = {}) =>
  makeCorpus({
    'datasets/2024.csv': payroll(2024),
    'datasets/2025.csv': payroll(2025),
    'datasets/2026.csv': payroll(2026),
    'datasets/m2025.csv': movements[2025],
    'datasets/m2026.csv': movements[2026],
    'bases/2024.yaml': basis,
    'bases/2025.yaml': { ...basis, discount: '5.5%' },
    'plans/ci.yaml': plan,
    ...files,
  })
