/** What a valuation is given. */
import type { Census, Labels } from '../../model/datasets/dataset.ts'
import type { CheckedPhoto } from '../census/photo.ts'

/** The columns of a census that a valuation reads. */
export interface People extends Pick<
  Census,
  'size' | 'sex' | 'birthDate' | 'hireDate' | 'serviceDate' | 'monthlySalary' | 'extra'
> {
  entity: Pick<Labels, 'codes'>
}

/** The same of a photo. */
export interface Staff extends Pick<CheckedPhoto, 'date' | 'ages' | 'services'> {
  census: People
}

/** Calls `take(work(inputAt(rank)), rank)` for each rank below `count`, in order. It may have `work` done elsewhere, on a copy. */
export type Spread = <I, O>(
  count: number,
  inputAt: (rank: number) => I,
  work: (input: I) => O,
  take: (output: O, rank: number) => void,
) => void

/** A photo that passed its checks, with the exchange rate of each code of its `entity` column. */
export interface Payroll {
  photo: CheckedPhoto
  exchangeRates: number[]
  spread?: Spread
}
