import { describe, expect, it } from 'vitest'
import { years } from '../../src/engine/index.ts'
import { parseDay } from '../../src/model/day.ts'
import { monthsOfSalary } from '../../src/model/terms/scale.ts'

describe('years', () => {
  it.each([
    ['2025-01-31', '2025-02-28', 1],
    ['2025-01-31', '2025-03-31', 2],
    ['2025-01-31', '2025-03-30', 1 + 30 / 31],
    ['2024-01-31', '2024-02-28', 28 / 29],
    ['2024-02-29', '2025-02-28', 12],
    ['2024-02-29', '2025-03-28', 12 + 28 / 29],
    ['2020-02-29', '2024-02-28', 47 + 30 / 31],
    ['2025-06-30', '2025-12-31', 6 + 1 / 31],
    ['2024-12-15', '2025-01-14', 30 / 31],
    ['2025-12-31', '2025-12-31', 0],
  ])('from %s to %s is %d months', (from, to, months) => {
    expect(12 * years(parseDay(from), parseDay(to))).toBeCloseTo(months, 12)
  })
})

describe('published amounts', () => {
  const mali = { bands: { 0: 0.2, 5: 0.25, 10: 0.3 } }

  it('Côte d’Ivoire: 20 years at 400,000', () => {
    const scale = { bands: { 0: 0.3, 5: 0.35, 10: 0.4 }, min_service: 1 }
    expect(400_000 * monthsOfSalary(scale, 'completed_months', 20)).toBeCloseTo(2_900_000, 6)
  })

  it('Mali: 25 years at 250,000, and 12 years at 200,000', () => {
    expect(250_000 * monthsOfSalary(mali, 'exact', 25)).toBeCloseTo(1_687_500, 6)
    expect(200_000 * monthsOfSalary(mali, 'exact', 12)).toBeCloseTo(570_000, 6)
  })

  it('Syntec: 21 years 11 months', () => {
    expect(monthsOfSalary({ bands: { 0: 0.2 }, min_service: 5 }, 'exact', 21 + 11 / 12)).toBeCloseTo(4.38, 2)
  })

  it('Code du travail R1234-2: 12 years 9 months', () => {
    const scale = { bands: { 0: 1 / 4, 10: 1 / 3 }, min_service: 8 / 12 }
    expect(monthsOfSalary(scale, 'completed_months', 12.75)).toBeCloseTo(3.417, 3)
  })
})

describe('a scale', () => {
  it('is on a threshold within ε, and not further', () => {
    const at = (service: number) => [
      monthsOfSalary({ steps: { 10: 2 } }, 'exact', service),
      monthsOfSalary({ steps: { 0: 2 }, min_service: 10 }, 'exact', service),
      monthsOfSalary({ bands: { 0: 1 } }, 'completed_years', service),
      12 * monthsOfSalary({ bands: { 0: 1 } }, 'completed_months', service),
    ]
    expect(at(10 - 1e-11)).toEqual([2, 2, 10, 120])
    expect(at(10 - 1e-8)).toEqual([0, 0, 9, 119])
  })

  it('tests min_service on the counted service', () => {
    expect(monthsOfSalary({ bands: { 0: 1 }, min_service: 1.5 }, 'completed_years', 1.9)).toBe(0)
  })

  it('raises, then caps, then multiplies, and pays no minimum below min_service', () => {
    const scale = { bands: { 0: 1 }, min_service: 1, min_months: 3, max_months: 5, factor: 2 }
    expect([0.5, 1, 4, 9].map((service) => monthsOfSalary(scale, 'exact', service))).toEqual([0, 6, 8, 10])
  })

  it('takes the best of scales with their own limits, then applies the outer ones', () => {
    const best_of = [
      { bands: { 0: 0.5 }, max_months: 4 },
      { steps: { 0: 3, 20: 6 }, min_service: 5, factor: 1.5 },
    ]
    const scale = { best_of, min_months: 1, max_months: 8, factor: 10 }
    expect([1, 4, 5, 15, 20].map((service) => monthsOfSalary(scale, 'exact', service))).toEqual([10, 20, 45, 45, 80])
  })
})
