import * as z from 'zod/mini'
import { roundings } from './terms.ts'
import { byName, keys, notEmpty, number, rate, scale, text } from '../values/values.ts'

const financialRate = rate(-10, 50)
const proportion = rate(0, 100)

/** A built-in name, a path, `none`, or a table with its adjustments. */
const table = z.union([text, keys({ table: text, shift: z.optional(number(-30, 30, true)), scale: z.optional(number(0, 10)) })])

const assumptions = {
  discount: z.union([financialRate, keys({ curve: z.union([text, scale(financialRate)]) })]),
  salary_growth: z.union([financialRate, keys({ by_age: scale(financialRate) })]),
  turnover: z.union([proportion, keys({ by_age: scale(proportion) }), keys({ by_service: scale(proportion) })]),
  mortality: z.union([...table.def.options, keys({ M: table, F: table })]),
  retirement_age: number(14, 100),
  charges: proportion,
  age_rounding: z.optional(z.enum(roundings)),
  service_rounding: z.optional(z.enum(roundings)),
}

const someAssumptions = z.partial(keys(assumptions))

export const basisSchema = keys({
  ...assumptions,
  categories: z.optional(byName(someAssumptions.check(notEmpty)).check(notEmpty)),
})

/** The keys with which a case replaces those of every basis. */
export const basisChangeSchema = z.partial(basisSchema).check(notEmpty)

export type TableSpec = z.infer<typeof table>
export type AssumptionsSpec = z.infer<typeof someAssumptions>
export type BasisSpec = z.infer<typeof basisSchema>
export type BasisChange = z.infer<typeof basisChangeSchema>
