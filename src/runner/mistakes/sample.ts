/** A golden holds each employee's obligation, which rests on their own row alone. So a few people can show that a mistake moves it. */
import type { Reader } from '../../corpus/read/reader.ts'
import { keepRows } from '../../engine/census/leavers.ts'
import { valueEmployees } from '../../engine/index.ts'
import { allowedGap, type Tolerance } from '../../model/corpus/expect.ts'
import type { Calculation, DboInputs } from '../../model/pipelines.ts'
import { inCensus, type Alteration } from '../changes.ts'

const SAMPLE = 1000
/** Of a figure: more than two ways of summing it can differ by. */
const ROUNDING = 1e-9
/** Past this, a mistake might make a figure overflow, which stops the valuation of all. */
const ABSURD_SALARY = 1e100

/** A small census is as quick to value whole. */
export const isWorthSampling = ({ pipeline, inputs }: Calculation): boolean =>
  pipeline === 'dbo' && inputs.census.size >= 10 * SAMPLE

const sampleOf = inCensus((census) =>
  keepRows(
    census,
    Int32Array.from({ length: SAMPLE }, (_, rank) => Math.floor((rank * census.size) / SAMPLE)),
  ),
)

const obligationsOf = ({ inputs }: Calculation): Float64Array => valueEmployees(inputs as DboInputs).dbo

/** For a scenario that passes, and inputs that are accepted once altered. False says nothing of those outside the sample. */
export function movesSample(
  id: string,
  { cache }: Reader,
  calculation: Calculation,
  alter: Alteration,
  tolerance: Tolerance,
): boolean {
  const drawn = cache.memo(`sample ${id}`, () => {
    if ((calculation.inputs as DboInputs).census.monthlySalary.some((salary) => salary > ABSURD_SALARY)) return null
    const some = sampleOf(calculation)
    return { sample: some, right: obligationsOf(some) }
  })
  if (!drawn) return false
  const { sample, right } = drawn
  // The golden lies within one tolerance of the right figure, so a figure three tolerances from that is outside its own.
  return obligationsOf(alter(sample)).some(
    (wrong, row) => Math.abs(wrong - right[row]) > 3 * allowedGap(tolerance, right[row]) + ROUNDING * Math.abs(right[row]),
  )
}
