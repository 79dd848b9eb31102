import { expect, it } from 'vitest'
import { plant } from '../../src/runner/mistakes/plant.ts'
import { calculate } from '../../src/runner/pipelines.ts'
import { basis, person, valuing } from '../engine/builders.ts'

it('plants a later retirement in those whose census states their own', () => {
  const retiring = (age: number, date: string) => {
    const rows = [person('A', { retirement_age: age }), person('B', { retirement_date: date }), person('C')]
    const terms = { basis: basis({ discount: 0.05, retirement_age: { census: true, otherwise: age } }) }
    return { pipeline: 'dbo', inputs: valuing(rows, terms) }
  }
  const totalsOf = (calculation) => calculate(calculation).output.figures.totals
  const [stated, later] = [retiring(60, '2036-06-30'), retiring(61, '2037-06-30')]
  expect(totalsOf(later).dbo).toBeLessThan(totalsOf(stated).dbo)
  expect(totalsOf(plant.retirement_off_by_a_year(stated))).toEqual(totalsOf(later))
})

it('adds no column to a census that is read for its rates of activity alone', () => {
  const inputs = valuing([person('A')])
  inputs.census.extra = { activity_rate: Float64Array.of(0.8) }
  expect(plant.retirement_off_by_a_year({ pipeline: 'dbo', inputs }).inputs.census.extra).toStrictEqual(inputs.census.extra)
})
