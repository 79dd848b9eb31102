/** The keys of one benefit of a plan: its scale in months of salary, what a month is worth, and its attribution. */
import * as z from 'zod/mini'
import { complain } from '../values/issue.ts'
import { aboveZero, keys, list, number, readAmount, rule, scale, sortedScale, text, type Scale } from '../values/values.ts'
import { choice, namesOf, shapeOf, type Key } from './key.ts'

const months = number(0, 600)
const money = number(0, 1e15, false, readAmount).check(aboveZero)

/** No plan gives more than a year's pay for a year's service: `30` is 30% of a month, or 30 days. */
const MOST_MONTHS_A_YEAR = 12
/** Nor does one multiply its scale by more than this: `50` is 50%. */
const LARGEST_FACTOR = 10
/** Nor does an award reach two years' pay: `500` is a sum of money. */
const MOST_MONTHS_AWARDED = 24
const MOST_AWARDS = 50

const plausibleFactor = rule((factor: number, context) => {
  if (factor > LARGEST_FACTOR) complain(context, { code: 'factor_too_large', value: String(factor) })
})

export const scaleKeys = {
  bands: { name: { fr: 'Tranches', en: 'Bands' }, schema: scale(months), unit: 'months' },
  steps: { name: { fr: 'Paliers', en: 'Steps' }, schema: scale(months), unit: 'months' },
  min_service: { name: { fr: 'Ancienneté min. (ans)', en: 'Min. service (years)' }, schema: number(0, 100), unit: 'years' },
  min_months: { name: { fr: 'Plancher (mois)', en: 'Floor (months)' }, schema: months, unit: 'months' },
  max_months: { name: { fr: 'Plafond (mois)', en: 'Cap (months)' }, schema: months, unit: 'months' },
  factor: { name: { fr: 'Coefficient', en: 'Factor' }, schema: number(0, 1e6).check(plausibleFactor), unit: 'number' },
} as const satisfies Record<string, Key>

type PlainScale = z.infer<z.ZodMiniObject<ReturnType<typeof shapeOf<typeof scaleKeys>>>>

/** One of `bands`, `steps`, `best_of` and `sum_of` is given. The limits and `factor` of the last two apply to their outcome. */
export type ScaleOf<Name> = PlainScale & { best_of?: (ScaleOf<Name> | Name)[]; sum_of?: (ScaleOf<Name> | Name)[] }

/** As it is written, where a built-in plan's name may stand for its scale. */
export type ScaleSpec = ScaleOf<string>

function soundScale(forms: (keyof ScaleSpec)[]): z.core.$ZodCheck<ScaleSpec> {
  return rule((given: ScaleSpec, context) => {
    if (forms.filter((form) => given[form]).length !== 1) complain(context, { code: 'one_of', keys: forms })
    if (given.bands && !(0 in given.bands)) {
      complain(context, { code: 'first_band', value: String(sortedScale(given.bands)[0][0]) }, 'bands')
    }
    for (const [start, earned] of Object.entries(given.bands ?? {})) {
      if (earned > MOST_MONTHS_A_YEAR) complain(context, { code: 'band_too_large', value: String(earned) }, 'bands', start)
    }
    if (given.steps && sortedScale(given.steps).some(([, value], index, all) => index > 0 && value < all[index - 1][1])) {
      complain(context, { code: 'steps_fall' }, 'steps')
    }
    if ((given.min_months ?? 0) > (given.max_months ?? Infinity)) complain(context, { code: 'limits_crossed' }, 'min_months')
  })
}

const anyForm = soundScale(['bands', 'steps', 'best_of', 'sum_of'])
const listOf = (part: z.ZodMiniType<ScaleSpec>): z.ZodMiniType<(ScaleSpec | string)[]> => list(z.union([text, part]))

/** A part may itself be the best or the sum of plain scales, and no deeper. */
const plainParts = z.optional(listOf(keys(shapeOf(scaleKeys)).check(soundScale(['bands', 'steps']))))
const parts = listOf(keys({ ...shapeOf(scaleKeys), best_of: plainParts, sum_of: plainParts }).check(anyForm))

/** What a month of salary is worth. */
const monthKeys = {
  max_salary: {
    name: { fr: 'Plafond du salaire mensuel', en: 'Ceiling on the monthly salary' },
    note: { fr: 'Le salaire ne compte que jusqu’à ce montant.', en: 'Salary counts only up to this amount.' },
    schema: money,
    unit: 'money',
  },
  unit: {
    name: { fr: 'Forfait', en: 'Fixed sum' },
    note: { fr: 'Ce montant tient lieu de mois de salaire.', en: 'This amount stands in for the month of salary.' },
    schema: money,
    unit: 'money',
  },
} as const satisfies Record<string, Key>

const attribution = choice({
  prorata: {
    name: { fr: 'Prorata de la carrière', en: 'Pro rata over the career' },
    note: { fr: 'Linéaire, de l’embauche au départ.', en: 'In a straight line, from hire to exit.' },
  },
  'ifric-2021': {
    name: { fr: 'Dernières années (IFRIC 2021)', en: 'Last years (IFRIC 2021)' },
    note: {
      fr: 'Sur les dernières années, celles qui suffisent à ouvrir le droit.',
      en: 'Over the last years, as many as the benefit needs.',
    },
  },
  'first-years': {
    name: { fr: 'Premières années (IAS 19 §73)', en: 'First years (IAS 19 §73)' },
    note: {
      fr: 'Sur les premières années, jusqu’à ce que le droit cesse de croître.',
      en: 'Over the first years, until the benefit stops growing.',
    },
  },
  formula: {
    name: { fr: 'Formule du régime (IAS 19 §70)', en: 'The plan’s formula (IAS 19 §70)' },
    note: { fr: 'Au rythme des tranches du barème.', en: 'At the pace of the scale’s bands.' },
  },
  'last-years': {
    name: { fr: 'Dernières années, hors IFRIC', en: 'Last years, outside IFRIC' },
    note: {
      fr: 'Le calcul de l’IFRIC 2021, sans affirmer que la décision s’applique.',
      en: 'The arithmetic of IFRIC 2021, with no claim that the decision applies.',
    },
  },
})

export const benefitKeys = {
  bands: scaleKeys.bands,
  steps: scaleKeys.steps,
  best_of: { name: { fr: 'Le plus favorable', en: 'Best of several' }, schema: parts },
  sum_of: { name: { fr: 'Somme de barèmes', en: 'Sum of several' }, schema: parts },
  min_service: scaleKeys.min_service,
  min_months: scaleKeys.min_months,
  max_months: scaleKeys.max_months,
  factor: scaleKeys.factor,
  ...monthKeys,
  max_amount: {
    name: { fr: 'Plafond de l’indemnité', en: 'Ceiling on the benefit' },
    note: { fr: 'Avant charges.', en: 'Before charges.' },
    schema: money,
    unit: 'money',
  },
  attribution: {
    name: { fr: 'Rattachement des droits', en: 'Attribution' },
    options: attribution.options,
    schema: attribution.schema,
    required: true,
    convention: true,
  },
} as const satisfies Record<string, Key>

export const attributions = namesOf(attribution.options)

const oneKindOfMonth = rule(({ unit, max_salary }: { unit?: number; max_salary?: number }, context) => {
  if (unit && max_salary) complain(context, { code: 'not_here', key: 'max_salary', context: 'unit' }, 'max_salary')
})

/** A formula that jumps would leave unvested service unattributed, against IAS 19 §72. */
export const fitsFormula = ({ bands, min_months }: ScaleSpec): boolean => bands !== undefined && !min_months

export const benefitSchema = keys(shapeOf(benefitKeys)).check(
  anyForm,
  oneKindOfMonth,
  rule((benefit: ScaleSpec & { attribution: string }, context) => {
    if (benefit.attribution === 'formula' && !fitsFormula(benefit))
      complain(context, { code: 'formula_needs_bands' }, 'attribution')
  }),
)

const fewAwards = rule((awards: Scale, context) => {
  if (Object.keys(awards).length > MOST_AWARDS) complain(context, { code: 'too_many', limit: MOST_AWARDS })
})

export const awardKeys = {
  at: {
    name: { fr: 'Mois de salaire, par ancienneté atteinte', en: 'Months of salary, by service reached' },
    schema: scale(number(0, 1e9)).check(fewAwards),
    unit: 'months',
    required: true,
  },
  ...monthKeys,
} as const satisfies Record<string, Key>

const plausibleAwards = rule(({ at, unit }: { at: Scale; unit?: number }, context) => {
  for (const [milestone, awarded] of Object.entries(unit ? {} : at)) {
    if (awarded > MOST_MONTHS_AWARDED) complain(context, { code: 'award_too_large', value: String(awarded) }, 'at', milestone)
  }
})

export const awardsSchema = keys(shapeOf(awardKeys)).check(oneKindOfMonth, plausibleAwards)

export type BenefitSpec = z.infer<typeof benefitSchema>
