/** The terms and the scenario that the benchmarks start from. */

export const basis = {
  discount: { curve: { 1: '5.1%', 5: '5.8%', 15: '6.4%' } },
  salary_growth: { by_age: { 18: '4%', 45: '2%' } },
  turnover: { by_age: { 18: '9%', 30: '5%', 45: '1%', 55: 0 } },
  mortality: { M: 'cima-h', F: 'cima-f' },
  retirement_age: 60,
  charges: '16%',
  categories: { cadre: { retirement_age: 63 } },
}

export function plan(attribution: string): { service: string; benefits: Record<string, Record<string, unknown>> } {
  const bands = { 0: '30%', 5: '35%', 10: '40%' }
  const benefit = { bands, min_service: 1, max_months: 10, attribution }
  // The IFRIC's attribution is refused where it defers a right that resigning would pay today.
  const onResigning: Record<string, Record<string, unknown>> = attribution === 'ifric-2021'
    ? {}
    : { withdrawal: { ...benefit, factor: 0.5 } }
  return { service: 'completed_months', benefits: { retirement: benefit, death: benefit, ...onResigning } }
}

export const inputs = { census: 'datasets/2025.csv', date: '2025-12-31', basis: 'bases/basis.yaml', plan: plan('first-years') }

export function green(id: string, changes: object = {}): object {
  const expect = { assertions: [{ path: 'employees.length', op: 'gt', value: 0 }] }
  return { id, type: 'green', reference: 'IAS 19 §67', pipeline: 'dbo', inputs, expect, ...changes }
}
