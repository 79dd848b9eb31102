/** All that must hold before a waterfall is worked out. */
import { isBlocking, type Anomaly } from '../../model/results/anomaly.ts'
import { EngineError } from '../../model/results/fault.ts'
import type { WaterfallFigures } from '../../model/results/result.ts'
import type { Sensitivities } from '../../model/terms/sensitivities.ts'
import { usualClassification, type WaterfallInputs } from '../../model/pipelines.ts'
import type { Valuation } from '../../model/terms/terms.ts'
import { fold } from '../../model/text.ts'
import { Findings } from '../careers/acknowledgements.ts'
import { followCareers, requireDateOrder, type Careers } from '../careers/careers.ts'
import { categoryKeyAt, entityKeyAt } from '../careers/span.ts'
import { checkPhoto } from '../census/photo.ts'
import { shocksOf } from '../sensitivities.ts'
import { groupsOf, profileGroups, TermsBook, type Group, type Profile } from '../terms/book.ts'
import { checkPlans } from '../terms/plan-checks.ts'
import { checkProjections } from '../terms/projectable.ts'
import { checkTerms } from '../terms/checks.ts'
import { requireTermsUsed, type Dated } from '../terms/reach.ts'
import { sameTerms } from '../valuation/sharing/stages.ts'
import type { Payroll, Spread } from '../valuation/payroll.ts'
import { years } from '../years.ts'
import { paymentsOutsidePlan, planPaysOn } from './plan-payments.ts'
import { Restatement } from './restatement.ts'
import { stepGroups, type Steps } from './steps.ts'

/** The opening or the closing, as the `dbo` pipeline would take it. */
export interface End extends Dated, Payroll {
  groups: Group[]
}

export interface CheckedWaterfall {
  inputs: WaterfallInputs
  opening: End
  closing: End
  /** τ. */
  period: number
  careers: Careers
  /** The opening rows by their restated terms. Null where those are the terms as stated. */
  restated: Group[] | null
  classification: WaterfallFigures['classification']
  steps: Group<Steps<Profile>>[]
  anomalies: Anomaly[]
  refused: boolean
}

function endOf(valuation: Valuation, spread?: Spread): End {
  const photo = checkPhoto(valuation, true)
  const book = new TermsBook(valuation)
  return { photo, book, exchangeRates: book.exchangeRates(photo), groups: profileGroups(photo, book), spread }
}

/** A rate counts at a date where the entity has employees or states one. */
function requireFixedRates(ends: End[]): void {
  for (const entity of ends.flatMap(({ book }) => Object.keys(book.terms.entities ?? {}))) {
    const key = fold(entity)
    const counts = ({ photo, book }: End): boolean =>
      book.of(key).exchange_rate !== undefined || photo.entities.some((own) => own.key === key)
    const [opening, closing] = ends.map(({ book }) => book.exchangeRate(key))
    if (opening !== closing && ends.every(counts))
      throw new EngineError({ code: 'exchange_rate_changed', entity, opening, closing })
  }
}

/** A table that lacks an employee's ages at both dates is one cause. */
function checkEveryProjection(
  opening: End,
  closing: End,
  steps: Group<Steps<Profile>>[],
  wanted: Sensitivities = false,
): Anomaly[] {
  const before = opening.groups.flatMap(({ terms, rows }) => checkProjections(opening.photo, rows, terms, []))
  const after = steps.flatMap(({ terms, rows }) =>
    checkProjections(closing.photo, rows, terms.plan, [
      { profile: terms.actual, purpose: 'opening_basis' },
      { profile: terms.financial, purpose: 'opening_basis' },
      ...shocksOf(terms.plan, wanted),
    ]),
  )
  const outside = new Set(before.filter(({ code }) => code === 'age_outside_table').map(({ employee }) => employee))
  return before.concat(after.filter(({ code, employee }) => code !== 'age_outside_table' || !outside.has(employee)))
}

function restatedGroups({ photo, book, groups }: End, restatement: Restatement): Group[] | null {
  const restated = groupsOf(photo.classes, (row) => {
    const stated = book.profileAt(photo, row)
    return stated && restatement.of(stated, entityKeyAt(photo, row), categoryKeyAt(photo, row))
  })
  const stated = new Set(groups.map(({ terms }) => terms))
  return restated.every(({ terms }) => stated.has(terms)) ? null : restated
}

/** Awards are booked otherwise than end-of-service benefits, so one waterfall holds one kind. */
function paysAwards(ends: End[]): boolean {
  const kinds = new Set(ends.flatMap(({ groups }) => groups.map(({ terms }) => terms.rules.awards !== undefined)))
  if (kinds.size > 1) throw new EngineError({ code: 'awards_mixed' })
  return kinds.has(true)
}

export function checkWaterfall(inputs: WaterfallInputs, spread?: Spread): CheckedWaterfall {
  requireDateOrder([inputs.opening, inputs.closing])
  const ends = [endOf(inputs.opening, spread), endOf(inputs.closing, spread)]
  const [opening, closing] = ends
  requireFixedRates(ends)
  const findings = new Findings(inputs.acknowledge)
  const ofTerms = checkTerms(ends, findings)
  const careers = followCareers(
    [opening.photo, closing.photo],
    inputs,
    {
      salaries: [opening.book.salaries(opening.photo), closing.book.salaries(closing.photo)],
      oneCurrency: !ofTerms.some((anomaly) => anomaly.code === 'mixed_currencies' && isBlocking(anomaly)),
      pays: (row, kind) => {
        const rules = opening.book.profileAt(opening.photo, row)?.rules
        return rules ? planPaysOn(rules, kind) : kind === 'exit'
      },
    },
    findings,
  )
  const judged = { ...usualClassification, ...inputs.classify }
  const restatement = new Restatement(closing.book, judged.attribution === 'method')
  const restated = restatedGroups(opening, restatement)
  const steps = stepGroups(opening, closing, careers.periods[0], restatement, judged)
  const outside = paymentsOutsidePlan(opening, careers)
  const anomalies = careers.anomalies.concat(
    ofTerms,
    checkEveryProjection(opening, closing, steps, inputs.sensitivities),
    inputs.other_payments ? [] : outside,
  )
  if (!anomalies.some(isBlocking)) {
    requireTermsUsed(ends)
    anomalies.push(...checkPlans(ends))
  }
  const movesRetirement = steps.some(
    ({ terms }) => !sameTerms(terms.actual.assumptions.retirement_age, terms.plan.assumptions.retirement_age),
  )
  const classification = {
    ...(paysAwards(ends) && { plan: 'awards' as const }),
    ...(restatement.matters && { attribution: judged.attribution }),
    ...(movesRetirement && { retirement_age: judged.retirement_age }),
    ...(outside.length > 0 && { other_payments: inputs.other_payments }),
  }
  const period = years(opening.photo.date, closing.photo.date)
  return {
    inputs,
    opening,
    closing,
    period,
    careers,
    restated,
    steps,
    classification,
    anomalies,
    refused: anomalies.some(isBlocking),
  }
}
