/** Lays a plan out as inputs, and gives the formulas of what it pays and of the share that is earned. */
import { workbookWords as words } from '../../../messages/reports/workbook.ts'
import { traceHeadings } from '../../../messages/terminal.ts'
import { causeNames, fieldNames } from '../../../messages/terms.ts'
import type { Occasion, Trace } from '../../../model/results/trace.ts'
import { benefitKeys } from '../../../model/terms/benefit.ts'
import { causes, planKeys } from '../../../model/terms/plan.ts'
import { EPSILON, monthsOfSalary } from '../../../model/terms/scale.ts'
import type { Attribution, Awards, Benefit, Cause, Counting } from '../../../model/terms/terms.ts'
import { sortedScale } from '../../../model/values/values.ts'
import { keyLabel } from './basis.ts'
import { ceil, EPS, floor, type Form, type Lookup } from './form.ts'
import { layLeastService } from './least-service.ts'
import { layTrueService } from './person.ts'
import { accruedMonths, layScale, monthsOf } from './scale.ts'
import { layPoints, reached } from './tables.ts'

/** The service that a plan counts, and the least true service that counts for a given one. */
export const countings: Record<Counting, Record<'counted' | 'least', Lookup>> = {
  exact: { counted: (service) => service, least: (counted) => counted },
  completed_months: { counted: (service) => `${floor(`${service}*12`)}/12`, least: (counted) => `${ceil(`${counted}*12`)}/12` },
  completed_years: { counted: floor, least: ceil },
  nearest_years: { counted: (service) => floor(`${service}+0.5`), least: (counted) => `${ceil(counted)}-0.5` },
}

/** The cells of one exit's row. `months` are those that are paid, after any ceiling on the benefit. */
type ExitCells = Record<'service' | 'months' | 'vesting', string>

const moneyKeys = ['unit', 'max_salary', 'max_amount'] as const
type Sums = Partial<Record<(typeof moneyKeys)[number], string>>

export interface BenefitFormulas {
  sums: Sums
  /** For a counted service, or for an award's rank from 1. */
  months: Lookup
  /** m, where the attribution needs it. */
  vesting?: (exit: ExitCells) => string
  /** The share of an exit's benefit that a service has earned. */
  share: (earned: string, exit: ExitCells) => string
}

const part = (earned: string, whole: string): string => `IF(${whole}>${EPS},MEDIAN(0,${earned}/${whole},1),1)`
const prorata: BenefitFormulas['share'] = (earned, { service }) => part(earned, service)
const lastYears: BenefitFormulas['share'] = (earned, { service, vesting }) => part(`(${earned}-(${service}-${vesting}))`, vesting)

function startBenefit(form: Form, occasion: Occasion, stated: Partial<Record<keyof Sums, number>>): Sums {
  form.heading(`${keyLabel(form, 'plan')} · ${form.say(causeNames[occasion])}`)
  const given = moneyKeys.filter((key) => stated[key] !== undefined)
  return Object.fromEntries(
    given.map((key) => [key, form.value(benefitKeys[key].name, `${occasion}_${key}`, stated[key]!, 'amount')]),
  )
}

function layBenefit(form: Form, cause: Cause, benefit: Benefit, counting: Counting): BenefitFormulas {
  const { attribution } = benefit
  const sums = startBenefit(form, cause, benefit)
  form.option(benefitKeys.attribution, attribution)
  form.option(planKeys.service, counting)
  const scale = layScale(form, cause, benefit)
  const shares: Record<Attribution, BenefitFormulas['share']> = {
    prorata,
    'ifric-2021': lastYears,
    'last-years': lastYears,
    'first-years': (earned, { vesting }) => part(earned, vesting),
    formula: (earned, { service, months }) => `IF(${earned}>=${service}-${EPS},1,${part(accruedMonths(scale, earned), months)})`,
  }
  const formulas: BenefitFormulas = { sums, months: (counted) => monthsOf(scale, counted), share: shares[attribution] }
  if (attribution === 'prorata' || attribution === 'formula') return formulas

  const least = layLeastService(form, scale)
  const due = form.formula(monthsOf(scale, '0'), monthsOfSalary(benefit, counting, 0))
  const atOnce = form.value(words.monthsAtOnce, `${cause}_at_once`, due, 'years')
  // A benefit that needs no service is earned up to the exit (IAS 19 §73, second example).
  return {
    ...formulas,
    vesting: ({ service, months }) => `IF(${atOnce}>=${months}-${EPS},${service},${countings[counting].least(least(months))})`,
  }
}

export interface Milestone {
  service: string
  /** The condition on which it is still to come. */
  ahead: string
  /** With the inputs as they are written. */
  passed: boolean
}

function layAwards(form: Form, awards: Awards, trace: Trace): Pick<PlanFormulas, 'benefits' | 'milestones'> {
  const sums = startBenefit(form, 'award', awards)
  const served = layTrueService(form, trace)
  const { from, values } = layPoints(form, 'award', awards.at, {
    from: [words.milestone, 'plain'],
    values: [traceHeadings.months, 'years'],
  })
  return {
    benefits: new Map([['award', { sums, months: (rank) => `INDEX(${values},${rank})`, share: prorata }]]),
    milestones: sortedScale(awards.at).map(([years], index) => {
      const service = `INDEX(${from},${index + 1})`
      return { service, ahead: `${served.formula}<${service}-${EPS}`, passed: served.value >= years - EPSILON }
    }),
  }
}

export interface PlanFormulas {
  benefits: Map<Occasion, BenefitFormulas>
  milestones: Milestone[]
  /** The seniority bonus held at a service. */
  bonus?: Lookup
}

export function layPlan(form: Form, trace: Trace): PlanFormulas {
  const { benefits = {}, awards, service, seniority_bonus: bonuses } = trace.rules
  if (bonuses) form.heading(planKeys.seniority_bonus.name)
  const bonus =
    bonuses &&
    reached(layPoints(form, 'bonus', bonuses, { from: [words.fromService, 'plain'], values: [fieldNames.rate, 'rate'] }))
  if (awards) return { bonus, ...layAwards(form, awards, trace) }
  const offered = causes.filter((cause) => benefits[cause])
  return {
    bonus,
    milestones: [],
    benefits: new Map(offered.map((cause) => [cause, layBenefit(form, cause, benefits[cause]!, service)])),
  }
}
