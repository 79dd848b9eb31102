import { revalueSlice } from './revaluation.ts'
import { valueSlice } from './valuation.ts'

/** All that a `Spread` is ever asked to do. A function cannot cross threads, but its rank here can. */
export const sliceWorks = [valueSlice, revalueSlice]
