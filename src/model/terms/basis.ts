/** The keys of a basis, in the order in which files and forms give them. */
import * as z from 'zod/mini'
import { complain } from '../values/issue.ts'
import {
  byName,
  flag,
  keys,
  notEmpty,
  number,
  rate,
  readAmount,
  readYear,
  rule,
  scale,
  sortedScale,
  text,
  type Scale,
} from '../values/values.ts'
import { conventionKeys } from './conventions.ts'
import { shapeOf, type StagedKey } from './key.ts'

/** Above 20%, `0.35` is as likely to be 0.35% as 35%, so it needs its sign. */
const financialRate = rate(-10, 50, 20)
const proportion = rate(0, 100)
const leaving = z.union([proportion, keys({ by_age: scale(proportion) }), keys({ by_service: scale(proportion) })])
/** A first key above 0 may be the top of its slice, or leave the salary below it free of charges. */
const fromZero = rule((slices: Scale, context) => {
  if (!(0 in slices)) complain(context, { code: 'first_slice', value: String(sortedScale(slices)[0][0]) })
})
const YEARS = [1900, 2200, readYear] as const

/** A built-in name, a path, `none`, or a table with its adjustments. */
const table = z.union([text, keys({ table: text, shift: z.optional(number(-30, 30, true)), scale: z.optional(number(0, 10)) })])

const age = number(14, 100)
const ageOfCohort = z.union([age, keys({ by_birth_year: scale(age, ...YEARS) })])
const statedAge = z.union([...ageOfCohort.def.options, keys({ M: ageOfCohort, F: ageOfCohort })])
const onlyTrue = rule((given: boolean, context) => {
  if (!given) complain(context, { code: 'unknown_value', value: 'false', known: ['true'] })
})

export interface BasisKey extends StagedKey {
  /** The line of a waterfall that takes the effect of a change in it. */
  step: 'demographic' | 'financial'
}

export const basisKeys = {
  discount: {
    name: { fr: 'Taux d’actualisation', en: 'Discount rate' },
    schema: z.union([financialRate, keys({ curve: z.union([text, scale(financialRate)]) })]),
    unit: 'rate',
    required: true,
    stage: 'discounting',
    step: 'financial',
  },
  salary_growth: {
    name: { fr: 'Progression des salaires', en: 'Salary growth' },
    schema: z.union([
      financialRate,
      keys({ by_age: scale(financialRate) }),
      keys({ by_service: scale(financialRate) }),
      keys({ by_year: scale(financialRate, ...YEARS) }),
    ]),
    unit: 'rate',
    required: true,
    stage: 'raises',
    step: 'financial',
  },
  turnover: {
    name: { fr: 'Rotation du personnel', en: 'Turnover' },
    schema: leaving,
    unit: 'rate',
    required: true,
    stage: 'decrements',
    step: 'demographic',
  },
  mortality: {
    name: { fr: 'Mortalité', en: 'Mortality' },
    schema: z.union([...table.def.options, keys({ M: table, F: table })]),
    required: true,
    stage: 'decrements',
    step: 'demographic',
  },
  retirement_age: {
    name: { fr: 'Âge de départ à la retraite', en: 'Retirement age' },
    schema: z.union([...statedAge.def.options, keys({ census: flag.check(onlyTrue), otherwise: statedAge })]),
    unit: 'years',
    required: true,
    stage: 'employee',
    step: 'demographic',
  },
  charges: {
    name: { fr: 'Charges patronales', en: 'Employer’s charges' },
    schema: z.union([proportion, keys({ by_salary: scale(proportion, 0, 1e15, readAmount).check(fromZero) })]),
    unit: 'rate',
    required: true,
    stage: 'salary',
    step: 'financial',
  },
  dismissal: {
    name: { fr: 'Licenciements', en: 'Dismissals' },
    note: {
      fr: 'Le taux de licenciement. La rotation ne compte alors que les démissions.',
      en: 'The rate of dismissal. Turnover then counts resignations alone.',
    },
    schema: leaving,
    unit: 'rate',
    stage: 'decrements',
    step: 'demographic',
  },
  indexation: {
    name: { fr: 'Indexation des montants', en: 'Indexation of sums' },
    note: {
      fr: 'La hausse annuelle des plafonds et des forfaits. Obligatoire dès qu’il y en a un, même nulle.',
      en: 'The yearly growth of ceilings and fixed sums. Required once there is one, even as 0.',
    },
    schema: financialRate,
    unit: 'rate',
    stage: 'raises',
    step: 'financial',
  },
  ...conventionKeys,
} as const satisfies Record<string, BasisKey>

const assumptionsSchema = keys(shapeOf(basisKeys))
const someAssumptions = z.partial(assumptionsSchema)

export const basisSchema = keys({
  ...assumptionsSchema.shape,
  categories: z.optional(byName(someAssumptions.check(notEmpty)).check(notEmpty)),
})

/** The keys with which a case replaces those of every basis. */
export const basisChangeSchema = z.partial(basisSchema).check(notEmpty)

export type TableSpec = z.infer<typeof table>
export type StatedAge = z.infer<typeof statedAge>
export type AssumptionsSpec = z.infer<typeof someAssumptions>
export type BasisSpec = z.infer<typeof basisSchema>
export type BasisChange = z.infer<typeof basisChangeSchema>
