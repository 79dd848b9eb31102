/** The steps from today's age to retirement, and the raises where they go by years from the valuation date. */
import { sheetNames, workbookWords as words } from '../../../messages/reports/workbook.ts'
import { traceHeadings } from '../../../messages/terminal.ts'
import { assumptionNames } from '../../../messages/terms.ts'
import type { Trace } from '../../../model/results/trace.ts'
import { EPSILON } from '../../../model/terms/scale.ts'
import type { Assumptions } from '../../../model/terms/terms.ts'
import type { BasisFormulas } from './basis.ts'
import { EPS, floor, type Form, type Lookup } from './form.ts'
import { Grid } from './grid.ts'

/** Rows that stay blank until the reader puts retirement later. */
const SPARE_STEPS = 10

const stepCount = ({ steps }: Trace): number => steps.length + SPARE_STEPS

/** Otherwise salary compounds through each step, at that step's rate. */
export const growsByYears = ({ raises, salary_growth: growth }: Assumptions): boolean =>
  raises !== 'continuous' || (typeof growth === 'object' && 'by_year' in growth)

type StepKey =
  | 'from'
  | 'to'
  | 'inService'
  | 'mortalityRate'
  | 'turnoverRate'
  | 'dismissalRate'
  | 'q'
  | 'w'
  | 'stays'
  | 'index'
  | 'growthRate'
  | 'rise'
export type StepCells = Record<StepKey, string>

export interface Projection {
  form: Form
  trace: Trace
  basis: BasisFormulas & { mortality: Lookup }
}

function stepFormulas(at: StepCells, last: StepCells | null, { trace: { assumptions }, basis }: Projection): StepCells {
  const start = last?.to ?? '{age_now}'
  const from = `IF(${start}<{retirement_age}-${EPS},${start},"")`
  const byBirthday = assumptions.projection === 'birthdays'
  const length = `(${at.to}-${at.from})`
  // Between birthdays, survivors fall in a straight line.
  const over: Lookup = (rate) => `${length}*${rate}${byBirthday ? `/(1-(${at.from}-${floor(at.from)})*${rate})` : ''}`
  const moment = { age: at.from, time: `${at.from}-{age_now}` }
  return {
    from: last ? `IF(${last.to}="","",${from})` : from,
    to: `MIN(${byBirthday ? floor(at.from) : at.from}+1,{retirement_age})`,
    inService: last ? `${last.inService}*${last.stays}` : '1',
    mortalityRate: basis.mortality(at.from),
    turnoverRate: basis.turnover(moment),
    dismissalRate: basis.dismissal(moment),
    q: over(at.mortalityRate),
    w: over(at.dismissalRate ? `MIN(1,${at.turnoverRate}+${at.dismissalRate})` : at.turnoverRate),
    stays: assumptions.decrements === 'added' ? `MAX(0,1-${at.q}-${at.w})` : `(1-${at.q})*(1-${at.w})`,
    index: last ? `${last.index}*${last.rise}` : '1',
    growthRate: basis.growth(moment),
    rise: `(1+${at.growthRate})^${length}`,
  }
}

/** Gives the cells of each step, as another sheet calls them. */
export async function writeSteps(projection: Projection): Promise<StepCells[]> {
  const { form, trace } = projection
  const { dismissal, decrements } = trace.assumptions
  const grows = !growsByYears(trace.assumptions)
  const grid = new Grid<StepKey>(form, sheetNames.steps, 'steps', {
    from: [words.from, 'years'],
    to: [words.to, 'years'],
    inService: [traceHeadings.inService, 'factor'],
    mortalityRate: [words.mortalityRate, 'factor'],
    turnoverRate: [words.turnoverRate, 'rate'],
    dismissalRate: [words.dismissalRate, 'rate', dismissal !== undefined],
    q: [words.q, 'factor'],
    w: [words.w, 'factor'],
    stays: [words.stays, 'factor'],
    index: [words.index, 'factor', grows],
    growthRate: [assumptionNames.salary_growth, 'rate', grows],
    rise: [words.rise, 'factor', grows],
  })
  let index = 1
  const values = trace.steps.map((step) => {
    const { from, to, q, w, growthRate } = step
    const rise = (1 + growthRate) ** (to - from)
    const row = { ...step, stays: decrements === 'added' ? Math.max(0, 1 - q - w) : (1 - q) * (1 - w), index, rise }
    index *= rise
    return row
  })
  const rows = Array.from({ length: stepCount(trace) }, (_, rank) => ({
    formulas: stepFormulas(grid.cells(rank), rank === 0 ? null : grid.cells(rank - 1), projection),
    values: values.at(rank),
  }))
  await grid.write(rows)
  return rows.map((_, rank) => grid.cells(rank, 'elsewhere'))
}

export function writeRaises({ form, trace, basis }: Projection): Promise<void> {
  const grid = new Grid(form, sheetNames.raises, 'raises', {
    year: [words.raiseYear, 'count'],
    rate: [assumptionNames.salary_growth, 'rate'],
    index: [words.indexAfter, 'factor'],
  })
  let index = 1
  const values = trace.steps
    .filter((_, rank) => rank < trace.retirementAge - trace.age - EPSILON)
    .map(({ growthRate: rate }, rank) => ({ year: rank + 1, rate, index: (index *= 1 + rate) }))
  return grid.write(
    Array.from({ length: stepCount(trace) }, (_, rank) => {
      const { year, rate } = grid.cells(rank)
      const formulas = {
        year: `IF({age_now}+${rank}<{retirement_age}-${EPS},${rank + 1},"")`,
        rate: basis.growth({ age: `{age_now}+${year}-1`, time: `${year}-1` }),
        index: `${rank === 0 ? '' : `${grid.cells(rank - 1).index}*`}(1+${rate})`,
      }
      return { formulas, values: values.at(rank) }
    }),
  )
}
