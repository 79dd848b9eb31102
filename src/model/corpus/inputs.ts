import * as z from 'zod/mini'
import { acknowledgeableCodes, acknowledgeableInValuation } from '../results/anomaly.ts'
import { censusFields, movementFields } from '../datasets/dataset.ts'
import { basisChangeSchema, basisSchema } from '../terms/basis.ts'
import { complain } from '../values/issue.ts'
import { planSchema } from '../terms/plan.ts'
import { sensitivitiesSchema, type Sensitivities } from '../terms/sensitivities.ts'
import { byName, day, flag, keys, list, notEmpty, number, rule, text } from '../values/values.ts'

/** Cells stay text: the dataset reader judges them as it does a file's, so that a red can hold a bad one. */
export function cells<F extends string>(fields: readonly F[]): Record<F, z.ZodMiniOptional<z.ZodMiniString<string>>> {
  const cell = z.optional(z.string())
  return Object.fromEntries(fields.map((field) => [field, cell])) as Record<F, typeof cell>
}

/** A file given to two entities would have its people counted twice. */
const eachFileOnce = rule((files: Record<string, string>, context) => {
  Object.entries(files).forEach(([entity, file], rank) => {
    if (Object.values(files).indexOf(file) < rank) complain(context, { code: 'duplicate', value: file }, entity)
  })
})

const census = z.union([
  text,
  z.array(keys(cells(censusFields))),
  keys({ files: byName(text).check(notEmpty, eachFileOnce), ids: z.enum(['group', 'entity']) }),
])

const basis = z.optional(z.union([text, basisSchema]))
const plan = z.optional(z.union([text, planSchema]))
const entity = keys({ basis, plan, exchange_rate: z.optional(number(1e-9, 1e9)) }).check(notEmpty)

const photo = { census, date: day }
const valuation = { ...photo, basis, plan, entities: z.optional(byName(entity)), currency: z.optional(text) }
const sensitivities = z.optional(sensitivitiesSchema)

const acknowledgement = { employee: z.optional(text), entity: z.optional(text), category: z.optional(text), reason: text }

/** What the `dbo` pipeline takes beside a valuation. */
const alone = {
  sensitivities,
  acknowledge: z.optional(list(keys({ code: z.enum(acknowledgeableInValuation), ...acknowledgement }))),
}

const linking = {
  movements: z.optional(z.union([text, list(keys(cells(movementFields)))])),
  acknowledge: z.optional(list(keys({ code: z.enum(acknowledgeableCodes), ...acknowledgement }))),
  portable_service: z.optional(flag),
}

const valuationSchema = keys(valuation)

const held = number(0, 1e18)
/** An insurer's statement, in the entity's own currency. Contributions are negative where money was refunded. */
const fund = keys({ opening: held, contributions: number(-1e18, 1e18), benefits_paid: held, closing: held })

const classify = keys({
  attribution: z.optional(z.enum(['method', 'plan'])),
  retirement_age: z.optional(z.enum(['demographic', 'plan'])),
})

const yearEnd = {
  classify: z.optional(classify.check(notEmpty)),
  other_payments: z.optional(z.enum(['excluded', 'benefits'])),
  assets: z.optional(byName(fund).check(notEmpty)),
  sensitivities,
}

/** Takes the census, date and terms of an approved valuation, or of the closing of an approved waterfall. */
const tiedOpening = keys({ from: text })

export const inputSchemas = {
  dbo: keys({ ...valuation, ...alone }),
  trajectoires: keys({ photos: list(keys(photo)), ...linking }),
  waterfall: keys({
    opening: z.union([valuationSchema, tiedOpening]),
    closing: valuationSchema,
    currency: valuation.currency,
    ...linking,
    ...yearEnd,
  }),
}

const someValuation = z.partial(valuationSchema).check(notEmpty)

/** A manifest with cases may leave any input to them. */
export const sharedInputSchemas = {
  dbo: z.partial(inputSchemas.dbo),
  trajectoires: z.partial(inputSchemas.trajectoires),
  waterfall: z.partial(
    keys({ ...inputSchemas.waterfall.shape, opening: z.union([someValuation, tiedOpening]), closing: someValuation }),
  ),
}

const changedValuation = { ...valuation, basis: z.union([text, basisChangeSchema]) }
const valuationChange = z.partial(keys(changedValuation)).check(notEmpty)

export const caseInputSchemas = {
  dbo: z.partial(keys({ ...changedValuation, ...alone })),
  trajectoires: sharedInputSchemas.trajectoires,
  waterfall: z.partial(keys({ ...inputSchemas.waterfall.shape, opening: valuationChange, closing: valuationChange })),
}

export type CensusSpec = z.infer<typeof census>
export type EntitySpec = z.infer<typeof entity>
export type ValuationChange = z.infer<typeof valuationChange>
export type YearEndSpec = z.infer<z.ZodMiniObject<typeof yearEnd>>
export type LinkingSpec = z.infer<z.ZodMiniObject<typeof linking>>

/** `basisChange` is a case's `basis`: a path or keys, which replace those of every basis once the files are read. */
export type ValuationSpec = z.infer<typeof valuationSchema> & { basisChange?: ValuationChange['basis'] }

/** A case may still replace any of the keys that it takes. */
export type TiedOpening = Partial<ValuationSpec> & { from: string }

/** A pipeline with its inputs as written: paths and names are not yet resolved. */
export type CalculationSpec =
  | { pipeline: 'dbo'; inputs: ValuationSpec & Pick<LinkingSpec, 'acknowledge'> & { sensitivities?: Sensitivities } }
  | { pipeline: 'trajectoires'; inputs: z.infer<typeof inputSchemas.trajectoires> }
  | {
      pipeline: 'waterfall'
      inputs: LinkingSpec & YearEndSpec & { opening: ValuationSpec | TiedOpening; closing: ValuationSpec; currency?: string }
    }
