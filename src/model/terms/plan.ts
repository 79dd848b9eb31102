import * as z from 'zod/mini'
import { attributions, countings, type Benefit, type BenefitScale } from './terms.ts'
import { complain } from '../values/issue.ts'
import { byName, keys, list, notEmpty, number, rule, scale, sortedScale } from '../values/values.ts'

const months = number(0, 600)

/** No plan gives more than a year's pay for a year's service: `30` is 30% of a month, or 30 days. */
const MOST_MONTHS_A_YEAR = 12

const scaleKeys = {
  bands: z.optional(scale(months)),
  steps: z.optional(scale(months)),
  min_service: z.optional(number(0, 100)),
  min_months: z.optional(months),
  max_months: z.optional(months),
  factor: z.optional(number(0, 100)),
}

function soundScale(forms: ('bands' | 'steps' | 'best_of')[]): z.core.$ZodCheck<BenefitScale> {
  return rule((benefit: BenefitScale, context) => {
    if (forms.filter((form) => benefit[form]).length !== 1) complain(context, { code: 'one_of', keys: forms })
    if (benefit.bands && !(0 in benefit.bands)) {
      complain(context, { code: 'first_band', value: String(sortedScale(benefit.bands)[0][0]) }, 'bands')
    }
    for (const [start, earned] of Object.entries(benefit.bands ?? {})) {
      if (earned > MOST_MONTHS_A_YEAR) complain(context, { code: 'band_too_large', value: String(earned) }, 'bands', start)
    }
    if (benefit.steps && sortedScale(benefit.steps).some(([, value], index, all) => index > 0 && value < all[index - 1][1])) {
      complain(context, { code: 'steps_fall' }, 'steps')
    }
    if ((benefit.min_months ?? 0) > (benefit.max_months ?? Infinity)) complain(context, { code: 'limits_crossed' }, 'min_months')
  })
}

const benefit = keys({
  ...scaleKeys,
  best_of: z.optional(list(keys(scaleKeys).check(soundScale(['bands', 'steps'])))),
  attribution: z.enum(attributions),
}).check(
  soundScale(['bands', 'steps', 'best_of']),
  // A formula that jumps would leave unvested service unattributed, against IAS 19 §72.
  rule(({ attribution, bands, min_months }: Benefit, context) => {
    if (attribution === 'formula' && (!bands || min_months)) complain(context, { code: 'formula_needs_bands' }, 'attribution')
  }),
)

const rules = {
  service: z.optional(z.enum(countings)),
  benefits: z.partial(keys({ retirement: benefit, death: benefit, withdrawal: benefit })).check(notEmpty),
}

export const planSchema = keys({
  ...rules,
  categories: z.optional(byName(z.partial(keys(rules)).check(notEmpty)).check(notEmpty)),
})

export type PlanSpec = z.infer<typeof planSchema>
