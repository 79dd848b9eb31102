/** The keys of a plan, in the order in which files and forms give them. */
import * as z from 'zod/mini'
import { complain } from '../values/issue.ts'
import { byName, keys, notEmpty, rate, rule, scale } from '../values/values.ts'
import { awardsSchema, benefitSchema } from './benefit.ts'
import { choice, shapeOf, type StagedKey } from './key.ts'

/** Why service ends. Where a basis has a rate of `dismissal`, `withdrawal` is resignation. */
export const causes = ['retirement', 'death', 'withdrawal', 'dismissal'] as const
export type Cause = (typeof causes)[number]

const byCause = Object.fromEntries(causes.map((cause) => [cause, benefitSchema])) as Record<Cause, typeof benefitSchema>

export const planKeys = {
  service: {
    name: { fr: 'Décompte de l’ancienneté', en: 'Service counted in' },
    ...choice({
      exact: {
        name: { fr: 'Durée exacte', en: 'Exact time' },
        note: { fr: 'Le barème compte chaque jour.', en: 'The scale counts every day.' },
      },
      completed_months: {
        name: { fr: 'Mois révolus', en: 'Completed months' },
        note: { fr: 'Le mois en cours ne compte pas.', en: 'The month under way does not count.' },
      },
      completed_years: {
        name: { fr: 'Années révolues', en: 'Completed years' },
        note: { fr: 'L’année en cours ne compte pas.', en: 'The year under way does not count.' },
      },
      nearest_years: {
        name: { fr: 'Année la plus proche', en: 'Nearest year' },
        note: { fr: 'L’année en cours compte dès six mois.', en: 'The year under way counts from six months on.' },
      },
    }),
    alwaysStored: true,
    convention: true,
    stage: 'benefit',
  },
  seniority_bonus: {
    name: { fr: 'Prime d’ancienneté', en: 'Seniority bonus' },
    note: {
      fr: 'Son taux selon l’ancienneté. Le salaire du fichier comprend déjà la prime actuelle.',
      en: 'Its rate by service. The salary in the census already includes today’s bonus.',
    },
    schema: scale(rate(0, 200)),
    unit: 'rate',
    stage: 'salary',
  },
  part_time: {
    name: { fr: 'Temps partiel', en: 'Part time' },
    ...choice({
      none: {
        name: { fr: 'Salaire actuel', en: 'Current salary' },
        note: {
          fr: 'L’indemnité repose sur le salaire tel qu’il est versé.',
          en: 'The benefit rests on the salary as it is paid.',
        },
      },
      career: {
        name: { fr: 'Au prorata de la carrière', en: 'Pro rata over the career' },
        note: {
          fr: 'L’indemnité suit le taux d’activité moyen de la carrière, d’après les taux d’activité du fichier.',
          en: 'The benefit follows the career’s average rate of activity, from the rates in the census.',
        },
      },
    }),
    stage: 'salary',
  },
  benefits: {
    name: { fr: 'Prestations', en: 'Benefits' },
    schema: z.partial(keys(byCause)).check(notEmpty),
    stage: 'benefit',
  },
  awards: {
    name: { fr: 'Médailles du travail', en: 'Long-service awards' },
    note: {
      fr: 'Des gratifications versées à qui atteint une ancienneté en restant en poste.',
      en: 'Sums paid to those who reach a length of service and are still employed.',
    },
    schema: awardsSchema,
    stage: 'schedule',
  },
} as const satisfies Record<string, StagedKey>

const rulesSchema = keys(shapeOf(planKeys))
export type RulesSpec = z.infer<typeof rulesSchema>

/** Awards and end-of-service benefits are booked apart (IAS 19 §156), so a plan is of one kind throughout. */
const ofOneKind = rule((plan: RulesSpec & { categories?: Record<string, RulesSpec> }, context) => {
  const [kind, other] = plan.awards ? (['awards', 'benefits'] as const) : (['benefits', 'awards'] as const)
  const complaint = { code: 'not_here', key: other, context: kind } as const
  if (!plan[kind]) complain(context, { code: 'required' }, kind)
  if (plan[other]) complain(context, complaint, other)
  for (const [name, own] of Object.entries(plan.categories ?? {})) {
    if (own[other]) complain(context, complaint, 'categories', name, other)
  }
})

export const planSchema = keys({
  ...rulesSchema.shape,
  categories: z.optional(byName(rulesSchema.check(notEmpty)).check(notEmpty)),
}).check(ofOneKind)

export type PlanSpec = z.infer<typeof planSchema>
